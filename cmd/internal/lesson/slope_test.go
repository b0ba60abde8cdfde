package lesson

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// This file checks what the last two lessons claim, in the states that their controls can reach.

func startAt(t *testing.T, id, stepID string, language *locale.Locale) *Session {
	t.Helper()
	s := start(t, id, 0, language)
	ok(t, s.enter(slices.IndexFunc(s.lesson.steps, func(s step) bool { return s.ID == stepID }), language))
	return s
}

// answered returns the lab as the right choice leaves it, but paused.
func answered(t *testing.T, id, stepID string) *lab.Lab {
	t.Helper()
	s := startAt(t, id, stepID, locale.English())
	ok(t, s.Choose(slices.IndexFunc(s.step().Choices, func(c choice) bool { return c.Right })))
	run(t, s.lab, lab.Pause)
	return s.lab
}

func run(t *testing.T, l *lab.Lab, commands ...lab.Command) {
	t.Helper()
	ok(t, perform(l, commands))
	l.Settle()
}

// playOn calls check after each of a hundred steps, and then at ever longer gaps, as far as half an hour of Play goes.
func playOn(t *testing.T, l *lab.Lab, check func() bool) {
	t.Helper()
	moves := slices.Repeat(script{lab.Step}, 100)
	for epochs := 1; epochs < 10_000; epochs *= 2 {
		moves = append(moves, lab.Epochs(epochs), lab.Step)
	}
	for _, move := range moves {
		run(t, l, move)
		if !check() {
			t.Fatalf("at step %d the loss is %v, with %+v", l.StepCount(), meanLoss(l), l.Model().Units())
		}
	}
}

func TestAnswersCountAsPeopleRoundAndTypeThem(t *testing.T) {
	for _, c := range []struct{ step, right, wrong string }{
		{"hidden", "0.5 0,5 .5 0,50 +0.5 1/2", "0.49 1/3"},
		{"score", "1.4 1,40 1.3995 7/5", "1 1.41"},
		{"delta", "-0.8 −0,8 –0.80 -0.802 -0,8021 -4/5", "-0.81 0.8"},
		{"back", "-0.6 -,6 −0,60 -0.602 -0.6016", "-0.59 -1"},
		{"weight", "0.38 0,380 0.3797 0,37968", "0.4 0.39"},
	} {
		for _, language := range locale.All() {
			s := startAt(t, "backprop", c.step, language)
			for i, typed := range strings.Fields(c.right + " " + c.wrong) {
				ok(t, s.Again())
				ok(t, s.Check(typed))
				if s.passed != (i < len(strings.Fields(c.right))) {
					t.Errorf("%s in %s: %q gets %q", c.step, language.Code, typed, s.Card().Reply)
				}
			}
		}
	}
	s := startAt(t, "backprop", "weight", locale.English())
	for _, typed := range []string{"1/0", "1/", "/2", "1/2/3", "w"} {
		if err := s.Check(typed); err == nil || !strings.Contains(err.Error(), typed) || s.misses > 0 {
			t.Errorf("%q gives %v", typed, err)
		}
	}
	for range missesBeforeHelp {
		ok(t, s.Check("7"))
	}
	ok(t, s.Show())
	if reply := s.Card().Reply; !strings.HasPrefix(reply, "The answer is 0.38.") {
		t.Error(reply)
	}
}

// A slip is made once with the rounded numbers of the card, and once with all the digits.
func TestEachSlipOfBackpropagationIsNamed(t *testing.T) {
	sigmoid := func(s float64) float64 { return 1 / (1 + math.Exp(-s)) }
	exact := sigmoid(2.2)
	for _, given := range [][2]float64{{0.9, 0.8}, {exact, sigmoid(3*0.5 - 2*exact + 1.7)}} {
		h2, p := given[0], given[1]
		delta1 := -p * 3 * 0.25
		for name, value := range map[string]float64{
			"hidden.no-bias": sigmoid(0.5*2 + 1*1),
			"score.no-bias":  3*0.5 - 2*h2, "score.sign": 3*0.5 + 2*h2 + 1.7, "score.inputs": 3*2 - 2*1 + 1.7, "score.output": p,
			"delta.reversed": p, "delta.one": 1 - p, "delta.minus": -1 - p, "delta.score": -(3*0.5 - 2*h2 + 1.7),
			"back.no-slope": -p * 3, "back.no-weight": -p * 0.25, "back.half": -p * 3 * 0.5, "back.sign": -delta1,
			"back.other": -p * -2 * 0.25, "back.output": -p * 3 * p * (1 - p),
			"weight.alone": 0.1 * delta1 * 2, "weight.sign": 0.5 - 0.1*delta1*2, "weight.no-input": 0.5 + 0.1*delta1,
			"weight.no-rate": 0.5 + delta1*2, "weight.output": 0.5 + 0.1*-p*2,
		} {
			stepID, _, _ := strings.Cut(name, ".")
			s := startAt(t, "backprop", stepID, locale.English())
			for _, typed := range []float64{value, decimals(2).round(value)} {
				ok(t, s.Check(locale.English().Full(typed)))
				if want := s.lesson.fill(text{id: "lesson.backprop." + name}, locale.English(), nil, 2); s.Card().Reply != want {
					t.Errorf("%s, typed as %v: %q", name, typed, s.Card().Reply)
				}
			}
		}
	}
}

