package scene

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

const (
	// deepestShade is the opacity of a class's colour where the output is wholly on its side.
	deepestShade = 0.3
	// shadeCell is the distance, in pixels, between the places at which a curved output is worked out.
	shadeCell = 16
)

// drawOutputs draws the axes over a model's outputs: a shade under a rule with a slope, and else a tint for each answer.
func (p *Chart) drawOutputs(b boundary, shown bool) {
	if !shown || !p.Setup.Rule.HasSlope() || p.Fast() && p.overshoots() {
		p.drawPlane(b, shown)
		return
	}
	if b.weights != nil {
		b.shade = []shape.Shape{p.straightShade(*b.weights)}
	}
	p.Add(b.shade...)
	p.DrawAxes()
	if p.runner.Model != nil { // A view's chart stands beside the plot, which has said it.
		p.addCaption(key, "plot.shade."+p.Setup.Rule.String())
	}
}

// overshoots reports whether one step can turn the output right round, so that a fast run's shade would flash.
func (p *Chart) overshoots() bool {
	type examples struct {
		*sim.Space
		biasLearns bool
	}
	s, training := p.Setup, p.Lab.Split().Training
	safe := lab.Recall(p.Lab, examples{training, !s.NoBias && !s.FixedBias}, func() float64 { return learn.SafeRate(s.Settings, training) })
	if s.Rule == sim.Logistic {
		safe *= 4 // The sigmoid's slope is at most a quarter.
	}
	return s.Rate > safe
}

// newShade returns a shade of the frame with no values yet.
func (p *Chart) newShade(columns int) shape.Shade {
	return shape.Shade{Box: p.Camera.Frame, Columns: columns, Positive: shape.Fade(p.Positive, deepestShade), Negative: shape.Fade(p.Negative, deepestShade)}
}

// shadeValue returns the value that shades a score. Under the logistic rule the strength is then 2p − 1.
func (p *Chart) shadeValue(score float64) float64 {
	switch {
	case math.IsNaN(score):
		return 0
	case p.Setup.Rule == sim.Logistic:
		score /= 2
	}
	return Clamp(score, shape.MaxShade)
}

// straightShade returns the shade of weights on the scaled inputs. Their score is flat, so the four corners give it exactly.
func (p *Chart) straightShade(w sim.Weights) shape.Shade {
	s := p.newShade(2)
	weights, bias := learn.Normalised(w)
	size := 1.0
	if weights != nil {
		raw, _ := w.Floats()
		size = max(math.Abs(raw[0]), math.Abs(raw[len(raw)-1]))
	}
	corners := p.Camera.Frame.Corners()
	for _, corner := range []int{0, 1, 3, 2} {
		x, score := p.Camera.Scaled(p.Camera.Place(corners[corner])), bias
		for j, weight := range weights {
			score += weight * x[j]
		}
		s.Values = append(s.Values, score)
		size = min(size, shape.MaxShade/math.Abs(score)) // To clamp one corner alone would move the line.
	}
	for i, score := range s.Values {
		s.Values[i] = p.shadeValue(size * score)
	}
	return s
}

// A curve is a curved boundary with its shade, and all that those depend on besides the examples.
type curve struct {
	boundary
	units learn.Units
	look  look
}

type look struct {
	camera     Camera
	theme      shape.Theme
	rule       sim.Rule
	tie        sim.Tie
	activation slope.Activation
	fast       bool
}

// shadedCurve returns the boundary and the shade of a model with a slope whose boundary is not straight.
// The last two are kept, which are those before and after a step.
func (p *Chart) shadedCurve(m learn.Model) boundary {
	kept := &p.cache.curves
	c := curve{units: m.Units(), look: look{p.Camera, p.Theme, p.Setup.Rule, p.Setup.Tie, p.Setup.Activation, p.Lab.Fast()}}
	for _, old := range kept {
		if old.look == c.look && old.units.Equal(c.units) {
			return old.boundary
		}
	}
	forward := m.Forward(p.space)
	var x Place // One place serves all the calls, which are many.
	score := func(at shape.Point) float64 {
		x = p.Camera.Place(at)
		return forward(p.inputsAt(&x)).Score
	}
	if len(c.units.Hidden) > 0 && p.Setup.Activation == slope.Step {
		c.boundary = contour(p.Camera.Frame, func(at shape.Point) bool { return p.answersPositive(score(at)) })
		c.shade = p.steppedShade(c.units.Hidden, score)
	} else {
		c.boundary = p.smoothCurve(score)
	}
	kept[0], kept[1] = c, kept[0]
	return c.boundary
}

func (p *Chart) answersPositive(score float64) bool {
	return score > 0 || score == 0 && p.Setup.Tie == sim.TiePositive
}

// steppedShade shades each of the polygons into which step units cut the frame. The score is the same all over one.
func (p *Chart) steppedShade(units []sim.Weights, score func(shape.Point) float64) (fills []shape.Shape) {
	polygons := listOf(p.Camera.Frame.Corners())
	for _, unit := range units {
		half := p.lineOf(unit).half
		if half == nil {
			continue
		}
		var cut [][]shape.Point
		for _, polygon := range polygons {
			cut = append(append(cut, listOf(half.Clip(polygon))...), listOf(half.Flip().Clip(polygon))...)
		}
		polygons = cut
	}
	for _, polygon := range polygons {
		var middle shape.Point
		for _, corner := range polygon {
			middle = middle.Add(corner.Mul(1 / float64(len(polygon))))
		}
		fills = append(fills, shape.Fill{Polygons: listOf(polygon), Color: p.newShade(2).Colour(p.shadeValue(score(middle)))})
	}
	return fills
}

// smoothCurve works a continuous score out on a coarse grid, which serves both the shade and the boundary.
func (p *Chart) smoothCurve(score func(shape.Point) float64) boundary {
	frame := p.Camera.Frame
	cell := max(shadeCell, math.Sqrt(frame.Width()*frame.Height())/48) // A larger picture costs no more.
	if p.Lab.Fast() {                                                  // Without a graphics card, small triangles cost more for each pixel.
		cell *= 1.6
	}
	if p.Wordless {
		cell /= 2
	}
	s, rows := p.newShade(int(frame.Width()/cell)+2), int(frame.Height()/cell)+2
	if p.Camera.NumberLine {
		s.Columns, rows = 4*s.Columns, 2
	}
	s.Values = make([]float64, s.Columns*rows)
	value := func(at shape.Point) float64 { return p.shadeValue(score(at)) }
	for i := range s.Values {
		s.Values[i] = value(s.Node(i%s.Columns, i/s.Columns))
	}
	b := p.uniform(p.answersPositive(s.Values[0]))
	b.lines, s.Values = zeroLines(s, value, p.answersPositive)
	b.shade = []shape.Shape{s}
	return b
}
