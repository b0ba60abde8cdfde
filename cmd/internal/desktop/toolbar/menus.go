package toolbar

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim/scenario"
)

// An entry is one line of a menu. With no id, it is a heading.
type entry struct {
	id, label string
	ticked    bool
	command   command.Command
}

func (s *layout) menu(id string) (groups [][]entry) {
	if name, isList := strings.CutPrefix(id, valuesOf); isList {
		return [][]entry{s.valueMenu(setting.Named(name))}
	}
	var entries []entry
	switch id {
	case "views":
		return s.viewMenu()
	case "rules":
		entries = s.ruleMenu()
	case "presets":
		for _, card := range s.contents.Examples {
			if name, isPreset := strings.CutPrefix(card.ID, "preset/"); isPreset {
				entries = append(entries, entry{"preset " + name, card.Title, card.Chosen, lab.Preset(name)})
			}
		}
		entries = slices.Insert(entries, len(entries)-1, entry{"new-pictures", s.T("page.pictures.own"), s.contents.Pad != nil && s.app.Lab().Setup().Preset == "", lab.NewPictures(firstGrid)})
	case positiveDigitID, negativeDigitID:
		entries = s.digitMenu(id)
	case gridsID:
		entries = s.gridMenu()
	case "languages":
		for _, l := range locale.All() {
			entries = append(entries, entry{"language " + l.Code, l.T("language.name"), l == s.Locale, app.SetLanguage(l.Code)})
		}
	}
	return [][]entry{entries}
}

// choices returns a heading, whose text is "page.KEY", and an entry for each choice.
func (s *layout) choices(key string, menu app.Menu, choose func(value string) lab.Command) []entry {
	entries := []entry{{label: s.T("page." + key)}}
	for _, c := range menu.Choices {
		entries = append(entries, entry{key + "." + cmp.Or(c.Value, "none"), c.Text, c.Value == menu.Value, choose(c.Value)})
	}
	return entries
}

func (s *layout) viewMenu() [][]entry {
	shown, dark := s.contents.Shown, s.contents.Display.Dark
	var options []entry
	if slices.Contains(s.contents.Options, "turning") {
		options = append(options, entry{"turning", s.T("page.turning"), shown.Turning, lab.ChangeView(func(v *scenario.View) { v.Turning = !v.Turning })})
	}
	if slices.Contains(s.contents.Options, "race") {
		race := func(name string) lab.Command { return lab.ChangeView(func(v *scenario.View) { v.Race = name }) }
		options = append(options, s.choices("race", s.contents.Races, race)...)
	}
	var views []entry
	for _, card := range s.contents.Views {
		name := strings.TrimPrefix(card.ID, "view/")
		views = append(views, entry{"panel." + cmp.Or(name, "none"), card.Title, card.Chosen, lab.ChangeView(func(v *scenario.View) { v.Panel = name })})
	}
	return [][]entry{views, options, {
		{"proof", s.T("desktop.proof"), shown.Proof, lab.ChangeView(func(v *scenario.View) { v.Proof = !v.Proof })},
		{"stretch", s.T("page.stretch"), shown.Stretch, lab.ChangeView(func(v *scenario.View) { v.Stretch = !v.Stretch })},
		{"dark", s.T("desktop.dark"), dark, app.ChangeDisplay(func(d *app.Display) { d.Dark = !dark })},
		{"presenting", s.T("page.present"), false, app.Present},
	}}
}

// ruleMenu has a line for each setting that needs no typing. A switch acts at once, and the others open a list of their values.
func (s *layout) ruleMenu() (entries []entry) {
	for _, c := range s.contents.Settings {
		switch row, on := setting.Named(c.Name), c.Value == "true"; {
		case c.Control == setting.Switch:
			entries = append(entries, entry{c.Name, c.Label, on, lab.Set(row.To(strconv.FormatBool(!on)))})
		case c.Control == setting.Menu || row.Usual != nil:
			entries = append(entries, entry{id: valuesOf + c.Name, label: c.Label + ": " + row.Shown(row.Of(s.app.Lab().Setup()), s.Locale) + " ›"})
		}
	}
	return entries
}

// valuesOf and a setting's name make the id of its list of values, and of the entry that opens that.
const valuesOf = "rules/"

func (s *layout) valueMenu(row setting.Setting) []entry {
	menu := app.Menu{Value: row.Of(s.app.Lab().Setup())}
	for _, value := range slices.Concat(row.Choices, row.Usual) {
		menu.Choices = append(menu.Choices, explain.Choice{Value: value, Text: row.Shown(value, s.Locale)})
	}
	return s.choices(row.Name, menu, func(value string) lab.Command { return lab.Set(row.To(value)) })
}

// overlay draws the open menu or the help. A click anywhere else closes it.
func (s *layout) overlay() {
	button, _, _ := strings.Cut(s.open, "/")
	anchor, isMenu := s.anchors[button]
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

// A menu has padding all round, and an indent that leaves room for ticks.
const padding, indent = 5, 28

func (s *layout) dropDown(anchor shape.Rect, groups [][]entry) {
	width := anchor.Width()
	var count, gaps float64
	for _, group := range groups {
		for _, e := range group {
			width = max(width, shape.TextWidth(e.label, s.font)+indent+4*padding)
		}
		count += float64(len(group))
		gaps += 2 * padding * float64(min(1, len(group)))
	}
	// In a small window the lines close up, and the menu rises over its button.
	line := math.Floor(min(27, (s.size.Y-2*padding-gaps)/count))
	height := count*line + gaps
	box := shape.Box(min(anchor.Min.X, s.size.X-padding-width), min(anchor.Max.Y+3, s.size.Y-padding-height), width, height)
	s.roundedBox(box.Trim(-2, -1, -2, -4), shape.Fade(s.Faint, 0.12))
	s.borderedBox(box, s.border())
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

func (s *layout) entry(e entry, row shape.Rect) {
	start := shape.Pt(row.Min.X, row.Centre().Y)
	if e.id == "" {
		s.text(start.Add(shape.Pt(8, 0)), e.label, small*s.font, s.Faint, shape.Start)
		return
	}
	if s.hover == e.id {
		s.roundedBox(row, shape.Fade(s.Ink, 0.14))
	}
	if e.ticked {
		s.stroke(start.Add(shape.Pt(indent/2, 0)), s.Ink, shape.Pt(-5, 0), shape.Pt(-1.5, 3.5), shape.Pt(5, -4))
	}
	s.text(start.Add(shape.Pt(indent, 0)), e.label, s.font, s.Ink, shape.Start)
	s.entries = append(s.entries, e.id)
	s.widgets = append(s.widgets, widget{id: e.id, box: row, press: func() {
		if strings.HasPrefix(e.id, valuesOf) {
			s.open = e.id
			return
		}
		s.open = ""
		s.command(e.command)()
	}})
}
