package pad

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func line(coordinates ...float64) (s Stroke) {
	for pair := range slices.Chunk(coordinates, 2) {
		s.Path = append(s.Path, shape.Pt(pair[0], pair[1]))
	}
	return s
}

func rows(d Drawing) (text string) {
	for j := range d.X {
		if j > 0 && j%d.Width == 0 {
			text += "/"
		}
		text += map[bool]string{true: "#", false: "."}[d.Inked(j)]
	}
	return text
}

func TestAStrokeInksTheCellsThatItCrosses(t *testing.T) {
	bar, stem, eraser := line(0.1, 0.1, 0.9, 0.1), line(0.5, 0.1, 0.5, 0.9), line(0.1, 0.1, 0.5, 0.1)
	eraser.Erases = true
	for want, strokes := range map[string][]Stroke{
		"###/.#./.#.": {bar, stem}, // The stem begins on ink, and does not erase.
		"#.#/.../...": {bar, line(0.5, 0.1, 0.52, 0.12)},
		"..#/.#./.#.": {bar, stem, eraser},
		"#../.#./..#": {line(0.1, 0.12, 0.9, 0.93)},
		".../###/...": {line(0.1, 0.34, 0.9, 0.34)},
		"..#/..#/..#": {line(7, -7, 7, 7)},
	} {
		if got := rows(drawn(Paper{sim.Grid{Width: 3, Height: 3}, 0, 1}, strokes...)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestThePenGrowsWithTheGrid(t *testing.T) {
	for side, want := range map[int]int{5: 1, 19: 1, 28: 2, 32: 3} {
		for _, y := range []float64{0.5, 1} {
			d := drawn(Paper{sim.Grid{Width: side, Height: side}, 0, 1}, line(0, y, 1, y))
			if got := strings.Count(rows(d), "#"); got%side != 0 || got == 0 || got > want*side || y < 1 && got != want*side {
				t.Errorf("a line across %d cells at %v inks %d", side, y, got)
			}
		}
	}
}

func TestThePaperSpansThePicturesValues(t *testing.T) {
	for want, x := range map[[2]float64][]float64{{0, 1}: {0, 0}, {-1, 1}: {-1, 1}, {0, 255}: {3, 255}, {-2, 0}: {-2, -1}, {-1e308, 1e308}: {1e308, -1e308}} {
		s := scenario.New(2)
		s.Grid, s.Points = sim.Grid{Width: 2, Height: 1}, []sim.Example{{X: x, Label: 1}}
		if d := PaperOf(s).Empty().With(true, 1); [2]float64(d.X) != want || rows(d) != ".#" {
			t.Errorf("%v gives %v", x, d.X)
		}
	}
}

func TestThePenTravelsOnlySoFar(t *testing.T) {
	long := line(slices.Repeat([]float64{0, 0.5, 1, 0.5}, 30)...)
	d := drawn(digitPaper, long)
	if !digitPaper.Empty().HasRoomFor(long) || d.HasRoomFor(long) || !d.HasRoomFor(Stroke{long.Path, true}) {
		t.Error("there should be room for one such stroke, and for the eraser after it")
	}
}
