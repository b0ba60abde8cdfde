package scene

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// A Sketch makes small pictures with no text.
type Sketch struct {
	Width, Height float64
	Theme         shape.Theme
	Main          func(scenario.Scenario) *View // returns the view that takes a scenario's plane's place, or nil
}

// sketchedPoints is the most points that a sketch shows.
const sketchedPoints = 150

func (s Sketch) draw(l *lab.Lab, paint func(c *Canvas, area shape.Rect)) *shape.Picture {
	picture := &shape.Picture{Width: s.Width, Height: s.Height, Background: s.Theme.Paper}
	paint(&Canvas{Picture: picture, Theme: s.Theme, Notation: explain.Of(l), Lab: l, Wordless: true, still: true}, shape.Box(0, 0, s.Width, s.Height))
	picture.Shapes = slices.DeleteFunc(picture.Shapes, func(item shape.Shape) bool {
		_, isText := item.(shape.Text)
		return isText
	})
	return picture
}

// View draws a view alone or, if it is nil, the plot. A view that lays out the main plot too gets half of the picture.
func (s Sketch) View(l *lab.Lab, v *View) *shape.Picture {
	return s.draw(l, func(c *Canvas, area shape.Rect) {
		var scene Scene
		switch main := s.Main(l.Setup()); {
		case v == nil && main != nil:
			c.LiveFigure(area).drawFigure(main)
		case v == nil:
			c.newPlot(area, l.Runners()[0], new(plotCache)).drawLive(Pointer{})
		case len(l.Runners()) > 1:
			scene.view = v
			c.newPlot(scene.drawView(c, area), l.Runners()[0], new(plotCache)).drawStill()
		default:
			v.Draw(&Panel{Canvas: *c, Area: area, whole: c})
		}
	})
}

// Outputs draws the run as it stands, with no step.
func (s Sketch) Outputs(l *lab.Lab) *shape.Picture {
	return s.draw(l, func(c *Canvas, area shape.Rect) {
		runner := l.Runners()[0]
		if main := s.Main(l.Setup()); main != nil {
			c.stillFigure(area, runner).drawFigure(main)
			return
		}
		p := c.fittedPlot(area, l.Setup().Points)
		b := p.boundary(runner.Model)
		p.drawOutputs(b, true)
		p.drawHiddenUnits(runner.Model.Units().Hidden, Pointer{})
		p.Add(p.stroke(b, 3, p.Ink))
		p.drawSample(nil)
	})
}

// bestFigure draws the figure that takes the plane's place, with the best separator's weights if there is one.
func (s Sketch) bestFigure(l *lab.Lab, main *View) *shape.Picture {
	return s.draw(l, func(c *Canvas, area shape.Rect) {
		runner := l.Runners()[0]
		if v := runner.Verdict; v != nil && v.Outcome == proof.Separable {
			if runner.Setup.HiddenLearns() { // The separator weighs the inputs.
				runner.Setup.Hidden = nil
			}
			runner.Model = learn.Linear{Weights: v.Separator, Features: runner.Setup.FeatureMap}
		}
		c.stillFigure(area, runner).drawFigure(main)
	})
}

// Data draws the points and the origin, with the best line if there is one.
func (s Sketch) Data(l *lab.Lab) *shape.Picture {
	if main := s.Main(l.Setup()); main != nil {
		return s.bestFigure(l, main)
	}
	return s.draw(l, func(c *Canvas, area shape.Rect) {
		points := l.Setup().Points
		if len(points) > 0 && l.Setup().Scale == sim.Unscaled {
			points = append(slices.Clip(points), sim.Example{X: []float64{0, 0}})
		}
		p := c.fittedPlot(area, points)
		var line boundary
		v := l.Verdict()
		switch {
		case v == nil || v.Outcome != proof.Separable:
		case v.Band != nil:
			line = p.boundaryOf(v.Band.Middle)
		default: // one class has no best line, so the starting one stands in
			line = p.boundary(l.Model())
		}
		p.drawPlane(line, len(line.lines) > 0)
		p.Add(p.stroke(line, 3, p.Ink))
		p.drawSample(nil)
	})
}

// Proof draws the verdict's evidence over the training points. It returns nil if the plane cannot show it truly.
func (s Sketch) Proof(l *lab.Lab) *shape.Picture {
	v, setup := l.Verdict(), l.Setup()
	main := s.Main(setup)
	if main != nil && v != nil && v.Outcome == proof.Separable {
		return s.bestFigure(l, main)
	}
	if v == nil || main != nil || v.Band == nil && (v.Meet == nil || !provedOnInputs(setup)) {
		return nil
	}
	return s.draw(l, func(c *Canvas, area shape.Rect) {
		p := c.fittedPlot(area, setup.Points)
		if v.Band == nil {
			p.drawPlane(boundary{}, false)
			p.drawWitness(v)
			var held []int
			for _, share := range v.Witness {
				held = append(held, share.Example)
			}
			p.drawSample(held)
			p.drawMeeting(v)
			return
		}
		middle := p.boundaryOf(v.Band.Middle)
		p.drawPlane(middle, true)
		p.drawBand(v.Band)
		p.Add(p.stroke(middle, 2.5, p.Proof))
		p.drawSample(v.Band.Support)
		p.drawRings(v.Band.Support, 2*p.radius(), p.Proof)
	})
}

// fittedPlot returns a plot of the lab's own run that just holds some points. Its
// axes share a scale, unless that would squeeze the points into a strip.
func (c *Canvas) fittedPlot(area shape.Rect, points []sim.Example) *Chart {
	runner := c.Lab.Runners()[0]
	region := lab.FitRegion(points)
	aspect := (region[1] - region[0]) / (region[3] - region[2])
	runner.Setup.View.Region = region
	runner.Setup.View.Stretch = aspect < 0.7 || aspect > 4 || runner.Setup.Scale == sim.Standardise
	return c.newPlot(area, runner, new(plotCache))
}

// boundaryOf returns the boundary of weights on the run's features.
func (p *Chart) boundaryOf(w sim.Weights) boundary {
	if provedOnInputs(p.Setup) {
		return p.lineOf(w)
	}
	return p.boundary(learn.Linear{Weights: w, Features: p.Setup.FeatureMap, Tie: p.Setup.Tie})
}

// drawSample draws an even sample of the training points, and these examples too.
func (p *Chart) drawSample(wanted []int) {
	examples := slices.Clone(wanted)
	for i := 0; i < p.space.Len(); i += Stride(p.space.Len(), sketchedPoints) {
		if !slices.Contains(wanted, i) {
			examples = append(examples, i)
		}
	}
	for _, label := range []int{1, -1} {
		colour, glyph := p.Theme.Class(label)
		marks := shape.Marks{Glyph: glyph, Radius: p.radius(), Color: colour, Rim: p.Paper}
		for _, i := range examples {
			if p.space.Label(i) == label {
				marks.At = append(marks.At, p.exampleAt(i))
			}
		}
		p.addWithinFrame(marks)
	}
}
