package space

import (
	"image/color"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// A drawing holds what the flat picture and the box share.
type drawing struct {
	*scene.Figure
	projection
	weights sim.Weights // on the features shown
	answers func(example int) int
}

func draw(c *scene.Panel) {
	var p projection
	shown := c.ShownModel()
	if hasLayer(c.Setup) {
		p = projectLayer(c.Lab, shown, c.Fast() || c.Lab.Playing())
	} else {
		p = projectionOf(c.Lab)
	}
	if len(p.axes) == 0 {
		c.DrawNotice(p.wording(c.Lab))
		return
	}
	area, strip := c.DrawWording(p.wording(c.Lab), 0), shape.Rect{}
	if !c.Setup.HiddenLearns() || len(p.axes) == 3 { // A network's chart has no captions that the plot does not have.
		area, strip = c.CaptionStrip(area)
	}
	v := drawing{c.LiveFigure(area), p, p.slice(shown.Units().Output), shown.Answers(p.space)}
	if len(v.axes) == 3 {
		v.drawBox(area)
		v.DrawCaptions(strip, v.Captions)
	} else {
		v.drawFlat(area, strip)
	}
}

// drawFigure draws three inputs in the plane's place.
func drawFigure(f *scene.Figure) {
	p := projectionIn(f)
	if !f.Wordless {
		f.Add(shape.Polygon(shape.Fade(f.Faint, 0.04), f.Area.Corners()...))
	}
	drawing{f, p, f.Model.Units().Output, f.Model.Answers(p.space)}.drawBox(f.Area.Trim(0, f.TextSize(), 0, 0.6*f.TextSize())) // The axes' names stand above and below it.
	if p.stride > 1 {
		f.Captions = append(f.Captions, f.T("view.space.sampled", "stride", p.stride))
	}
	if f.Split.Test.Len() > 0 {
		f.Captions = append(f.Captions, f.T("view.space.training"))
	}
}

// extent returns the middle of an axis and half its length, which is never 0.
func (v drawing) extent(axis int) (middle, half float64) {
	middle, half = v.low[axis]/2+v.high[axis]/2, v.high[axis]/2-v.low[axis]/2
	if half < 1/scene.MaxValue {
		half = max(0.5, middle/2, -middle/2)
	}
	return middle, half
}

func (v drawing) drawFlat(area, strip shape.Rect) {
	var region [4]float64
	names := []string{" ", " "}
	room := 1.25
	if len(v.Setup.Hidden) > 0 && v.layer == nil {
		room = 2
	}
	for axis := range 2 {
		middle, half := v.extent(axis)
		region[2*axis], region[2*axis+1] = middle-room*half, middle+room*half
		if axis < len(v.axes) {
			names[axis] = v.axisName(v.Notation, axis)
		}
	}
	aspect := (region[1] - region[0]) / (region[3] - region[2])
	p := v.NewChart(area, region, aspect > 3 || aspect < 1.0/3 || v.layer != nil, names[0], names[1])
	w := sim.Weights{W: append(v.weights.W, sim.Number{})[:2], B: v.weights.B}
	if len(v.axes) == 1 && v.layer != nil {
		p, w = v.NewNumberLine(area.Inset(0.8*v.TextSize()), region[0], region[1], names[0]), v.weights
	}
	p.DrawBoundary(w, v.layer != nil || len(v.axes) == v.space.Dim())
	screen := func(x [3]float64) shape.Point { return p.Camera.Frame.Clamp(p.Camera.Screen(scene.Place{x[0], x[1]})) }
	if v.layer != nil {
		v.drawMesh(screen)
	}
	p.Taken.Boxes = append(p.Taken.Boxes, v.drawExamples(v.examples, screen)...)
	if v.layer == nil { // Among points that move, an arrow would be in the way.
		p.DrawArrow(w)
	}
	p.Labels = append(v.annotate(screen), p.Labels...)
	p.Finish()
	p.DrawCaptions(strip, p.Captions())
}

func (v drawing) drawMesh(screen func([3]float64) shape.Point) {
	mesh := shape.Stroke{Width: v.Zoom, Color: shape.Fade(v.Example, 0.55)}
	for _, places := range v.layer.mesh {
		line := make([]shape.Point, len(places))
		for i, x := range places {
			line[i] = screen(x)
		}
		mesh.Lines = append(mesh.Lines, line)
	}
	v.Add(mesh)
}

func (v drawing) radius() float64 {
	switch {
	case len(v.examples) <= 16 || len(v.Setup.Hidden) > 0 && v.layer == nil:
		return 7 * v.Zoom
	case len(v.examples) <= 60 && v.Setup.Straight():
		return 6 * v.Zoom
	case len(v.examples) <= 120:
		return 4.5 * v.Zoom
	}
	return 3 * v.Zoom
}

// drawExamples draws examples in the order given, ringed if they are answered
// wrongly. If they are few, it returns the room that they take.
func (v drawing) drawExamples(examples []int, screen func([3]float64) shape.Point) (taken []shape.Rect) {
	radius := v.radius()
	rings := shape.Marks{Glyph: shape.Ring, Radius: 1.75 * radius, Color: v.Mistake}
	for _, i := range examples {
		x, label := v.place(i), v.space.Label(i)
		at := screen(x)
		for _, corner := range v.corners {
			if v.coincide(corner.at, x) && corner.positives > 0 && corner.negatives > 0 {
				at.X -= 0.8 * radius * float64(label) // the two classes stand side by side, so that neither hides the other
			}
		}
		v.Spots = append(v.Spots, scene.Spot{Point: v.Split.Point(i), At: at})
		colour, glyph := v.Theme.Class(label)
		v.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph, Radius: radius, Color: colour, Rim: v.Paper})
		if v.answers(i) != label {
			rings.At = append(rings.At, at)
		}
		if len(examples) <= scene.AvoidedPoints {
			taken = append(taken, shape.Around(at, radius))
		}
	}
	v.Add(rings)
	return taken
}

