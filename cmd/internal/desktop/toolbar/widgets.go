package toolbar

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// An item is a control that has yet to be given its place.
type item struct {
	width   float64
	stretch bool // whether it takes a share of its row's spare room
	draw    func(shape.Rect)
}

type button struct {
	id, label string
	widest    string // another label that it may have, so that its neighbours stay put
	class     int    // the class whose mark it shows, or 0
	primary   bool
	chosen    bool
	menu      bool
	disabled  bool
	press     func()
}

func (s *layout) button(b button) item {
	left, right := 11*s.zoom, 11*s.zoom
	if b.class != 0 {
		left += 16 * s.zoom
	}
	if b.menu {
		right += 15 * s.zoom
		b.press = func() { s.toggle(b.id) }
		b.chosen = s.open == b.id
	}
	width := math.Ceil(left + max(shape.TextWidth(b.label, s.font), shape.TextWidth(b.widest, s.font)) + right)
	return item{width: width, draw: func(box shape.Rect) {
		ink, middle := s.Ink, box.Centre().Y
		switch {
		case b.disabled:
			s.borderedBox(box, s.Grid)
			ink, b.press = shape.Fade(s.Faint, 0.55), nil
		case b.primary:
			s.roundedBox(box, s.Ink)
			ink = s.Paper
		case b.chosen:
			s.borderedBox(box, s.Ink)
			s.roundedBox(box, shape.Fade(s.Ink, 0.06))
		default:
			s.borderedBox(box, s.border())
		}
		if s.hover == b.id && !b.disabled {
			s.roundedBox(box, shape.Fade(s.Ink, 0.08))
		}
		s.text(shape.Pt(box.Centre().X+(left-right)/2, middle), b.label, s.font, ink, shape.Middle)
		if b.class != 0 {
			colour, glyph := s.Class(b.class)
			s.mark(shape.Pt(box.Min.X+16*s.zoom, middle+float64(1-b.class)/2), glyph, 5, colour)
		}
		if b.menu {
			s.stroke(shape.Pt(box.Max.X-14*s.zoom, middle), s.Faint, shape.Pt(-4, -2), shape.Pt(0, 2), shape.Pt(4, -2))
			s.anchors[b.id] = box
		}
		s.widgets = append(s.widgets, widget{id: b.id, box: box, press: b.press})
	}}
}

type slider struct {
	id, label, value string
	widest           string // the longest value that it may show
	least, most, at  int
	set              func(int)
}

func (s *layout) slider(sl slider) item {
	size, knob := s.font-2*s.zoom, 7*s.zoom
	width := max(140*s.zoom, shape.TextWidth(sl.label+"  "+sl.widest, size)+2*knob)
	return item{width: width, stretch: true, draw: func(box shape.Rect) {
		left, right, y := box.Min.X+knob, box.Max.X-knob, math.Round(box.Max.Y-knob)
		s.text(shape.Pt(left, box.Min.Y+size/3), sl.label, size, s.Faint, shape.Start)
		value := shape.Shorten(sl.value, size, right-left-shape.TextWidth(sl.label+" ", size))
		s.text(shape.Pt(right, box.Min.Y+size/3), value, size, s.Ink, shape.End)
		stops, colour := float64(sl.most-sl.least), s.Ink
		if stops == 0 {
			colour = s.Faint
		}
		x := left + (right-left)*float64(sl.at-sl.least)/max(1, stops)
		s.add(shape.Line(4*s.zoom, s.border(), shape.Pt(left, y), shape.Pt(right, y)), shape.Line(4*s.zoom, colour, shape.Pt(left, y), shape.Pt(x, y)))
		if s.hover == sl.id {
			s.mark(shape.Pt(x, y), shape.Disc, 10, shape.Fade(colour, 0.2))
		}
		s.mark(shape.Pt(x, y), shape.Disc, 7, colour)
		s.widgets = append(s.widgets, widget{id: sl.id, box: box.Trim(0, 0, 0, -4), slide: func(to shape.Point) {
			if stop := sl.least + int(math.Round(stops*min(1, max(0, (to.X-left)/(right-left))))); stop != sl.at {
				sl.set(stop)
			}
		}})
	}}
}

// space is a gap between groups of controls.
func (s *layout) space(stretch bool) item { return item{width: 4 * s.zoom, stretch: stretch} }

// bar lays items out in as many rows as they need, from an edge of the window
// down or up, and returns its height.
func (s *layout) bar(edge float64, upwards bool, items []item) float64 {
	margin, gap, height := math.Round(9*s.zoom), math.Round(5*s.zoom), math.Round(31*s.zoom)
	room := s.size.X - 2*margin + gap
	rows, used := breakRows(items, room, gap)
	box := shape.Box(0, edge, s.size.X, float64(len(rows))*(height+margin)+margin)
	inner := box.Max.Y
	if upwards {
		box = shape.Box(0, edge-box.Height(), box.Width(), box.Height())
		inner = box.Min.Y
	}
	s.fill(box, shape.Fade(s.Grid, 0.45))
	s.divider(shape.Pt(0, inner), shape.Pt(s.size.X, inner))
	for i, row := range rows {
		layRow(row, shape.Pt(margin, box.Min.Y+margin+float64(i)*(height+margin)), height, gap, room-used[i])
	}
	return box.Height()
}

// breakRows fills rows with items, and returns the width that each row uses. Every item has a gap after it.
func breakRows(items []item, room, gap float64) (rows [][]item, used []float64) {
	rows, used = [][]item{nil}, []float64{0}
	for _, it := range items {
		if last := len(rows) - 1; used[last]+it.width+gap > room && len(rows[last]) > 0 {
			if it.draw == nil {
				continue
			}
			rows = append(rows, nil)
			used = append(used, 0)
		}
		last := len(rows) - 1
		rows[last] = append(rows[last], it)
		used[last] += it.width + gap
	}
	return rows, used
}

func layRow(row []item, at shape.Point, height, gap, spare float64) {
	stretchers := 0.0
	for _, it := range row {
		if it.stretch {
			stretchers++
		}
	}
	for _, it := range row {
		if it.stretch {
			it.width += math.Floor(spare / stretchers)
		}
		if it.draw != nil {
			it.draw(shape.Box(at.X, at.Y, it.width, height))
		}
		at.X += it.width + gap
	}
}
