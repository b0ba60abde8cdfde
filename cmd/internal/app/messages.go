package app

import (
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// Message is something to be said once. Its Serial grows with each new one.
type Message struct {
	Text   string `json:"text"`
	Serial int    `json:"serial"`
}

func (a *App) say(m *Message, text string) {
	m.Text = text
	m.Serial++
	a.changes++
}

// Report shows an error, if there is one, that has no field to stand beside.
func (a *App) Report(err error) {
	if err != nil {
		a.say(&a.notice, a.lab.Locale().Sentence(err))
	}
}

// reportDropped says so if a choice of other digits or another width had no place for some of the user's own pictures.
func (a *App) reportDropped(before, after scenario.Scenario) {
	if count := preset.Dropped(before, after); count > 0 {
		a.say(&a.notice, a.lab.Locale().T("preset.dropped", "pictures", count))
	}
}

// Notice returns the latest reported error or loss.
func (a *App) Notice() Message { return a.notice }

// A milestone is what a screen reader hears about when it changes.
type milestone struct {
	status  sim.Status
	outcome proof.Outcome
	jumping bool // A jump is under way, and its end is yet to be announced.
	// A run with a slope has no end to announce. These stay set while it plays, so that each is heard once.
	allCorrect, lossFlat, lossRising bool
}

func (a *App) milestone() milestone {
	m := milestone{status: a.lab.Progress().Status, outcome: a.announced.outcome, jumping: a.announced.jumping && a.lab.Playing()}
	if v := a.lab.Verdict(); v != nil {
		m.outcome = v.Outcome
	}
	if a.lab.Setup().Rule.HasSlope() {
		trend, was := a.lab.LossTrend().Trend, milestone{}
		if a.lab.Playing() {
			was = a.announced
		}
		mark := a.lab.LastMark()
		m.allCorrect = was.allCorrect || mark != nil && mark.Mistakes == 0
		m.lossFlat, m.lossRising = was.lossFlat || trend == learn.Flat, was.lossRising || trend == learn.Rising
	}
	return m
}

// announce tells a screen reader of each manual step and each change of status,
// and of nothing else while the run plays.
func (a *App) announce(c command.Command) {
	was, now := a.announced, a.milestone()
	now.jumping = now.jumping || c.Is(command.Jumps) && a.lab.Playing()
	a.announced = now
	text := ""
	if c.Is(command.Steps) {
		text = explain.Arithmetic(a.lab).Summary + " "
	}
	if network := a.walked(c); network != nil {
		text = network.Spoken() + " "
	}
	news := now.allCorrect && !was.allCorrect || now.lossFlat && !was.lossFlat || now.lossRising && !was.lossRising
	if news && a.lab.Playing() && !now.jumping || now.status != was.status || (c.Is(command.Jumps) || was.jumping) && !now.jumping {
		text += explain.Counter(a.lab) + ". " + explain.Status(a.lab) + " "
	}
	if now.outcome != was.outcome || c.Is(command.Reveals) {
		text += explain.Verdict(a.lab).Headline
	}
	if text != "" {
		a.say(&a.announcement, text)
	}
}

// walked returns the network if a command has walked through its step, and else nil.
func (a *App) walked(c command.Command) *explain.Network {
	if !c.Is(command.Walks) {
		return nil
	}
	return explain.NetworkOf(a.lab, nil, false)
}

// announceCursor says where the keyboard's cursor is, and what is there.
func (a *App) announceCursor() {
	n := explain.Of(a.lab)
	place, point, carrying := a.controller().Cursor()
	if point >= 0 && n.HasPictures() {
		a.say(&a.announcement, explain.DescribePicture(a.lab, point))
		return
	}
	text := n.T("control.no-point")
	if a.scene.HasPlane() {
		text = n.Point(place[:n.Setup.Inputs()]...)
	}
	if point >= 0 {
		id := "control.at-point"
		if carrying {
			id = "control.carrying"
		}
		example := n.Setup.Points[point]
		text = n.T(id, "point", point+1, "class", n.Class(example.Label), "place", n.Tuple(sim.FloatWeights(example.X, 0).W...))
	}
	if inputs := a.control.Probed(); inputs != nil && (a.control.Tool == control.Probe || !a.scene.HasPlane()) {
		text += " " + explain.Probe(a.lab, inputs).Summary
	}
	a.say(&a.announcement, text)
}
