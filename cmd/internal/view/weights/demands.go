package weights

import (
	"iter"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// A demand {a, b, c} is what one example asks while the other weights are held: a·w₁ + b·w₂ + c > 0.
// The rule's margin is taken off c.
type demand [3]float64

// demands yields the demand of every nth example, with its index.
func demands(l *lab.Lab, n int) iter.Seq2[int, demand] {
	space := l.Split().Training
	weights, bias := l.Model().Units().Output.Floats()
	margin := l.Setup().Margin
	return func(yield func(int, demand) bool) {
		for i := 0; i < space.Len(); i += n {
			x, y := space.Features(i), float64(space.Label(i))
			d := demand{2: bias}
			copy(d[:2], x)
			for j := 2; j < len(x); j++ {
				d[2] += scene.Bounded(weights[j] * x[j])
			}
			if !yield(i, demand{y * d[0], y * d[1], scene.Bounded(y*scene.Bounded(d[2]) - margin)}) {
				return
			}
		}
	}
}

// onScreen returns the part of the screen that meets the demand.
func (d demand) onScreen(c scene.Camera) shape.HalfPlane {
	largest := max(math.Abs(d[0]), math.Abs(d[1]))
	if largest == 0 {
		return shape.HalfPlane{Offset: float64(sim.Float(d[2]).Sign()) - 0.5}
	}
	a, b := d[0]/largest, d[1]/largest
	down := -b * (c.PerPixel[1] / c.PerPixel[0])
	length := math.Sqrt(a*a + down*down)
	normal := shape.Pt(a/length, down/length)
	distance := (a*c.Centre[0] + b*c.Centre[1] + d[2]/largest) / length / c.PerPixel[0]
	return shape.HalfPlane{Normal: normal, Offset: scene.Clamp(distance, scene.MaxPixel) - normal.Dot(c.Frame.Centre())}
}

// drawDemands draws the edge of every nth demand, with ticks on the side that meets it.
func drawDemands(c *scene.Chart, n int) {
	step := c.Lab.LastStep()
	for i, d := range demands(c.Lab, n) {
		half := d.onScreen(c.Camera)
		edge := half.Edge(c.Camera.Frame)
		if edge == nil {
			continue
		}
		colour, _ := c.Theme.Class(c.Lab.Split().Training.Label(i))
		stroke := shape.Line(1.1*c.Zoom, shape.Fade(colour, 0.45), edge...)
		if step != nil && step.Example == i && c.Lab.Posed() == nil && !c.Fast() {
			stroke = shape.Line(2*c.Zoom, colour, edge...)
		}
		length := edge[1].Sub(edge[0]).Len()
		// The ticks of neighbouring lines are staggered, so that they do not run together.
		for along := float64(10+i/n*23%70) * c.Zoom; along < length; along += 70 * c.Zoom {
			at := edge[0].Towards(edge[1], along/length)
			stroke.Lines = append(stroke.Lines, []shape.Point{at, c.Camera.Frame.Clamp(at.Add(half.Normal.Mul(5 * c.Zoom)))})
		}
		c.Add(stroke)
	}
}

// With more examples than these, the work would take longer than a frame.
const (
	mostProved  = 1000
	mostClipped = 5000 // in a fast run
)

// solutions are the (w₁, w₂) that meet every demand.
type solutions struct {
	kind    string        // names the sentence that tells of them; "" if nothing is known
	one     scene.Place   // a solution, if they are proved to exist
	polygon []shape.Point // those in view
}

func (s solutions) sentence(l *lab.Lab) string {
	if s.kind == "" {
		return ""
	}
	n := explain.Of(l)
	if s.kind == "empty" && n.Setup.Margin > 0 {
		s.kind = "empty-margin"
	}
	return n.T("view.weights."+s.kind, "bias", n.Bias(l.Model().Units().Output.B))
}

// solve decides whether there are solutions, by the same exact proof as the verdict.
func solve(l *lab.Lab) solutions {
	count := l.Split().Training.Len()
	switch {
	case l.VerdictHidden():
		return solutions{kind: "hidden"}
	case l.Verdict() != nil && l.Verdict().Outcome == proof.Inseparable && !l.Setup().NoBias && !l.Setup().FixedBias:
		return solutions{kind: "never"}
	case count == 0 || count > mostProved || l.Fast():
		return solutions{}
	}
	// The demands can be met just when some (w₁, w₂, t) with t > 0 scores each of them above 0.
	rows := []sim.Example{{X: []float64{0, 0, 1}, Label: 1}}
	for _, d := range demands(l, 1) {
		rows = append(rows, sim.Example{X: d[:], Label: 1})
	}
	space, err := sim.NewSpace(rows, 3, sim.FeatureMap{}, sim.Float64)
	if err != nil {
		return solutions{}
	}
	v := proof.Analyse(space, false, nil)
	switch v.Outcome {
	case proof.Separable:
		u, _ := v.Separator.Floats()
		t := max(u[2], 1/scene.MaxValue)
		return solutions{kind: "exist", one: scene.Place{u[0] / t, u[1] / t}}
	case proof.Inseparable:
		return solutions{kind: "empty"}
	}
	return solutions{}
}

// solutionsIn finds the solutions in a chart's view, by clipping its frame to every demand.
func solutionsIn(c *scene.Chart) solutions {
	count := c.Lab.Split().Training.Len()
	if c.Fast() && count > mostClipped && !c.Lab.VerdictHidden() {
		return solutions{kind: "paused"}
	}
	s := solve(c.Lab)
	if s.kind != "" && s.kind != "exist" || count == 0 {
		return s
	}
	s.polygon = c.Camera.Frame.Corners()
	for _, d := range demands(c.Lab, 1) {
		half := d.onScreen(c.Camera)
		half.Offset -= 1e-9 // the demand is strict, so its own line is no solution
		if slices.ContainsFunc(s.polygon, func(at shape.Point) bool { return half.Side(at) < 0 }) {
			s.polygon = half.Clip(s.polygon)
		}
		if len(s.polygon) == 0 {
			break
		}
	}
	switch {
	case len(s.polygon) > 0:
		s.kind = "shown"
	case s.kind == "":
		s.kind = "unseen"
	case !c.Camera.Frame.Contains(c.Camera.Screen(s.one)):
		s.kind = "away"
	}
	return s
}

func (s solutions) draw(c *scene.Chart) {
	switch s.kind {
	case "away":
		tall := c.Camera.PerPixel[0] / c.Camera.PerPixel[1]
		c.PointAway(shape.Pt(s.one[0]-c.Camera.Centre[0], tall*(c.Camera.Centre[1]-s.one[1])), c.T("view.weights.region"), c.Faint)
	case "shown":
		if !c.Fast() {
			c.Add(shape.Polygon(shape.Fade(c.Proof, 0.25), s.polygon...))
		}
		c.Add(shape.Line(2*c.Zoom, c.Proof, shape.Closed(s.polygon)...))
	}
}
