package report_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn/perceptron"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomScenario draws every setting. Tenths make ties, on which the two
// arithmetics and the two rules part.
func randomScenario(r *rand.Rand) scenario.Scenario {
	s := scenario.New(1 + r.IntN(3))
	s.Title, s.Note, s.Names.Inputs[0], s.Names.Positive = hostile, hostile, hostile, hostile
	s.Settings = sim.Settings{Rule: sim.Rule(r.IntN(3)), Tie: sim.Tie(r.IntN(2)), Order: sim.Order(r.IntN(5)), Learner: sim.Learner(r.IntN(3)),
		Rate: []float64{1, 0.1, 0.003}[r.IntN(3)], NoBias: r.IntN(4) == 0, Seed: r.Uint64()}
	s.FixedBias, s.Notation = !s.NoBias && r.IntN(3) == 0, scenario.Notation(r.IntN(3))
	if s.Rule == sim.PlusMinus {
		s.Margin = []float64{0, 0.1, 1}[r.IntN(3)]
	}
	s.Arithmetic, s.Scale, s.HoldOut = sim.Arithmetic(r.IntN(2)), sim.Scale(r.IntN(3)), []float64{0, 0, 0.3}[r.IntN(3)]
	switch r.IntN(4) {
	case 0:
		s.Lift = []sim.Product{{0, s.Inputs() - 1}, {0, 0}}
	case 1:
		s.Hidden = []sim.Weights{sim.RandomWeights(s.Inputs(), r.Uint64()), sim.RandomWeights(s.Inputs(), r.Uint64())}
	}
	if r.IntN(2) == 0 {
		s.Start = sim.RandomWeights(s.Dim(s.Inputs()), r.Uint64())
	}
	for range r.IntN(12) {
		point := sim.Example{Label: 2*r.IntN(2) - 1}
		for range s.Inputs() {
			point.X = append(point.X, []float64{float64(r.IntN(21)-10) / 10, r.Float64() * 100}[r.IntN(8)/7])
		}
		s.Points = append(s.Points, point)
	}
	if r.IntN(6) == 0 {
		return randomPictures(r, s)
	}
	return s
}

// combinations counts the rules with their margins, the ties, the kinds of bias, the orders and the arithmetics together.
const combinations = 5 * 2 * 3 * 5 * 2

// withCombination gives a scenario the conventions with this number, so that none is left to chance.
func withCombination(s scenario.Scenario, number int) scenario.Scenario {
	next := func(choices int) (choice int) {
		choice, number = number%choices, number/choices
		return choice
	}
	rule, bias := next(5), next(3)
	s.Rule = []sim.Rule{sim.PlusMinus, sim.PlusMinus, sim.PlusMinus, sim.ZeroOne, sim.SignedError}[rule]
	s.Margin = []float64{0, 0.1, 1, 0, 0}[rule]
	s.NoBias, s.FixedBias = bias == 1, bias == 2
	s.Tie, s.Order, s.Arithmetic = sim.Tie(next(2)), sim.Order(next(5)), sim.Arithmetic(next(2))
	return s
}

// randomPictures gives a scenario grey pictures, and a window that may be larger than they are.
func randomPictures(r *rand.Rand, s scenario.Scenario) scenario.Scenario {
	s.FeatureMap, s.Start = sim.FeatureMap{Grid: sim.Grid{Width: 1 + r.IntN(3), Height: 1 + r.IntN(3)}, Window: 1 + r.IntN(3)}, sim.Weights{}
	s.Names.Inputs = make([]string, s.Grid.Cells())
	for i := range s.Points {
		s.Points[i].X = nil
		for range s.Inputs() {
			s.Points[i].X = append(s.Points[i].X, float64(r.IntN(6)-1))
		}
	}
	return must(s.Fitted())
}

func TestPythonPrintsTheSameWeights(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var programs, wants []string
	for i := range 2 * combinations {
		s := withCombination(randomScenario(r), i)
		split, run, err := s.Open()
		if err != nil {
			t.Fatal(err)
		}
		run.Advance(r.IntN(30))
		if i%3 == 0 {
			s.Rate, s.Learner = 0.7, sim.Learner(r.IntN(3))
			run = must(run.Amend(split.Training, s.Settings, run.Weights()))
		}
		state := run.State()
		s.Run = &state
		more := r.IntN(120)
		run.Advance(more)

		var program strings.Builder
		if err := report.Python(&program, s, state.Steps+more); err != nil {
			t.Fatal(err)
		}
		if says := strings.Contains(program.String(), "starts from its saved state"); says != state.Amended {
			t.Errorf("program %d: amended is %v, and it says %v", i, state.Amended, says)
		}
		programs, wants = append(programs, program.String()), append(wants, expectedOutput(s, split, run))
	}
	wantOutputs(t, programs, wants)
}

// randomEdit changes a point, the weights, or any setting of the table that has a menu or a switch.
func randomEdit(r *rand.Rand, s scenario.Scenario) map[string]any {
	if row := setting.All()[r.IntN(len(setting.All()))]; row.Effect > setting.None && row.Effect < setting.Restarts && !row.OwnCommand {
		values := row.Choices
		if row.Name == "rule" {
			values = values[:3] // The others have a slope, and begin the run again.
		}
		if row.Control == setting.Switch {
			return map[string]any{"type": row.Name, "value": r.IntN(2) == 0}
		} else if values == nil {
			values = []string{"1", "2", "3"}
		}
		return map[string]any{"type": row.Name, "value": values[r.IntN(len(values))]}
	}
	x := make([]float64, s.Inputs())
	x[0] = float64(r.IntN(21)-10) / 10
	kind := []string{"add", "move", "relabel", "erase", "reorder", "weight"}[r.IntN(6)]
	return map[string]any{"type": kind, "index": r.IntN(3), "x": x, "label": 2*r.IntN(2) - 1, "value": r.IntN(4)}
}

