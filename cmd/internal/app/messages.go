package app

import (
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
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

// Notice returns the latest reported error.
func (a *App) Notice() Message { return a.notice }

// A milestone is what a screen reader hears about when it changes.
type milestone struct {
	status  sim.Status
	outcome proof.Outcome
	jumping bool
}

func (a *App) milestone() milestone {
	m := milestone{status: a.lab.Progress().Status, outcome: a.announced.outcome, jumping: a.announced.jumping && a.lab.Playing()}
	if v := a.lab.Verdict(); v != nil {
		m.outcome = v.Outcome
	}
	return m
}

// announce tells a screen reader of each manual step and each change of status,
// and of nothing else while the run plays.
func (a *App) announce(c lab.Command) {
	was, now, text := a.announced, a.milestone(), ""
	jumped := slices.Contains([]string{"epoch", "epochs", "go-to-epoch", "finish", "pause", "toggle", "reset", "undo", "redo", "preset", "generate"}, c.Type)
	if c.Type == "step" || c.Type == "back" || c.Type == "mistake" {
		text = explain.Arithmetic(a.lab).Summary + " "
	}
	if now.jumping = now.jumping || jumped && a.lab.Playing(); now.status != was.status || (jumped || was.jumping) && !now.jumping {
		text += explain.Counter(a.lab) + ". " + explain.Status(a.lab) + " "
	}
	if now.outcome != was.outcome || c.Type == "reveal" {
		text += explain.Verdict(a.lab).Headline
	}
	if a.announced = now; text != "" {
		a.say(&a.announcement, text)
	}
}

// announceCursor says where the keyboard's cursor is, and what is there.
func (a *App) announceCursor() {
	n := explain.Of(a.lab)
	place, point, carrying := a.control.Cursor()
	text := n.Point(place[:]...)
	if point >= 0 {
		id := "control.at-point"
		if carrying {
			id = "control.carrying"
		}
		example := n.Setup.Points[point]
		text = n.T(id, "point", point+1, "class", n.Class(example.Label), "place", n.Point(example.X...))
	}
	a.say(&a.announcement, text)
}
