package scene

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// A Chart is one run drawn on the plane of the first two inputs.
type Chart struct {
	Canvas
	runner lab.Runner
	space  *sim.Space
	area   shape.Rect
	Camera Camera
	cache  *plotCache

	Labels   []Label
	taken    []shape.Rect // what tags should not cover
	Captions []string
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

func (c *Canvas) newPlot(area shape.Rect, runner lab.Runner, cache *plotCache) Chart {
	p := Chart{Canvas: *c, runner: runner, space: runner.Split.Training, area: area, cache: cache}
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
	if cache.camera != p.Camera {
		cache.camera, cache.marks = p.Camera, nil
	}
	return p
}

// draw paints the run as it stands, with no step, evidence or pointer.
func (p *Chart) draw() {
	now := p.boundary(p.runner.Weights)
	if len(p.Setup.Points) > 0 {
		p.drawTint(now)
	}
	p.DrawAxes()
	p.drawBoundary(now, p.runner.Weights)
	p.drawPoints(p.runner.Weights)
	p.drawArrow(now, p.runner.Weights, nil, Pointer{})
	p.finish()
}

// drawLive paints the lab's own run, in layers.
func (p *Chart) drawLive(pointer Pointer) {
	shown, update := p.swing()
	now := p.boundary(shown)
	if len(p.Setup.Points) > 0 {
		p.drawTint(now)
	}
	p.DrawAxes()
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
func (p *Chart) finish() {
	c := p.Camera
	if origin := c.Screen(c.Unscaled(Place{})); !c.Frame.Contains(origin) {
		p.PointAway(origin.Sub(c.Frame.Centre()), p.T("plot.origin"), false)
	}
	if p.Setup.Inputs() > 2 {
		p.Captions = append(p.Captions, p.T("plot.slice", "count", p.Setup.Inputs()))
	}
	if len(p.Setup.Points) == 0 {
		p.Captions = append(p.Captions, p.T("plot.no-points"))
	}
	p.taken = append(p.taken, p.DrawCaptions(c.Frame, p.Captions)...)
	if len(p.Setup.Points) <= FewPoints {
		reach := shape.Pt(p.radius(), p.radius())
		for i := range p.Setup.Points {
			p.taken = append(p.taken, shape.Rect{Min: p.pointAt(i).Sub(reach), Max: p.pointAt(i).Add(reach)})
		}
	}
	p.DrawLabels(c.Frame, p.Labels, p.taken)
}

// inputsAt returns all the inputs at a place, in a buffer that the next call reuses.
func (p *Chart) inputsAt(x Place) []float64 {
	copy(p.cache.inputs, x[:])
	return p.cache.inputs
}

// PlaceOf returns where on the plane a point lies.
func PlaceOf(point sim.Example) (x Place) {
	copy(x[:], point.X)
	return x
}

func (p *Chart) pointAt(i int) shape.Point { return p.Camera.Screen(PlaceOf(p.Setup.Points[i])) }

func (p *Chart) exampleAt(example int) shape.Point { return p.pointAt(p.runner.Split.Point(example)) }
