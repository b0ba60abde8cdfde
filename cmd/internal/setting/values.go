package setting

import (
	"cmp"
	"encoding"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Values says which values a setting takes, and where a scenario keeps it.
type Values struct {
	Control     Control
	Choices     []string // the values that a menu lists
	Placeholder string   // the word for the value in the command line's help
	// Of writes a scenario's value as a flag takes it. Two values are the same if their texts are.
	Of func(scenario.Scenario) string

	parse func(text string, language *locale.Locale) (setter, error)
	label func(value string, language *locale.Locale) string
}

// Control is the way in which a person chooses a value.
type Control string

// The controls.
const (
	Menu   Control = "menu"   // It lists every value, by name.
	Amount Control = "amount" // It lists the usual values, and the one in use.
	Switch Control = "switch" // Its values are "true" and "false".
	Field  Control = "field"
)

type setter = func(*scenario.Scenario) error

// Label returns the words for one of a menu's values.
func (s Setting) Label(value string, language *locale.Locale) string {
	if s.label != nil {
		return s.label(value, language)
	}
	return language.T("page." + s.Name + "." + value)
}

// Shown writes any of the setting's values for a reader.
func (s Setting) Shown(value string, language *locale.Locale) string {
	switch {
	case s.Control == Switch:
		return language.T("page.switch." + value)
	case s.Control != Field:
		return s.Label(value, language)
	case value == "none":
		return language.T("page.none")
	}
	if number, err := strconv.ParseFloat(value, 64); err == nil && strings.Contains(value, ".") {
		return language.Full(number)
	}
	return value
}

// InRace returns the words for a run that races with this value.
func (s Setting) InRace(value string, language *locale.Locale) string {
	if number, err := strconv.ParseFloat(value, 64); err == nil {
		return language.T("view.race."+s.Name, "value", number)
	}
	return language.T("view.race." + s.Name + "." + value)
}

// field returns the Values of a setting that is typed.
func field[T any](place func(*scenario.Scenario) *T, placeholder string, parse func(string, *locale.Locale) (T, error)) Values {
	return Values{
		Control: Field, Placeholder: placeholder,
		Of: func(s scenario.Scenario) string { return fmt.Sprint(*place(&s)) },
		parse: func(text string, language *locale.Locale) (setter, error) {
			value, err := parse(text, language)
			return func(s *scenario.Scenario) error {
				*place(s) = value
				return nil
			}, err
		},
	}
}

type named[T any] interface {
	*T
	encoding.TextUnmarshaler
}

// choice returns the Values of a setting that is chosen by name, such as the rule.
func choice[T fmt.Stringer, P named[T]](place func(*scenario.Scenario) *T, choices ...T) Values {
	var names []string
	for _, value := range choices {
		names = append(names, value.String())
	}
	// Package sim may know more names than the row offers.
	v := field(place, "NAME", func(text string, l *locale.Locale) (T, error) {
		value, err := parseName[T, P](text, l)
		if err != nil || !slices.Contains(names, value.String()) {
			return value, locale.Fail("setting.choice", "value", locale.Shorten(text, 40), "choices", strings.Join(names, ", "))
		}
		return value, nil
	})
	v.Control, v.Choices = Menu, names
	return v
}

// onOff returns the Values of a switch, which is on when its field holds the value on.
func onOff(place func(*scenario.Scenario) *bool, on bool) Values {
	v := field(place, "", func(text string, _ *locale.Locale) (bool, error) {
		wanted, err := strconv.ParseBool(text)
		if err != nil {
			return false, locale.Fail("setting.switch")
		}
		return wanted == on, nil
	})
	v.Control = Switch
	v.Of = func(s scenario.Scenario) string { return strconv.FormatBool(*place(&s) == on) }
	return v
}

// share returns the Values of a share of the examples. Its menu lists the usual ones.
func share(place func(*scenario.Scenario) *float64, usual ...string) Values {
	v := field(place, "SHARE", parseShare)
	v.Control, v.Choices = Amount, usual
	v.label = func(value string, language *locale.Locale) string {
		if share, _ := strconv.ParseFloat(value, 64); share > 0 {
			return language.Percent(share)
		}
		return language.T("page.none")
	}
	return v
}

// countOrNone returns the Values of a count that may be left out. An empty text leaves it out too.
func countOrNone(place func(*scenario.Scenario) **int) Values {
	v := field(place, "N", func(text string, language *locale.Locale) (*int, error) {
		if isNone(text, language) {
			return nil, nil
		}
		count, err := language.ParseCount(text)
		return &count, err
	})
	v.Of = func(s scenario.Scenario) string {
		if count := *place(&s); count != nil {
			return strconv.Itoa(*count)
		}
		return "none"
	}
	return v
}

func parseName[T any, P named[T]](text string, _ *locale.Locale) (value T, err error) {
	err = P(&value).UnmarshalText([]byte(text))
	return value, err
}

func parseCount(text string, language *locale.Locale) (int, error) { return language.ParseCount(text) }

func parseRate(text string, language *locale.Locale) (float64, error) {
	rate, err := language.ParseFloat(text)
	if err == nil && rate <= 0 {
		err = locale.Fail("setting.rate", "rate", rate)
	}
	return rate, err
}

func parseMargin(text string, language *locale.Locale) (float64, error) {
	margin, err := language.ParseFloat(text)
	return max(margin, 0), cmp.Or(err, sim.Settings{Rate: 1, Margin: margin}.Check()) // max turns −0 into 0.
}

// parseSeed accepts any 64-bit number, which ParseCount does not.
func parseSeed(text string, language *locale.Locale) (uint64, error) {
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return seed, nil
	}
	seed, err := language.ParseCount(text)
	return uint64(seed), err
}

func parseShare(text string, language *locale.Locale) (float64, error) {
	if percent, found := strings.CutSuffix(text, "%"); found {
		text = percent + "e-2"
	}
	share, err := language.ParseFloat(text)
	if err == nil && (share < 0 || share > 0.9) {
		err = locale.Fail("setting.share", "share", share)
	}
	return share, err
}
