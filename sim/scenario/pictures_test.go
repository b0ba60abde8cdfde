package scenario_test

import (
	_ "embed"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

//go:embed testdata/version2-pictures.json
var frozenPictures string

func TestPicturesAreReadAndWrittenBackByteForByte(t *testing.T) {
	s := decode(t, frozenPictures)
	firstThree := []float64{0, 0, 7, 15, 13, 1, 0, 0, 0, 8, 13, 6, 15, 4, 0, 0}
	if p := s.Points; len(p) != 5 || !slices.Equal(p[0].X[:16], firstThree) || p[0].Label != 1 || p[1].Label != -1 ||
		!slices.Equal(p[3].X[:11], []float64{1, 16, 0, 0, 0, 0, 0, 0, 0, 35, 9}) || s.Inputs() != 64 || len(s.Detectors) == 0 {
		t.Errorf("read %+v", s)
	}
	if got := string(file(t, s)); got != frozenPictures {
		t.Errorf("got\n%s", got)
	}
}

func TestAnyEditsOfTheDigitsComeBackFromALink(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 13))
	for range 20 {
		s := decode(t, `{"version": 2, "grid": "8x8", "digits": "4,9"}`)
		for range r.IntN(12) {
			i := r.IntN(len(s.Points))
			point := sim.Example{X: slices.Clone(s.Points[i].X), Label: s.Points[i].Label}
			switch r.IntN(4) {
			case 0:
				point.Label = -point.Label
			case 1:
				point.X[r.IntN(64)] += []float64{1, 0.5, -20, 36}[r.IntN(4)]
			}
			s.Points = slices.Insert(slices.Delete(s.Points, i, i+r.IntN(2)), r.IntN(len(s.Points)), point)
		}
		link, err := s.Link("")
		if err != nil || len(link) > 2000 {
			t.Fatalf("%d characters: %v", len(link), err)
		}
		if back, err := scenario.DecodeLink(link); err != nil || !reflect.DeepEqual(back, s) {
			t.Fatalf("%v: %s", err, file(t, s))
		}
	}
}

func TestLargePicturesFitALink(t *testing.T) {
	s := scenario.New(1024)
	s.Grid = sim.Grid{Width: 32, Height: 32}
	for i := range 60 {
		picture := sim.Example{X: make([]float64, 1024), Label: 1}
		for j := range 32 {
			picture.X[(i+j*(1+i%33))%1024] = 1
		}
		s.Points = append(s.Points, picture)
	}
	link, err := s.Link("")
	if back, _ := scenario.DecodeLink(link); err != nil || !reflect.DeepEqual(back, s) {
		t.Errorf("%d characters: %v", len(link), err)
	}
}

func TestMistakesInPicturesAreNamed(t *testing.T) {
	const two = `"grid": "2x1", "points": [{"x": [0, 1], "label": 1}, `
	for keys, want := range map[string]string{
		`"grid": "8"`:   "as in 8x8",
		`"grid": "0x5"`: "from 1 to 32",
		`"grid": "2x2", "names": {"inputs": ["a"]}`:                           "the number of inputs is 1",
		`"grid": "2x1", "window": 33`:                                         "from 1 to 32",
		`"digits": "1,1"`:                                                     "two different ones",
		`"points": [{"rows": ["#."], "label": 1}]`:                            "needs a “grid”",
		two + `{"rows": ["#", "."], "label": 1}]`:                             "point 2: its rows do not fill a 2 × 1 grid",
		two + `{"rows": ["#█"], "label": 1}]`:                                 "point 2: “█” is not a cell",
		two + `{"rows": ["#."]}]`:                                             "point 2: the label is 0",
		two + `{"rows": ["#."], "x": [1, 0], "label": 1}]`:                    "point 2: give “x”",
		`"points": [{"digits": [1, 2]}]`:                                      "among the 0",
		`"digits": "3,8", "points": [{"digits": [1, 358]}]`:                   "among the 357",
		`"digits": "3,8", "points": [{"digits": [2]}]`:                        "a first and a last",
		`"digits": "3,8", "points": [{"digits": [1, 2], "label": 1}]`:         "“digits” alone",
		`"digits": "3,8", "points": [{"digits": [1, 9]}, {"digits": [9, 9]}]`: "point 10: “digits” must",
	} {
		_, err := scenario.Decode([]byte(`{"version": 2, `+keys+`}`), nil)
		wantError(t, keys, err, want)
	}
	_, err := scenario.Decode([]byte(`{"version": 1, "points": [{"rows": ["#."], "label": 1}]}`), nil)
	wantError(t, "version 1", err, `no key "rows"`)
}

func TestAModelWithAWindowKeepsItsPictures(t *testing.T) {
	s := scenario.New(2)
	s.Grid, s.Window = sim.Grid{Width: 2, Height: 1}, 1
	s.Points = []sim.Example{{X: []float64{0.5, 0}, Label: 1}, {X: []float64{0, 0.5}, Label: -1}}
	if model, ok := scenario.DecodeModel(strings.NewReader(string(file(t, s)))); !ok || len(model.Points) != 2 {
		t.Errorf("%v: %v", ok, model.Points)
	}
}

func TestTheDigitsAreWhole(t *testing.T) {
	var counts []int
	ink := 0.0
	for digit := range 10 {
		count := 0
		for _, picture := range (dataset.Digits{Positive: digit, Negative: dataset.Rest}).Examples() {
			if picture.Label == 1 {
				count++
				for j, value := range picture.X {
					ink += float64((j+1)*(digit+1)) * value
				}
			}
		}
		counts = append(counts, count)
	}
	if !slices.Equal(counts, []int{178, 182, 177, 183, 181, 182, 181, 179, 174, 180}) || ink != 98958279 {
		t.Errorf("%v pictures, with the checksum %.0f", counts, ink)
	}
}
