package toolbar

import (
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim/scenario"
)

// commandButton is a button whose id also names its text.
func (s *layout) commandButton(id string, c lab.Command, enabled bool) item {
	return s.button(button{id: id, label: s.T("page." + id), disabled: !enabled, press: s.command(c)})
}

func (s *layout) menuButton(id, label string) item {
	return s.button(button{id: id, label: shape.Shorten(label, s.font, min(150*s.zoom, s.size.X/5)), menu: true})
}

func (s *layout) toolButton(tool control.Tool, label string, class int) item {
	return s.button(button{
		id: string(tool), label: shape.Shorten(label, s.font, min(120*s.zoom, s.size.X/8)), class: class,
		chosen: s.contents.Tool == string(tool), press: s.command(app.SetTool(tool)),
	})
}

func (s *layout) topItems() []item {
	data := s.T("page.examples")
	for _, card := range s.contents.Examples {
		if card.Chosen {
			data = card.Title
		}
	}
	positive, negative := s.contents.Positive, s.contents.Negative
	if s.size.X < 700 { // The classes' names would cost the plot another row.
		positive, negative = s.contents.ShortClasses[0], s.contents.ShortClasses[1]
	}
	tools := []item{s.toolButton(control.Positive, positive, 1), s.toolButton(control.Negative, negative, -1)}
	if !s.contents.CanPlace {
		label := s.T("page.tool.pick")
		if s.contents.Pictures {
			label = s.T("page.tool.choose")
		}
		tools = []item{s.toolButton(control.Probe, label, 0)}
	}
	return slices.Concat([]item{s.menuButton("presets", data), s.space(false)}, tools, []item{
		s.toolButton(control.Erase, s.T("page.tool.erase"), 0), s.space(false),
		s.commandButton("undo", lab.Undo, s.contents.CanUndo),
		s.button(button{id: "fit", label: s.T("desktop.fit"), disabled: s.contents.Figure != "", press: s.command(lab.Fit)}), s.space(true),
		s.menuButton("rules", s.T("page.rule")), s.menuButton("views", s.T("page.views")),
		s.menuButton("languages", s.T("language.name")),
		s.button(button{id: "save", label: s.T("desktop.save"), press: s.save}),
		s.button(button{id: helpID, label: "?", press: func() { s.open, s.scroll = helpID, 0 }}),
	})
}

func (s *layout) bottomItems() []item {
	v := s.contents
	play, other := s.T("page.play"), s.T("page.pause")
	if v.Playing {
		play, other = other, play
	}
	items := []item{
		s.commandButton("reset", lab.Reset, true), s.commandButton("back", lab.Back, v.CanBack),
		s.button(button{id: "play", label: play, widest: other + "    ", primary: true, press: s.command(lab.Toggle)}),
		s.commandButton("step", lab.Step, v.CanStep), s.commandButton("epoch", lab.Epoch, v.CanStep), s.space(false),
		s.slider(slider{
			id: "speed", label: s.T("page.speed"), value: v.Speed.Text, widest: s.T("control.speed", "steps", "20000"),
			least: 1, most: scenario.MaxSpeed, at: v.Speed.At,
			set: func(speed int) { s.command(lab.Speed(speed))() },
		}),
		s.slider(slider{
			id: "rate", label: s.T("page.rate"), value: v.Rate.Text, widest: "0.00001", most: len(v.Rate.Stops) - 1, at: v.Rate.At,
			set: func(stop int) {
				s.command(lab.Set(s.app.Lab().RateAt(stop)).During("slider-" + strconv.Itoa(s.gestures)))()
			},
		}),
		s.slider(slider{
			id: "timeline", label: s.T("page.timeline"), value: v.Timeline.Text, widest: s.T("control.step", "step", int(1e11)),
			least: v.Timeline.First, most: v.Timeline.End, at: v.Timeline.At,
			set: func(step int) { s.command(lab.Seek(step))() },
		}),
	}
	if v.Window != nil {
		items = append(items, s.windowSliders(v.Window)...)
	}
	if v.Display.Presenting {
		items = append(items, s.button(button{id: "leave", label: s.T("desktop.leave"), press: s.command(app.Present)}))
	}
	return items
}

func (s *layout) windowSliders(c *app.WindowControls) []item {
	over := func(id string, r app.Range, widest string, set func(int) lab.Command) item {
		return s.slider(slider{
			id: id, label: s.T("page." + id), value: r.Text, widest: widest, least: r.Least, most: r.Most, at: r.At,
			set: func(value int) { s.command(set(value).During("slider-" + strconv.Itoa(s.gestures)))() },
		})
	}
	side, widest := c.Side, "32 × 32"
	if s.size.X >= 700 { // In less, the count of detectors would cost the plot another row.
		widest += " · " + s.T("window.detectors", "detectors", 4000, "limit", 4000)
		if c.Detectors != "" {
			side.Text += " · " + c.Detectors
		}
	}
	items := []item{over("window", side, widest, func(side int) lab.Command { return lab.Set(setting.Named("window").To(strconv.Itoa(side))) })}
	if c.Width != nil {
		items = append(items, over("figure-width", *c.Width, "32", lab.SetFigureWidth))
	}
	return items
}
