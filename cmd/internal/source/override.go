package source

import (
	"cmp"
	"fmt"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim/scenario"
)

// Contradiction is the error for two overrides of which the second undoes the first.
type Contradiction struct{ First, Second setting.Setting }

func (c Contradiction) Error() string {
	return fmt.Sprintf("--%s and --%s contradict each other", cmp.Or(c.First.Flag, c.First.Name), cmp.Or(c.Second.Flag, c.Second.Name))
}

// Override returns a scenario with some settings changed, in the order given, and
// the effect of that. A saved run is kept only if the effect is no more than Continues.
func Override(saved scenario.Scenario, changes []setting.Change) (scenario.Scenario, setting.Effect, error) {
	s := saved
	for i, change := range changes {
		before := s
		if err := change.Apply(&s); err != nil {
			return s, 0, err
		}
		for _, earlier := range changes[:i] {
			if earlier.Setting.Of(before) != earlier.Setting.Of(s) {
				return s, 0, Contradiction{earlier.Setting, change.Setting}
			}
		}
	}
	for _, change := range changes {
		if needs := change.Setting.Needs; needs != nil && needs(s) != nil {
			return s, 0, needs(s)
		}
	}
	effect := setting.Compare(saved, s)
	if effect > setting.Continues {
		s.Run, s.History = nil, nil
	}
	if effect == setting.None {
		return s, effect, nil
	}
	if s.Run == nil {
		s.History = nil // Its edits were all to come, and an edit discards the future.
		return s, effect, nil
	}
	split, run, err := learners.Open(saved)
	if err == nil {
		run, err = run.Amend(s, split, run.Model())
	}
	if err != nil {
		return s, 0, err
	}
	past := saved.Past()
	past.Edits = append(past.Edits, scenario.Edit{Step: s.Run.Steps, Conditions: s.Conditions()})
	return learn.Saved(s, run).WithHistory(past), effect, nil
}
