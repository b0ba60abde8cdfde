package race

import (
	"math"
	"strings"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// A lane is one side of a race in words.
type lane struct {
	title    string
	progress string // updates, epochs and status
	bound    string // R, γ and Novikoff's bound, or "" while the verdict is hidden; beside a slope, how well the run does
	terms    string // what a rival of another rule does not share with the lab's own run, besides the rule
}

// acrossRules reports whether the race is between two rules, of which at least one has a slope.
func acrossRules(runners []lab.Runner) bool {
	own, rival := runners[0].Setup.Rule, runners[len(runners)-1].Setup.Rule
	return own != rival && (own.HasSlope() || rival.HasSlope())
}

func lanesOf(l *lab.Lab) (lanes []lane) {
	race := setting.Race(l.Setup())
	runners := l.Runners()
	for i, r := range runners {
		n := explain.Notation{Locale: l.Locale(), Setup: r.Setup}
		name := race.InRace(race.Of(r.Setup), n.Locale)
		if acrossRules(runners) {
			if !r.Setup.Rule.HasSlope() {
				name = n.T("view.race.perceptron")
			}
			name += ", " + n.T("view.race.rate", "value", r.Setup.Rate)
		}
		lanes = append(lanes, lane{title: n.T([]string{"view.race.own", "view.race.rival"}[i], "setting", name), progress: progressOf(n, r.Progress)})
		switch {
		case r.Split.Training.Len() == 0:
		case acrossRules(runners) || r.Setup.Rule.HasSlope():
			lanes[i].bound = standingsOf(l, runners)[i]
		case !l.VerdictHidden():
			lanes[i].bound = boundOf(n, r)
		}
		if i == 1 && acrossRules(runners) {
			lanes[i].terms = termsOf(n, l.Setup())
		}
	}
	return lanes
}

// progressOf gives a rule with a slope no status while it runs, because it has nothing to converge to.
func progressOf(n explain.Notation, p sim.Progress) string {
	parts := []string{n.T("status.updates", "count", p.Updates), n.T("status.epochs-done", "count", p.Epochs)}
	switch {
	case p.Steps == 0 && p.Status == sim.Running:
		parts = append(parts, n.T("status.unstarted"))
	case p.Status != sim.Running || !n.Setup.Rule.HasSlope():
		parts = append(parts, n.T("view.race.status."+p.Status.String()))
	}
	return strings.Join(parts, " · ")
}

// mostMeasured is the most examples for which a fast run has time to measure both runners in every frame.
const mostMeasured = 2000

// standingsOf returns each runner's count of mistakes and, if it has one, its loss.
func standingsOf(l *lab.Lab, runners []lab.Runner) (standings [2]string) {
	if l.Fast() && l.Split().Training.Len() > mostMeasured {
		return standings
	}
	return lab.Recall(l, [...]any{l.ModelKey(), l.StepCount(), l.Locale(), setting.RaceName(l.Setup()), len(runners), runners[len(runners)-1].Progress}, func() [2]string {
		for i, r := range runners {
			examples, answering := r.Split.Training, r.Model
			if i == 0 && l.Result() != nil {
				answering = l.Result() // The plot's rings are those of the pocket or the average too.
			}
			standings[i] = l.Locale().T("view.misclassified", "count", examples.Len()-answering.Correct(examples))
			if loss := learn.Loss(r.Model, examples); r.Setup.Rule.HasSlope() && loss <= math.MaxFloat64 {
				standings[i] += " · " + l.Locale().T("view.loss-is", "loss", l.Locale().Brief(loss, 3))
			}
		}
		return standings
	})
}

func termsOf(rival explain.Notation, own scenario.Scenario) string {
	var terms, aside []string
	if rival.Setup.Rule.HasSlope() {
		terms = append(terms, rival.T("view.race.rate-chosen"))
	} else if own.HiddenLearns() {
		terms = append(terms, rival.T("view.race.fixed-units"))
	}
	for _, a := range setting.SetAside(rival.Setup) {
		aside = append(aside, a.Setting.InRace(a.Value, rival.Locale))
	}
	if aside != nil {
		terms = append(terms, rival.T("view.race.aside", "settings", rival.Join(aside)))
	}
	return strings.Join(terms, " · ")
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
		if conflict := setting.RaceConflict(l.Setup()); conflict != nil {
			note = l.Locale().T("view.race.conflict", "reason", l.Locale().Sentence(conflict))
		}
		w.Note(note)
	}
	return w
}

func describe(l *lab.Lab) string {
	var sentences []string
	for _, lane := range lanesOf(l) {
		sentences = append(sentences, strings.TrimRight(lane.title+". "+lane.progress+". "+lane.bound+". "+lane.terms, ". ")+".")
	}
	return wording(l).Spoken(sentences...)
}
