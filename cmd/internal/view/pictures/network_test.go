package pictures

import (
	"fmt"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/scene"
)

func TestASlopesSumHoldsCellByCell(t *testing.T) {
	l := labtest.Play(t, "letters", `{"type":"rule","value":"delta"}, {"type":"rate","value":0.15}`)
	againstLabel := 0
	for range 40 {
		do(t, l, lab.Step)
		_, f := drawn(l, scene.Options{Area: laptop, Still: true})
		e := equationOf(f)
		factor := map[string]float64{"+": 1, "−": -1}[e.signs[0]] * e.terms[1].times
		for j, before := range e.terms[0].values {
			if factor == 0 || !near(before+factor*e.terms[1].values[j], l.Model().Units().Output.W[j].Float()) {
				t.Fatalf("step %d, cell %d: the factor %v does not give the new weight", f.Step.Number, j, factor)
			}
		}
		if factor*float64(f.Step.Label) < 0 {
			againstLabel++
		}
	}
	if againstLabel == 0 {
		t.Error("no score was past its target")
	}
}

func TestEachHiddenUnitIsAPictureThatSaysWhatTheStepAdded(t *testing.T) {
	l := labtest.Play(t, "letters", `{"type":"rule","value":"logistic"}, {"type":"hidden","value":3}, "step"`)
	before := l.Model().Units().Hidden
	do(t, l, lab.Step)
	_, f := drawn(l, scene.Options{Area: laptop, Still: true})
	tiles := tilesOf(f)
	if len(tiles) != 4 {
		t.Fatalf("there are %d pictures", len(tiles))
	}
	for k, unit := range tiles[1:] {
		var times float64
		if _, err := fmt.Sscan(strings.NewReplacer("− ", "-", "+ ", "", "−", "-").Replace(unit.change), &times); err != nil {
			t.Fatal(unit.change, err)
		}
		for j, weight := range unit.values {
			if miss := before[k].W[j].Float() + times*tiles[0].values[j] - weight; miss*miss > times*times/1e4 {
				t.Fatalf("unit %d, cell %d: %q is %v out", k, j, unit.change, miss)
			}
		}
		if !strings.HasSuffix(unit.name, f.Digits(f.Step.Slope.Hidden[k].Output, 3)) || !strings.HasSuffix(unit.detail, f.Digits(f.Step.After.W[k].Float(), 3)) {
			t.Errorf("unit %d reads %q, %q", k, unit.name, unit.detail)
		}
	}
}
