package toolbar

import (
	"fmt"
	"math"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/shape"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// An entry is one line of a menu.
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

func (s *sheet) viewMenu() [][]entry {
	shown := s.view.Shown
	set := func(id, kind, key string, value any, ticked bool) entry {
		return entry{id, s.T("desktop." + id), ticked, lab.Command{Type: kind, Value: map[string]any{key: value}}}
	}
	flip := func(kind, key string, on bool) entry { return set(key, kind, key, !on, on) }
	panels := []entry{set("panel.none", "view", "panel", "", shown.Panel == "")}
	for _, panel := range scenario.Panels() {
		panels = append(panels, set("panel."+panel, "view", "panel", panel, shown.Panel == panel))
	}
	var options []entry
	switch shown.Panel {
	case "staircase":
		options = []entry{flip("view", "turning", shown.Turning)}
	case "race":
		for _, race := range scenario.Races() {
			options = append(options, set("race."+race, "view", "race", race, s.view.Settings.Race == race))
		}
	}
	return [][]entry{panels, options, {
		flip("view", "proof", shown.Proof), flip("view", "stretch", shown.Stretch),
		flip("display", "dark", s.view.Display.Dark), flip("display", "presenting", false),
	}}
}

func (s *sheet) ruleMenu() [][]entry {
	choices := func(setting string, inUse fmt.Stringer, values ...fmt.Stringer) (entries []entry) {
		for _, value := range values {
			id := setting + "." + value.String()
			entries = append(entries, entry{id, s.T("desktop." + id), value == inUse, lab.Command{Type: setting, Value: value.String()}})
		}
		return entries
	}
	in := s.view.Settings
	return [][]entry{
		append(choices("rule", in.Rule, sim.PlusMinus, sim.ZeroOne),
			entry{"use-bias", s.T("desktop.use-bias"), in.Bias, lab.Command{Type: "use-bias", Value: !in.Bias}}),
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

func (s *sheet) dropDown(anchor shape.Rect, groups [][]entry) {
	const margin, indent = 5, 28
	width, count := anchor.Width(), 0.0
	for _, group := range groups {
		for _, e := range group {
			width, count = max(width, shape.TextWidth(e.label, s.font)+indent+4*margin), count+1
		}
	}
	gaps := 0.0
	for _, group := range groups {
		gaps += 2 * margin * float64(min(1, len(group)))
	}
	// In a small window the lines close up, and the menu rises over its button.
	line := math.Floor(min(27, (s.size.Y-2*margin-gaps)/count))
	height := count*line + gaps
	box := shape.Box(min(anchor.Min.X, s.size.X-margin-width), min(anchor.Max.Y+3, s.size.Y-margin-height), width, height)
	s.plate(box.Trim(-2, -1, -2, -4), shape.Fade(s.Faint, 0.12))
	s.card(box, s.border())
	s.widgets = append(s.widgets, widget{id: "menu", box: box})
	y := box.Min.Y + margin
	for i, group := range groups {
		if i > 0 && len(group) > 0 {
			s.add(shape.Line(1, s.Grid, shape.Pt(box.Min.X+1, y+margin), shape.Pt(box.Max.X-1, y+margin)))
			y += 2 * margin
		}
		for _, e := range group {
			row := shape.Box(box.Min.X+margin, y, width-2*margin, line)
			if s.hover == e.id {
				s.plate(row, shape.Fade(s.Positive, 0.14))
			}
			if e.ticked {
				s.stroke(shape.Pt(row.Min.X+indent/2, row.Centre().Y), s.Positive, shape.Pt(-5, 0), shape.Pt(-1.5, 3.5), shape.Pt(5, -4))
			}
			s.text(shape.Pt(row.Min.X+indent, row.Centre().Y), e.label, s.font, s.Ink, shape.Start)
			s.entries = append(s.entries, e.id)
			s.widgets = append(s.widgets, widget{id: e.id, box: row, press: func() {
				s.open = ""
				s.command(e.command)()
			}})
			y += line
		}
	}
}
