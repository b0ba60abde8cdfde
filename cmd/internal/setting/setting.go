// Package setting is the one table of a run's settings. The command line's
// flags, the lab's commands, the page's fields, the desktop's menus and the
// race's rivals are all read from it.
package setting

import (
	"slices"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Setting is one row of the table.
type Setting struct {
	// Name is also the type of its command. Its label is the text "page.NAME".
	Name string
	// Flag is its name on the command line, where that differs. A flag that
	// begins with "no-" turns a switch off.
	Flag string
	Help string
	// Group is the part of the page that shows its control. Without a group, the
	// page gives it a control of its own making, or none.
	Group string
	// Useful says for which scenarios a host shows its control. If it is nil, that is all of them.
	Useful func(scenario.Scenario) bool
	// Needs, unless it is nil, says why the flag would have no effect on a scenario.
	Needs func(scenario.Scenario) error
	// OwnCommand means that no command is generated for this setting. The lab
	// either has none, or defines one that does more than set the value.
	OwnCommand bool
	Effect     Effect
	// Rivals are two values to race. The rival takes the first, or the second
	// where the user's own run has the first.
	Rivals []string
	// Usual are values of a field, which a host lists if it has nowhere to type.
	Usual []string
	Values
}

// Effect is what changing a setting does to a run that is under way. Each
// effect includes those before it.
type Effect int

// The effects.
const (
	None      Effect = iota
	Continues        // The run carries on, and stays converged if it was.
	Amends           // The lab carries on, and must converge anew. The command line begins again.
	Remaps           // The examples are also split and mapped to features anew.
	Restarts         // The weights lose their meaning, so the run begins again.
)

// All returns the table.
func All() []Setting { return table }

// Named returns a row of the table, which must be there.
func Named(name string) Setting {
	i := 0
	for table[i].Name != name { // A search asks for thousands, and slices.IndexFunc would copy each row that it passes.
		i++
	}
	return table[i]
}

// Default returns the value that a new scenario has.
func (s Setting) Default() string { return s.Of(scenario.New(1)) }

// Changed lists the settings in which two scenarios differ.
func Changed(a, b scenario.Scenario) []Setting {
	return slices.DeleteFunc(slices.Clone(table), func(s Setting) bool { return s.Of(a) == s.Of(b) })
}

// Compare returns what it does to a run to go from one scenario's settings to another's.
func Compare(a, b scenario.Scenario) Effect {
	effect := None
	for _, s := range Changed(a, b) {
		if s.Name == "hidden" && a.HiddenLearns() && b.HiddenLearns() && len(a.Hidden) == len(b.Hidden) {
			s.Effect = Amends // Units that learn are starting weights like any others.
		}
		effect = max(effect, s.Effect)
	}
	return effect
}

// Change is a new value for a setting.
type Change struct {
	Setting Setting
	set     setter
}

// Parse reads and checks a value as it is typed in a language.
func (s Setting) Parse(text string, language *locale.Locale) (Change, error) {
	set, err := s.parse(text, language)
	return Change{s, set}, err
}

// To is Parse for a value that the program itself wrote. If that is wrong, Apply fails.
func (s Setting) To(value string) Change {
	change, err := s.Parse(value, locale.English())
	if err != nil {
		change.set = func(*scenario.Scenario) error { return err }
	}
	return change
}

// Apply makes the change, and then does what Refit does.
func (c Change) Apply(s *scenario.Scenario) error {
	before := *s
	if err := c.set(s); err != nil || c.Setting.Effect < Remaps {
		return err
	}
	drawn := s.Start.W
	Refit(before, s)
	if !slices.Equal(drawn, before.Start.W) { // The change chose weights for the new features itself.
		s.Start.W = drawn
	}
	return nil
}

// Refit finds the detectors of a scenario that has been changed. If the features are now
// others, each that is still there keeps its starting weight, and the bias keeps its own.
func Refit(before scenario.Scenario, s *scenario.Scenario) {
	*s, _ = s.Fitted() // A later change may resolve a conflict, and opening the scenario reports one that is left.
	was, now := featuresOf(before), featuresOf(*s)
	if slices.Equal(was, now) {
		return
	}
	weights := map[any]sim.Number{}
	for j, weight := range s.Start.W[:min(len(was), len(s.Start.W))] {
		weights[was[j]] = weight
	}
	s.Start.W = make([]sim.Number, len(now))
	for j, feature := range now {
		s.Start.W[j] = weights[feature]
	}
}

// featuresOf identifies each feature: a detector by its place and pattern, and any other by its symbol.
func featuresOf(s scenario.Scenario) (features []any) {
	for j, symbol := range s.FeatureMap.Names(s.Inputs()) {
		if s.Window > 0 {
			features = append(features, s.Detectors[j])
		} else {
			features = append(features, symbol)
		}
	}
	return features
}
