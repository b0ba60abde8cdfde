package race

import (
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// Lane is one side of a race in words.
type Lane struct {
	Title    string
	Progress string // updates, epochs and status
	Bound    string // R, γ and Novikoff's bound; "" while the verdict is hidden
}

// Lanes describes each of the lab's Runners.
func Lanes(l *lab.Lab) (lanes []Lane) {
	for i, r := range l.Runners() {
		n, p := explain.Notation{Locale: l.Locale(), Setup: r.Setup}, r.Progress
		status := n.T("view.race.status." + p.Status.String())
		if p.Steps == 0 && p.Status == sim.Running {
			status = n.T("status.unstarted")
		}
		lane := Lane{
			Title:    n.T([]string{"view.race.own", "view.race.rival"}[i], "setting", raceSetting(n, l.RaceKind())),
			Progress: strings.Join([]string{n.T("status.updates", "count", p.Updates), n.T("status.epochs-done", "count", p.Epochs), status}, " · "),
		}
		if !l.VerdictHidden() && r.Split.Training.Len() > 0 {
			lane.Bound = raceBound(n, r)
		}
		lanes = append(lanes, lane)
	}
	return lanes
}

func raceSetting(n explain.Notation, kind string) string {
	if kind == "rate" {
		return "η = " + n.Float(n.Setup.Rate)
	}
	return n.T("view.race." + kind + "." + map[string]string{"scale": n.Setup.Scale.String(), "rule": n.Setup.Rule.String(),
		"order": n.Setup.Order.String(), "arithmetic": n.Setup.Arithmetic.String()}[kind])
}

func raceBound(n explain.Notation, r lab.Runner) string {
	v := r.Verdict
	switch {
	case v == nil:
		return n.T("verdict.pending")
	case v.Outcome == proof.Undecided:
		return n.T("verdict.undecided")
	case v.Outcome == proof.Inseparable:
		return "R = " + n.Measure(v.Radius) + " · " + n.T("view.race.inseparable")
	}
	bound := n.T("view.race.bound", "bound", n.Measure(v.Bound))
	if !n.Setup.Start.IsZero() || r.Progress.Amended || r.Progress.Status == sim.Cycling {
		bound = n.T("view.race.no-bound")
	}
	return "R = " + n.Measure(v.Radius) + " · γ = " + n.Measure(v.Margin) + " · " + bound
}