func TestPythonMakesTheEditsOfASavedRun(t *testing.T) {
	r, edits := rand.New(rand.NewPCG(3, 4)), 0
	var programs, wants []string
	for range 150 {
		l := must(lab.New(randomScenario(r), lab.Options{}))
		for range 8 {
			_ = l.Do(lab.Seek(l.StepCount() + 1 + r.IntN(15)))
			l.Settle()
			for range r.IntN(3) {
				if c, err := lab.Decode(must(json.Marshal(randomEdit(r, l.Setup())))); err == nil {
					_ = l.Do(c) // Some edits do not fit the scenario.
				}
			}
		}
		var file, program bytes.Buffer
		if err := l.Scenario().Write(&file); err != nil {
			t.Fatal(err)
		}
		l.Close()
		s := must(scenario.Decode(file.Bytes(), nil))
		record := must(timeline.Open(perceptron.Learner{}, s)).Replayed(func() bool { return true })
		split, run, _ := s.Open()
		steps := run.Progress().Steps + r.IntN(20)
		run.Advance(steps - run.Progress().Steps)
		if err := errors.Join(record.Timeline.Lost, report.PythonWithEdits(&program, s, record, steps)); err != nil {
			t.Fatalf("%v in\n%s", err, &file)
		}
		if strings.Contains(program.String(), "saved state") {
			t.Fatalf("this does not begin with step 1:\n%s", &program)
		}
		edits += strings.Count(program.String(), "# The edit after step")
		programs, wants = append(programs, program.String()), append(wants, expectedOutput(s, split, run))
	}
	if edits < 300 {
		t.Errorf("only %d edits were made", edits)
	}
	wantOutputs(t, programs, wants)
}

func wantOutputs(t *testing.T, programs, wants []string) {
	t.Helper()
	compareOutputs(t, programs, wants, func(got, want string) bool { return got == want })
}

func compareOutputs(t *testing.T, programs, wants []string, same func(got, want string) bool) {
	t.Helper()
	folder := t.TempDir()
	var files []string
	for i, program := range programs {
		files = append(files, filepath.Join(folder, fmt.Sprint(i, ".py")))
		if err := os.WriteFile(files[i], []byte(program), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const runAll = "import runpy, sys\nfor file in sys.argv[1:]:\n    runpy.run_path(file)\n    print('---')"
	output, err := exec.Command("python3", append([]string{"-c", runAll}, files...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("python3: %v\n%s", err, output[max(0, len(output)-1000):])
	}
	for i, got := range strings.SplitN(string(output), "---\n", len(wants)+1)[:len(wants)] {
		if got = normalise(got); !same(got, normalise(wants[i])) {
			t.Fatalf("%s\nprinted %s\n   want %s", programs[i], got, normalise(wants[i]))
		}
	}
}

func expectedOutput(s scenario.Scenario, split scenario.Split, run *sim.Run) string {
	result := run.Result()
	w, b := result.Floats()
	text := fmt.Sprintln("steps:", run.Progress().Steps, "updates:", run.Progress().Updates, "weights:", w, "bias:", b)
	if s.Notation == scenario.Threshold && !s.NoBias {
		text += fmt.Sprintln("threshold:", 0-b)
	}
	if s.Arithmetic == sim.Exact {
		text += "as fractions:"
		for _, n := range result.W {
			text += " " + n.Rat().RatString()
		}
		text += " " + result.B.Rat().RatString()
	}
	text += fmt.Sprintln(" correct:", s.Tie.Correct(split.Training, result), "of", split.Training.Len())
	if s.HoldOut > 0 {
		text += fmt.Sprintln("held out, correct:", s.Tie.Correct(split.Test, result), "of", split.Test.Len())
	}
	return text
}

// normalise spells each number as Go does, which keeps all of its bits.
func normalise(output string) string {
	words := strings.FieldsFunc(output, func(r rune) bool { return strings.ContainsRune(" \r\n[],", r) })
	for i, word := range words {
		if f, err := strconv.ParseFloat(word, 64); err == nil {
			words[i] = fmt.Sprint(f)
		}
	}
	return strings.Join(words, " ")
}

func TestPythonHoldsOutNoAddedDigit(t *testing.T) {
	l := labtest.Play(t, "digits", `"step", {"type":"erase","index":1}, {"type":"add","label":1,"x":[1`+strings.Repeat(",0", 63)+`]}, "step"`)
	var program strings.Builder
	if err := report.PythonWithEdits(&program, l.Scenario(), l.Record(), 2); err != nil {
		t.Fatal(err)
	}
	var want []string
	for i, held := range l.Split().Held {
		if held {
			want = append(want, fmt.Sprint(i))
		}
	}
	text := program.String()
	last, _, _ := strings.Cut(text[strings.LastIndex(text, "HELD = set(["):], "]")
	if got := strings.Join(strings.Fields(strings.ReplaceAll(last, ".0", "")), " "); got != "HELD = set(["+strings.Join(want, ", ") {
		t.Errorf("the program has %s, and the lab %v", got, want)
	}
}
