package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/convention"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// exercise returns a scenario whose rows are inputs and then a label. The settings alternate names and values.
func exercise(t testing.TB, rows [][]float64, settings ...string) scenario.Scenario {
	s := scenario.New(len(rows[0]) - 1)
	for _, row := range rows {
		s.Points = append(s.Points, sim.Example{X: row[:len(row)-1], Label: int(row[len(row)-1])})
	}
	for pair := range slices.Chunk(settings, 2) {
		if err := setting.Named(pair[0]).To(pair[1]).Apply(&s); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func always(float64) bool { return true }

func ask(t testing.TB, s scenario.Scenario, typed string, proceed func(float64) bool, fixed ...string) Result {
	answer, err := Parse(typed, s, s.Notation, locale.English())
	if err != nil {
		t.Fatal(err)
	}
	r, err := Search(Question{s, answer, fixed}, proceed)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func flags(finds []Find) (all []string) {
	for _, f := range finds {
		all = append(all, strings.Join(f.Flags(), " "))
	}
	return all
}

var (
	and  = [][]float64{{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}}
	or   = [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, 1}}
	nand = [][]float64{{0, 0, 1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
	xor  = [][]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
)

func TestTheAnswersOfOtherCoursesAreExplained(t *testing.T) {
	for _, c := range []struct {
		s           scenario.Scenario
		typed, want string
	}{
		{exercise(t, and), "3, 2, -4", ""},
		{exercise(t, and), "2, 1, -2", "--rule=zero-one --tie=negative"},
		{exercise(t, and), "2, 1, -1", "--updates=5"},
		{exercise(t, and, "rate", "0.1"), "0.3, 0.2, -0.4", "--arithmetic=exact"},
		{exercise(t, and, "rate", "0.1", "arithmetic", "exact"), "0.2, 0.1, -0.20000000000000004", "--arithmetic=float64"},
		{exercise(t, and), "2.1, 1.4, -2.8", "--rate=0.7"},
		{exercise(t, and, "updates", "2"), "3, 2, -4", "--updates=none"},
		{exercise(t, and, "epochs", "2"), "3, 2, -4", "--epochs=9"},
		{exercise(t, nand, "rate", "0.1", "bias", "-0.5", "arithmetic", "exact"), "-0.2, -0.1, 0.3", "--rule=zero-one --tie=negative"},
		{exercise(t, and, "rule", "zero-one", "rate", "0.1", "weights", "0.3,-0.1", "bias", "-0.2", "arithmetic", "exact"), "0.1, 0.1, -0.2", "--fixed-bias"},
		{exercise(t, or), "w = (1/2, 1/2), θ = 1/2", "--rule=zero-one --rate=0.5"},
		{exercise(t, [][]float64{{2, 3, 1}, {4, 1, 1}, {1, 2, -1}, {2, 4, -1}, {3, 2, 1}}, "rate", "0.1", "arithmetic", "exact"), "1, -0.6, -0.2", "--rule=signed-error"},
		{exercise(t, [][]float64{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, -1}}), "2, 2, -2", "--margin=1"},
		{exercise(t, [][]float64{{2, 1, 1}, {1, 3, 1}, {0, 1, -1}, {-1, 2, -1}}), "4, 0, -1", "--order=batch"},
		{exercise(t, [][]float64{{3, 3, 1}, {1, 1, -1}, {0, 2, -1}}), "1, 1, -3", "--order=first-mistake"},
		{exercise(t, [][]float64{{-1, -1, 1}, {1, 0, -1}, {-1, 10, 1}}), "-6, 5, 0", "--no-bias"},
		{exercise(t, xor), "-1, 0, 0", "--rule=zero-one"},
	} {
		if got := flags(ask(t, c.s, c.typed, always).Matches); !slices.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q among them", c.typed, got, c.want)
		}
	}
}

func TestTheFewestChangesComeFirstAndAStopIsOne(t *testing.T) {
	r := ask(t, exercise(t, and), "2, 1, -2", always)
	want := []string{"--updates=8", "--rule=zero-one --tie=negative"}
	if got := flags(r.Matches); !slices.Equal(got[:2], want) {
		t.Errorf("the matches are %q", got)
	}
	if got := flags(r.MatchesToShow()); got[0] != want[1] {
		t.Errorf("a reader is shown %q", got)
	}
}

func TestAHalfRoundsAwayFromZeroOrToEven(t *testing.T) {
	for value, typed := range map[float64]map[string]bool{
		0.15: {"0.1": false, "0.2": true}, -0.15: {"-0.1": false, "-0.2": true}, 0.15000000000000002: {"0.1": false},
		0.25: {"0.2": true, "0.3": true}, 0.1499: {"0.1": true, "0.2": false}, 1.5: {"1": false, "2": true}, 2.675: {"2.67": false, "2.68": true},
	} {
		for text, want := range typed {
			n, _ := parseNumber(text, locale.English())
			if got := newComparer(Answer{numbers: []number{n}}).compare([]float64{value}) != apart; got != want {
				t.Errorf("%v rounds to %s: %v", value, text, got)
			}
		}
	}
}

func TestABiasThatIsFixedAtTheAnswersOwnIsTried(t *testing.T) {
	s := exercise(t, and, "rate", "0.1", "weights", "0.3,-0.1", "arithmetic", "exact")
	const typed, want = "w1=0.1, w2=0.1, θ=0.2", "--rule=zero-one --fixed-bias --bias=-0.2"
	if got := flags(ask(t, s, typed, always).Matches); !slices.Contains(got, want) {
		t.Errorf("got %q", got)
	}
	for _, fixed := range []string{"bias", "fixed-bias"} {
		if got := flags(ask(t, s, typed, always, fixed).Matches); strings.Contains(strings.Join(got, " "), "--bias") {
			t.Errorf("with %s given: %q", fixed, got)
		}
	}
}

// The other arithmetic is skipped unless a step is a close call, so an answer that only it gives must still be found.
func TestAnAnswerInTheOtherArithmeticIsFound(t *testing.T) {
	random, differ := rand.New(rand.NewPCG(3, 4)), 0
	for i := range 300 {
		rows := make([][]float64, 4)
		for k := range rows {
			rows[k] = []float64{float64(random.IntN(7)-3) / 10, float64(random.IntN(7) - 3), float64(2*random.IntN(2) - 1)}
		}
		given := []string{"rate", "0.1", "order", []string{"cyclic", "batch", "first-mistake"}[i%3], "steps", "40", "arithmetic"}
		arithmetics := []string{"exact", "float64", "exact"}[i%2:]
		_, book, _ := exercise(t, rows, append(given, arithmetics[0])...).Open()
		book.Advance(40)
		w, b := book.Weights().Floats()
		r := ask(t, exercise(t, rows, append(given, arithmetics[1])...), fmt.Sprintf("%.4f, %.4f, %.4f", w[0], w[1], b), always,
			"rule", "tie", "order", "margin", "rate", "bias", "fixed-bias", "learner", "steps")
		if len(r.Matches) == 0 {
			t.Fatalf("%v in %s: no match", rows, arithmetics[0])
		}
		differ += len(r.Matches[0].Changes)
	}
	if differ < 10 {
		t.Errorf("only %d runs needed the other arithmetic", differ)
	}
}

func TestNumbersAreComparedToTheDigitsThatWereTyped(t *testing.T) {
	s := exercise(t, [][]float64{{0.666, 12.34, 1}, {-1, -1, -1}}) // It converges on (0.666, 12.34), b = 1.
	all := []string{"rule", "tie", "order", "margin", "rate", "bias", "fixed-bias", "learner"}
	for typed, want := range map[string]bool{
		"0.666, 12.34, 1": true, "0.67, 12.3, 1.0": true, "0.7, 12, 1": true, "1, 12, 1": true, "6.7e-1, 1.2e1, 1": true, "333/500, 12.34, 1": true,
		"0.66, 12.34, 1": false, "0.670, 12.34, 1": false, "0.67, 12.0, 1": false, "2/3, 12.34, 1": false,
	} {
		if got := len(ask(t, s, typed, always, all...).Matches) > 0; got != want {
			t.Errorf("%s matches: %v", typed, got)
		}
	}
}

func TestNearMisses(t *testing.T) {
	for _, c := range []struct {
		notation, typed string
		kind            Kind
		says, shownAs   string
	}{
		{"b", "3, 2, 4", FlippedBias, "may give the threshold", "theta"},
		{"theta", "3, 2, -4", FlippedBias, "may give the bias", "b"},
		{"b", "2, 3, -4", Swapped, "w₁ and w₂ are swapped", "b"},
		{"b", "-4, 3, 2", BiasFirst, "the bias first", "b"},
		{"w0", "3, 2, -4", BiasLast, "the bias last", "w0"},
		{"b", "21, 14, -28", Multiple, "is 7 × these", "b"},
		{"b", "0.557, 0.371, -0.743", Multiple, "same decision boundary", "b"},
		{"b", "-3, -2, 4", Multiple, "other class positive", "b"},
	} {
		r := ask(t, exercise(t, and, "notation", c.notation), c.typed, always, "rate")
		if len(r.Matches) > 0 || len(r.Near) == 0 {
			t.Fatalf("%s: matches %q, near %q", c.typed, flags(r.Matches), flags(r.Near))
		}
		f := r.Near[0]
		said := strings.Join(r.Reasons(f, locale.English()), " ")
		if f.Kind != c.kind || len(f.Changes) > 0 || !strings.Contains(said, c.says) || r.AsInBook(f).Scenario.Notation.String() != c.shownAs {
			t.Errorf("%s: %s with %q: %s", c.typed, f.Kind, f.Flags(), said)
		}
	}
}

// noise returns points with two decimals and random labels, on which few runs converge or repeat.
func noise(t testing.TB, points, inputs int) scenario.Scenario {
	random := rand.New(rand.NewPCG(1, 2))
	rows := make([][]float64, points)
	for i := range rows {
		for range inputs {
			rows[i] = append(rows[i], float64(random.IntN(2001)-1000)/100)
		}
		rows[i] = append(rows[i], float64(2*random.IntN(2)-1))
	}
	return exercise(t, rows)
}

func nowhere(inputs int) string { return strings.Repeat("1234.5678, ", inputs) + "-0.4321" }

func TestASearchEndsAtItsLimitOrWhenItIsStopped(t *testing.T) {
	last := 0.0
	r := ask(t, noise(t, 10, 2), nowhere(2), func(share float64) bool {
		if share < last || share > min(1, last+0.01) {
			t.Fatalf("the share goes from %v to %v", last, share)
		}
		last = share
		return true
	})
	if said := strings.Join(r.Effort(locale.English()), " "); r.Tried.Ending != AtLimit || last < 0.99 || !strings.Contains(said, "limit of work") {
		t.Errorf("it ended at the share %v: %s", last, said)
	}
	calls := 0
	r = ask(t, noise(t, 5000, 3), nowhere(3), func(float64) bool { calls++; return calls < 5 })
	if r.Tried.Ending != Stopped || calls != 5 || r.Tried.Runs != 1 || r.Tried.Unfinished != 1 {
		t.Errorf("after %d calls: %+v", calls, r.Tried)
	}
}

func TestCostlyRunsLeaveTheOthersTheirTurn(t *testing.T) {
	s := noise(t, 300, 2)
	book := s
	book.Rule, book.NoBias, book.Order = sim.SignedError, true, sim.Batch
	_, run, err := book.Open()
	if err != nil {
		t.Fatal(err)
	}
	run.Train(3)
	w := run.Weights().W
	got := flags(ask(t, s, w[0].String()+", "+w[1].String()+", 0", func(share float64) bool { return share < 0.3 }).Matches)
	if len(got) == 0 || !strings.Contains(got[0], "--order=batch") {
		t.Errorf("got %q", got)
	}
}

func TestAStoppedSearchKeepsWhatItFound(t *testing.T) {
	calls := 0
	r := ask(t, exercise(t, and), "3, 2, -4", func(float64) bool { calls++; return calls < 2 })
	if r.Tried.Ending != Stopped || len(r.Matches) != 1 {
		t.Errorf("%q, %+v", flags(r.Matches), r.Tried)
	}
}

func TestEveryChangeAndResultHasWordsInEveryLanguage(t *testing.T) {
	s := exercise(t, and)
	r := ask(t, s, "17, 5, 3", always)
	for _, language := range locale.All() {
		said := append(r.Effort(language), r.Headline(language))
		for _, v := range (&search{Question: r.Question}).rarer(convention.Variation{Scenario: s}) {
			said = append(said, r.Reasons(Find{Variation: v, likeness: likeness{Kind: Same}}, language)...)
		}
		for _, kind := range nearKinds {
			f := Find{Variation: convention.Variation{Scenario: s}, likeness: likeness{Kind: kind}}
			said = append(said, append(r.Reasons(f, language), r.Outcome(f, language))...)
		}
		if text := strings.Join(said, "\n"); strings.ContainsAny(text, "{⟦") {
			t.Errorf("%s: %s", language.Code, text)
		}
	}
}

// BenchmarkSearch times searches that find nothing, and so do all the work that they may.
func BenchmarkSearch(b *testing.B) {
	for name, s := range map[string]scenario.Scenario{"10x2": noise(b, 10, 2), "100x4": noise(b, 100, 4), "10x64": noise(b, 10, 64)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ask(b, s, nowhere(s.Inputs()), always)
			}
		})
	}
}

// BenchmarkLimit times a search that gets the most work that any does.
func BenchmarkLimit(b *testing.B) {
	s := noise(b, 2000, 1000)
	for b.Loop() {
		ask(b, s, nowhere(s.Inputs()), always)
	}
}
