package scene

import "example.com/perceptron/cmd/internal/draw/shape"

// Kind is a sort of thing that a pointer can be on.
type Kind int

// The kinds.
const (
	OnNothing Kind = iota
	OnPlane
	OnPoint
	OnLine
	OnArrow
	OnPanel // on a view that can be turned by dragging
)

// OutputUnit is the Index of the perceptron's own line and arrow.
const OutputUnit = -1

// Handle is what a pointer is on.
type Handle struct {
	Kind  Kind
	Index int         // of the point or the hidden unit, or OutputUnit
	At    shape.Point // the point's centre, the nearest place on the line, or the arrow's foot
}

// A grip is one unit's line and arrow as they were drawn.
type grip struct {
	unit  int
	lines [][]shape.Point
	tip   *[2]shape.Point // the foot and the tip, if there is an arrow
}

// Hit returns what the last drawing has within so many pixels of a point.
func (s *Scene) Hit(at shape.Point, reach float64) Handle {
	p := &s.main
	if p.space == nil || !p.Camera.Frame.Inset(-reach).Contains(at) {
		if s.view.Offers("orbit") && s.panel.Contains(at) {
			return Handle{Kind: OnPanel}
		}
		return Handle{}
	}
	best, nearest := Handle{Kind: OnPlane}, reach+p.radius()
	for i := range p.Setup.Points {
		// The later of two at one place is drawn on top.
		if offset := p.pointAt(i).Sub(at); offset.Dot(offset) <= nearest*nearest {
			best, nearest = Handle{OnPoint, i, p.pointAt(i)}, offset.Len()
		}
	}
	if p.Setup.Inputs() != 2 {
		return best
	}
	for _, g := range p.grips {
		if g.tip == nil {
			continue
		}
		onShaft := nearestOn(g.tip[0].Towards(g.tip[1], 0.5), g.tip[1], at)
		if distance := onShaft.Sub(at).Len(); distance < min(nearest, reach+6) {
			best, nearest = Handle{OnArrow, g.unit, g.tip[0]}, distance
		}
	}
	if best.Kind != OnPlane {
		return best
	}
	nearest = reach + 2
	for _, g := range p.grips {
		if g.unit == OutputUnit && len(p.Setup.Hidden) > 0 {
			continue // its boundary is made of the hidden units' lines
		}
		for _, line := range g.lines {
			for i := 1; i < len(line); i++ {
				if on := nearestOn(line[i-1], line[i], at); on.Sub(at).Len() < nearest {
					best, nearest = Handle{OnLine, g.unit, on}, on.Sub(at).Len()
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
