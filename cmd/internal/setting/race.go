package setting

import (
	"cmp"
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// slopeRaces are races about the rule. Each is named after the rule that its rival takes.
var slopeRaces = []string{sim.Delta.String(), sim.Logistic.String()}

// Races names the races: the settings in which two runs can differ, and the rules with a slope.
func Races() []string {
	var names []string
	for _, s := range table {
		if s.Rivals != nil {
			names = append(names, s.Name)
		}
		if s.Name == "rule" {
			names = append(names, slopeRaces...)
		}
	}
	return names
}

// RaceName returns the one of Races that a scenario runs.
func RaceName(s scenario.Scenario) string {
	name := "scale"
	if s.Rule.HasSlope() { // The first thing to compare such a rule with is the perceptron.
		name = "rule"
	}
	if slices.Contains(Races(), s.View.Race) {
		name = s.View.Race
	}
	switch {
	case name == "scale" && s.Window > 0: // A window allows no scaling.
		return "order"
	case name == s.Rule.String(): // The rule cannot race itself, so the perceptron takes the other side.
		return "rule"
	}
	return name
}

// Race returns the setting that a scenario's race is about.
func Race(s scenario.Scenario) Setting {
	if slices.Contains(slopeRaces, RaceName(s)) {
		return Named("rule")
	}
	return Named(RaceName(s))
}

// Rival returns the scenario that races against s. What its rule has no use for is set aside.
func Rival(s scenario.Scenario) (scenario.Scenario, error) {
	race := Race(s)
	value := race.Rivals[0]
	switch name := RaceName(s); {
	case slices.Contains(slopeRaces, name):
		value = name
	case value == race.Of(s):
		value = race.Rivals[1]
	}
	rival := s
	rival.Aside = scenario.Aside{} // It would come back into force, and be a second difference.
	err := race.To(value).Apply(&rival)
	rival.Activation = s.Activation
	return rival, err
}

// RaceConflict returns the reason why a scenario's other settings rule its rival out, or nil.
func RaceConflict(s scenario.Scenario) error {
	rival, err := Rival(s)
	if err != nil {
		return nil
	}
	return cmp.Or(rival.Settings.Check(), rival.Rule.CheckArithmetic(rival.Arithmetic))
}
