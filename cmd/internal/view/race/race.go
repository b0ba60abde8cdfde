// Package race shows a rival run that differs in one setting. The lab trains that run.
package race

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// View is the rival's plot, with a heading over both plots.
var View = &scene.View{Name: "race", Options: []string{"race"}, Draw: draw, Describe: describe}

// draw gives both plots a heading of the same height, so that they are equally large.
func draw(p *scene.Panel) {
	lanes := lanesOf(p.Lab)
	if len(lanes) < 2 {
		p.DrawNotice(wording(p.Lab))
		return
	}
	p.DrawPlot(drawHeading(p, p.Area, lanes[1]), p.Lab.Runners()[1])
	p.PlotArea = drawHeading(p, p.PlotArea, lanes[0])
}

// drawHeading writes a lane at the top of an area, and returns the rest.
func drawHeading(p *scene.Panel, area shape.Rect, l lane) shape.Rect {
	inner := p.DrawTitle(area, l.title)
	size := p.TextSize() - 1
	p.Write(inner.Min.Add(shape.Pt(0, 0.5*scene.LineHeight*size)), l.progress, size, inner.Width(), p.Ink, shape.Start)
	p.Write(inner.Min.Add(shape.Pt(0, 1.5*scene.LineHeight*size)), l.bound, size, inner.Width(), p.Faint, shape.Start)
	return area.Trim(0, inner.Min.Y-area.Min.Y+2*scene.LineHeight*size, 0, 0)
}
