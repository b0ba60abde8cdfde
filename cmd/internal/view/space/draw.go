package space

import (
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// featureView is what the flat and the solid picture of the features share.
type featureView struct {
	*scene.Canvas
	Projection
	space   *sim.Space
	cut     sim.Weights // the boundary on the features shown
	answers func(example int) int
}

func draw(c *scene.Panel) {
	panel := c.Area
	space, projection := c.Lab.Split().Training, Project(c.Lab)
	wording := projection.Wording(c.Lab)
	if len(projection.Axes) == 0 {
		c.DrawNotice(panel, wording)
		return
	}
	shown := c.ShownWeights()
	v := featureView{c.Canvas, projection, space, projection.Cut(shown), space.Answers(shown)}
	if area := c.DrawWording(panel, wording, 0); len(v.Axes) == 3 {
		v.drawSolid(area)
	} else {
		v.drawFlat(area)
	}
}

// extent returns the middle of an axis and half its length, which is never 0.
func (v featureView) extent(axis int) (middle, half float64) {
	middle, half = v.Low[axis]/2+v.High[axis]/2, v.High[axis]/2-v.Low[axis]/2
	if half < 1/scene.MaxValue {
		half = max(0.5, middle/2, -middle/2)
	}
	return middle, half
}

func (v featureView) drawFlat(area shape.Rect) {
	var region [4]float64
	names, room := []string{" ", " "}, 1.25
	if len(v.Setup.Hidden) > 0 {
		room = 2
	}
	for axis := range 2 {
		middle, half := v.extent(axis)
		region[2*axis], region[2*axis+1] = middle-room*half, middle+room*half
		if axis < len(v.Axes) {
			names[axis] = v.Feature(v.Axes[axis])
		}
	}
	shapeOfData := (region[1] - region[0]) / (region[3] - region[2])
	p := v.NewChart(area, region, shapeOfData > 3 || shapeOfData < 1.0/3, names[0], names[1])
	cut := sim.Weights{W: append(v.cut.W, sim.Number{})[:2], B: v.cut.B}
	p.DrawBoundary(cut, len(v.Axes) == v.space.Dim())
	screen := func(x [3]float64) shape.Point { return p.Camera.Frame.Clamp(p.Camera.Screen(scene.Place{x[0], x[1]})) }
	taken := v.drawExamples(v.Examples, screen)
	p.DrawArrow(cut)
	tags := append(v.annotate(screen, p.Camera.Frame.Centre()), p.Labels...)
	p.DrawLabels(p.Camera.Frame, tags, append(taken, p.DrawCaptions(p.Camera.Frame, p.Captions)...))
}

func (v featureView) radius() float64 {
	switch n := len(v.Examples); {
	case n <= 16 || v.Corners != nil:
		return 7 * v.Zoom
	case n <= 120:
		return 4.5 * v.Zoom
	}
	return 3 * v.Zoom
}

// drawExamples draws examples in the order given, ringed if they are answered
// wrongly. If they are few, it returns the room that they take.
func (v featureView) drawExamples(examples []int, screen func([3]float64) shape.Point) (taken []shape.Rect) {
	radius := v.radius()
	rings := shape.Marks{Glyph: shape.Ring, Radius: 1.75 * radius, Color: v.Mistake}
	for _, i := range examples {
		x, label := v.At(v.space, i), v.space.Label(i)
		at := screen(x)
		for _, corner := range v.Corners {
			if corner.At == x && corner.Positives > 0 && corner.Negatives > 0 {
				at.X -= 0.8 * radius * float64(label) // side by side, so that neither hides the other
			}
		}
		colour, glyph := v.Theme.Class(label)
		v.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph, Radius: radius, Color: colour, Rim: v.Paper})
		if v.answers(i) != label {
			rings.At = append(rings.At, at)
		}
		if reach := shape.Pt(radius, radius); len(examples) <= scene.FewPoints {
			taken = append(taken, shape.Rect{Min: at.Sub(reach), Max: at.Add(reach)})
		}
	}
	if len(rings.At) > 0 {
		v.Add(rings)
	}
	return taken
}

// annotate rings the current step's example, and returns the counts of those that coincide.
func (v featureView) annotate(screen func([3]float64) shape.Point, centre shape.Point) (tags []scene.Label) {
	step := v.Lab.Posed()
	if step == nil {
		step = v.Lab.LastStep()
	}
	if step != nil && !v.Lab.Hurried() && v.Lab.Progress().Status != sim.Converged {
		at := screen(v.At(v.space, step.Example))
		v.Add(shape.Marks{At: []shape.Point{at}, Glyph: shape.Ring, Radius: max(9*v.Zoom, 2.4*v.radius()), Color: v.Correction})
	}
	for _, corner := range v.Corners {
		var counts []string
		for i, count := range []int{corner.Positives, corner.Negatives} {
			if count > 0 {
				counts = append(counts, v.Count(count)+" "+explain.Glyph(1-2*i))
			}
		}
		if at := screen(corner.At); corner.Positives+corner.Negatives > 1 {
			tags = append(tags, scene.Label{Text: strings.Join(counts, "  "), At: at, Towards: shape.Pt(0, at.Y-centre.Y), Gap: 2.2 * v.radius(), Colour: v.Ink})
		}
	}
	return tags
}
