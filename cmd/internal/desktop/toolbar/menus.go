package toolbar

import (
	"cmp"
	"fmt"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// An entry is one line of a menu. With no id, it is a heading.
type entry struct {
	id, label string
	ticked    bool
	command   lab.Command
}

func (s *sheet) menu(id string) (groups [][]entry) {
	var entries []entry
	switch id {
	case "views":
		return s.viewMenu()
	case "rules":
		return s.ruleMenu()
	case "presets":
		for _, p := range s.view.Presets {
			entries = append(entries, entry{"preset " + p.Value, p.Text, p.Value == s.view.Preset, lab.Command{Type: "preset", Name: p.Value}})
		}
	case "languages":
		for _, l := range locale.All() {
			entries = append(entries, entry{"language " + l.Code, l.T("language.name"), l == s.Locale, lab.Command{Type: "language", Name: l.Code}})
		}
	}
	return [][]entry{entries}
}

func (s *sheet) heading(text string) []entry { return []entry{{label: s.T(text)}} }

func (s *sheet) viewMenu() [][]entry {
	shown := s.view.Shown
	choices := func(key, inUse string, values ...string) []entry {
		entries := s.heading("page." + key)
		for _, value := range values {
			id := key + "." + cmp.Or(value, "none")
			entries = append(entries, entry{id, s.T("page." + id), value == inUse, lab.Command{Type: "view", Value: map[string]any{key: value}}})
		}
		return entries
	}
	flip := func(kind, key, text string, on bool) entry {
		return entry{key, s.T(text), on, lab.Command{Type: kind, Value: map[string]any{key: !on}}}
	}
	var options []entry
	open := view.Named(shown.Panel)
	if open.Offers("turning") {
		options = append(options, flip("view", "turning", "page.turning", shown.Turning))
	}
	if open.Offers("race") {
		options = append(options, choices("race", s.view.Settings.Race, scenario.Races()...)...)
	}
	return [][]entry{choices("panel", shown.Panel, append([]string{""}, view.Names()...)...), options, {
		flip("view", "proof", "desktop.proof", shown.Proof), flip("view", "stretch", "page.stretch", shown.Stretch),
		flip("display", "dark", "desktop.dark", s.view.Display.Dark), flip("display", "presenting", "page.present", false),
	}}
}

func (s *sheet) ruleMenu() [][]entry {
	choices := func(setting string, inUse fmt.Stringer, values ...fmt.Stringer) []entry {
		entries := s.heading("page." + setting)
		for _, value := range values {
			id := setting + "." + value.String()
			entries = append(entries, entry{id, s.T("page." + id), value == inUse, lab.Command{Type: setting, Value: value.String()}})
		}
		return entries
	}
	in := s.view.Settings
	return [][]entry{
		choices("rule", in.Rule, sim.PlusMinus, sim.ZeroOne),
		{{"use-bias", s.T("page.use-bias"), in.Bias, lab.Command{Type: "use-bias", Value: !in.Bias}}},
		choices("order", in.Order, sim.Cyclic, sim.Shuffled, sim.RandomMistake),
		choices("scale", in.Scale, sim.Unscaled, sim.Centre, sim.Standardise),
		choices("learner", in.Learner, sim.Perceptron, sim.Pocket, sim.Averaged),
		choices("arithmetic", in.Arithmetic, sim.Float64, sim.Exact),
	}
}

// overlay draws the open menu or the help. A click anywhere else closes it.
func (s *sheet) overlay() {
	anchor, isMenu := s.anchors[s.open]
	if !isMenu && s.open != helpID {
		s.open = ""
		return
	}
	s.widgets = append(s.widgets, widget{id: outsideID, box: shape.Rect{Max: s.size}, press: func() { s.open = "" }})
	if isMenu {
		s.dropDown(anchor, s.menu(s.open))
	} else {
		s.help()
	}
}

// A menu's padding, and the room for its ticks.
const padding, indent = 5, 28

func (s *sheet) dropDown(anchor shape.Rect, groups [][]entry) {
	width, count := anchor.Width(), 0.0
	for _, group := range groups {
		for _, e := range group {
			width, count = max(width, shape.TextWidth(e.label, s.font)+indent+4*padding), count+1
		}
	}
	gaps := 0.0
	for _, group := range groups {
		gaps += 2 * padding * float64(min(1, len(group)))
	}
	// In a small window the lines close up, and the menu rises over its button.
	line := math.Floor(min(27, (s.size.Y-2*padding-gaps)/count))
	height := count*line + gaps
	box := shape.Box(min(anchor.Min.X, s.size.X-padding-width), min(anchor.Max.Y+3, s.size.Y-padding-height), width, height)
	s.plate(box.Trim(-2, -1, -2, -4), shape.Fade(s.Faint, 0.12))
	s.card(box, s.border())
	s.widgets = append(s.widgets, widget{id: "menu", box: box})
	y := box.Min.Y + padding
	for i, group := range groups {
		if i > 0 && len(group) > 0 {
			s.add(shape.Line(1, s.Grid, shape.Pt(box.Min.X+1, y+padding), shape.Pt(box.Max.X-1, y+padding)))
			y += 2 * padding
		}
		for _, e := range group {
			s.entry(e, shape.Box(box.Min.X+padding, y, width-2*padding, line))
			y += line
		}
	}
}

func (s *sheet) entry(e entry, row shape.Rect) {
	start := shape.Pt(row.Min.X, row.Centre().Y)
	if e.id == "" {
		s.text(start.Add(shape.Pt(8, 0)), e.label, small*s.font, s.Faint, shape.Start)
		return
	}
	if s.hover == e.id {
		s.plate(row, shape.Fade(s.Positive, 0.14))
	}
	if e.ticked {
		s.stroke(start.Add(shape.Pt(indent/2, 0)), s.Positive, shape.Pt(-5, 0), shape.Pt(-1.5, 3.5), shape.Pt(5, -4))
	}
	s.text(start.Add(shape.Pt(indent, 0)), e.label, s.font, s.Ink, shape.Start)
	s.entries = append(s.entries, e.id)
	s.widgets = append(s.widgets, widget{id: e.id, box: row, press: func() {
		s.open = ""
		s.command(e.command)()
	}})
}
