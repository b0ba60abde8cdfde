package sim_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/proof"
)

func pictureSpace(t *testing.T, pictures []sim.Example, grid sim.Grid, window int) *sim.Space {
	t.Helper()
	space, err := sim.NewSpace(pictures, grid.Cells(), sim.FeatureMap{Grid: grid, Window: window}, sim.Float64)
	if err != nil {
		t.Fatal(err)
	}
	return space
}

var digitGrid = sim.Grid{Width: 8, Height: 8}

func TestRunsOnTheDigits(t *testing.T) {
	for digits, want := range map[dataset.Digits]string{
		{Positive: 0, Negative: 1}: "360 examples, converged, 3 epochs, 11 updates, b = -1",
		{Positive: 3, Negative: 8}: "357 examples, converged, 11 epochs, 67 updates, b = 1",
		{Positive: 1, Negative: 8}: "356 examples, converged, 25 epochs, 262 updates, b = -12",
	} {
		space := pictureSpace(t, digits.Examples(), digitGrid, 0)
		run, err := sim.New(space, sim.Settings{Rate: 1}, sim.Weights{})
		if err != nil {
			t.Fatal(err)
		}
		run.Train(1000)
		p := run.Progress()
		if got := fmt.Sprintf("%d examples, %v, %d epochs, %d updates, b = %v", space.Len(), p.Status, p.Epochs, p.Updates, run.Weights().B); got != want {
			t.Errorf("%v: %s, want %s", digits, got, want)
		}
	}
}

// separable checks a verdict's evidence in fractions, and returns what it shows.
func separable(t *testing.T, space *sim.Space) bool {
	t.Helper()
	v := proof.Analyse(space, true, nil)
	if v.Outcome == proof.Separable {
		for i := range space.Len() {
			if space.Score(v.Separator, i).Sign() != space.Label(i) {
				t.Fatalf("the separator fails on example %d", i)
			}
		}
		return true
	}
	sums := make([]big.Rat, space.Dim()+1)
	for _, s := range v.Witness {
		signed := new(big.Rat).Mul(s.Share.Rat(), big.NewRat(int64(space.Label(s.Example)), 1))
		for j, x := range append(space.Exact(s.Example), big.NewRat(1, 1)) {
			sums[j].Add(&sums[j], x.Mul(x, signed))
		}
	}
	if len(v.Witness) == 0 || slices.ContainsFunc(sums, func(sum big.Rat) bool { return sum.Sign() != 0 }) ||
		slices.ContainsFunc(v.Witness, func(s proof.Share) bool { return s.Share.Sign() <= 0 }) {
		t.Fatalf("the outcome %v has no true witness", v.Outcome)
	}
	return false
}

func TestEachDigitIsSeparableFromTheRestButEightAndNine(t *testing.T) {
	for digit := range 10 {
		pictures := dataset.Digits{Positive: digit, Negative: dataset.Rest}.Examples()
		if got := separable(t, pictureSpace(t, pictures, digitGrid, 0)); len(pictures) != 1797 || got != (digit < 8) {
			t.Errorf("%d: %d pictures, and separable is %v", digit, len(pictures), got)
		}
	}
}

func TestNoWindowNarrowerThanTheFigureSeesWhetherItIsConnected(t *testing.T) {
	for _, width := range []int{3, 9, 32} {
		figures, grid, err := dataset.Figures(width)
		if err != nil {
			t.Fatal(err)
		}
		for window := 0; window <= min(width+1, sim.MaxGridSide); window++ {
			space := pictureSpace(t, figures, grid, window)
			if got := separable(t, space); got != (window >= width) {
				t.Errorf("width %d, window %d: separable is %v", width, window, got)
			}
			witness := proof.Analyse(space, true, nil).Witness
			if window < width && (len(witness) != 4 || slices.ContainsFunc(witness, func(s proof.Share) bool { return s.Share.Float() != 0.5 })) {
				t.Errorf("width %d, window %d: the witness is %v", width, window, witness)
			}
		}
	}
}

