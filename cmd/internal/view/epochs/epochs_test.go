package epochs

import (
	"fmt"
	"math"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestTheChartsUpdatesAddUp(t *testing.T) {
	chart := historyOf(labtest.Play(t, "belt", `"finish"`))
	total, before := 0.0, 0
	for _, s := range chart.samples {
		total += s.updates * float64(s.epoch-before)
		before = s.epoch
	}
	if math.Round(total) != 29870 || before != 11976 || len(chart.samples) > 120 {
		t.Errorf("%d samples up to epoch %d hold %v updates", len(chart.samples), before, total)
	}
}

func TestWhatItSays(t *testing.T) {
	viewtest.Says(t, View, "welcome", `"finish"`,
		"Epoch 1: misclassified 2, updates 5.", "Epoch 4: misclassified 0, updates 0.")
	viewtest.Says(t, View, "xor", `{"type":"epochs","value":1000000}`,
		"misclassified 2, updates 4.", "Each mark stands for")
}

func TestEachLossIsTheOneThatTheLabHasAtThatEpoch(t *testing.T) {
	for _, preset := range []string{"logistic", "xor-network"} {
		l := labtest.Play(t, preset, `{"type":"hold-out","value":0.3}, {"type":"epochs","value":30}, {"type":"seek","value":33},
			{"type":"weight","index":0,"value":-2}, {"type":"epochs","value":2000}`)
		samples := historyOf(l).samples
		if samples[0].epoch != 0 || len(samples) < 60 {
			t.Fatalf("%s has the samples %v", preset, samples)
		}
		for i, s := range samples {
			seek, _ := lab.Decode(fmt.Appendf(nil, `{"type":"go-to-epoch","value":%d}`, s.epoch))
			if err := l.Do(seek); err != nil {
				t.Fatal(err)
			}
			l.Settle()
			if training, test := l.Loss(); training != s.loss || test != s.testLoss || historyOf(l).past != i+1 {
				t.Fatalf("%s: the sample %v should have the losses %v and %v, and be the last of %d", preset, s, training, test, historyOf(l).past)
			}
		}
	}
}

func TestWhatItSaysOfTheLoss(t *testing.T) {
	viewtest.Says(t, View, "logistic", `"epoch"`, "Epoch 0: mean loss 0.6931, misclassified 10.")
	viewtest.Says(t, View, "logistic", `{"type":"hold-out","value":0.3}`, "held-out loss 0.6931")
	viewtest.Says(t, View, "belt", `{"type":"rule","value":"delta"}, {"type":"rate","value":0.01}, "finish"`, "loss too large to compute", "diverged in epoch 25.")
}
