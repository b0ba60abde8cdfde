package scene

import (
	"image/color"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A Chart is a frame with two axes. The main plot is the chart of a run on its
// one or two inputs. A view's chart has no points, and any two quantities.
type Chart struct {
	Canvas
	pointersAway float64 // so many arrows point at what is out of view

	Camera        Camera
	NeverNegative bool      // the upright axis has no ticks below 0
	Labels        []Label   // waiting for Finish
	Taken         Obstacles // what those labels should not cover

	runner      lab.Runner
	space       *sim.Space
	area        shape.Rect // the frame with its ticks and names
	cache       *plotCache
	strip       shape.Rect   // for the captions of a plot, if it writes them itself
	inside      bool         // the frame fills the area, and holds its own ticks and names
	names       []axisName   // those within the frame
	tickTexts   []shape.Text // those of a number line, which are written last
	captions    []caption
	logarithmic [2]bool // for each axis
	units       []drawnUnit
}

// NewChart returns a chart that shows a region: the least and greatest x, then y.
// Unless it may stretch, its axes share a scale.
func (c *Canvas) NewChart(area shape.Rect, region [4]float64, stretch bool, xName, yName string) *Chart {
	p := c.emptyChart(area, region, stretch, xName, yName)
	p.fitCamera()
	return p
}

// NewLogChart returns a chart whose region and places are powers of ten, and whose ticks show their values.
func (c *Canvas) NewLogChart(area shape.Rect, region [4]float64, xName, yName string) *Chart {
	p := c.emptyChart(area, region, true, xName, yName)
	p.logarithmic = [2]bool{true, true}
	p.fitCamera()
	return p
}

// ShowPowers makes only the upright axis of a new chart logarithmic, as both are in NewLogChart.
func (p *Chart) ShowPowers() {
	p.logarithmic[1] = true
	p.fitCamera()
}

// NewNumberLine returns a chart with one axis, which runs through the middle of an area.
func (c *Canvas) NewNumberLine(area shape.Rect, low, high float64, name string) *Chart {
	p := c.emptyChart(area, [4]float64{low, high}, true, name)
	p.fillArea()
	return p
}

func (c *Canvas) emptyChart(area shape.Rect, region [4]float64, stretch bool, names ...string) *Chart {
	setup := scenario.New(len(names))
	setup.Names.Inputs = names
	setup.View = scenario.View{Region: region, Stretch: stretch}
	setup.Settings = c.Setup.Settings
	split, _ := setup.Split() // only a point could make it fail
	return c.newChart(area, lab.Runner{Setup: setup, Split: split}, new(plotCache))
}

// CountRange returns an axis from one whole number to at least another. It is long
// enough, for its length in pixels, that ticks fall on whole numbers only.
func (c *Canvas) CountRange(first, last, pixels float64) (low, high float64) {
	span := math.Ceil(max(last-first, 1, 0.5*pixels/(tickSpacing*c.TextSize())))
	return first - 0.04*span, first + 1.08*span
}

// OnScreen returns where places are drawn.
func (p *Chart) OnScreen(places []Place) []shape.Point {
	points := make([]shape.Point, len(places))
	for i, x := range places {
		points[i] = p.Camera.Screen(x)
	}
	return points
}

// Polyline returns the line through places, as far as it is within the frame.
func (p *Chart) Polyline(places []Place, width float64, colour color.NRGBA) shape.Stroke {
	return shape.Stroke{Lines: p.Camera.Frame.ClipLine(p.OnScreen(places)), Width: width * p.Zoom, Color: colour}
}

// DrawMarks marks those places that are within the frame.
func (p *Chart) DrawMarks(places []Place, glyph shape.Glyph, radius float64, colour color.NRGBA) {
	p.addWithinFrame(shape.Marks{At: p.OnScreen(places), Glyph: glyph, Radius: radius * p.Zoom, Color: colour, Rim: p.Paper})
}

func (p *Chart) addWithinFrame(marks shape.Marks) {
	marks.At = slices.DeleteFunc(marks.At, func(at shape.Point) bool { return !p.Camera.Frame.Contains(at) })
	p.Add(marks)
}

// MarkNow draws a dashed line up the chart at the run's current x, and returns its top.
func (p *Chart) MarkNow(x float64) shape.Point {
	frame := p.Camera.Frame
	top := shape.Pt(frame.Clamp(p.Camera.Screen(Place{x})).X, frame.Min.Y)
	p.Add(shape.Line(1.5*p.Zoom, shape.Fade(p.Ink, 0.6), top, shape.Pt(top.X, frame.Max.Y)).Dashed(4))
	return top
}

// PointAway draws a small labelled arrow at the frame's edge, towards something beyond it.
func (p *Chart) PointAway(direction shape.Point, text string, colour color.NRGBA) {
	way := direction.Unit()
	if way == (shape.Point{}) || p.Wordless {
		return
	}
	inner := p.Camera.Frame.Inset(6)
	if p.inside {
		inner = inner.Trim(2*p.TextSize(), 1.6*p.TextSize(), 0, 1.4*p.TextSize()) // clear of the ticks and the upper name
	}
	reach := min(inner.Width()/2/math.Abs(way.X), inner.Height()/2/math.Abs(way.Y))
	// On a number line each of these arrows has a row of its own, below the points, the ticks and the name.
	tip := inner.Clamp(inner.Centre().Add(way.Mul(reach)).Sub(p.arrowRow(4 + 1.3*p.pointersAway)))
	p.pointersAway++
	tail := tip.Sub(way.Mul(min(reach, 22*p.Zoom)))
	p.AddArrow(tail, tip, 2, colour)
	p.AddLabel(text, tail, way.Mul(-1), 3, colour)
}

// AddLabel lists a label for Finish.
func (p *Chart) AddLabel(text string, at, towards shape.Point, gap float64, colour color.NRGBA) {
	p.Labels = append(p.Labels, Label{Text: text, At: at, Towards: towards, Gap: gap, Colour: colour})
}

// AddArrow draws an arrow that labels keep clear of.
func (p *Chart) AddArrow(from, to shape.Point, width float64, colour color.NRGBA) {
	p.Add(shape.Arrow(from, to, width*p.Zoom, colour)...)
	p.Taken.Shafts = append(p.Taken.Shafts, []shape.Point{from, to})
	p.Taken.Boxes = append(p.Taken.Boxes, shape.Around(to.Add(from.Sub(to).Unit().Mul(2*width*p.Zoom)), 1.5*width*p.Zoom))
}

// Finish writes the chart's labels. It comes last, when all that they must avoid is known.
func (p *Chart) Finish() {
	p.drawTickTexts()
	p.drawNames()
	p.DrawLabels(p.Camera.Frame, p.Labels, p.Taken)
}
