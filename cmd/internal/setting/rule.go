package setting

import (
	"cmp"
	"slices"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// This file changes the rule, and with it the settings that only some rules give a meaning to.

func isLogistic(s scenario.Scenario) bool { return s.Rule == sim.Logistic }

func hasHiddenUnits(s scenario.Scenario) bool { return len(s.Hidden) > 0 }

// needsLogistic refuses even the default loss under a rule that has no choice of one.
func needsLogistic(s scenario.Scenario) error {
	return sim.Settings{Rate: 1, Rule: s.Rule, Loss: sim.SquaredLoss}.Check()
}

func needsHiddenUnits(s scenario.Scenario) error {
	if hasHiddenUnits(s) || s.Activation == s.Rule.DefaultActivation() {
		return nil
	}
	return locale.Fail("setting.activation")
}

func ruleValues(rules ...sim.Rule) Values {
	v := choice(func(s *scenario.Scenario) *sim.Rule { return &s.Rule }, rules...)
	parse := v.parse
	v.parse = func(text string, language *locale.Locale) (setter, error) {
		set, err := parse(text, language)
		return func(s *scenario.Scenario) error {
			was := s.Rule
			err := set(s)
			followRule(was, s)
			return err
		}, err
	}
	return v
}

// followRule sets aside what a new rule has no use for, and takes back what it has a use for again.
func followRule(was sim.Rule, s *scenario.Scenario) {
	if was == s.Rule || !was.HasSlope() && !s.Rule.HasSlope() && s.Aside == (scenario.Aside{}) {
		return
	}
	if s.Activation == was.DefaultActivation() {
		s.Activation = s.Rule.DefaultActivation()
	}
	aside := &s.Aside
	sortOut(&s.Arithmetic, &aside.Arithmetic, s.Rule.CheckArithmetic)
	sortOut(&s.Order, &aside.Order, func(o sim.Order) error { return sim.Settings{Rate: 1, Rule: s.Rule, Order: o}.Check() })
	sortOut(&s.Learner, &aside.Learner, func(l sim.Learner) error { return sim.Settings{Rate: 1, Rule: s.Rule, Learner: l}.Check() })
	sortOut(&s.Margin, &aside.Margin, func(m float64) error { return sim.Settings{Rate: 1, Rule: s.Rule, Margin: m}.Check() })
	sortOut(&s.Loss, &aside.Loss, func(l sim.Loss) error { return sim.Settings{Rate: 1, Rule: s.Rule, Loss: l}.Check() })
}

// sortOut puts a setting's value in force if the rule takes it, and else aside. A value
// that was chosen meanwhile counts for more than one that was set aside.
func sortOut[T ~int | ~float64](inForce, aside *T, check func(T) error) {
	*inForce, *aside = cmp.Or(*inForce, *aside), 0
	if check(*inForce) != nil {
		*inForce, *aside = 0, *inForce
	}
}

// Aside is a value that a change of rule has set aside.
type Aside struct {
	Setting Setting
	Value   string
	Reason  error
}

// SetAside lists what a scenario would have back under another rule.
func SetAside(s scenario.Scenario) (list []Aside) {
	if s.Aside == (scenario.Aside{}) {
		return nil
	}
	a, back := s.Aside, s
	back.Arithmetic, back.Order, back.Learner = cmp.Or(s.Arithmetic, a.Arithmetic), cmp.Or(s.Order, a.Order), cmp.Or(s.Learner, a.Learner)
	back.Margin, back.Loss = cmp.Or(s.Margin, a.Margin), cmp.Or(s.Loss, a.Loss)
	for _, row := range Changed(s, back) {
		list = append(list, Aside{row, row.Of(back), row.Refusal(s, row.Of(back))})
	}
	return slices.DeleteFunc(list, func(a Aside) bool { return a.Reason == nil })
}

// Refusal returns the reason why a scenario's other settings rule a value out, or nil. It does not look at the points.
func (s Setting) Refusal(in scenario.Scenario, value string) error {
	if err := s.To(value).set(&in); err != nil {
		return err
	}
	return cmp.Or(in.Settings.Check(), in.Rule.CheckArithmetic(in.Arithmetic))
}
