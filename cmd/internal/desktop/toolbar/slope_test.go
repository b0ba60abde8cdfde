package toolbar

import (
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

func TestTheMenusAndTheAdviceWorkWithASlope(t *testing.T) {
	w := openPlain(t, "xor")
	w.click("network", "rules", "rules/loss", "loss.squared", "rules", "rules/activation", "activation.relu")
	if s := w.app.Lab().Setup(); !s.HiddenLearns() || s.Loss != sim.SquaredLoss || s.Activation != slope.ReLU {
		t.Errorf("the menus gave %+v and %v", s.Settings, s.Activation)
	}
	if w.click("rules", "rules/arithmetic", "arithmetic.exact"); !w.shows("works in float64") {
		t.Error("exact arithmetic is not refused with its reason")
	}
	w.click("presets", "preset belt-delta", "epoch")
	if w.click("restart standardise"); w.app.Lab().Setup().Scale != sim.Standardise || w.app.State().Steps != 0 {
		t.Error("the button does not standardise")
	}
	if w.click("undo", "restart"); w.app.State().Rate != 0.00003 || w.app.Lab().Setup().Scale != sim.Unscaled {
		t.Errorf("the button for a smaller rate gave %g", w.app.State().Rate)
	}
	w.checkLayout()
	w.checkOverlays()
}
