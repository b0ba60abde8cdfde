package match

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"example.com/perceptron/cmd/internal/convention"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A Find is a run that ends on the answer, or near it. Its changes include the limits that end it there.
type Find struct {
	convention.Variation
	likeness
	Progress sim.Progress
	Weights  sim.Weights
	early    bool // A limit that was not set before ends the run.
}

// Ending is why a search ended.
type Ending string

// The endings.
const (
	Finished Ending = "finished"
	AtLimit  Ending = "limit"
	Stopped  Ending = "stopped"
)

// Tried is how far a search went.
type Tried struct {
	Runs int `json:"runs"`
	// Settings names those that were varied.
	Settings []string `json:"settings"`
	// Unfinished runs were left before they converged or repeated, but each was followed for at least so many Epochs.
	Unfinished int    `json:"unfinished"`
	Epochs     int    `json:"epochs"`
	Ending     Ending `json:"ending"`
}

// A Result is what a search found. Both of its lists begin with the fewest changes, of which a stop is one.
// Of two runs with as many, one that has converged comes first.
type Result struct {
	Question
	Matches []Find
	// Near has the simplest near miss of each kind, unless a match is as simple.
	Near  []Find
	Tried Tried
}

const maxMatches = 12

func (s *search) result() Result {
	r := Result{Question: s.Question, Tried: s.tried()}
	var finds []*Find
	for _, t := range s.trials {
		for i := range t.finds {
			finds = append(finds, &t.finds[i])
		}
	}
	sort.SliceStable(finds, func(i, j int) bool {
		a, b := finds[i], finds[j]
		return cmp.Or(len(a.Changes)-len(b.Changes), a.unfinished()-b.unfinished(), a.Kind.rank()-b.Kind.rank(), int(a.closeness-b.closeness)) < 0
	})
	// Weights that must be rounded are listed only if they are simpler than any that are equal.
	simplestEqual := math.MaxInt
	if i := slices.IndexFunc(finds, func(f *Find) bool { return f.Kind == Same && f.closeness == equal }); i >= 0 {
		simplestEqual = len(finds[i].Changes)
	}
	for _, f := range finds {
		switch changes := len(f.Changes); {
		case f.Kind != Same:
			if changes < s.simplest && !slices.ContainsFunc(r.Near, func(near Find) bool { return near.Kind == f.Kind }) {
				r.Near = append(r.Near, *f)
			}
		case f.closeness == rounded && changes >= simplestEqual, f.closeness == coarse && s.simplest < math.MaxInt:
		case f.early && f.Changed("bias") && changes > s.simplest: // With the bias given away, too many runs pass through the answer by chance.
		case len(r.Matches) < maxMatches && !slices.ContainsFunc(r.Matches, f.addsTo):
			r.Matches = append(r.Matches, *f)
		}
	}
	return r
}

func (f Find) unfinished() int {
	if f.Progress.Status == sim.Converged {
		return 0
	}
	return 1
}

// addsTo reports whether a match is a simpler one with more changes, which then explain nothing.
func (f Find) addsTo(simpler Find) bool {
	if simpler.early && !f.early {
		return false
	}
	return !slices.ContainsFunc(simpler.Changes, func(c convention.Change) bool {
		return !slices.Contains(f.Changes, c) && !slices.Contains([]string{"updates", "steps", "epochs"}, c.Name)
	})
}

func (s *search) tried() Tried {
	tried := Tried{Runs: len(s.trials), Settings: []string{}, Ending: s.ending}
	for _, choice := range slices.Concat(convention.Usual(), convention.WithASlope(), rarerChoices) {
		if s.varied[choice.Name] && !slices.Contains(tried.Settings, choice.Name) {
			tried.Settings = append(tried.Settings, choice.Name)
		}
	}
	for _, t := range s.trials {
		if !t.ended {
			if tried.Unfinished == 0 || t.epochs < tried.Epochs {
				tried.Epochs = t.epochs
			}
			tried.Unfinished++
		}
	}
	return tried
}

// AsInBook returns a find's variation with the notation in which the lab then shows the bias as the book does.
func (r Result) AsInBook(f Find) convention.Variation {
	notation := r.Answer.notation
	switch {
	case f.Kind == FlippedBias && notation == scenario.Threshold:
		notation = scenario.BiasB
	case f.Kind == FlippedBias:
		notation = scenario.Threshold
	}
	return f.With(convention.Change{Name: "notation", Value: notation.String()})
}
