package source

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim/scenario"
)

// trained runs a preset, with settings changed in the table's order, for a few epochs.
func trained(preset, flags string) (scenario.Scenario, error) {
	var changes []setting.Change
	for _, row := range setting.All() {
		for flag := range strings.FieldsSeq(flags) {
			if value, found := strings.CutPrefix(flag, row.Name+"="); found {
				changes = append(changes, row.To(value))
			}
		}
	}
	s, _, err := Override(must(Scenario(Input{Preset: preset}, Options{})), changes)
	if err != nil {
		return s, err
	}
	_, run, err := learners.Open(s)
	if err != nil {
		return s, err
	}
	run.Advance(run.StepsTo(3))
	return learn.Saved(s, run), nil
}

func TestEverySettingHasAMeaningUnderASlope(t *testing.T) {
	for _, rule := range []string{"delta", "logistic"} {
		for _, c := range []struct {
			preset, flags    string
			learning, weighs int // So many hidden units learn, and the output unit has so many weights.
		}{
			{"worked", "", 0, 2}, {"xor", "hidden=3", 3, 3}, {"xor", "hidden=9 activation=step", 0, 9}, {"xor", "lift=x1*x2", 0, 3},
			{"xor-network", "hidden=8 activation=relu order=shuffled tie=negative", 8, 8}, {"xor-network", "hidden=none", 0, 2},
			{"xor-network", "use-bias=false", 2, 2}, {"xor-network", "fixed-bias=true", 2, 2}, {"xor-network", "hidden=1,2,3 weights=4 bias=5", 1, 1},
			{"belt", "scale=standardise hold-out=0.3 hidden=2", 2, 2}, {"digits", "hidden=8", 8, 8}, {"connected", "window=9", 0, 4},
		} {
			s, err := trained(c.preset, "rule="+rule+" rate=0.01 "+c.flags)
			if err != nil || s.Run.Epochs != 3 || s.Run.Updates != s.Run.Steps || len(s.Run.Hidden) != c.learning || len(s.Run.W) != c.weighs {
				t.Fatalf("%s %v: %v, %+v", rule, c, err, s.Run)
			}
			var file bytes.Buffer
			must(0, s.Write(&file))
			if read := must(scenario.Decode(file.Bytes(), nil)); fmt.Sprint(read.Run) != fmt.Sprint(s.Run) || len(setting.Changed(s, read)) > 0 || read.Aside != s.Aside {
				t.Errorf("%s %v comes back as %+v", rule, c, read)
			}
			if model, ok := scenario.DecodeModel(&file); ok != (s.Grid.Cells() == 0) || ok && fmt.Sprint(model.Run.Hidden) != fmt.Sprint(s.Run.Hidden) {
				t.Errorf("%s %v: the model is %+v", rule, c, model.Run)
			}
		}
	}
}

func TestASettingWithNoMeaningIsRefusedWhenItIsAskedFor(t *testing.T) {
	for flags, want := range map[string]string{
		"rule=logistic arithmetic=exact":     "float64 only",
		"rule=delta learner=pocket":          "pocket and averaged",
		"rule=delta margin=1":                "updates on every example",
		"rule=logistic order=random-mistake": "picks only mistakes",
		"rule=logistic order=batch":          "a batch",
		"rule=delta loss=log":                "only the rule logistic",
		"loss=squared":                       "only the rule logistic",
		"rule=logistic activation=tanh":      "there are none",
		"rule=logistic hidden=9":             "at most 8",
		"rule=logistic hidden=2 lift=x1*x2":  "contradict",
		"rule=logistic window=1 hidden=2":    "window",
	} {
		if _, err := trained("letters", flags); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
}
