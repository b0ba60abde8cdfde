package report_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// with changes settings, which are given as name=value.
func with(s scenario.Scenario, changes ...string) scenario.Scenario {
	for _, change := range changes {
		name, value, _ := strings.Cut(change, "=")
		must(0, setting.Named(name).To(value).Apply(&s))
	}
	return s
}

// slopeScenario goes through the objectives and the hidden layers by number, and draws the rest.
// The fourth kind of rule is a threshold rule, under which every hidden unit stays fixed.
func slopeScenario(r *rand.Rand, number int) scenario.Scenario {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	s := scenario.New(1 + r.IntN(3))
	for range 4 + r.IntN(6) {
		x, _ := sim.RandomWeights(s.Inputs(), r.Uint64()).Floats()
		s.Points = append(s.Points, sim.Example{X: x, Label: 2*r.IntN(2) - 1})
	}
	s = with(s, strings.Fields([]string{"rule=delta", "rule=logistic", "rule=logistic loss=squared", "rule=zero-one"}[number%4])...)
	s = with(s, "rate=0.05", "seed="+fmt.Sprint(number), "order="+pick("cyclic", "shuffled"), "scale="+pick("none", "centre", "standardise"),
		"hold-out="+pick("0", "0.3"), pick("use-bias=true", "use-bias=true", "use-bias=false", "fixed-bias=true"))
	if activation := []string{"", "step", "sigmoid", "tanh", "relu"}[number/4%5]; activation != "" {
		s = with(s, "activation="+activation, "hidden="+pick("1", "2", "3"))
	}
	return with(s, "weights=random")
}

func slopeOutput(s scenario.Scenario, split scenario.Split, run learn.Trainer) (text string) {
	o := report.OutcomeOf(s, split, run)
	if o.Status == "diverged" {
		text = fmt.Sprintln("diverged at step", o.Steps+1)
	}
	text += fmt.Sprintln("steps:", o.Steps)
	if o.Loss == nil {
		text += fmt.Sprintln("updates:", o.Updates)
	}
	text += fmt.Sprintln("weights:", o.Weights, "bias:", o.Bias)
	if s.Notation == scenario.Threshold && !s.NoBias {
		text += fmt.Sprintln("threshold:", 0-o.Bias)
	}
	for k := range s.Conditions().Hidden {
		text += fmt.Sprintln("hidden unit", k+1, "weights:", o.Hidden[k].Weights, "bias:", o.Hidden[k].Bias)
	}
	if o.Loss != nil {
		text += fmt.Sprintln("loss:", float64(*o.Loss))
	}
	text += fmt.Sprintln("correct:", o.Correct, "of", o.Examples)
	if o.Test != nil {
		text += fmt.Sprintln("held out, correct:", o.Test.Correct, "of", o.Test.Examples)
	}
	return text
}

// nearlySame lets the last digits of each number differ.
func nearlySame(got, want string) bool {
	a, b := strings.Fields(got), strings.Fields(want)
	for i := range min(len(a), len(b)) {
		x, _ := strconv.ParseFloat(a[i], 64)
		y, err := strconv.ParseFloat(b[i], 64)
		if a[i] != b[i] && (err != nil || !(math.Abs(x-y) <= 1e-10*max(1, math.Abs(y)))) {
			return false
		}
	}
	return len(a) == len(b)
}

func TestPythonFollowsASlope(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	var programs, wants []string
	diverged := 0
	for i := range 120 {
		s := slopeScenario(r, i)
		if i%20 == 0 {
			s.Rate = 1e6
		}
		split, run, err := learners.Open(s)
		must(run, err).Advance(200)
		var program strings.Builder
		must(0, report.Python(&program, s, report.StepsTried(run.Progress())))
		if says := strings.Contains(program.String(), "last digits may differ"); says != (i%4 < 3 || i/4%5 > 1) {
			t.Errorf("the note on the last digits is %v in\n%s", says, &program)
		}
		if run.Progress().Status == sim.Diverged {
			diverged++
		}
		programs, wants = append(programs, program.String()), append(wants, slopeOutput(s, split, run))
	}
	if diverged < 3 {
		t.Errorf("only %d runs diverged", diverged)
	}
	compareOutputs(t, programs, wants, nearlySame)
}

