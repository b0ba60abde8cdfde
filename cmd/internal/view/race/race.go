// Package race shows a rival run that differs in one setting. The lab trains that run.
package race

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// View is the rival's plot, with a heading over both plots.
var View = &scene.View{Name: "race", Options: []string{"race"}, Draw: draw, Describe: describe,
	Showcase: scene.Showcase{Preset: "fruit", Steps: 28}}

// draw gives both plots a heading of the same height, so that they are equally large.
func draw(p *scene.Panel) {
	lanes := lanesOf(p.Lab)
	if len(lanes) < 2 {
		p.DrawNotice(wording(p.Lab))
		return
	}
	lines := 2.0
	if lanes[1].terms != "" {
		lines++
	}
	p.DrawPlot(drawHeading(p, p.Area, lanes[1], lines), rivalOf(p.Lab))
	p.PlotArea = drawHeading(p, p.PlotArea, lanes[0], lines)
}

// rivalOf returns the rival. With another scaling it has another origin, and so gets a
// region that fits the points. Otherwise both plots show one region, to be compared.
func rivalOf(l *lab.Lab) lab.Runner {
	rival := l.Runners()[1]
	if rival.Setup.Scale != l.Setup().Scale {
		rival.Setup.View.Region = lab.Recall(l, rival.Split.Training, func() [4]float64 { return lab.FitRegion(rival.Setup.Points) })
	}
	return rival
}

// drawHeading writes a lane at the top of an area, in a title and so many lines, and returns the rest.
func drawHeading(p *scene.Panel, area shape.Rect, l lane, lines float64) shape.Rect {
	if p.Wordless {
		return area
	}
	inner := p.DrawTitle(area, l.title)
	size := p.TextSize() - 1
	p.Write(inner.Min.Add(shape.Pt(0, 0.5*scene.LineHeight*size)), l.progress, size, inner.Width(), p.Ink, shape.Start)
	p.Write(inner.Min.Add(shape.Pt(0, 1.5*scene.LineHeight*size)), l.bound, size, inner.Width(), p.Faint, shape.Start)
	p.Write(inner.Min.Add(shape.Pt(0, 2.5*scene.LineHeight*size)), l.terms, size, inner.Width(), p.Faint, shape.Start)
	return area.Trim(0, inner.Min.Y-area.Min.Y+(lines*scene.LineHeight+0.3)*size, 0, 0)
}
