package weights

import (
	"math"
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestTheSolutionsAtABiasAreTrue(t *testing.T) {
	kinds := map[string]int{}
	for seed := range uint64(80) {
		l := viewtest.RandomLine(t, seed, `{}`)
		_, b := l.Model().Units().Output.Floats()
		found := solve(l)
		kinds[found.kind]++
		if found.kind == "exist" {
			wrong := viewtest.Mistakes(l, found.one[0], found.one[1], b)
			if wrong > 0 {
				t.Errorf("seed %d: the solution makes %d mistakes", seed, wrong)
			}
			continue
		}
		for k := range 41 * 41 {
			w1, w2 := float64(k%41-20)+0.013, float64(k/41-20)+0.007
			if viewtest.Mistakes(l, w1, w2, b) == 0 {
				t.Fatalf("seed %d: %q, but (%v, %v) is a solution", seed, found.kind, w1, w2)
			}
		}
	}
	if kinds["exist"] == 0 || kinds["never"] == 0 || kinds[""] > 0 {
		t.Errorf("the seeds gave %v", kinds)
	}
}

func TestXORIsAClosedLoopInWeightSpace(t *testing.T) {
	loop := pathOf(labtest.Play(t, "xor", `{"type":"epochs","value":3}`)).loop
	if len(loop) != 4 || loop[0] != loop[3] {
		t.Fatalf("the loop is %v", loop)
	}
	for _, corner := range []scene.Place{{0, 0}, {0, 1}, {1, 1}} {
		if !slices.Contains(loop, corner) {
			t.Errorf("%v is not in %v", corner, loop)
		}
	}
}

func TestTheRegionOfSolutionsHasTheTrueCorners(t *testing.T) {
	// At b = −3, AND asks for w₁ < 3, w₂ < 3 and w₁ + w₂ > 3.
	l := labtest.Play(t, "and", `{"type":"weights","x":[5,5,-3]}, {"type":"view","value":{"panel":"weights"}}`)
	var found solutions
	var camera scene.Camera
	probe := &scene.View{Draw: func(p *scene.Panel) {
		c := p.NewChart(p.Area, [4]float64{-6, 6, -6, 6}, false, "w₁", "w₂")
		found, camera = solutionsIn(c), c.Camera
	}}
	new(scene.Scene).Draw(l, scene.Options{Area: shape.Box(0, 0, 860, 520), Theme: shape.Light(), View: probe})
	var corners []scene.Place
	for _, at := range found.polygon {
		x := camera.Place(at)
		corners = append(corners, scene.Place{math.Round(x[0] * 1000), math.Round(x[1] * 1000)})
	}
	for _, want := range []scene.Place{{3000, 0}, {0, 3000}, {3000, 3000}} {
		if len(corners) != 3 || !slices.Contains(corners, want) {
			t.Fatalf("the corners are %v thousandths", corners)
		}
	}
}

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "xor", `"epoch"`,
		"No weights separate the classes")
	viewtest.Says(t, View, "belt", `"finish"`,
		"There are solutions at b = 3772")
	viewtest.Says(t, View, "belt", `{"type":"weights","x":[1,1,-5000]}`,
		"no (w₁, w₂) separates")
	viewtest.Says(t, View, "xor", `{"type":"view","value":{"hideVerdict":true}}`,
		"solutions are hidden")
}

func TestTheBeltsPathIsShownByAShortTrend(t *testing.T) {
	belt := pathOf(labtest.Play(t, "belt", `"finish"`))
	trend := belt.trend()
	if !belt.long() || len(trend) > trendPlaces+2 || trend[0] != (scene.Place{}) || !slices.Contains(belt.fine, trend[len(trend)-1]) {
		t.Errorf("the trend is %v", trend)
	}
	if pathOf(labtest.Play(t, "and", `"finish"`)).long() {
		t.Error("AND's path should be drawn whole")
	}
}
