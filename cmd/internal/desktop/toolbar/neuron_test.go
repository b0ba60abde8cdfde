package toolbar

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func (w *window) expect(texts ...string) {
	w.Helper()
	for _, text := range texts {
		if !w.shows(text) {
			w.Errorf("%q is out of sight", text)
		}
	}
}

func TestAWholeStepNeedsNoScrolling(t *testing.T) {
	for _, l := range locale.All() {
		w := open(t, "worked", l, shape.Pt(1180, 700))
		w.click("step")
		v := w.app.Contents()
		w.expect(v.Headline.Text, v.Neuron.Comparison, v.Neuron.Effect, v.Verdict.Headline,
			l.Fill("2 w₁ × {w1} = 1 3 w₂ × {w2} = {product}", "w1", 0.5, "w2", -0.5, "product", -1.5),
			l.Fill("{score} ▲", "score", -0.3),
			l.T("step.after")+l.Fill("{w1} {w2} {b}", "w1", 0.7, "w2", -0.2, "b", 0.3))
	}
}

func TestTheNeuronFollowsTheMouse(t *testing.T) {
	w := openPlain(t, "worked")
	moveTo := func(at shape.Point) {
		w.Pointer(control.Event{Type: "move", X: at.X, Y: at.Y})
		w.frame()
	}
	moveTo(w.app.Camera().Screen([2]float64{4, 1}))
	w.expect("4 w₁ × 0.5 = 2", "1.7 ●")
	moveTo(w.app.Camera().Screen([2]float64{-1, 1}))
	w.expect("−1 w₁ × 0.5 = −0.5", "−0.8 ▲")
	moveTo(w.place("step").Centre())
	w.expect("x₁ w₁ × 0.5")
	if points := w.app.State().Points; len(points) != 1 {
		t.Errorf("the probe left the points %v", points)
	}
}

func TestEveryRemedyOfASlowRunWorks(t *testing.T) {
	for _, l := range locale.All() {
		for id, worked := range map[string]func(scenario.Scenario) bool{
			"scale centre":      func(s scenario.Scenario) bool { return s.Scale == sim.Centre },
			"scale standardise": func(s scenario.Scenario) bool { return s.Scale == sim.Standardise },
			"order shuffled":    func(s scenario.Scenario) bool { return s.Order == sim.Shuffled },
		} {
			w := open(t, "belt", l, shape.Pt(1180, 700))
			w.keys("n")
			w.click(id)
			if !worked(w.app.Lab().Setup()) {
				t.Errorf("%s: %s did nothing. %s", l.Code, id, w.message)
			}
		}
	}
}

func TestTheVerdictOpensItsProof(t *testing.T) {
	w := openPlain(t, "xor")
	w.click("why")
	w.expect("w₁ + w₂ + b < 0", w.app.Contents().Verdict.Clash)
	w.click("why")
	if w.shows("w₁ + w₂ + b < 0") {
		t.Error("the proof stays open")
	}
}

// wideTable has twelve features, whose values have many digits.
func wideTable() scenario.Scenario {
	s := scenario.New(12)
	for i := range 6 {
		point := sim.Example{Label: 1 - 2*(i%2)}
		for j := range 12 {
			point.X = append(point.X, 100*math.Sin(float64(12*i+j+1)))
		}
		s.Points = append(s.Points, point)
	}
	return s
}

func TestALargeNeuronStaysReadable(t *testing.T) {
	for name, change := range map[string]command.Command{
		"hidden": lab.Set(setting.Named("hidden").To("8")),
		"wide":   lab.Open(wideTable()),
	} {
		for _, l := range locale.All() {
			for _, size := range append(sizes, shape.Pt(MinWidth, 700)) {
				t.Run(fmt.Sprint(name, l.Code, size), func(t *testing.T) {
					w := open(t, "iris", l, size)
					if err := w.app.Do(change); err != nil {
						t.Fatal(err)
					}
					w.keys("m", "m")
					w.checkWholeNeuron()
				})
			}
		}
	}
}

func (w *window) checkWholeNeuron() {
	neuron := w.app.Contents().Neuron
	if len(neuron.Wires) != 6 {
		w.Fatalf("the neuron has %d wires", len(neuron.Wires))
	}
	unseen := slices.Concat(neuron.Update[afterRow], []string{neuron.Sum})
	for _, wire := range neuron.Wires {
		if wire.Folded {
			unseen = append(unseen, strings.ReplaceAll(wire.Input+wire.Weight+wire.Product, " ", ""))
		} else {
			unseen = append(unseen, wire.Input+wire.Name+"×"+wire.Weight+wire.Product)
		}
	}
	for scroll := 0; w.scroll >= scroll-1; scroll++ { // The layout holds the scroll back at the end.
		w.scroll = scroll
		w.checkLayout()
		unseen = slices.DeleteFunc(unseen, w.shows)
	}
	if len(unseen) > 0 {
		w.Errorf("scrolling never shows %q", unseen)
	}
}
