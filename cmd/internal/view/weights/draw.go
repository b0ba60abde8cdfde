package weights

import (
	"fmt"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

type chart struct{ *scene.Chart }

const (
	drawnDemands = 24
	// hurriedDemands is the most examples whose solutions are found at every frame.
	hurriedDemands = 5000
)

// A journey is the way that (w₁, w₂) has come.
type journey struct {
	coarse []scene.Place // from the start, by the ends of epochs, to where fine begins
	fine   []scene.Place // update by update, to the current weights
	loop   []scene.Place // closed, if the whole loop is known
}

func weightPlace(w sim.Weights) (x scene.Place) {
	for j := range min(2, len(w.W)) {
		x[j] = scene.Clamp(w.W[j].Float(), scene.MaxValue)
	}
	return x
}

func journeyOf(l *lab.Lab) (j journey) {
	steps, timeline := l.Progress().Steps, l.Timeline()
	from := steps
	if trail := l.Trail(); len(trail) > 0 && trail[len(trail)-1].Number >= steps {
		for _, step := range trail {
			if step.Number <= steps {
				from, j.fine = min(from, step.Number-1), append(j.fine, weightPlace(step.Before), weightPlace(step.After))
			}
		}
	}
	j.fine = slices.Compact(append(j.fine, weightPlace(l.Weights())))
	j.coarse = []scene.Place{weightPlace(timeline.Origin.Weights)}
	for _, mark := range timeline.Marks {
		if mark.Steps <= from {
			j.coarse = append(j.coarse, weightPlace(mark.Weights))
		}
	}
	j.coarse = slices.Compact(append(j.coarse, j.fine[0]))
	loop, whole := l.Loop()
	for _, w := range loop {
		j.loop = append(j.loop, weightPlace(w))
	}
	if whole && len(loop) > 0 {
		j.loop = append(j.loop, j.loop[0])
	}
	j.loop = slices.Compact(j.loop)
	return j
}

// region holds the journey and the origin. Its edges are round, so that the view
// moves now and then rather than at every update.
func (j journey) region(correction float64) (region [4]float64) {
	for _, x := range slices.Concat(j.coarse, j.fine, j.loop) {
		region = [4]float64{min(region[0], x[0]), max(region[1], x[0]), min(region[2], x[1]), max(region[3], x[1])}
	}
	span := max(region[1]-region[0], region[3]-region[2])
	if span == 0 {
		span = 4 * correction
	}
	step := scene.RoundStep(span/6, 1, 2, 5).Times(1)
	for k := 0; k < 4; k += 2 {
		region[k], region[k+1] = (math.Floor(region[k]/step)-1.5)*step, (math.Ceil(region[k+1]/step)+1.5)*step
	}
	return region
}

// solutions are the weights that meet every demand, as far as they are in view.
type solutions struct {
	Solutions
	polygon []shape.Point
}

func draw(c *scene.Panel) {
	panel := c.Area
	l, space, size := c.Lab, c.Lab.Split().Training, c.TextSize()
	wording, way, stride := WeightSpace(l), journeyOf(l), scene.Stride(space.Len(), drawnDemands)
	if stride > 1 {
		wording.Notes = append(wording.Notes, c.T("view.weights.sampled", "stride", stride))
	} else {
		wording.Notes = append(wording.Notes, c.T("view.weights.key"))
	}
	if len(way.coarse) > 1 {
		wording.Notes = append(wording.Notes, c.T("view.weights.coarse"))
	}
	reach := 0.0
	for _, d := range Demands(space, l.Weights(), stride) {
		reach = max(reach, math.Abs(d[0]), math.Abs(d[1]))
	}
	if reach == 0 {
		reach = 1
	}
	area, up := c.DrawWording(panel, wording, 3), "w₂"
	if space.Dim() == 1 {
		up = " "
	}
	p := chart{c.NewChart(area.Trim(0, scene.Leading*(size-1), 0, 0), way.region(reach*c.Setup.Rate), false, "w₁", up)}
	key := [...]any{space, fmt.Sprint(l.Weights()), p.Camera, l.VerdictHidden(), l.Verdict() != nil, l.Hurried(), c.Setup.NoBias}
	found := lab.Recall(l, key, func() solutions { return p.solutions(space) })
	if space.Len() > 0 {
		c.Write(area.Min.Add(shape.Pt(0.8*size, 0.5*scene.Leading*(size-1))), c.T("view.weights."+found.Kind, "bias", l.Weights().B),
			size-1, area.Width()-1.6*size, c.Ink, shape.Start)
	}
	p.DrawAxes()
	p.drawDemands(space, stride)
	p.drawSolutions(found)
	p.drawJourney(way)
	p.DrawLabels(p.Camera.Frame, p.Labels, nil)
}

// demand returns the part of the screen that meets one of Demands.
func (p chart) demand(d [3]float64) shape.HalfPlane {
	c, largest := p.Camera, max(math.Abs(d[0]), math.Abs(d[1]))
	if largest == 0 {
		return shape.HalfPlane{Offset: float64(sim.Float(d[2]).Sign()) - 0.5}
	}
	a, b := d[0]/largest, d[1]/largest
	length := math.Sqrt(a*a + b*b)
	normal := shape.Pt(a/length, -b/length)
	distance := (a*c.Centre[0] + b*c.Centre[1] + d[2]/largest) / length / c.PerPixel[0]
	return shape.HalfPlane{Normal: normal, Offset: scene.Clamp(distance, scene.MaxPixel) - normal.Dot(c.Frame.Centre())}
}

// solutions cuts the frame down by every demand. Its Kind names the sentence to show.
func (p chart) solutions(space *sim.Space) solutions {
	if p.Lab.Hurried() && space.Len() > hurriedDemands && !p.Lab.VerdictHidden() {
		return solutions{Solutions: Solutions{Kind: "paused"}}
	}
	found := solutions{Solutions: SolutionsOf(p.Lab)}
	if found.Kind != "" && found.Kind != "exist" || space.Len() == 0 {
		return found
	}
	polygon := p.Camera.Frame.Corners()
	for _, d := range Demands(space, p.Lab.Weights(), 1) {
		half := p.demand(d)
		half.Offset -= 1e-9 // the demand is strict, so its own line is no solution
		if slices.ContainsFunc(polygon, func(at shape.Point) bool { return half.Side(at) < 0 }) {
			if polygon = half.Clip(polygon); len(polygon) == 0 {
				break
			}
		}
	}
	switch {
	case len(polygon) > 0:
		found.Kind, found.polygon = "shown", polygon
	case found.Kind == "":
		found.Kind = "unseen"
	case !p.Camera.Frame.Contains(p.Camera.Screen(found.One)):
		found.Kind = "away"
	}
	return found
}

func (p chart) drawDemands(space *sim.Space, stride int) {
	frame := p.Camera.Frame
	for i, d := range Demands(space, p.Lab.Weights(), stride) {
		half := p.demand(d)
		edge := half.Edge(frame)
		if edge == nil {
			continue
		}
		colour, _ := p.Theme.Class(space.Label(i))
		stroke := shape.Line(1.1*p.Zoom, shape.Fade(colour, 0.55), edge...)
		if step := p.Lab.LastStep(); step != nil && step.Example == i && p.Lab.Posed() == nil && !p.Lab.Hurried() {
			stroke.Width, stroke.Color = 2*p.Zoom, colour
		}
		length, apart := edge[1].Sub(edge[0]).Len(), 30*p.Zoom
		for along := apart / 2; along < length; along += apart {
			at := edge[0].Towards(edge[1], along/length)
			stroke.Lines = append(stroke.Lines, []shape.Point{at, frame.Clamp(at.Add(half.Normal.Mul(5 * p.Zoom)))})
		}
		p.Add(stroke)
	}
}

func (p chart) drawSolutions(found solutions) {
	if found.Kind == "away" {
		p.PointAway(shape.Pt(found.One[0]-p.Camera.Centre[0], p.Camera.Centre[1]-found.One[1]), p.T("view.weights.region"), false)
	}
	if found.polygon == nil {
		return
	}
	if !p.Lab.Hurried() {
		p.Add(shape.Polygon(shape.Fade(p.Proof, 0.25), found.polygon...))
	}
	p.Add(shape.Line(2*p.Zoom, p.Proof, shape.Closed(found.polygon)...))
}

func (p chart) drawJourney(j journey) {
	now := j.fine[len(j.fine)-1]
	p.Add(p.Polyline(j.coarse, 2, p.Ink).Dashed(4), p.Polyline(j.fine, 1.5, shape.Fade(p.Ink, 0.8)), p.Polyline(j.loop, 3, p.Correction))
	arrows, colour := j.fine[max(0, len(j.fine)-2):], p.Ink
	if len(j.loop) > 1 {
		arrows, colour = j.loop, p.Correction
		at := p.Camera.Screen(j.loop[0]).Towards(p.Camera.Screen(j.loop[1]), 0.5)
		p.Labels = append(p.Labels, scene.Label{Text: p.T("view.weights.loop"), At: at, Towards: at.Sub(p.Camera.Frame.Centre()), Gap: 10, Colour: colour})
	}
	if len(j.loop) > 1 || !p.Lab.Hurried() {
		for _, points := range p.Camera.Frame.ClipLine(p.OnScreen(arrows)) {
			for i := 1; i < len(points); i++ {
				if from, to := points[i-1], points[i]; to.Sub(from).Len() > 30*p.Zoom {
					p.Add(shape.Arrow(from.Towards(to, 0.4), from.Towards(to, 0.65), 2.2*p.Zoom, colour)...)
				}
			}
		}
	}
	p.DrawMarks(j.coarse[:1], shape.Diamond, 5, p.Faint)
	p.DrawMarks([]scene.Place{now}, shape.Disc, 6, p.Ink)
	if !p.Lab.Hurried() {
		text := p.Point(now[:min(2, len(p.Lab.Weights().W))]...)
		at := p.Camera.Screen(now)
		p.Labels = append(p.Labels, scene.Label{Text: text, At: at, Towards: at.Sub(p.Camera.Screen(j.fine[max(0, len(j.fine)-2)])), Gap: 9, Colour: p.Ink})
	}
	if start := p.Camera.Screen(j.coarse[0]); j.coarse[0] != now {
		p.Labels = append(p.Labels, scene.Label{Text: p.T("view.weights.start"), At: start, Towards: start.Sub(p.Camera.Screen(now)), Gap: 8, Colour: p.Faint})
	}
}
