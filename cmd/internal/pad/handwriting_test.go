package pad

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

func drawn(paper Paper, strokes ...Stroke) Drawing {
	d := paper.Empty()
	for _, s := range strokes {
		d = d.Draw(s)
	}
	return d
}

// readRightly trains the preset on two digits to its end, and returns the share of their drawings that it reads rightly.
func readRightly(t *testing.T, drawings *[10][][]float64, positive, negative int) float64 {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	s, err := preset.Load("digits", locale.English())
	check(err)
	s, err = preset.WithDigits(s, dataset.Digits{Positive: positive, Negative: negative}, locale.English())
	check(err)
	split, err := s.Split()
	check(err)
	run, err := sim.New(split.Training, s.Settings, s.Start)
	check(err)
	for run.Progress().Status == sim.Running {
		run.Step()
	}
	var examples []sim.Example
	for k, x := range drawings[positive] {
		examples = append(examples, sim.Example{X: x, Label: 1}, sim.Example{X: drawings[negative][k], Label: -1})
	}
	space, err := split.Training.Over(examples)
	check(err)
	return float64(space.Correct(run.Weights())) / float64(len(examples))
}

// docs/performance.md quotes the figures that this logs.
func TestScriptedDigitsAreUsuallyReadRightly(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	var drawings [10][][]float64
	for digit, ways := range scripts {
		for k := range 100 {
			drawings[digit] = append(drawings[digit], drawn(digitPaper, scribble(ways[2+k%2], r)...).X)
		}
	}
	mean, worst, worstPair := 0.0, 1.0, [2]int{}
	for positive := range 10 {
		for negative := positive + 1; negative < 10; negative++ {
			share := readRightly(t, &drawings, positive, negative)
			mean += share / 45
			if share < worst {
				worst, worstPair = share, [2]int{positive, negative}
			}
		}
	}
	first := readRightly(t, &drawings, 3, 8)
	t.Logf("3 against 8: %.1f%%; all 45 pairs: %.1f%%; the worst, %v: %.1f%%", 100*first, 100*mean, worstPair, 100*worst)
	if first < 0.9 || mean < 0.93 {
		t.Error("too few were read rightly")
	}
}

func TestHandwritingIsTheSameAtAnySizeAndPlaceAndHasTheDatasShades(t *testing.T) {
	three := scribble(scripts[3][0], rand.New(rand.NewPCG(1, 1)))[0]
	small := Stroke{Path: mapped([][]shape.Point{three.Path}, func(p shape.Point) shape.Point { return p.Mul(0.5).Add(shape.Pt(0.5, 0)) })[0]}
	a, b := drawn(digitPaper, three).X, drawn(digitPaper, small).X
	for j := range a {
		if math.Abs(a[j]-b[j]) > 2 || a[j] != math.Round(a[j]) {
			t.Errorf("cell %d is %v, and %v at half the size", j, a[j], b[j])
		}
	}
	if slices.Max(a) > 16 || slices.Max(a[:8]) < 12 || slices.Max(a[56:]) < 12 {
		t.Errorf("it does not fill the height with shades up to 16: %v", a)
	}
}

func TestDotsDashesAndStrayStrokesGiveAPicture(t *testing.T) {
	for _, s := range []Stroke{line(0.3, 0.3), line(0.3, 0.3, 0.3, 0.3), line(0, 0.5, 1, 0.5), line(1, 0, 1, 1), line(-1e308, 5, 1e308, -5)} {
		if d := drawn(digitPaper, s); d.IsEmpty() || slices.Max(d.X) > 16 {
			t.Errorf("%v gives %v", s.Path, d.X)
		}
	}
}

func TestTheEraserCutsHandwriting(t *testing.T) {
	stem, across, along := line(0.5, 0.1, 0.5, 0.9), line(0, 0.5, 1, 0.5), line(0.5, 0, 0.5, 1)
	across.Erases, along.Erases = true, true
	if d := drawn(digitPaper, stem, across); len(d.Lines) != 2 || slices.Equal(d.X, drawn(digitPaper, stem).X) {
		t.Errorf("a cut left %d lines", len(d.Lines))
	}
	if d := drawn(digitPaper, stem, across, along); !d.IsEmpty() || !d.Freehand() {
		t.Errorf("%v is left", d.Lines)
	}
}
