package race

import (
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// A lane is one side of a race in words.
type lane struct {
	title    string
	progress string // updates, epochs and status
	bound    string // R, γ and Novikoff's bound; "" while the verdict is hidden
}

func lanesOf(l *lab.Lab) (lanes []lane) {
	race := setting.Race(l.Setup())
	for i, r := range l.Runners() {
		n := explain.Notation{Locale: l.Locale(), Setup: r.Setup}
		p := r.Progress
		status := n.T("view.race.status." + p.Status.String())
		if p.Steps == 0 && p.Status == sim.Running {
			status = n.T("status.unstarted")
		}
		lanes = append(lanes, lane{
			title:    n.T([]string{"view.race.own", "view.race.rival"}[i], "setting", race.InRace(race.Of(r.Setup), n.Locale)),
			progress: strings.Join([]string{n.T("status.updates", "count", p.Updates), n.T("status.epochs-done", "count", p.Epochs), status}, " · "),
		})
		if !l.VerdictHidden() && r.Split.Training.Len() > 0 {
			lanes[i].bound = boundOf(n, r)
		}
	}
	return lanes
}

func boundOf(n explain.Notation, r lab.Runner) string {
	v := r.Verdict
	switch {
	case v == nil:
		return n.T("verdict.pending")
	case v.Outcome == proof.Undecided:
		return n.T("verdict.undecided")
	case v.FixedBias:
		return n.T("view.race.no-bound")
	case v.Outcome == proof.Inseparable:
		return "R = " + n.Measure(v.Radius) + " · " + n.T("view.race.inseparable")
	}
	bound := n.T("view.race.no-bound")
	facts := explain.Facts{Setup: r.Setup, Progress: r.Progress, Verdict: v}
	if facts.First(explain.Bounds) == explain.BoundHolds {
		bound = n.T("view.race.bound", "bound", n.Updates(v.Bound))
	}
	return "R = " + n.Measure(v.Radius) + " · γ = " + n.Measure(v.Margin) + " · " + bound
}

func wording(l *lab.Lab) explain.Wording {
	w := explain.Wording{Title: l.Locale().T("view.race.title")}
	if len(l.Runners()) < 2 {
		note := l.Locale().T("view.race.no-rival")
		if rival, err := setting.Rival(l.Setup()); err == nil && rival.Settings.Check() != nil {
			note = l.Locale().T("view.race.conflict", "reason", l.Locale().Sentence(rival.Settings.Check()))
		}
		w.Note(note)
	}
	return w
}

func describe(l *lab.Lab) string {
	var sentences []string
	for _, lane := range lanesOf(l) {
		sentences = append(sentences, strings.TrimRight(lane.title+". "+lane.progress+". "+lane.bound, ". ")+".")
	}
	return wording(l).Spoken(sentences...)
}