// sight returns what a picture shows in a window, as Detector.String writes it.
func sight(x []float64, grid sim.Grid, greatest float64, column, row, side int) string {
	var rows []string
	for r := row; r < min(row+side, grid.Height); r++ {
		text := ""
		for c := column; c < min(column+side, grid.Width); c++ {
			value := x[r*grid.Width+c]
			text += map[bool]string{true: "#", false: "."}[value > 0 && value >= greatest/2]
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, "/")
}

func TestADetectorFiresWhereItsPatternIsAndEveryPatternHasOne(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for range 60 {
		sides := []int{1, 2, 3, 5, 32}
		grid, side := sim.Grid{Width: sides[r.IntN(5)], Height: sides[r.IntN(4)]}, sides[r.IntN(5)]
		pictures, greatest := make([]sim.Example, 2+r.IntN(5)), 0.0
		for i := range pictures {
			pictures[i].Label = 1
			for range grid.Cells() {
				pictures[i].X = append(pictures[i].X, float64(r.IntN(8)-1))
			}
		}
		training := pictures[1:]
		for _, p := range training {
			greatest = max(greatest, slices.Max(p.X))
		}
		space := pictureSpace(t, training, grid, side)
		var want, got []string
		for row := range max(1, grid.Height-side+1) {
			for column := range max(1, grid.Width-side+1) {
				for _, p := range training {
					want = append(want, fmt.Sprintf("%2d %2d %s", row, column, sight(p.X, grid, greatest, column, row, side)))
				}
			}
		}
		all, err := space.Over(pictures)
		if err != nil {
			t.Fatal(err)
		}
		for j, d := range space.Detectors() {
			got = append(got, fmt.Sprintf("%2d %2d %s", d.Row, d.Column, d))
			for i, p := range pictures {
				if there := sight(p.X, grid, greatest, d.Column, d.Row, side) == d.String(); all.Features(i)[j] != map[bool]float64{true: 1}[there] {
					t.Fatalf("%v on %v gives %v", got[j], p.X, all.Features(i)[j])
				}
			}
		}
		slices.Sort(want)
		if slices.Sort(got); !slices.Equal(got, slices.Compact(want)) {
			t.Fatalf("%v, window %d: %q, want %q", grid, side, got, want)
		}
	}
}

// The brute force knows nothing of detectors. It tries every choice of one unit at each place of a window
// on a row of three cells, and every threshold. A unit may give any of a few whole numbers for each pattern.
func TestAWindowsVerdictIsThatOfTryingEveryChoiceOfUnits(t *testing.T) {
	grid := sim.Grid{Width: 3, Height: 1}
	for side, levels := range map[int]int{1: 4, 2: 4, 3: 2} {
		places, patterns := 4-side, 1<<side
		solvable := map[int]bool{} // A labelling has a bit for each of the eight pictures.
		outputs := make([]int, places*patterns)
		for more := true; more; more = countOn(outputs, levels) {
			var scores [8]int
			for picture := range scores {
				for place := range places {
					scores[picture] += outputs[place*patterns+picture>>place%patterns]
				}
			}
			for threshold := range places*levels + 1 {
				labelling := 0
				for picture, score := range scores {
					if score >= threshold {
						labelling |= 1 << picture
					}
				}
				solvable[labelling] = true
			}
		}
		for labelling := range 256 {
			var pictures []sim.Example
			for picture := range 8 {
				pictures = append(pictures, sim.Example{X: []float64{float64(picture & 1), float64(picture >> 1 & 1), float64(picture >> 2)}, Label: labelling>>picture&1*2 - 1})
			}
			if got := separable(t, pictureSpace(t, pictures, grid, side)); got != solvable[labelling] {
				t.Errorf("window %d, labelling %08b: separable is %v", side, labelling, got)
			}
		}
		// There are 104 threshold functions of three bits. A window of 2 fixes the middle cell, and leaves 14 functions of two, twice.
		if want := map[int]int{1: 104, 2: 14 * 14, 3: 256}[side]; len(solvable) != want {
			t.Errorf("window %d solves %d labellings, want %d", side, len(solvable), want)
		}
	}
}

// countOn adds 1 to a number's digits, and returns false when they are all 0 again.
func countOn(digits []int, base int) bool {
	for i := range digits {
		digits[i] = (digits[i] + 1) % base
		if digits[i] > 0 {
			return true
		}
	}
	return false
}

// Here the units are all the patterns that there could be, seen or not, on grids with more than one row.
func TestAWindowsVerdictIsThatOfEveryPossiblePattern(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	met := map[bool]int{}
	for range 80 {
		grid, side := sim.Grid{Width: 2 + r.IntN(2), Height: 2 + r.IntN(2)}, 1+r.IntN(2)
		var pictures, spelledOut []sim.Example
		for _, bits := range r.Perm(1 << grid.Cells())[:min(1<<grid.Cells(), 6+r.IntN(70))] {
			picture := sim.Example{Label: 2*r.IntN(2) - 1}
			for j := range grid.Cells() {
				picture.X = append(picture.X, float64(bits>>j&1))
			}
			features := sim.Example{Label: picture.Label}
			for row := range grid.Height - side + 1 {
				for column := range grid.Width - side + 1 {
					pattern, units := 0, make([]float64, 1<<(side*side))
					for cell := range side * side {
						pattern = 2*pattern + int(picture.X[(row+cell/side)*grid.Width+column+cell%side])
					}
					units[pattern] = 1
					features.X = append(features.X, units...)
				}
			}
			pictures, spelledOut = append(pictures, picture), append(spelledOut, features)
		}
		plain, err := sim.NewSpace(spelledOut, len(spelledOut[0].X), sim.FeatureMap{}, sim.Float64)
		if err != nil {
			t.Fatal(err)
		}
		want := separable(t, plain)
		if got := separable(t, pictureSpace(t, pictures, grid, side)); got != want {
			t.Fatalf("%v, window %d: separable is %v on %v", grid, side, got, pictures)
		}
		met[want]++
	}
	if min(met[true], met[false]) < 15 {
		t.Errorf("the verdicts were %v", met)
	}
}

func TestWhatAWindowCannotHaveIsRefusedWithItsReason(t *testing.T) {
	pair, all := dataset.Digits{Positive: 3, Negative: 8}.Examples(), dataset.Digits{Positive: 8, Negative: dataset.Rest}.Examples()
	for _, c := range []struct {
		pictures []sim.Example
		m        sim.FeatureMap
		want     string
	}{
		{pair, sim.FeatureMap{Grid: sim.Grid{Width: 8, Height: 7}}, "is 56, but the number of inputs is 64"},
		{pair, sim.FeatureMap{Grid: sim.Grid{Width: 64, Height: 1}}, "from 1 to 32"},
		{pair, sim.FeatureMap{Window: 2}, "needs a grid"},
		{pair, sim.FeatureMap{Grid: digitGrid, Window: -1}, "from 1 to 32"},
		{pair, sim.FeatureMap{Grid: digitGrid, Window: 2, Scale: sim.Centre}, "with scaling"},
		{pair, sim.FeatureMap{Grid: digitGrid, Window: 2, Lift: []sim.Product{{0, 1}}}, "with lifted features or hidden units"},
		{all[:700], sim.FeatureMap{Grid: digitGrid, Window: 4}, "more than 4096 detectors"},
		{all, sim.FeatureMap{Grid: digitGrid, Window: 3}, "more than 2225 detectors"},
	} {
		if _, err := sim.NewSpace(c.pictures, 64, c.m, sim.Float64); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v, want %q", c.m, err, c.want)
		}
	}
}

func ExampleSpace_Detectors() {
	pictures := []sim.Example{{X: []float64{1, 1, 0}, Label: 1}, {X: []float64{1, 1, 1}, Label: -1}}
	space, _ := sim.NewSpace(pictures, 3, sim.FeatureMap{Grid: sim.Grid{Width: 3, Height: 1}, Window: 2}, sim.Float64)
	for j, d := range space.Detectors() {
		fmt.Println("column", d.Column, "pattern", d, "gives", space.Features(0)[j], space.Features(1)[j])
	}
	// Output:
	// column 0 pattern ## gives 1 1
	// column 1 pattern #. gives 1 0
	// column 1 pattern ## gives 0 1
}
