package exercise

import (
	"crypto/sha256"
	"fmt"
	"math/big"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
)

const (
	and = "points=0_0n0_1n1_0n1_1p"
	// hardest has the most points, inputs and digits that are allowed.
	hardest = "points=-999.99_999.97_0.01_3.33p1000_-1000_0.07_1n12.25_9_-8.11_4n7_7_7_7p1_2_3_4n" +
		"0.01_0.02_0.03_0.04p5_-5_5_-5n999.99_999.99_999.99_999.99p8_1_8_1n0_0_0_0p"
)

func parameters(query string) map[string]string {
	parameters := map[string]string{}
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		parameters[name] = value
	}
	return parameters
}

func series(t testing.TB, query string) Series {
	t.Helper()
	s, err := Parse(parameters(query))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// everyConvention lists each combination of conventions that can run. A menu's new value joins it by itself.
func everyConvention() []string {
	queries := []string{""}
	for _, name := range Conventions {
		row := setting.Named(name)
		values := map[setting.Control][]string{setting.Menu: row.Choices, setting.Switch: {"true", "false"}, setting.Field: {"0", "1"}}[row.Control]
		var longer []string
		for _, query := range queries {
			for _, value := range values {
				longer = append(longer, query+name+"="+value+"&")
			}
		}
		queries = longer
	}
	return slices.DeleteFunc(queries, func(query string) bool {
		_, err := Parse(parameters(query))
		return err != nil
	})
}

// The first release wrote each line of the file: the rate, the start, and the rows of its key.
func TestReleasedNumbersGiveTheSameExercises(t *testing.T) {
	released, err := os.ReadFile("testdata/released.txt")
	if err != nil || len(released) == 0 {
		t.Fatal(err)
	}
	for want := range strings.Lines(string(released)) {
		query, _, _ := strings.Cut(want, ":")
		number, _ := ParseNumber(parameters(query)["exercise"], locale.English())
		e := series(t, query).Exercise(number)
		weights, bias := e.Setup.Start.Floats()
		got := fmt.Sprintf("%s: %v %v %v", strings.TrimPrefix(e.Address(""), "?"), e.Setup.Rate, weights, bias)
		for _, row := range e.In(locale.English()).Key() {
			got += " | " + strings.Join(row, " ")
		}
		if got+"\n" != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// Links and printed sheets are out in the world. Never change these values.
func TestANumberGivesTheSameExerciseForEver(t *testing.T) {
	for query, want := range map[string]string{
		"rule=plus-minus":                "1f67615226909b54",
		"rule=signed-error&tie=negative": "f23ad34a48bdecc8",
		"margin=1&fixed-bias=true":       "dbb2a50b91cbc07b",
		"order=batch&use-bias=false":     "b0ffc1149fc50ef5",
		"order=first-mistake":            "b22d28874c127e2e",
		"order=shuffled&" + and:          "5ca54ba1963300ed",
	} {
		all := sha256.New()
		for number := range 200 {
			s := series(t, query).Exercise(number).Setup
			weights, bias := s.Start.Floats()
			fmt.Fprintln(all, s.Rate, append(weights, bias), s.Points)
		}
		if got := fmt.Sprintf("%x", all.Sum(nil)[:8]); got != want {
			t.Errorf("the first 200 exercises of %s have changed: %s", query, got)
		}
	}
}

// fraction reads a number as it is printed.
func fraction(t *testing.T, printed string) *big.Rat {
	t.Helper()
	r, ok := new(big.Rat).SetString(strings.Replace(printed, "−", "-", 1))
	if !ok {
		t.Fatalf("%q is not a number", printed)
	}
	return r
}

// workOut follows an exercise's key on fractions, as a student would who has only the printed numbers.
func workOut(t *testing.T, e Exercise) {
	s, w := e.Setup, e.In(locale.English())
	numbers := func(printed ...string) (list []*big.Rat) {
		for _, text := range printed {
			list = append(list, fraction(t, text))
		}
		return list
	}
	tuple := func(printed string) []*big.Rat { return numbers(strings.Split(strings.Trim(printed, "()"), ", ")...) }
	weights, biasInput := tuple(w.Tuple(s.Start.W...)), big.NewRat(1, 1)
	if w.BiasSymbol() == "θ" {
		biasInput.SetInt64(-1)
	}
	if !s.NoBias {
		weights = append(weights, new(big.Rat).Mul(s.Start.B.Rat(), biasInput))
	}
	next := slices.Clone(weights)
	for i, row := range w.Key() {
		x, score := append(tuple(row[1]), biasInput), new(big.Rat)
		for j := range weights {
			score.Add(score, new(big.Rat).Mul(weights[j], x[j]))
		}
		y, output := fraction(t, row[2]), big.NewRat(1, 1)
		if score.Sign() < 0 || score.Sign() == 0 && s.Tie == sim.TieNegative {
			output.SetInt64(map[bool]int64{true: 0, false: -1}[s.Rule == sim.ZeroOne])
		}
		factor := new(big.Rat).Sub(y, output)
		if s.Rule == sim.PlusMinus {
			factor.SetInt64(0)
			if new(big.Rat).Mul(y, score).Cmp(new(big.Rat).SetFloat64(s.Margin)) <= 0 {
				factor.Set(y)
			}
		}
		factor.Mul(factor, new(big.Rat).SetFloat64(s.Rate))
		for j := range next {
			if j < s.Inputs() || !s.FixedBias {
				next[j] = new(big.Rat).Add(next[j], new(big.Rat).Mul(factor, x[j]))
			}
		}
		if s.Order != sim.Batch || (i+1)%len(s.Points) == 0 {
			copy(weights, next)
		}
		want := fmt.Sprint(append([]*big.Rat{score, output}, weights...))
		if got := fmt.Sprint(numbers(row[GivenCells:]...)); got != want || len(w.Fields()) != len(weights)+2 {
			t.Fatalf("%s, step %d: the key has %s, want %s", e.Address(""), i+1, got, want)
		}
	}
}

func TestTheKeyIsRightAndTheLinkOpensItUnderEveryConvention(t *testing.T) {
	own := []string{and, "points=-1.5n0.1p2n", hardest}
	for number, query := range everyConvention() {
		for _, points := range []string{"", own[number%len(own)]} {
			e := series(t, query+points).Exercise(number)
			workOut(t, e)
			address, err := url.Parse(e.Address("https://example.org/lab/?lang=it#s=1"))
			if err != nil || address.Query().Get("lang") != "it" || address.Query().Get("exercise") != fmt.Sprint(number) {
				t.Fatalf("%v: %v", address, err)
			}
			if linked := series(t, address.RawQuery); !reflect.DeepEqual(linked, e.Series) {
				t.Errorf("%v opens %+v", address, linked)
			}
			if len(e.Steps) == 0 || points == "" && lacking(e.Setup, e.Steps, drawnCases) > 0 {
				t.Errorf("%v has %d steps, and lacks a case", address, len(e.Steps))
			}
		}
	}
}

func TestProgressIsKeptApartForAllButTheNotation(t *testing.T) {
	for query, want := range map[string]string{
		"":                             "exercise:3:plus-minus",
		"rule=zero-one&notation=theta": "exercise:3:zero-one",
		"tie=negative&" + and:          "exercise:3:plus-minus&tie=negative&" + and,
	} {
		if got := series(t, query).Exercise(3).ID(); got != want {
			t.Errorf("%s: %s", query, got)
		}
	}
}

func TestWhatDoesNotSuitIsRefusedWithItsReason(t *testing.T) {
	for query, want := range map[string]string{
		"tie=up":                         "“tie” is wrong",
		"rule=zero-one&margin=1":         "a margin needs the rule plus-minus",
		"use-bias=false&fixed-bias=true": "not both",
		"points=1p":                      "2 to 10 points, not 1",
		hardest + "1_1_1_1n2_2_2_2p":     "2 to 10 points, not 12",
		"points=1_2_3_4_5p1_2_3_4_6n":    "at most 4 inputs, not 5",
		"points=1p2p":                    "a point of each class",
		"points=1p0.125n":                "point 2 is too hard",
		"points=-1000.5p0n":              "point 1 is too hard",
		"points=1_2p3n":                  "point 2 in the exercise's link is damaged",
		"points=1_2p3_4":                 "point 2 in the exercise's link is damaged",
		"points=<b>p":                    "point 1 in the exercise's link is damaged",
	} {
		if _, err := Parse(parameters(query)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", query, err, want)
		}
	}
	for _, typed := range []string{"", "-1", "1.5", "abc", "1000000"} {
		if _, err := ParseNumber(typed, locale.English()); err == nil || !strings.Contains(err.Error(), "from 0 to 999,999") {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func BenchmarkExercise(b *testing.B) {
	for name, query := range map[string]string{"plain": "", "batch": "order=batch", "margin": "margin=100", "and": and, "hardest": hardest} {
		b.Run(name, func(b *testing.B) {
			s := series(b, query)
			for i := range b.N {
				s.Exercise(i)
			}
		})
	}
}
