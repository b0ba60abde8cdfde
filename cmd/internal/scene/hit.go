package scene

import "example.com/perceptron/cmd/internal/draw/shape"

// Kind is a sort of thing that a pointer can be on.
type Kind int

// These are the kinds.
const (
	OnNothing Kind = iota
	OnPlane
	OnPoint
	OnLine
	OnArrow
	OnPanel      // on a view that can be turned by dragging
	OnFigure     // on a Figure, between its points
	OnPageButton // on one of a Figure's Pages.Buttons
)

// OutputUnit is the Index of the perceptron's own line and arrow.
const OutputUnit = -1

// Handle is what a pointer is on.
type Handle struct {
	Kind  Kind
	Index int         // of the point or the hidden unit, or OutputUnit
	At    shape.Point // the point's centre, the nearest place on the line, or the arrow's foot
}

func (h Handle) is(kind Kind, index int) bool { return h.Kind == kind && h.Index == index }

// A drawnUnit is one unit's line and arrow as they were drawn.
type drawnUnit struct {
	index int
	lines [][]shape.Point
	arrow *[2]shape.Point // its foot and its tip, or nil
}

// Hit returns what the last drawing has within so many pixels of a place. A point wins over
// an arrow or a line, which can be taken hold of elsewhere.
func (s *Scene) Hit(at shape.Point, reach float64) Handle {
	p := &s.main
	if s.figure != nil && s.figure.Area.Contains(at) {
		return s.figure.hit(at, reach)
	}
	if p.space == nil || !p.Camera.Frame.Inset(-reach).Contains(at) {
		if s.view.Offers("orbit") && s.panel.Contains(at) {
			return Handle{Kind: OnPanel}
		}
		return Handle{}
	}
	best := Handle{Kind: OnPlane}
	nearest := reach + p.radius()
	for i := range p.Setup.Points {
		offset := p.pointAt(i).Sub(at)
		if offset.Dot(offset) <= nearest*nearest { // of two at one place, the later is drawn on top
			best, nearest = Handle{OnPoint, i, p.pointAt(i)}, offset.Len()
		}
	}
	if best.Kind == OnPoint {
		return best
	}
	return s.HitUnderPoints(at, reach)
}

// HitUnderPoints is Hit as if the plot had no points.
func (s *Scene) HitUnderPoints(at shape.Point, reach float64) Handle {
	p := &s.main
	best := Handle{Kind: OnPlane}
	nearest := reach + 6
	for _, u := range p.units {
		if u.arrow == nil || p.Camera.NumberLine {
			continue
		}
		distance := nearestOn(u.arrow[0].Towards(u.arrow[1], 0.5), u.arrow[1], at).Sub(at).Len()
		if distance < nearest {
			best, nearest = Handle{OnArrow, u.index, u.arrow[0]}, distance
		}
	}
	if best.Kind != OnPlane {
		return best
	}
	nearest = reach + 2
	for _, u := range p.units {
		if u.index == OutputUnit && len(p.Setup.Hidden) > 0 {
			continue // its boundary is made of the hidden units' lines
		}
		for _, line := range u.lines {
			for i := 1; i < len(line); i++ {
				on := nearestOn(line[i-1], line[i], at)
				if on.Sub(at).Len() < nearest {
					best, nearest = Handle{OnLine, u.index, on}, on.Sub(at).Len()
				}
			}
		}
	}
	if best.Kind == OnPlane && !p.Camera.Frame.Contains(at) {
		return Handle{}
	}
	return best
}

func nearestOn(from, to, at shape.Point) shape.Point {
	along := to.Sub(from)
	if along == (shape.Point{}) {
		return from
	}
	return from.Towards(to, min(1, max(0, at.Sub(from).Dot(along)/along.Dot(along))))
}

// PointRadius returns the size at which points were last drawn.
func (s *Scene) PointRadius() float64 { return s.main.radius() }
