package toolbar

import (
	"math"
	"strconv"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/pad"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

// These are the ids of the pad, and of the menus that stand by it.
const (
	padID           = "pad"
	positiveDigitID = "positive-digit"
	negativeDigitID = "negative-digit"
	gridsID         = "grids"
)

// pad puts the pad, its answer and its buttons in the column, if the inputs are a grid.
func (p *textColumn) pad(v *app.Pad, room shape.Rect) {
	if v == nil {
		return
	}
	if v.Digits != nil {
		classes := p.contents.ShortClasses
		p.addButtons(button{id: positiveDigitID, label: classes[0], class: 1, menu: true}, button{id: negativeDigitID, label: classes[1], class: -1, menu: true})
		p.write(p.Faint, small, p.T("page.digits.credit"))
	}
	if v.Resizable {
		p.addButtons(button{id: gridsID, label: gridName(sim.Grid{Width: v.Width, Height: v.Height}), menu: true})
	}
	p.write(p.Ink, large, v.Heading)
	p.put(paragraph{drawn: []line{p.sheet(room)}})
	p.write(p.Ink, large, v.Answer)
	offer := func(id string, b app.PadButton, c lab.Command) button {
		return button{id: id, label: b.Text, disabled: !b.Enabled, press: p.command(c)}
	}
	buttons := []button{offer("pad-positive", v.Add[0], lab.AddDrawing(1)), offer("pad-negative", v.Add[1], lab.AddDrawing(-1)), p.offer("pad-clear", "page.pad.clear", lab.ClearPad)}
	if v.Save != nil {
		buttons = append(buttons, offer("pad-save", *v.Save, lab.SaveDrawing))
	}
	p.addButtons(buttons...)
	p.skip()
	p.write(p.Faint, small, v.Notes...)
	if c := v.Chosen; c != nil {
		p.write(p.Ink, 1, c.Name)
		p.addButtons(p.offer("pad-edit", "page.pad.edit", lab.EditPicture(c.Index)),
			button{id: "pad-relabel", label: c.Relabel, press: p.command(lab.Relabel(lab.Point{Index: c.Index}))},
			p.offer("pad-remove", "page.pad.remove", lab.Erase(c.Index)))
	}
	p.divide()
}

// sheet draws the drawing. Handwriting is shown as it was written, and its cells beside it.
func (s *layout) sheet(room shape.Rect) line {
	d, gap := s.app.Lab().Drawing(), 5*s.zoom
	size := cells.Fit(d.Grid, shape.Box(0, 0, room.Width(), min(170*s.zoom, 0.6*room.Width(), 0.45*room.Height())))
	return line{math.Ceil(size.Height() + 2*gap), func(top shape.Point) {
		box := shape.Box(top.X, top.Y+gap, size.Width(), size.Height())
		shades := make([]float64, len(d.X))
		for j, value := range d.X {
			shades[j] = d.Shade(value)
		}
		image := cells.Ink(s.Theme, d.Grid, shades, 1, s.Ink)
		s.widgets = append(s.widgets, widget{id: padID, box: box})
		if !d.Freehand() {
			s.add(image.Framed(s.Theme, box)...)
			return
		}
		s.borderedBox(box, s.border())
		s.add(image.Framed(s.Theme, shape.Box(box.Max.X+2*gap, box.Min.Y, box.Width()/2, box.Width()/2))...)
		for _, written := range d.Lines {
			var points []shape.Point
			for _, p := range written {
				points = append(points, box.Min.Add(p.Mul(box.Width())))
			}
			pen := 0.05 * box.Width()
			// The discs round the line's corners and ends, and show a dot.
			s.add(shape.Line(pen, s.Ink, points...), shape.Marks{At: points, Glyph: shape.Disc, Radius: pen / 2, Color: s.Ink})
		}
	}}
}

// drawOnPad adds the place of a pressed pointer to the stroke. The right button erases.
func (t *Toolbar) drawOnPad(box shape.Rect, e control.Event) {
	if e.Type == "down" {
		t.penStroke = pad.Stroke{Erases: e.Secondary}
	}
	t.penStroke.Path = append(t.penStroke.Path, shape.Pt((e.X-box.Min.X)/box.Width(), (e.Y-box.Min.Y)/box.Height()))
	t.command(lab.Draw(lab.Stroke{Stroke: t.penStroke, Gesture: "pad-" + strconv.Itoa(t.gestures)}))()
}

func (s *layout) digitMenu(id string) []entry {
	menu, heading := s.contents.Pad.Digits[0], "digits.positive"
	if id == negativeDigitID {
		menu, heading = s.contents.Pad.Digits[1], "digits.negative"
	}
	return s.choices(heading, menu, func(value string) lab.Command {
		var digits dataset.Digits
		_ = digits.UnmarshalText([]byte(value)) // The menu holds only what Digits has written.
		return lab.ChooseDigits(digits)
	})
}

// firstGrid is that on which blank pictures begin.
var firstGrid = sim.Grid{Width: 7, Height: 7}

func gridName(g sim.Grid) string { return strconv.Itoa(g.Width) + " × " + strconv.Itoa(g.Height) }

// gridMenu offers square grids for blank pictures, since a size cannot be typed here.
func (s *layout) gridMenu() []entry {
	entries := []entry{{label: s.T("page.pictures.size")}}
	for _, side := range []int{3, 5, firstGrid.Width, 10, 16, 20, sim.MaxGridSide} {
		g := sim.Grid{Width: side, Height: side}
		entries = append(entries, entry{"grid " + g.String(), gridName(g), g == s.app.Lab().Setup().Grid, lab.NewPictures(g)})
	}
	return entries
}
