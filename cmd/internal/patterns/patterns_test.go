package patterns

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

func TestTheFourFiguresDifferOnlyToAWindowAsWideAsTheyAre(t *testing.T) {
	for _, width := range []int{3, 5, 9, 14} {
		for side := 1; side <= width; side++ {
			c := Of(labtest.Play(t, "connected", fmt.Sprintf(`{"type":"figure-width","value":%d}, {"type":"window","value":%d}`, width, side)))
			if (c.Different > 0) != (side == width) || c.Whole() != (side == width && side >= 5) {
				t.Errorf("a window of %d on a width of %d finds a difference at %d of %d places", side, width, c.Different, len(c.Places))
			}
		}
	}
}

// seenAt cuts a place out of each picture of a class, and counts the cuttings.
func seenAt(s scenario.Scenario, c *Census, p Place, label int) (seen map[string]int, pictures int) {
	seen = map[string]int{}
	for _, picture := range s.Points {
		if picture.Label != label {
			continue
		}
		cutting := ""
		for row := p.Row; row < p.Row+c.Height; row++ {
			for _, value := range picture.X[row*s.Grid.Width+p.Column:][:c.Width] {
				cutting += []string{".", "#"}[int(value)]
			}
			cutting += "/"
		}
		seen[cutting[:len(cutting)-1]]++
		pictures++
	}
	return seen, pictures
}

func TestTheCensusAgreesWithCuttingsOfThePictures(t *testing.T) {
	r, blind := rand.New(rand.NewPCG(13, 2)), 0
	for range 400 {
		grid := sim.Grid{Width: 1 + r.IntN(3), Height: 1 + r.IntN(2)}
		s := scenario.New(grid.Cells())
		s.Grid = grid
		for range r.IntN(7) {
			picture := sim.Example{Label: 2*r.IntN(2) - 1}
			for range grid.Cells() {
				picture.X = append(picture.X, float64(r.IntN(2)))
			}
			s.Points = append(s.Points, picture)
		}
		l := labtest.PlayOn(t, s, fmt.Sprintf(`{"type":"window","value":%d}`, 1+r.IntN(3)))
		c, different := Of(l), 0
		for _, p := range c.Places {
			positive, positives := seenAt(s, c, p, 1)
			negative, negatives := seenAt(s, c, p, -1)
			var only Counts
			for _, pattern := range p.Patterns {
				want := Counts{positive[pattern.String()], negative[pattern.String()]}
				if pattern.Counts != want || l.Setup().Detectors[pattern.Feature] != pattern.Detector {
					t.Fatalf("%v: %+v, want %v", s.Points, pattern, want)
				}
				only.Positive += min(1, want.Positive) * (1 - min(1, want.Negative))
				only.Negative += min(1, want.Negative) * (1 - min(1, want.Positive))
			}
			same := positives > 0 && maps.EqualFunc(positive, negative, func(a, b int) bool { return float64(a)/float64(positives) == float64(b)/float64(negatives) })
			if p.Same != same || p.Only != only || c.At([2]int{p.Column, p.Row}).Patterns[0] != p.Patterns[0] {
				t.Fatalf("%v: %+v", s.Points, p)
			}
			if !same {
				different++
			}
		}
		if c.Different != different || different == 0 && l.Verdict().Outcome != proof.Inseparable {
			t.Fatalf("%v differ at %d places, not %d, and are %v", s.Points, different, c.Different, l.Verdict().Outcome)
		}
		blind += 1 - min(1, different)
	}
	if blind == 0 {
		t.Error("no classes were the same everywhere")
	}
}
