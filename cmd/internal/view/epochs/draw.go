package epochs

import (
	"image/color"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// A series is one line of the chart by epoch.
type series struct {
	name   string
	glyph  shape.Glyph
	radius float64
	colour color.NRGBA
	places []scene.Place
}

func draw(c *scene.Panel) {
	h := historyOf(c.Lab)
	size := c.TextSize()
	first := float64(c.Lab.Timeline().Origin().Epochs)
	now := float64(c.Lab.Progress().Epochs) + float64(c.Lab.Progress().Position)/float64(max(1, c.Lab.Split().Training.Len()))
	// The wider glyph goes underneath, so that both show where they coincide.
	updates := series{name: c.T("view.epochs.updates"), glyph: shape.Diamond, radius: 6, colour: c.Correction}
	mistakes := series{name: c.T("view.epochs.mistakes"), glyph: shape.Cross, radius: 4.5, colour: c.Mistake}
	last := max(now, first+5)
	most := 0.0
	for _, s := range h.samples {
		updates.places = append(updates.places, scene.Place{float64(s.epoch), s.updates})
		mistakes.places = append(mistakes.places, scene.Place{float64(s.epoch), float64(s.mistakes)})
		last = max(last, float64(s.epoch))
		most = max(most, s.updates, float64(s.mistakes))
	}
	area := c.DrawWording(h.Wording, 0)
	if !c.Wordless {
		area = drawKey(c, area, mistakes, updates)
	}
	var region [4]float64
	region[0], region[1] = c.CountRange(first, last, area.Width())
	region[2], region[3] = c.CountRange(0, 1.1*most, area.Height())
	p := c.NewChart(area, region, true, c.T("view.epochs.axis"), c.T("view.epochs.count"))
	p.DrawAxes()
	top := p.MarkNow(now)
	drawSeries(p, updates, h.past)
	drawSeries(p, mistakes, h.past)
	p.AddLabel(c.T("view.now"), top.Add(shape.Pt(0, 0.8*size)), shape.Pt(1, 0), 3, c.Ink)
	p.Finish()
}

// drawKey names two series along the top of an area, and returns the rest.
func drawKey(c *scene.Panel, area shape.Rect, both ...series) shape.Rect {
	size := c.TextSize()
	for i, s := range both {
		at := area.Min.Add(shape.Pt(1.3*size+float64(i)*(area.Width()/2-0.5*size), 0.7*size))
		c.Add(shape.Marks{At: []shape.Point{at}, Glyph: s.glyph, Radius: s.radius * c.Zoom, Color: s.colour})
		c.Write(at.Add(shape.Pt(0.8*size, 0)), s.name, size-1, area.Width()/2-2.2*size, s.colour, shape.Start)
	}
	return area.Trim(0, 1.2*size, 0, 0)
}

// drawSeries draws a series, faded where it is ahead of the current step.
func drawSeries(p *scene.Chart, s series, past int) {
	ahead := shape.Fade(s.colour, 0.3)
	width := 2.0
	marksFit := float64(len(s.places))*2.4*s.radius*p.Zoom < p.Camera.Frame.Width()
	if !marksFit {
		width = 1.4
	}
	p.Add(p.Polyline(s.places[max(0, past-1):], width, ahead), p.Polyline(s.places[:past], width, s.colour))
	if marksFit {
		p.DrawMarks(s.places[past:], s.glyph, s.radius, ahead)
		p.DrawMarks(s.places[:past], s.glyph, s.radius, s.colour)
	} else {
		p.DrawMarks(s.places[max(0, past-1):past], s.glyph, s.radius, s.colour)
	}
}
