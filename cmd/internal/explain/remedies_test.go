package explain

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/sim"
)

func do(t *testing.T, l *lab.Lab, message string) {
	t.Helper()
	c, err := lab.Decode([]byte(message))
	if err == nil {
		err = l.Do(c)
	}
	if err != nil {
		t.Fatal(message, err)
	}
	l.Settle()
}

func press(t *testing.T, l *lab.Lab, button Action) {
	t.Helper()
	message, _ := json.Marshal(button)
	do(t, l, string(message))
}

func buttonTexts(a Advice) (texts []string) {
	for _, button := range a.Actions {
		texts = append(texts, strings.ReplaceAll(button.Text, "\u00a0", " "))
	}
	return texts
}

func TestTheBeltDivergesAndTheAdviceSaysWhy(t *testing.T) {
	for _, c := range []struct{ commands, headline string }{
		{`"epoch"`, "The loss has grown"}, {`"finish"`, "Diverged: the numbers are too large"},
	} {
		l := labtest.Play(t, "belt-delta", c.commands)
		advice := Advise(l)
		if got := Announce(l, Host{}).Text; got != c.headline || !strings.Contains(advice.Text, "η\u00a0>\u00a00.000368.") {
			t.Errorf("after %s: %q, %q", c.commands, got, advice.Text)
		}
		if got, want := buttonTexts(advice), []string{"Start again with η = 0.00003", "Standardise, with η = 0.01"}; !slices.Equal(got, want) {
			t.Errorf("after %s the buttons are %q, want %q", c.commands, got, want)
		}
	}
}

func TestALowerRateAfterDivergenceStillOffersANewStart(t *testing.T) {
	l := labtest.Play(t, "belt-delta", `"finish", {"type":"rate","value":0.001}, {"type":"rate","value":0.0001}`)
	if got, buttons := Announce(l, Host{}).Text, buttonTexts(Advise(l)); got != "The loss has grown" || !slices.Contains(buttons, "Start again with η = 0.00003") {
		t.Errorf("%q, with the buttons %q", got, buttons)
	}
}

func TestUnitsThatLongStepsMadeEqualAreBlamedOnTheRate(t *testing.T) {
	l := labtest.Play(t, "xor-network", useDelta+`,{"type":"epochs","value":50000}`)
	if got := Advise(l).Text; !equalUnits(factsOf(l)) || !strings.HasPrefix(got, "The steps may be too long") {
		t.Errorf("the hidden units are %v, and the advice is %q", l.Model().Units().Hidden, got)
	}
}

func TestTheRemediesCure(t *testing.T) {
	const relu = `,{"type":"hidden","value":3},{"type":"activation","value":"relu"}`
	models := []string{useDelta, useDelta + `,{"type":"lift","value":["x1^2"]}`, useDelta + `,{"type":"use-bias","value":false}`,
		useDelta + `,{"type":"hidden","value":4}`, useDelta + relu, useLogistic, useLogistic + relu}
	pressed := map[bool]int{}
	for _, name := range []string{"belt", "iris", "iris-4", "fruit", "fraud", "and", "welcome", "letters"} {
		for _, model := range models {
			for _, rate := range []float64{0.01, 1, 10} {
				story := fmt.Sprintf(`%s,{"type":"rate","value":%g},{"type":"epochs","value":150}`, model, rate)
				l := labtest.Play(t, name, story)
				if f := factsOf(l); !diverged(f) && !lossGrown(f) {
					continue
				}
				buttons := slices.DeleteFunc(Advise(l).Actions, func(a Action) bool { return a.Type != "restart" })
				if len(buttons) == 0 {
					t.Errorf("%s, %s: no remedy goes with %q", name, story, Advise(l).Text)
				}
				for _, button := range buttons {
					press(t, l, button)
					before, _ := l.Loss()
					do(t, l, `{"type":"epochs","value":150}`)
					if !separable(factsOf(l)) || name == "belt" && l.Setup().Scale == sim.Unscaled {
						before *= 1.05 // The start may be about as good as any weights are, and the raw belt is slow at every rate.
					}
					if after, _ := l.Loss(); l.Progress().Status != sim.Running || l.Progress().Epochs != 150 || !(after < before) {
						t.Errorf("%s, %s, then %q: the loss went from %g to %g in %+v", name, story, button.Text, before, after, l.Progress())
					}
					pressed[l.Setup().Scale == sim.Standardise]++
					do(t, l, `"undo"`)
				}
			}
		}
	}
	if pressed[false] < 50 || pressed[true] < 30 {
		t.Errorf("too few buttons were pressed: %v", pressed)
	}
}

