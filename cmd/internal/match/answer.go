package match

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// An Answer is the weights that a book gives, as precisely as it gives them.
type Answer struct {
	numbers []number // These are the weights, and then b.
	// notation is that in which the bias was written.
	notation scenario.Notation
	// biasFirst means that the bias had no name, and was taken to be the first number.
	biasFirst bool
}

// A number is a typed value, and the place value of its last digit. That is 0 for a fraction, which is not rounded.
type number struct{ value, unit float64 }

// Weights returns the values that were typed, with the bias as b.
func (a Answer) Weights() sim.Weights {
	values := make([]float64, len(a.numbers))
	for j, n := range a.numbers {
		values[j] = n.value
	}
	last := len(values) - 1
	return sim.FloatWeights(values[:last], values[last])
}

// maxAnswer is far more letters than the weights of the widest table need.
const maxAnswer = 200_000

var (
	plainMarks = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ", "^t", " ", "ᵀ", " ", "_", "", "θ", "theta", "ϑ", "theta",
		"(", " ", ")", " ", "[", " ", "]", " ", "{", "", "}", "", "$", " ", "≈", "=", ":", "=", "⁄", "/",
		"½", "1/2", "⅓", "1/3", "⅔", "2/3", "¼", "1/4", "¾", "3/4",
		"₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9")
	looseSigns   = regexp.MustCompile(`\s*([=/])\s*|([-+])\s+`)
	betweenItems = regexp.MustCompile(`[;\s]+|,[;\s]+`) // A comma with no space after it may be a decimal one.
	biasNames    = map[string]scenario.Notation{"b": scenario.BiasB, "bias": scenario.BiasB, "w0": scenario.BiasW0, "theta": scenario.Threshold}
)

// Parse reads a book's answer for a scenario, such as "3, 2, −4", "(0,5; 1/3; 2)" or "w = (1, 1), θ = 3".
// Numbers with no names are the weights and then the bias in the given notation, but w₀ comes first.
// The bias may be left out if the scenario has none.
func Parse(text string, s scenario.Scenario, notation scenario.Notation, language *locale.Locale) (Answer, error) {
	if len(text) > maxAnswer {
		return Answer{}, locale.Fail("match.too-long", "limit", maxAnswer)
	}
	dim := s.Dim(s.Inputs())
	items := split(text, dim+1)
	if len(items) != dim+1 && s.NoBias {
		items = append(split(text, dim), "b=0")
	}
	if len(items) != dim+1 {
		return Answer{}, locale.Fail("match.count", "got", len(split(text, dim+1)), "want", dim+1)
	}
	a := Answer{numbers: make([]number, dim+1), notation: notation}
	places, err := a.place(items)
	for i := 0; i < len(items) && err == nil; i++ {
		a.numbers[places[i]], err = parseNumber(items[i][strings.Index(items[i], "=")+1:], language)
	}
	if a.notation == scenario.Threshold {
		a.numbers[dim].value = 0 - a.numbers[dim].value
	}
	return a, err
}

// split cuts a text into numbers, each with its name if it has one. A comma between two
// digits is a decimal one if there are semicolons, or if that gives the wanted count.
func split(text string, want int) []string {
	text = looseSigns.ReplaceAllString(plainMarks.Replace(strings.ToLower(text)), "$1$2")
	empty := func(item string) bool { return item == "" }
	items := slices.DeleteFunc(betweenItems.Split(strings.TrimSuffix(strings.TrimSpace(text), ".")+" ", -1), empty)
	if len(items) == want || strings.Contains(text, ";") {
		return items
	}
	return slices.DeleteFunc(strings.Split(strings.Join(items, ","), ","), empty)
}

// place returns the index among the numbers that each item has. A named bias also sets the notation.
func (a *Answer) place(items []string) ([]int, error) {
	bias := len(items) - 1
	places, taken := make([]int, len(items)), make([]bool, len(items))
	var unnamed []int
	for i, item := range items {
		name, _, named := strings.Cut(item, "=")
		if !named || name == "w" {
			unnamed = append(unnamed, i)
			continue
		}
		index, err := strconv.Atoi(strings.TrimPrefix(name, "w"))
		if notation, isBias := biasNames[name]; isBias {
			a.notation, places[i] = notation, bias
		} else if err == nil && name[0] == 'w' && index >= 1 && index <= bias {
			places[i] = index - 1
		} else {
			return nil, locale.Fail("match.name", "name", locale.Shorten(name, 24))
		}
		if taken[places[i]] {
			return nil, locale.Fail("match.twice", "name", name)
		}
		taken[places[i]] = true
	}
	next := 0
	if a.notation == scenario.BiasW0 && !taken[bias] {
		next, a.biasFirst = bias, true
	}
	for _, i := range unnamed {
		for taken[next] {
			next = (next + 1) % len(taken)
		}
		places[i], taken[next] = next, true
	}
	return places, nil
}

func parseNumber(text string, language *locale.Locale) (number, error) {
	above, below, isFraction := strings.Cut(text, "/")
	value, err := language.ParseFloat(above)
	if err != nil {
		return number{}, err
	}
	if isFraction {
		divisor, err := language.ParseFloat(below)
		if value /= divisor; err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return number{}, locale.Fail("number.bad", "text", locale.Shorten(text, 24), "example", "1/3")
		}
		return number{value: value}, nil
	}
	mantissa, power, _ := strings.Cut(text, "e")
	exponent, _ := strconv.Atoi(power)
	_, decimals, _ := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	return number{value, math.Pow10(min(exponent, 308) - len(decimals))}, nil
}
