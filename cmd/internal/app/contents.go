package app

import (
	"slices"

	"example.com/perceptron/cmd/internal/app/checker"
	"example.com/perceptron/cmd/internal/app/finder"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Contents is everything that the controls show, already in words. It is the page's
// private feed, and its keys may change.
type Contents struct {
	Language     string    `json:"language"`
	Display      Display   `json:"display"`
	Tool         string    `json:"tool"`
	CanPlace     bool      `json:"canPlace"` // The tools that place points are of use.
	Pictures     bool      `json:"pictures"`
	Examples     []Card    `json:"examples"`
	Preset       string    `json:"preset"`
	Title        string    `json:"title"`
	Note         string    `json:"note"`
	About        string    `json:"about"` // This is the note as it is shown, and Note as it is edited.
	Positive     string    `json:"positive"`
	Negative     string    `json:"negative"`
	ShortClasses [2]string `json:"shortClasses"`

	Untouched   bool             `json:"untouched"` // This is the first screen: nothing has been run or edited.
	Headline    explain.Headline `json:"headline"`
	Captions    []string         `json:"captions"`
	Status      string           `json:"status"`
	Accuracy    []string         `json:"accuracy"`
	Confusion   [][]string       `json:"confusion"`
	Neuron      explain.Working  `json:"neuron"`
	Network     *explain.Network `json:"network"`
	Rule        string           `json:"rule"`
	RuleName    string           `json:"ruleName"`
	Verdict     explain.Finding  `json:"verdict"`
	Advice      explain.Advice   `json:"advice"`
	Fence       explain.Advice   `json:"fence"`
	PanelText   string           `json:"panelText"`
	Description string           `json:"description"`
	Figure      string           `json:"figure"` // It names the view that has taken the plane's place, if any has.
	Pad         *Pad             `json:"pad"`

	Playing  bool     `json:"playing"`
	CanStep  bool     `json:"canStep"`
	CanBack  bool     `json:"canBack"`
	CanUndo  bool     `json:"canUndo"`
	CanRedo  bool     `json:"canRedo"`
	CanFit   bool     `json:"canFit"` // Some points are out of sight.
	Speed    Slider   `json:"speed"`
	Rate     Slider   `json:"rate"`
	Timeline Timeline `json:"timeline"`

	Window *WindowControls `json:"window"`

	Weights     []explain.Field `json:"weights"` // These are the weights on WeightsPage.
	WeightsPage Page            `json:"weightsPage"`
	Formula     explain.Formula `json:"formula"`
	Settings    []Setting       `json:"settings"`
	Hidden      HiddenLayer     `json:"hidden"`
	CanMatch    bool            `json:"canMatch"` // "Find the convention" searches among the perceptron's rules only.
	Lift        []sim.Product   `json:"lift"`
	Views       []Card          `json:"views"`
	Races       Menu            `json:"races"`
	Options     []string        `json:"options"` // The open view offers these keys of Shown.
	Shown       scenario.View   `json:"shown"`
	Names       scenario.Names  `json:"names"`
	Points      *PointTable     `json:"points"`
	Trace       *explain.Table  `json:"trace"`

	Check *checker.Status `json:"check"`

	Notice       Message `json:"notice"`
	Announcement Message `json:"announcement"`
	Lessons      Lessons `json:"lessons"`
	Files        Files   `json:"files"`

	Match finder.Status `json:"match"`
}

// Slider is a position among stops, and its value in words.
type Slider struct {
	At    int       `json:"at"`
	Text  string    `json:"text"`
	Stops []float64 `json:"stops,omitempty"`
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

// HiddenLayer is what the Settings tab shows of the hidden units.
type HiddenLayer struct {
	Units  int    `json:"units"`
	Learns bool   `json:"learns"`
	Note   string `json:"note"`
}

func hiddenLayer(n explain.Notation) HiddenLayer {
	h := HiddenLayer{Units: len(n.Setup.Hidden), Learns: n.Setup.HiddenLearns()}
	if h.Learns {
		h.Note = n.T("page.hidden.learning")
	} else if h.Units > 0 {
		h.Note = n.T("page.hidden.note")
	}
	return h
}

// Contents returns what the controls show now.
func (a *App) Contents() Contents {
	l, n := a.lab, explain.Of(a.lab)
	s, name := n.Setup, preset.Intact(n.Setup)
	host := explain.Host{InLesson: l != a.own, ClickAdds: a.control.Tool.Adds(), Touch: a.display.Touch}
	cards := lab.Recall(l, cardsKey{n.Locale, name, s.View.Panel, view.Main(s), s.Rule.HasSlope(), s.HiddenLearns()}, func() [2][]Card { return [2][]Card{exampleCards(n, name), viewCards(n)} })
	v := Contents{
		Language: n.Code, Display: a.display, Tool: string(a.control.ShownTool()), CanPlace: a.control.CanPlace(), Pictures: n.HasPictures(),
		Examples: cards[0], Preset: name, Title: s.Title, Note: s.Note, About: explain.About(l),
		Positive: n.Class(1), Negative: n.Class(-1), ShortClasses: [2]string{n.ShortClass(1), n.ShortClass(-1)},

		Untouched: name == "welcome" && l.Timeline().End == 0 && !l.CanUndo() && l == a.own,
		Headline:  explain.Announce(l, host), Captions: a.captions(), Status: explain.Status(l), Accuracy: explain.Accuracy(l),
		Confusion: explain.Confusion(l), Neuron: a.neuron(), Verdict: a.verdict(), Description: view.DescribeMain(l), PanelText: view.Describe(l),

		Playing: l.Playing(), CanStep: !l.Finished(), CanBack: l.CanGoBack(),
		CanUndo: l.CanUndo(), CanRedo: l.CanRedo(), CanFit: a.pointsOutOfSight(),
		Speed: Slider{At: l.Speed(), Text: speedText(l)}, Rate: Slider{l.RateStop(), n.Full(s.Rate), l.Rates()}, Timeline: timelineOf(l),

		Views: cards[1], Races: raceMenu(n), Shown: s.View, Names: s.Names,
		RuleName: n.RuleName(), Settings: settings(n), Lift: s.Lift, Hidden: hiddenLayer(n), CanMatch: !s.Rule.HasSlope(),
		Notice: a.notice, Announcement: a.announcement, Lessons: a.lessonContents(), Files: a.files(n.Locale),
		Match: a.finder.Status(l),
	}
	v.Weights, v.WeightsPage = weightFields(l, a.display.WeightsFrom)
	v.Window = windowControls(l)
	v.Formula = n.Formula(l.Model().Units().Output.B)
	v.Network = a.network()
	v.Pad = padOf(l)
	if !v.Untouched {
		v.Rule = n.Settings()
	}
	v.Check = a.checker.Status(l)
	if l == a.own { // In a lesson, advice would give answers away.
		v.Advice, v.Fence = explain.Advise(l), explain.Fence(l)
	}
	if beside := view.Beside(s); beside != nil {
		flat := l.Split().Training.Dim() < 3
		if s.HiddenLearns() {
			flat = len(s.Hidden) != 3 // More units are projected onto a plane.
		}
		v.Options = slices.DeleteFunc(slices.Clone(beside.Options), func(option string) bool {
			return option == "orbit" && flat || option == "turning" && s.HiddenLearns() // A network has no one line to turn.
		})
	}
	if main := view.Main(s); main != nil {
		v.Figure, v.Options = main.Name, append(v.Options, main.Options...)
	}
	if a.display.Points {
		v.Points = pointTable(l, a.display)
	}
	if a.display.Trace {
		trace := explain.Trace(l, traceRows)
		v.Trace = &trace
	}
	return v
}

// cardsKey is all that the cards of the examples and of the views depend on.
type cardsKey struct {
	language       *locale.Locale
	preset, panel  string
	main           *scene.View
	slope, network bool
}

const traceRows = 48

// neuron shows the current weights while one is being typed, and else what the user points at or the last step.
func (a *App) neuron() explain.Working {
	if a.display.Typing {
		return explain.Typing(a.lab, a.lastNeuron)
	}
	if inputs := a.control.Probed(); inputs != nil {
		a.lastNeuron = explain.Probe(a.lab, inputs)
	} else {
		a.lastNeuron = explain.Arithmetic(a.lab)
	}
	return a.lastNeuron
}

// verdict leaves the figures out unless the proof is on show.
func (a *App) verdict() explain.Finding {
	if now := a.lab.Verdict(); now != a.lastVerdict {
		a.lastVerdict = now
		a.verdicts++
	}
	f := explain.Verdict(a.lab)
	f.Serial = a.verdicts
	if !a.lab.Setup().View.Proof {
		f.Facts, f.Reasons = nil, nil
	}
	return f
}

// menu finds the words for each value under a prefix of ids.
func menu(n explain.Notation, prefix, inUse string, values []string) Menu {
	m := Menu{Value: inUse}
	for _, value := range values {
		m.Choices = append(m.Choices, explain.Choice{Value: value, Text: n.T(prefix + value)})
	}
	return m
}

func settings(n explain.Notation) (controls []Setting) {
	aside := setting.SetAside(n.Setup)
	for _, row := range setting.All() {
		if row.Group == "" || row.Useful != nil && !row.Useful(n.Setup) {
			continue
		}
		c := Setting{row.Name, row.Group, row.Control, n.T("page." + row.Name), "", Menu{Value: row.Of(n.Setup)}}
		values := row.Choices
		if row.Control == setting.Amount {
			values = slices.Compact(slices.Sorted(slices.Values(append([]string{c.Value}, values...))))
		}
		for _, value := range values {
			text := row.Label(value, n.Locale)
			if row.Name == "learner" { // A network has no line to keep.
				text = n.T("page.learner." + value)
			}
			c.Choices = append(c.Choices, explain.Choice{Value: value, Text: text})
		}
		if row.Control == setting.Field {
			c.Value = row.Shown(c.Value, n.Locale)
		}
		if row.Name == "scale" && n.RoundsSigma() {
			c.Note = n.T("page.scale.rounded")
		}
		if row.Name == "rule" {
			c.Note = n.SetAside()
		}
		for _, a := range aside {
			if a.Setting.Name == row.Name {
				c.Note = n.T("setting.aside", "value", row.Shown(a.Value, n.Locale), "reason", n.Sentence(a.Reason))
			}
		}
		controls = append(controls, c)
	}
	return controls
}

// network returns the diagram of a network. In a lesson's step by hand, it holds only what the student has worked out.
func (a *App) network() *explain.Network {
	if s := a.lessons.session; s != nil && s.Hand() != nil {
		if d := explain.NetworkByHand(a.lab, *s.Hand()); d != nil {
			return d
		}
	}
	return explain.NetworkOf(a.lab, a.control.Probed(), a.display.Typing)
}

func speedText(l *lab.Lab) string {
	perSecond := l.StepsPerSecond()
	if perSecond == 0 {
		return l.Locale().T("control.full-speed")
	}
	return l.Locale().T("control.speed", "steps", l.Locale().Digits(perSecond, 2))
}
