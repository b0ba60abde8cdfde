package scene

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// A plot is one run drawn on the plane of the first two inputs.
type plot struct {
	canvas
	runner lab.Runner
	space  *sim.Space
	area   shape.Rect
	camera Camera
	cache  *plotCache

	tags     []tag
	taken    []shape.Rect // what tags should not cover
	captions []string
	grips    []grip
}

// plotCache holds what changes only with the data or the camera.
type plotCache struct {
	space  *sim.Space
	inputs []float64 // the mean of each input, for those that the plane does not show
	hulls  map[int][]Place

	camera Camera
	marks  map[markKind][]shape.Point
}

func (c *canvas) newPlot(area shape.Rect, runner lab.Runner, cache *plotCache) plot {
	p := plot{canvas: *c, runner: runner, space: runner.Split.Training, area: area, cache: cache}
	p.Setup = runner.Setup
	p.frameIn(area)
	if cache.space != p.space {
		*cache = plotCache{space: p.space, inputs: make([]float64, p.Setup.Inputs())}
		for j := 2; j < len(cache.inputs); j++ {
			for _, point := range p.Setup.Points {
				cache.inputs[j] += point.X[j] / float64(len(p.Setup.Points))
			}
		}
	}
	if cache.camera != p.camera {
		cache.camera, cache.marks = p.camera, nil
	}
	return p
}

// draw paints the run as it stands, with no step, evidence or pointer.
func (p *plot) draw() {
	now := p.boundary(p.runner.Weights)
	p.drawTint(now)
	p.drawAxes()
	p.drawBoundary(now, p.runner.Weights)
	p.drawPoints(p.runner.Weights)
	p.drawArrow(now, p.runner.Weights, nil, Pointer{})
	p.finish()
}

// drawLive paints the lab's own run, in layers.
func (p *plot) drawLive(pointer Pointer) {
	shown, update := p.swing()
	now := p.boundary(shown)
	p.drawTint(now)
	p.drawAxes()
	p.drawEvidence()
	p.drawLoop()
	p.drawHiddenUnits(pointer)
	if update != nil {
		p.Add(p.stroke(p.boundary(update.Before), 2, shape.Fade(p.Ink, 0.3)))
	}
	p.drawResult()
	p.drawPreview()
	if pointer.Active.Kind == OnLine && pointer.Active.Index == OutputUnit {
		p.Add(p.stroke(now, 10, shape.Fade(p.Ink, 0.15)))
	}
	p.drawBoundary(now, shown)
	p.drawPoints(shown)
	p.drawCurrentExample()
	p.drawArrow(now, shown, update, pointer)
	p.drawPointer(pointer)
	p.finish()
}

// finish explains what the picture cannot show, and writes the labels.
func (p *plot) finish() {
	c := p.camera
	if origin := c.Screen(c.Unscaled(Place{})); !c.Frame.Contains(origin) {
		p.pointAway(origin.Sub(c.Frame.Centre()), p.T("plot.origin"), false)
	}
	if p.Setup.Inputs() > 2 {
		p.captions = append(p.captions, p.T("plot.slice", "count", p.Setup.Inputs()))
	}
	if len(p.Setup.Points) == 0 {
		p.captions = append(p.captions, p.T("plot.no-points"))
	}
	p.taken = append(p.taken, p.drawCaptions(c.Frame, p.captions)...)
	if len(p.Setup.Points) <= fewPoints {
		reach := shape.Pt(p.radius(), p.radius())
		for i := range p.Setup.Points {
			p.taken = append(p.taken, shape.Rect{Min: p.pointAt(i).Sub(reach), Max: p.pointAt(i).Add(reach)})
		}
	}
	p.drawTags(c.Frame, p.tags, p.taken)
}

// inputsAt returns all the inputs at a place, in a buffer that the next call reuses.
func (p *plot) inputsAt(x Place) []float64 {
	copy(p.cache.inputs, x[:])
	return p.cache.inputs
}

// PlaceOf returns where on the plane a point lies.
func PlaceOf(point sim.Example) (x Place) {
	copy(x[:], point.X)
	return x
}

func (p *plot) pointAt(i int) shape.Point { return p.camera.Screen(PlaceOf(p.Setup.Points[i])) }

func (p *plot) exampleAt(example int) shape.Point { return p.pointAt(p.runner.Split.Point(example)) }
