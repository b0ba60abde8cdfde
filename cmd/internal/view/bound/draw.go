package bound

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/scene"
)

const (
	// Past a bound of so many updates, a run would be a speck on linear axes.
	mostLinear  = 150
	curvePieces = 48
)

// A drawing is an argument on a chart.
type drawing struct {
	*scene.Chart
	argument
	logarithmic bool
	end         float64 // where the curves cross or, if they never do, the end of the axis
}

func draw(p *scene.Panel) {
	d := drawing{argument: argumentOf(p.Lab)}
	if d.samples == nil {
		p.DrawNotice(d.Wording)
		return
	}
	d.end = scene.RoundStep(max(20, 1.2*d.now()[0]), 1, 2, 5).Times(1)
	if d.gain > 0 {
		d.end = max(d.crossing(), 1e-3)
	}
	d.logarithmic = d.gain > 0 && d.end > mostLinear
	if d.logarithmic {
		d.Note(p.T("view.bound.logarithmic"))
	}
	d.Chart = d.newChart(p, p.DrawWording(d.Wording, 3))
	d.DrawAxes()
	d.drawLimits()
	d.drawRun()
	d.Finish()
}

func (d drawing) newChart(p *scene.Panel, area shape.Rect) *scene.Chart {
	xName, yName := p.T("view.bound.updates"), p.T("view.bound.length", "bias", explain.Of(p.Lab).BiasSymbol())
	if p.Setup.NoBias {
		yName = p.T("view.bound.length-no-bias")
	}
	if d.logarithmic {
		right, bottom, top := math.Log10(d.end), math.Log10(d.gain), math.Log10(d.most(d.end))
		return p.NewLogChart(area, [4]float64{-0.04 * right, 1.14 * right, bottom - 0.05*(top-bottom), top + 0.2*(top-bottom)}, xName, yName)
	}
	top := d.most(d.end)
	region := [4]float64{2: -0.04 * top, 3: 1.25 * top}
	region[0], region[1] = p.CountRange(0, 1.06*d.end, area.Width())
	return p.NewChart(area, region, true, xName, yName)
}

// place returns where a length after k updates goes. Logarithmic axes show a length of 0 at their foot.
func (d drawing) place(k, length float64) scene.Place {
	if d.logarithmic {
		return scene.Place{math.Log10(max(1, k)), max(math.Log10(length), d.Camera.Place(d.Camera.Frame.Max)[1])}
	}
	return scene.Place{k, length}
}

// curve returns a limit from the start of the axis to a number of updates.
func (d drawing) curve(limit func(float64) float64, to float64) (places []scene.Place) {
	for piece := range curvePieces + 1 {
		share := float64(piece) / curvePieces
		k := to * share * share // the square root bends most near 0
		if d.logarithmic {
			k = math.Pow(to, share)
		}
		places = append(places, d.place(k, limit(k)))
	}
	return places
}

// drawLimits draws both curves, and shades the lengths that they allow.
func (d drawing) drawLimits() {
	edge := d.Camera.Place(d.Camera.Frame.Max)[0]
	if d.logarithmic {
		edge = math.Pow(10, min(300, edge))
	}
	shaded := d.end
	if d.gain == 0 {
		shaded = edge
	}
	upper, lower := d.OnScreen(d.curve(d.most, shaded)), d.OnScreen(d.curve(d.least, shaded))
	allowed := shape.Fill{Color: shape.Fade(d.Proof, 0.14)}
	for i := range curvePieces {
		allowed.Polygons = append(allowed.Polygons, d.Camera.Frame.ClipPolygon([]shape.Point{upper[i], upper[i+1], lower[i+1], lower[i]}))
	}
	d.Add(allowed)
	middle := curvePieces * 7 / 10
	if d.logarithmic {
		middle = curvePieces * 4 / 10
	}
	reach, gain := "η × R", "η × γ"
	if !d.plain {
		reach, gain = d.Digits(d.reach, 3), d.Digits(d.gain, 3)
	}
	upperText, lowerText := reach+" × √k", gain+" × k"
	if d.start > 0 {
		start := d.Digits(d.start, 3)
		upperText = "√(" + start + "² + (" + reach + ")² × k)"
		lowerText = d.Digits(d.along, 3) + " + " + lowerText
	}
	if d.gain > 0 {
		d.drawCrossing()
		d.drawCurve(d.curve(d.least, edge), d.T("view.bound.least", "formula", lowerText), lower[middle], shape.Pt(1, 1))
	}
	d.drawCurve(d.curve(d.most, edge), d.T("view.bound.most", "formula", upperText), upper[middle], shape.Pt(-1, -1))
}

func (d drawing) drawCurve(places []scene.Place, text string, at, side shape.Point) {
	stroke := d.Polyline(places, 2.5, d.Proof)
	d.Add(stroke)
	d.Taken.Shafts = append(d.Taken.Shafts, stroke.Lines...)
	d.AddLabel(text, at, side, 5, d.Proof)
}

// dropLine draws a dashed line from a point down to the axis of k, and returns its foot.
func (d drawing) dropLine(at shape.Point, colour color.NRGBA) shape.Point {
	foot := shape.Pt(at.X, d.Camera.Frame.Max.Y)
	d.Add(shape.Line(1.25*d.Zoom, shape.Fade(colour, 0.7), at, foot).Dashed(5))
	d.Taken.Lines = append(d.Taken.Lines, []shape.Point{at, foot})
	return foot
}

func (d drawing) drawCrossing() {
	place := d.place(d.end, d.most(d.end))
	at := d.Camera.Frame.Clamp(d.Camera.Screen(place))
	d.dropLine(at, d.Proof)
	d.DrawMarks([]scene.Place{place}, shape.Diamond, 6.5, d.Proof)
	text := d.Measure(d.crossing())
	if d.start == 0 && d.plain {
		text = "(R/γ)² = " + text
	}
	d.AddLabel("k = "+text, at, shape.Pt(-1, -1), 8*d.Zoom, d.Proof)
}

func (d drawing) drawRun() {
	var places []scene.Place
	for _, s := range d.samples {
		if s[0] > 0 || !d.logarithmic {
			places = append(places, d.place(s[0], s[1]))
		}
	}
	if len(places) == 0 {
		return
	}
	run := d.Polyline(places, 1.5, d.Ink)
	d.Add(run)
	if len(places) <= 60 {
		d.DrawMarks(places, shape.Disc, 2.4, d.Ink)
	}
	d.DrawMarks(places[len(places)-1:], shape.Disc, 5.5, d.Ink)
	if !d.Fast() {
		d.Taken.Lines = append(d.Taken.Lines, run.Lines...)
		foot := d.dropLine(d.Camera.Frame.Clamp(d.Camera.Screen(places[len(places)-1])), d.Ink)
		d.AddLabel(d.T("view.now")+": "+d.Count(int(d.now()[0])), foot.Sub(shape.Pt(0, 1.6*d.TextSize())), shape.Pt(1, 0), 4, d.Ink)
	}
}