func TestPythonMakesTheEditsOfANetwork(t *testing.T) {
	r, typedUnits := rand.New(rand.NewPCG(7, 8)), 0
	var programs, wants []string
	for i := range 100 {
		if i%4 == 3 {
			continue
		}
		l := must(lab.New(slopeScenario(r, i), lab.Options{}))
		for range 6 {
			_ = l.Do(lab.Seek(l.StepCount() + 1 + r.IntN(9)))
			l.Settle()
			unit, bias := sim.RandomWeights(l.Setup().Inputs(), r.Uint64()).Floats()
			edit := []map[string]any{randomEdit(r, l.Setup()), {"type": "unit", "index": 0, "x": append(unit, bias)}, {"type": "rate", "value": 0.02}}[r.IntN(3)]
			if edit["type"] == "rate" {
				edit["value"] = r.Float64() / 10 // At a large rate the last digits soon grow.
			}
			if c, err := lab.Decode(must(json.Marshal(edit))); err == nil && edit["type"] != "rule" {
				_ = l.Do(c) // Some edits do not fit the scenario.
			}
		}
		var file, program bytes.Buffer
		must(0, l.Scenario().Write(&file))
		l.Close()
		s := must(scenario.Decode(file.Bytes(), nil))
		record := must(timeline.Open(learn.Choose(learners.All(), s), s)).Replayed(func() bool { return true })
		split, run, err := learners.Open(s)
		must(run, err).Advance(10)
		must(0, report.PythonWithEdits(&program, s, record, run.Progress().Steps))
		typedUnits += max(0, strings.Count(program.String(), "hidden = [  #")-1)
		programs, wants = append(programs, program.String()), append(wants, slopeOutput(s, split, run))
	}
	if typedUnits < 50 {
		t.Errorf("hidden weights were typed only %d times", typedUnits)
	}
	compareOutputs(t, programs, wants, nearlySame)
}

func traceOf(s scenario.Scenario, format report.Format, steps int) string {
	_, run, err := learners.Open(s)
	var text strings.Builder
	limit := sim.Limit{Epochs: sim.NoLimit, Steps: steps, Updates: sim.NoLimit}
	must(0, report.Trace(&text, s, report.Steps(must(run, err), limit), report.TraceOptions{Format: format}))
	return text.String()
}

func TestLaTeXFitsNetworksAndDivergence(t *testing.T) {
	t.Parallel()
	wide := traceOf(with(labtest.Table(4, 12), "rule=logistic", "hidden=8"), report.LaTeX, 4)
	for _, symbol := range []string{`$w_{8,12}$`, `$\delta_{8}$`, `$v_{8}$`} {
		if !strings.Contains(wide, symbol) {
			t.Errorf("no column is headed %s", symbol)
		}
	}
	typeset(t, wide)
	typeset(t, traceOf(with(labtest.Table(4, 2), "rule=delta", "rate=1e30"), report.LaTeX, 99))
}

func TestAJSONTraceOfDivergenceIsValid(t *testing.T) {
	var rows []map[string]*float64
	must(0, json.Unmarshal([]byte(traceOf(with(labtest.Table(4, 2), "rule=delta", "rate=1e30"), report.JSON, 99)), &rows))
	if last := rows[len(rows)-1]; rows[0]["loss"] == nil || last["loss"] != nil || last["w1"] == nil {
		t.Errorf("the rows run from %v to %v", rows[0], last)
	}
}

func TestATraceListsTypedHiddenWeights(t *testing.T) {
	l := labtest.Play(t, "xor-network", `"step", {"type":"unit","index":1,"x":[7,8,9]}, {"type":"rate","value":0.25}, "step"`)
	var text strings.Builder
	must(0, report.Trace(&text, l.Scenario(), l.Record().StepsAfter(0), report.TraceOptions{}))
	for _, want := range []string{"Before step 1: w11 = 0.5  w12 = 0.4  b1 = -0.1  w21 = 0.9", "w21 = 7  w22 = 8  b2 = 9", ",delta2,rate,w11,", ",17,", ",0.25,"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("no %q in\n%s", want, &text)
		}
	}
}