// Each case presses one button of the advice, and must then get all correct.
func TestTheButtonsLeadToARunThatGetsAllCorrect(t *testing.T) {
	for _, c := range []struct{ preset, commands, says, button string }{
		{"xor", `"reset"`, "A hidden layer that learns", "Let a hidden layer learn"},
		{"xor", `"finish"`, "More epochs cannot", "Let a hidden layer learn"},
		{"fraud", useLogistic + `,{"type":"rate","value":0.01},"finish"`, "must leave a mistake", "Let a hidden layer learn"},
		{"xor-stuck", longRun, "may be stuck", "Try another start"},
		{"xor-stuck", longRun, "may be stuck", "Add a hidden unit"},
		{"xor-network", `{"type":"use-bias","value":false},"step"`, "always scores 0", "Use a bias"},
		{"xor-zeros", `"epoch"`, "units 1 and 2 have the same weights", "Try another start"},
		{"xor-network", `{"type":"activation","value":"relu"},{"type":"unit","index":1,"x":[-1,-1,-1]}`, "Dead hidden units: h₂.", "Use tanh"},
		{"belt-delta", `"finish"`, "too large", "Standardise, with η = 0.01"},
		{"delta", `{"type":"rate","value":0.00001},{"type":"epochs","value":50}`, "lowers the loss, not the count", "Start again, faster: η = 0.05"},
	} {
		l := labtest.Play(t, c.preset, c.commands)
		advice := Advise(l)
		i := slices.Index(buttonTexts(advice), c.button)
		if i < 0 || !strings.Contains(advice.Text, c.says) {
			t.Errorf("%s, %s: the advice is %q, with %q", c.preset, c.commands, advice.Text, buttonTexts(advice))
			continue
		}
		press(t, l, advice.Actions[i])
		do(t, l, longRun)
		if got := Announce(l, Host{}); !strings.HasPrefix(got.Text, "All correct") {
			t.Errorf("%s, %s, then %q: %+v", c.preset, c.commands, c.button, got)
		}
	}
}

func TestOnlyAFastRunOnManyPointsQuotesTheLossOfItsLastEpoch(t *testing.T) {
	l := labtest.PlayOn(t, labtest.Table(manyPoints+1, 2), useLogistic+`,"epoch",{"type":"seek","value":5100},{"type":"speed","value":10}`)
	now, _ := l.Loss()
	if shownLoss(l) != now {
		t.Errorf("paused, the loss is given as %g, and is %g", shownLoss(l), now)
	}
	if do(t, l, `"play"`); shownLoss(l) != l.LastMark().Loss || shownLoss(l) == now {
		t.Errorf("playing, the loss is given as %g, and was %g", shownLoss(l), l.LastMark().Loss)
	}
}

func TestTheVerdictOfANetworkIsNotProvedAgainAsItLearns(t *testing.T) {
	l := labtest.Play(t, "xor-network", `{"type":"fixed-bias","value":true}`)
	before := l.Verdict()
	do(t, l, longRun)
	if f := Verdict(l); before == nil || l.Verdict() != before || !strings.Contains(f.Lead, "about the inputs") {
		t.Errorf("the verdict was %p and is %p: %+v", before, l.Verdict(), f)
	}
}