// The page shows a step's numbers only once it is made, so until the last answer nothing may make it.
func TestTheStepByHandIsNotMadeBeforeItsLastAnswer(t *testing.T) {
	for id, ends := range map[string][2]string{"slope": {"rule", "weight"}, "backprop": {"plan", "weight"}} {
		s := startAt(t, id, ends[0], locale.English())
		for {
			offered := s.Allowed().Controls
			if s.lab.StepCount() > 0 || slices.ContainsFunc(offered, func(c string) bool { return c != "neuron" }) {
				t.Fatalf("%s %s has made %d steps, and offers %v", id, s.step().ID, s.lab.StepCount(), offered)
			}
			if s.step().ID == ends[1] {
				break
			}
			if s.passed {
				ok(t, s.Next())
				continue
			}
			answer, _ := s.lesson.value(s.step().Number.Answer, nil)
			ok(t, s.Check(locale.English().Full(answer)))
		}
	}
}

func TestALevelTangentIsOnTheLowestStair(t *testing.T) {
	s, passes := startAt(t, "slope", "descend", locale.English()), 0
	for b := -2.0; b < 2; b += 0.02 {
		run(t, s.lab, scriptOf(t, weights(-1, 1, b))...)
		if s.holds(s.step().Task.Goal) {
			passes++
			if !s.holds([]string{"wrong = 0"}) {
				t.Errorf("b = %v passes with mistakes", b)
			}
		}
	}
	if passes < 25 {
		t.Errorf("only %d places pass", passes)
	}
}

func TestLongStepsDivergeAndEveryAdvisedRateMendsThat(t *testing.T) {
	l := answered(t, "slope", "rate")
	for l.StepCount() < 100 {
		run(t, l, lab.Step)
		if step := l.LastStep().Slope; step.NewLoss <= step.Loss {
			t.Fatalf("step %d does not land higher up: %+v", l.StepCount(), step)
		}
	}
	run(t, l, lab.Epochs(1000))
	if status := l.Progress().Status; status != sim.Diverged {
		t.Errorf("the run is %v", status)
	}
	for _, rate := range []float64{0.3, 0.2, 0.1, 0.03} {
		s := startAt(t, "slope", "tame", locale.English())
		run(t, s.lab, scriptOf(t, commandtest.Message{Type: "epochs", Value: 1000}, commandtest.Message{Type: "rate", Value: rate}, commandtest.Message{Type: "reset"})...)
		for !s.passed && s.lab.StepCount() < 400 {
			run(t, s.lab, lab.Step)
			ok(t, s.Follow())
		}
		if !s.passed {
			t.Errorf("the rate %v leaves the loss at %v", rate, meanLoss(s.lab))
		}
	}
}

func TestOnOverlappingClassesOnlyTheLogisticLineStays(t *testing.T) {
	l := answered(t, "slope", "noisy")
	run(t, l, lab.Epochs(20))
	var angles [2][]float64
	playOn(t, l, func() bool {
		for i, runner := range l.Runners() {
			w := flat(runner.Model.Units().Output)
			angles[i] = append(angles[i], math.Atan2(w[1], w[0])*180/math.Pi)
		}
		return true
	})
	swing := func(i int) float64 { return slices.Max(angles[i]) - slices.Min(angles[i]) }
	if rival := l.Runners()[1].Setup.Rule; rival.HasSlope() || swing(0) > 5 || swing(1) < 30 {
		t.Errorf("the line swings by %v degrees, and that of %v by %v", swing(0), rival, swing(1))
	}
}

