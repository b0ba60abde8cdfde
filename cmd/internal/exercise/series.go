// Package exercise makes numbered exercises of a few steps to work out by hand,
// and prints them as homework with a key.
package exercise

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// MaxNumber is the highest number that an exercise has.
const MaxNumber = 999_999

// Within these limits a teacher's points fit on one page, and every digit of an answer can be written.
const (
	maxPoints   = 10
	maxInputs   = 4
	maxSize     = 1000
	maxDecimals = 2
)

// Conventions names the settings that an exercise follows.
var Conventions = []string{"rule", "tie", "margin", "use-bias", "fixed-bias", "notation", "order"}

// Parameters names all that an exercise's address may hold.
var Parameters = slices.Concat([]string{"exercise"}, Conventions, []string{"points"})

// A Series is all that decides an exercise but its number: the conventions, and any points of the teacher's own.
type Series struct {
	setup scenario.Scenario // It has no points if each exercise draws its own.
}

// ParseNumber reads the number of an exercise.
func ParseNumber(typed string, language *locale.Locale) (int, error) {
	number, err := language.ParseCount(typed)
	if err != nil || number > MaxNumber {
		return 0, locale.Fail("practice.seed", "text", locale.Shorten(typed, 40), "limit", MaxNumber)
	}
	return number, nil
}

// Parse reads a series from the parameters of an address. A convention that is missing has its default.
func Parse(parameters map[string]string) (Series, error) {
	s := Series{scenario.New(2)}
	for _, name := range Conventions {
		if value := parameters[name]; value != "" {
			if err := setting.Named(name).To(value).Apply(&s.setup); err != nil {
				return s, locale.Fail("practice.parameter", "name", name, "reason", err)
			}
		}
	}
	if s.setup.Rule.HasSlope() {
		return s, locale.Fail("practice.slope", "rule", s.setup.Rule.String())
	}
	if err := s.setup.Settings.Check(); err != nil || parameters["points"] == "" {
		return s, err
	}
	points, err := parsePoints(parameters["points"])
	if err != nil {
		return s, err
	}
	return s.On(points)
}

// Following returns the series that has a scenario's conventions, and draws its points.
func Following(s scenario.Scenario) (Series, error) { return Parse(conventionsOf(s)) }

// conventionsOf returns a scenario's rule, and each of its other conventions that is not at its default.
func conventionsOf(s scenario.Scenario) map[string]string {
	parameters := map[string]string{}
	for _, name := range Conventions {
		if row := setting.Named(name); name == "rule" || row.Of(s) != row.Default() {
			parameters[name] = strings.ReplaceAll(row.Of(s), "+", "") // In an address, the plus of 1e+21 would be a space.
		}
	}
	return parameters
}

// On returns the series that has the same conventions and these points, or else says why they do not suit.
func (s Series) On(points []sim.Example) (Series, error) {
	if len(points) < 2 || len(points) > maxPoints {
		return s, locale.Fail("practice.points.count", "limit", maxPoints, "given", len(points))
	}
	if inputs := len(points[0].X); inputs > maxInputs {
		return s, locale.Fail("practice.points.inputs", "limit", maxInputs, "given", inputs)
	}
	if !slices.ContainsFunc(points, func(p sim.Example) bool { return p.Label != points[0].Label }) {
		return s, locale.Fail("practice.points.classes")
	}
	for i, p := range points {
		for _, x := range p.X {
			if _, decimals, _ := strings.Cut(decimal(x), "."); len(decimals) > maxDecimals || math.Abs(x) > maxSize {
				return s, locale.Fail("practice.points.digits", "point", i+1, "decimals", maxDecimals, "limit", maxSize)
			}
		}
	}
	s.setup.Points, s.setup.Names.Inputs = slices.Clone(points), make([]string, len(points[0].X))
	return s, nil
}

// Setup returns the series' conventions and its own points, if it has any.
func (s Series) Setup() scenario.Scenario { return s.setup }

// Parameters returns what Parse reads.
func (s Series) Parameters() map[string]string {
	parameters := conventionsOf(s.setup)
	for _, p := range s.setup.Points {
		var inputs []string
		for _, x := range p.X {
			inputs = append(inputs, decimal(x))
		}
		parameters["points"] += strings.Join(inputs, "_") + classLetters[p.Label]
	}
	return parameters
}

// In an address, points are written as "0_1n2_-0.5p": each has its inputs and then the letter of its
// class. None of these characters needs escaping, so the address can be typed from paper.
var classLetters = map[int]string{1: "p", -1: "n"}

func decimal(x float64) string { return strconv.FormatFloat(cmp.Or(x, 0), 'f', -1, 64) } // Or turns −0 into 0.

func parsePoints(text string) (points []sim.Example, err error) {
	for text != "" {
		if len(points) == maxPoints {
			return nil, locale.Fail("practice.points.count", "limit", maxPoints, "given", strings.Count(text, "p")+strings.Count(text, "n")+maxPoints)
		}
		damaged := locale.Fail("practice.points.damaged", "point", len(points)+1)
		end := strings.IndexAny(text, "pn")
		if end < 0 {
			return nil, damaged
		}
		point := sim.Example{Label: 1}
		if text[end] == 'n' {
			point.Label = -1
		}
		point.X, err = setting.ParseList(text[:end], "_", locale.English().ParseFloat)
		if err != nil || len(points) > 0 && len(point.X) != len(points[0].X) {
			return nil, damaged
		}
		points, text = append(points, point), text[end+1:]
	}
	return points, nil
}

// Address returns the link that opens the exercise in the page at base.
func (e Exercise) Address(base string) string {
	base, _, _ = strings.Cut(base, "#")
	joint := "?"
	if strings.Contains(base, "?") {
		joint = "&"
	}
	return base + joint + "exercise=" + strconv.Itoa(e.Number) + "&" + strings.Join(e.Series.pairs(), "&")
}

// ID names the exercise in the record of progress. The notation is left out, since it changes no step.
func (e Exercise) ID() string {
	s := e.Series
	s.setup.Notation = scenario.BiasB
	return "exercise:" + strconv.Itoa(e.Number) + ":" + strings.TrimPrefix(strings.Join(s.pairs(), "&"), "rule=")
}

func (s Series) pairs() (pairs []string) {
	parameters := s.Parameters()
	for _, name := range Parameters {
		if value, given := parameters[name]; given {
			pairs = append(pairs, name+"="+value)
		}
	}
	return pairs
}
