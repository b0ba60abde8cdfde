package epochs

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// A series is one line of the chart by epoch.
type series struct {
	scene.Key
	places []scene.Place
}

func draw(c *scene.Panel) {
	h := historyOf(c.Lab)
	first := float64(c.Lab.Timeline().Origin().Epochs)
	now := float64(c.Lab.Progress().Epochs) + float64(c.Lab.Progress().Position)/float64(max(1, c.Lab.Split().Training.Len()))
	if c.Setup.Rule.HasSlope() {
		drawWithLoss(c, h, first, now)
		return
	}
	// The wider glyph goes underneath, so that both show where they coincide.
	updates := series{Key: scene.Key{Name: c.T("view.epochs.updates"), Glyph: shape.Diamond, Radius: 6, Colour: c.Correction}}
	mistakes := series{Key: scene.Key{Name: c.T("view.epochs.mistakes"), Glyph: shape.Cross, Radius: 4.5, Colour: c.Mistake}}
	last := max(now, first+5)
	most := 0.0
	for _, s := range h.samples {
		updates.places = append(updates.places, scene.Place{float64(s.epoch), s.updates})
		mistakes.places = append(mistakes.places, scene.Place{float64(s.epoch), float64(s.mistakes)})
		last = max(last, float64(s.epoch))
		most = max(most, s.updates, float64(s.mistakes))
	}
	area := c.DrawKey(c.DrawWording(h.Wording, 0), mistakes.Key, updates.Key)
	var region [4]float64
	region[0], region[1] = c.CountRange(first, last, area.Width())
	region[2], region[3] = c.CountRange(0, 1.1*most, area.Height())
	p := c.NewChart(area, region, true, c.T("view.epochs.axis"), c.T("view.epochs.count"))
	p.DrawAxes()
	top := p.MarkNow(now)
	drawSeries(p, updates, h.past)
	drawSeries(p, mistakes, h.past)
	labelNow(p, top)
}

func labelNow(p *scene.Chart, top shape.Point) {
	p.AddLabel(p.T("view.now"), top.Add(shape.Pt(0, 0.8*p.TextSize())), shape.Pt(1, 0), 3, p.Ink)
	p.Finish()
}

// drawSeries draws a series, faded where it is ahead of the current step.
func drawSeries(p *scene.Chart, s series, past int) {
	ahead := shape.Fade(s.Colour, 0.3)
	width := 2.0
	marksFit := float64(len(s.places))*2.4*s.Radius*p.Zoom < p.Camera.Frame.Width()
	if !marksFit {
		width = 1.4
	}
	p.Add(p.Polyline(s.places[max(0, past-1):], width, ahead), p.Polyline(s.places[:past], width, s.Colour))
	if marksFit {
		p.DrawMarks(s.places[past:], s.Glyph, s.Radius, ahead)
		p.DrawMarks(s.places[:past], s.Glyph, s.Radius, s.Colour)
	} else {
		p.DrawMarks(s.places[max(0, past-1):past], s.Glyph, s.Radius, s.Colour)
	}
}
