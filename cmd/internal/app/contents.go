package app

import (
	"cmp"
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Contents is everything that the controls show, already in words. It is the page's
// private feed, and its keys may change.
type Contents struct {
	Language     string           `json:"language"`
	Display      Display          `json:"display"`
	Tool         string           `json:"tool"`
	Presets      []explain.Choice `json:"presets"`
	Preset       string           `json:"preset"`
	Title        string           `json:"title"`
	Note         string           `json:"note"`
	Positive     string           `json:"positive"`
	Negative     string           `json:"negative"`
	ShortClasses [2]string        `json:"shortClasses"`

	Hint        string          `json:"hint"`
	Counter     string          `json:"counter"`
	Status      string          `json:"status"`
	StatusKind  sim.Status      `json:"statusKind"`
	Accuracy    []string        `json:"accuracy"`
	Verdict     explain.Finding `json:"verdict"`
	Working     explain.Working `json:"working"`
	RuleName    string          `json:"ruleName"`
	PanelText   string          `json:"panelText"`
	Description string          `json:"description"`

	Playing  bool     `json:"playing"`
	CanStep  bool     `json:"canStep"`
	CanBack  bool     `json:"canBack"`
	CanUndo  bool     `json:"canUndo"`
	CanRedo  bool     `json:"canRedo"`
	Speed    Slider   `json:"speed"`
	Rate     Slider   `json:"rate"`
	RateNote string   `json:"rateNote"`
	Timeline Timeline `json:"timeline"`

	Weights  []Field        `json:"weights"`
	Units    [][]Field      `json:"units"`
	Settings []Setting      `json:"settings"`
	Lift     []sim.Product  `json:"lift"`
	Views    Menu           `json:"views"`
	Races    Menu           `json:"races"`
	Options  []string       `json:"options"` // The open view offers these keys of Shown.
	Shown    scenario.View  `json:"shown"`
	Names    scenario.Names `json:"names"`
	Points   *PointTable    `json:"points"`
	Trace    *explain.Table `json:"trace"`

	Notice       Message `json:"notice"`
	Announcement Message `json:"announcement"`
	Lessons      Lessons `json:"lessons"`
	Files        Files   `json:"files"`
}

// Slider is a position among stops, and its value in words.
type Slider struct {
	At    int       `json:"at"`
	Text  string    `json:"text"`
	Stops []float64 `json:"stops,omitempty"`
}

// Timeline is the scrubber.
type Timeline struct {
	First int    `json:"first"`
	End   int    `json:"end"`
	At    int    `json:"at"`
	Text  string `json:"text"`
}

// Field is a number that can be typed.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Menu is a list of choices, and the one in use.
type Menu struct {
	Value   string           `json:"value"`
	Choices []explain.Choice `json:"choices"`
}

// Setting is the control for one row of the table of settings.
type Setting struct {
	Name    string          `json:"name"`
	Group   string          `json:"group"`
	Control setting.Control `json:"control"`
	Label   string          `json:"label"`
	Note    string          `json:"note"`
	Menu
}

// Contents returns what the controls show now.
func (a *App) Contents() Contents {
	l, n := a.lab, explain.Of(a.lab)
	s, timeline := n.Setup, l.Timeline()
	v := Contents{
		Language: n.Code, Display: a.display, Tool: string(a.control.Tool),
		Preset: preset.Intact(s), Title: s.Title, Note: s.Note, Positive: n.Class(1), Negative: n.Class(-1),
		ShortClasses: [2]string{n.ShortClass(1), n.ShortClass(-1)},
		Hint:         explain.Hint(l), Counter: explain.Counter(l), Status: explain.Status(l), StatusKind: l.Progress().Status,
		Accuracy: explain.Accuracy(l), Verdict: explain.Verdict(l), Working: explain.Arithmetic(l), RuleName: n.RuleName(),
		Description: explain.Description(l), PanelText: view.Describe(l),
		Playing: l.Playing(), CanStep: !l.Finished(), CanBack: l.StepCount() > timeline.First(), CanUndo: l.CanUndo(), CanRedo: l.CanRedo(),
		Speed: Slider{At: l.Speed(), Text: speedText(l)},
		Rate:  Slider{lab.RateStop(s.Rate), n.Full(s.Rate), lab.Rates()}, RateNote: explain.RateNote(l),
		Timeline: Timeline{timeline.First(), max(timeline.End, l.StepCount()), l.StepCount(), n.T("control.step", "step", l.StepCount())},
		Weights:  weightFields(n, l.Model().Units().Output, n.BiasName(), !s.NoBias),
		Settings: settings(n), Lift: s.Lift,
		Views: menu(n, "page.panel.", s.View.Panel, append([]string{""}, view.Names()...)),
		Races: menu(n, "page.race.", setting.Race(s).Name, setting.Races()),
		Shown: s.View, Names: s.Names,
		Notice: a.notice, Announcement: a.announcement, Lessons: a.lessonContents(), Files: a.files(n.Locale),
	}
	if open := view.Named(s.View.Panel); open != nil {
		v.Options = open.Options
	}
	if !s.View.Proof && v.Verdict.Kind != "undecided" {
		v.Verdict.Facts, v.Verdict.Reasons = nil, nil
	}
	for _, name := range preset.Names() {
		v.Presets = append(v.Presets, explain.Choice{Value: name, Text: n.T("preset." + name + ".title")})
	}
	for _, unit := range l.Model().Units().Hidden {
		v.Units = append(v.Units, weightFields(n, unit, "b", true))
	}
	if a.display.Points {
		v.Points = pointTable(l, a.display.PointsFrom)
	}
	if a.display.Trace {
		trace := explain.Trace(l, traceRows)
		v.Trace = &trace
	}
	return v
}

const traceRows = 48

// menu finds the words for each value under a prefix of ids.
func menu(n explain.Notation, prefix, inUse string, values []string) Menu {
	m := Menu{Value: inUse}
	for _, value := range values {
		m.Choices = append(m.Choices, explain.Choice{Value: value, Text: n.T(prefix + cmp.Or(value, "none"))})
	}
	return m
}

func settings(n explain.Notation) (controls []Setting) {
	for _, row := range setting.All() {
		if row.Group == "" {
			continue
		}
		c := Setting{row.Name, row.Group, row.Control, n.T("page." + row.Name), "", Menu{Value: row.Of(n.Setup)}}
		values := row.Choices
		if row.Control == setting.Amount {
			values = slices.Compact(slices.Sorted(slices.Values(append([]string{c.Value}, values...))))
		}
		for _, value := range values {
			c.Choices = append(c.Choices, explain.Choice{Value: value, Text: row.Label(value, n.Locale)})
		}
		if row.Name == "scale" && n.RoundsSigma() {
			c.Note = n.T("page.scale.rounded")
		}
		controls = append(controls, c)
	}
	return controls
}

func speedText(l *lab.Lab) string {
	perSecond := l.StepsPerSecond()
	if perSecond == 0 {
		return l.Locale().T("control.full-speed")
	}
	return l.Locale().T("control.speed", "steps", l.Locale().Digits(perSecond, 2))
}

func weightFields(n explain.Notation, w sim.Weights, biasName string, withBias bool) []Field {
	var fields []Field
	for j, value := range w.W {
		fields = append(fields, Field{"w" + explain.Subscript(j+1), n.Number(value)})
	}
	if withBias {
		fields = append(fields, Field{biasName, n.Number(w.B)})
	}
	return fields
}
