// Package convention lists the ways in which another course may run the same
// exercise, simplest first. It gives each as flags, as a command and in words.
package convention

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim/scenario"
)

// A Choice is a row of the table of settings, and the values that courses give it.
type Choice struct {
	Name   string
	Values []string
}

// Usual returns the conventions in which courses commonly differ, the likeliest first.
func Usual() []Choice {
	return []Choice{
		{"rule", []string{"plus-minus", "zero-one", "signed-error"}},
		{"tie", []string{"positive", "negative"}},
		{"arithmetic", []string{"exact", "float64"}},
		{"use-bias", []string{"true", "false"}},
		{"fixed-bias", []string{"false", "true"}},
		{"order", []string{"cyclic", "first-mistake", "batch"}},
		{"margin", []string{"0", "1", "0.5", "0.1", "0.2", "2"}},
	}
}

// WithASlope is Usual for the rules that have a slope, to which the other conventions do not apply.
func WithASlope() []Choice {
	return []Choice{
		{"rule", []string{"delta", "logistic"}},
		{"loss", []string{"log", "squared"}},
		{"use-bias", []string{"true", "false"}},
		{"fixed-bias", []string{"false", "true"}},
	}
}

// Without leaves out the choices of the settings that the user has fixed. To fix the starting bias is also to say that there is one.
func Without(choices []Choice, fixed []string) []Choice {
	return slices.DeleteFunc(slices.Clone(choices), func(c Choice) bool {
		return slices.Contains(fixed, c.Name) || c.Name == "use-bias" && slices.Contains(fixed, "bias")
	})
}

// A Change is another value for a setting, written as its flag takes it.
type Change struct{ Name, Value string }

func (c Change) parsed() setting.Change { return setting.Named(c.Name).To(c.Value) }

// Flag returns the change as the command line takes it.
func (c Change) Flag() string {
	row := setting.Named(c.Name)
	flag := "--" + cmp.Or(row.Flag, row.Name)
	switch {
	case row.Control != setting.Switch:
		return flag + "=" + c.Value
	case (c.Value == "true") == strings.HasPrefix(flag, "--no-"):
		return flag + "=false"
	}
	return flag
}

// A Variation is a scenario at the start of its run, with some settings changed.
type Variation struct {
	Scenario scenario.Scenario
	Changes  []Change
}

// Variations yields the scenario itself, then each valid variation with one change,
// then with two, and so on up to most. Each is made only when it is asked for.
func Variations(s scenario.Scenario, choices []Choice, most int) iter.Seq[Variation] {
	s.Run, s.History = nil, nil
	return func(yield func(Variation) bool) {
		for count := range min(most, len(choices)) + 1 {
			if !(Variation{Scenario: s}).vary(choices, count, yield) {
				return
			}
		}
	}
}

// vary yields the variations that make so many more changes. It returns false once yield has.
func (v Variation) vary(choices []Choice, count int, yield func(Variation) bool) bool {
	if count == 0 {
		return !v.valid() || yield(v)
	}
	for i, choice := range choices[:len(choices)-count+1] {
		for _, value := range choice.Values {
			next := v.With(Change{choice.Name, value})
			if len(next.Changes) > len(v.Changes) && !next.vary(choices[i+1:], count-1, yield) {
				return false
			}
		}
	}
	return true
}

// valid reports whether the settings can run together, and no change has undone another.
func (v Variation) valid() bool {
	undone := func(c Change) bool { return setting.Named(c.Name).Of(v.Scenario) != c.Value }
	return v.Scenario.Settings.Check() == nil && !slices.ContainsFunc(v.Changes, undone)
}

// With returns the variation with one more change. It returns the variation as it
// is if the setting has that value already, or cannot take it.
func (v Variation) With(c Change) Variation {
	s := v.Scenario
	if setting.Named(c.Name).Of(s) == c.Value || c.parsed().Apply(&s) != nil {
		return v
	}
	return Variation{s, append(slices.Clip(v.Changes), c)}
}

// Keeps reports whether the variation's rule has set none of these settings aside.
func (v Variation) Keeps(fixed []string) bool {
	return !slices.ContainsFunc(setting.SetAside(v.Scenario), func(a setting.Aside) bool { return slices.Contains(fixed, a.Setting.Name) })
}

// Changed reports whether the variation changes a setting.
func (v Variation) Changed(name string) bool {
	return slices.ContainsFunc(v.Changes, func(c Change) bool { return c.Name == name })
}

// Flags returns the changes as the command line takes them. The list is never nil.
func (v Variation) Flags() []string {
	flags := make([]string, len(v.Changes))
	for i, c := range v.Changes {
		flags[i] = c.Flag()
	}
	return flags
}

// Key is the same for variations that make the same changes in any order, but for those of the named settings.
func (v Variation) Key(ignored ...string) string {
	var changes []string
	for _, c := range v.Changes {
		if !slices.Contains(ignored, c.Name) {
			changes = append(changes, c.Name+c.Value)
		}
	}
	slices.Sort(changes)
	return strings.Join(changes, " ")
}

// FixesBiasAtZero reports whether the variation only repeats one that turns the bias off, which some settings that are fixed rule out.
func (v Variation) FixesBiasAtZero(fixed []string) bool {
	return v.Changed("fixed-bias") && v.Scenario.FixedBias && v.Scenario.Start.B.Sign() == 0 && len(Without([]Choice{{Name: "use-bias"}}, fixed)) > 0
}

// Command returns the one edit that makes the changes in a lab, begins the run again and goes to a step.
func (v Variation) Command(step int) lab.Command {
	changes := make([]setting.Change, len(v.Changes))
	for i, c := range v.Changes {
		changes[i] = c.parsed()
	}
	return lab.Rerun(changes, step)
}