func TestOneSigmoidUnitGivesUpOnXOR(t *testing.T) {
	l := answered(t, "slope", "xor")
	run(t, l, lab.Epochs(150))
	playOn(t, l, func() bool {
		return !slices.ContainsFunc(learn.Scores(l.Model(), l.Split().Training), func(s float64) bool { return math.Abs(s) > 0.25 })
	})
}

// hiddenPlaces returns the examples as the output unit sees them.
func hiddenPlaces(l *lab.Lab) (places []sim.Example) {
	space := l.Split().Training
	for i := range space.Len() {
		places = append(places, sim.Example{X: slices.Clone(learn.Features(l.Model(), space, i)), Label: space.Label(i)})
	}
	return places
}

func TestTheHiddenLayerPullsXORApartAndFindsTheGates(t *testing.T) {
	s := startAt(t, "backprop", "space", locale.English())
	space, err := sim.NewSpace(hiddenPlaces(s.lab), 2, sim.FeatureMap{}, sim.Float64)
	ok(t, err)
	if outcome := proof.Analyse(space, true, nil).Outcome; outcome == proof.Separable || outcome == proof.Undecided {
		t.Errorf("the hidden space begins as %v", outcome)
	}
	ok(t, s.Next())
	for !s.passed && s.lab.StepCount() < 400 {
		run(t, s.lab, lab.Step)
		ok(t, s.Follow())
	}
	playOn(t, s.lab, func() bool { return s.passed && s.holds([]string{"wrong = 0"}) })

	ok(t, s.Next())
	for i, place := range hiddenPlaces(s.lab) {
		x := s.lab.Setup().Points[i].X
		if or, and := x[0]+x[1] > 0, x[0]+x[1] > 1; place.X[0] > 0 != or || place.X[1] > 0 != and {
			t.Errorf("%v goes to %v", x, place.X)
		}
	}
}

func TestTheBadStartsNeverRecover(t *testing.T) {
	zeros := answered(t, "backprop", "zeros")
	playOn(t, zeros, func() bool {
		units := zeros.Model().Units()
		all := slices.Concat(flat(units.Hidden[0]), flat(units.Hidden[1]), flat(units.Output)[:2])
		return slices.Min(all) == 0 && slices.Max(all) == 0
	})
	stuck := answered(t, "backprop", "stuck")
	playOn(t, stuck, func() bool { return math.Abs(meanLoss(stuck)-0.69) < 0.03 })
}

func TestTwoUnitsOftenStickAndFourSeldom(t *testing.T) {
	// Each press of a button is written as + if its start learns XOR, and else as a dot.
	var outcomes [2]string
	for button := range outcomes {
		s := startAt(t, "backprop", "more", locale.English())
		for range 40 {
			ok(t, s.Press(button))
			run(t, s.lab, lab.Pause, lab.Epochs(300))
			outcomes[button] += map[bool]string{true: "+", false: "."}[s.holds([]string{"wrong = 0"})]
			if s.spoilt() != "" {
				t.Fatalf("button %d spoils the %s", button+1, s.spoilt())
			}
		}
	}
	two, four := outcomes[0], outcomes[1]
	if strings.Count(two, ".") < 10 || strings.Count(four, ".") > 5 {
		t.Errorf("with two units %s, and with four %s", two, four)
	}
	// A student makes only a few, so the scene's seed is one whose first starts are typical.
	if !strings.Contains(two[:3], "+") || !strings.Contains(two[:3], ".") || strings.Contains(four[:3], ".") {
		t.Errorf("the first starts give %s and %s", two, four)
	}
}

// A reload resumes at a section, with a new lab. It must be the one that Next and Previous give.
func TestEveryWayIntoAStepShowsTheSameLab(t *testing.T) {
	for _, id := range []string{"slope", "backprop"} {
		s := start(t, id, 0, locale.English())
		play(t, s)
		for s.at > 0 {
			ok(t, s.Back())
			resumed, err := Start(s.lesson, s.lesson.sectionOf(s.at), locale.English())
			ok(t, err)
			for resumed.at < s.at {
				ok(t, resumed.Next())
			}
			if s.spoilt() != "" || s.lab.Playing() || !resumed.lab.Model().Units().Equal(s.lab.Model().Units()) || !s.holds(s.step().Facts) {
				t.Errorf("%s %s differs: %+v", id, s.step().ID, s.Card())
			}
		}
	}
}
