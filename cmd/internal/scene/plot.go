package scene

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// plotCache holds what is slow to find among many points, and changes only with the data or the camera.
type plotCache struct {
	space  *sim.Space
	hulls  map[int][]Place
	stacks []stack
	fit    [4]float64 // a region that holds the points, if they are few

	camera Camera
	marks  *[4][]shape.Point
	curves [2]curve
}

// newPlot returns the plot of a run. Its plane fills an area, less the strip for its captions.
func (c *Canvas) newPlot(area shape.Rect, runner lab.Runner, cache *plotCache) *Chart {
	p := c.newChart(area, runner, cache)
	p.fitType(area, 24, 21)
	if !c.captionsApart {
		p.area, p.strip = p.CaptionStrip(area)
	}
	p.fillArea()
	return p
}

// fillArea sets the camera of a chart whose ticks and names stand within its frame.
func (p *Chart) fillArea() {
	p.inside = true
	p.Camera = newCamera(p.area, p.Setup, p.space)
	if !p.Wordless {
		p.placeNames()
	}
}

func (c *Canvas) newChart(area shape.Rect, runner lab.Runner, cache *plotCache) *Chart {
	p := &Chart{Canvas: *c, runner: runner, space: runner.Split.Training, area: area, cache: cache}
	p.Setup = runner.Setup
	if cache.space != p.space {
		*cache = plotCache{space: p.space, hulls: map[int][]Place{}, stacks: stacksOf(p.Setup.Points)}
		if len(p.Setup.Points) <= AvoidedPoints || p.Wordless {
			cache.fit = lab.FitRegion(p.Setup.Points)
		}
	}
	return p
}

// drawStill draws the run as it stands, with no step, evidence or pointer.
func (p *Chart) drawStill() {
	now := p.boundary(p.runner.Model)
	p.drawOutputs(now, len(p.Setup.Points) > 0)
	p.drawBoundary(now, p.runner.Model.Units().Output)
	p.drawPoints(p.runner.Model)
	p.drawArrow(now, nil, Pointer{})
	p.drawNotes()
}

// drawLive draws the lab's own run, from the back to the front.
func (p *Chart) drawLive(pointer Pointer) {
	shown, update := p.animate()
	now := p.boundary(shown)
	// The tint and the rings show the outputs that count: a pocket's or an average's, if there is one.
	answering, sides := shown, now
	result := p.Lab.Result()
	if result != nil {
		answering, sides = result, p.boundary(result)
	}
	for _, text := range explain.Captions(p.Lab) {
		p.captions = append(p.captions, caption{meaning, text})
	}
	p.drawOutputs(sides, len(p.Setup.Points) > 0)
	p.drawEvidence()
	p.drawLoop()
	p.drawHiddenUnits(shown.Units().Hidden, pointer)
	if update != nil && (!p.Setup.HiddenLearns() || !p.Lab.Playing()) { // Among moving lines, one more would confuse.
		p.drawOldBoundary(update.From)
	}
	p.drawPreview()
	if pointer.Active.is(OnLine, OutputUnit) {
		p.Add(p.stroke(now, 10, shape.Fade(p.Ink, 0.15)))
	}
	if result != nil {
		p.drawBeside(now, sides)
	} else {
		p.drawBoundary(now, p.runner.Model.Units().Output)
	}
	p.drawCurrentExample()
	p.drawPoints(answering)
	p.drawArrow(now, update, pointer)
	p.drawPointer(pointer)
	p.drawNotes()
}

// drawNotes says what the picture cannot show, and writes the captions and labels.
func (p *Chart) drawNotes() {
	frame := p.Camera.Frame
	if !frame.Contains(p.Camera.origin()) {
		p.PointAway(p.Camera.origin().Sub(frame.Centre()), p.T("plot.origin"), p.Faint)
	}
	if len(p.Setup.Points) == 0 {
		p.addCaption(missing, "plot.no-points")
	}
	p.Finish()
	p.DrawCaptions(p.strip, p.Captions())
}

// inputsAt returns the one or two inputs at a place.
func (p *Chart) inputsAt(x *Place) []float64 { return x[:p.Setup.Inputs()] }

// PlaceOf returns where on the plane a point lies.
func PlaceOf(point sim.Example) (x Place) {
	copy(x[:], point.X)
	return x
}

func (p *Chart) pointAt(i int) shape.Point { return p.Camera.Screen(PlaceOf(p.Setup.Points[i])) }

func (p *Chart) exampleAt(example int) shape.Point { return p.pointAt(p.runner.Split.Point(example)) }