// names labels each example with its inputs, on the side away from the others, where the grid is not.
func (v drawing) names(screen func([3]float64) shape.Point, gap float64) (labels []scene.Label) {
	var middle shape.Point
	for _, i := range v.examples {
		middle = middle.Add(screen(v.place(i)).Mul(1 / float64(len(v.examples))))
	}
	for _, i := range v.examples {
		at := screen(v.place(i))
		colour, _ := v.Theme.Class(v.space.Label(i))
		labels = append(labels, scene.Label{Text: v.Point(v.layer.points(i)...), At: at, Towards: at.Sub(middle), Gap: gap, Colour: colour})
	}
	return labels
}

// annotate rings the examples of the proof, of the step and of the user's choice. It returns
// the label of the last, and labels that count the examples which coincide. A few that a layer moves are named by their inputs instead.
func (v drawing) annotate(screen func([3]float64) shape.Point) (labels []scene.Label) {
	radius := max(9*v.Zoom, 2.4*v.radius())
	ring := func(at shape.Point, colour color.NRGBA) {
		v.Add(shape.Marks{At: []shape.Point{at}, Glyph: shape.Ring, Radius: radius, Color: colour})
	}
	for _, example := range v.Evidence {
		ring(screen(v.place(example)), v.Proof)
	}
	if v.Step != nil {
		ring(screen(v.place(v.Step.Example)), v.Example)
	}
	if v.Picked >= 0 {
		x := v.space.AppendFeatures(nil, v.Setup.Points[v.Picked].X)
		at := v.Area.Clamp(screen([3]float64(x))) // A test point may lie outside the box.
		ring(at, v.Ink)
		labels = append(labels, scene.Label{Text: v.Count(v.Picked+1) + ": " + v.Point(x...), At: at, Gap: radius, Colour: v.Ink})
	}
	if v.layer != nil && v.space.Len() <= mostNamed && v.Setup.Inputs() <= 2 {
		return v.names(screen, radius)
	}
	for _, corner := range v.corners {
		labels = append(labels, v.CountLabels(screen(corner.at), 2.2*v.radius(), corner.positives, corner.negatives)...)
	}
	return labels
}
