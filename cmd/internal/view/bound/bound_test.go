package bound

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestEveryRunStaysBetweenTheCurves(t *testing.T) {
	updates := 0
	for seed := range uint64(160) {
		r := rand.New(rand.NewPCG(seed, 5))
		line := fmt.Sprintf(`{"type":"weights","x":[%.1f,%.1f,%.1f]}`, 9*r.NormFloat64(), 9*r.NormFloat64(), 9*r.NormFloat64())
		edit := []string{`"pause"`, line, `"epoch", ` + line, `"step", {"type":"rate","value":0.3}`}[seed%4]
		rule := []string{`"rule","value":"plus-minus"`, `"rule","value":"zero-one"`, `"rule","value":"signed-error"`, `"rule","value":"plus-minus"}, {"type":"margin","value":9`}[r.IntN(4)]
		commands := fmt.Sprintf(`{"type":%s}, {"type":"order","value":%q}, %s, {"type":"epochs","value":%d}, "back"`,
			rule, []string{"cyclic", "shuffled", "first-mistake", "batch"}[r.IntN(4)], edit, 1+r.IntN(200))
		a := argumentOf(labtest.Play(t, []string{"and", "welcome", "fruit", "belt", "xor"}[seed%5], commands))
		updates += int(a.now()[0])
		for i, s := range a.samples {
			if s[1] < a.least(s[0])-1e-4 || s[1] > a.most(s[0])+1e-9 || a.gain > 0 && s[0] > a.crossing() || i > 0 && s[0] <= a.samples[i-1][0] {
				t.Fatalf("seed %d: the sample %v breaks %+v", seed, s, a.limits)
			}
		}
		if a.gain > 0 && math.Abs(a.least(a.crossing())/a.most(a.crossing())-1) > 1e-9 {
			t.Errorf("seed %d: the curves of %+v do not cross at %v", seed, a.limits, a.crossing())
		}
	}
	if updates < 1000 {
		t.Errorf("the runs made only %d updates", updates)
	}
}

func TestAShortRunHasASampleForEveryUpdate(t *testing.T) {
	samples := argumentOf(labtest.Play(t, "and", `"finish"`)).samples
	if len(samples) != 19 || math.Abs(samples[18][1]-math.Sqrt(3*3+2*2+4*4)) > 1e-12 {
		t.Errorf("the samples are %v", samples)
	}
}

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "and", `"finish"`, "k = 18", "is at most 51.")
	viewtest.Says(t, View, "belt", `"finish"`, "k = 29,870", "is at most 1,355,101.")
	viewtest.Says(t, View, "welcome", `"finish"`, "k = 7", "did not start at 0")
	viewtest.Says(t, View, "and", `"epoch", {"type":"rate","value":0.5}`, "k = 0", "since the last edit")
	viewtest.Says(t, View, "and", `{"type":"margin","value":1}`, "is at most 85.")
	viewtest.Says(t, View, "welcome", `{"type":"fixed-bias","value":true}`, "its bias is fixed")
	viewtest.Says(t, View, "xor", `"epoch"`, "Not linearly separable")
	viewtest.Says(t, View, "and", `{"type":"view","value":{"hideVerdict":true}}`, "Reveal the verdict")
	viewtest.Says(t, View, "and", `{"type":"weights","x":[1e305,0,0]}`, "too large or too small")
}

func TestTheBoundIsNotClaimedForARuleWithASlope(t *testing.T) {
	viewtest.Says(t, View, "delta", `"epoch"`, "This bound is the perceptron's.", "the proof does not apply")
}
