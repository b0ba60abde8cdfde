package explain

import (
	"strconv"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// Advice is a sentence, with buttons that act on it. It is empty if there is nothing to advise.
type Advice struct {
	Text    string   `json:"text"`
	Actions []Action `json:"actions"`
}

// Action is a button's words and its command, with the keys of docs/page-api.md.
type Action struct {
	Text  string    `json:"text"`
	Type  string    `json:"type"`
	Name  string    `json:"name,omitempty"`
	Value any       `json:"value,omitempty"`
	X     []float64 `json:"x,omitempty"`
}

// offer adds a button, if it would be of use.
func (a *Advice) offer(useful bool, text, command string, value any) {
	if useful {
		a.Actions = append(a.Actions, Action{Text: text, Type: command, Value: value})
	}
}

// Advise says what to try next. The first case that holds is taken.
func Advise(l *lab.Lab) (a Advice) {
	n, p, step := Of(l), l.Progress(), l.LastStep()
	s := n.Setup
	stuck := outcome(l) == proof.Inseparable && p.Status != sim.Converged && (p.Status == sim.Cycling || p.Epochs >= 10)
	switch {
	case p.Status == sim.Overflowed:
		a.Text = n.T("advice.overflow")
	case p.Status == sim.Cycling && outcome(l) == proof.Separable:
		a.Text = n.T("verdict.rounding-loop")
		a.offer(true, n.T("page.use-exact"), "arithmetic", "exact")
	case step != nil && step.HangsOnRounding && !l.Playing():
		a.Text = n.T("advice.rounding")
		a.offer(true, n.T("page.use-exact"), "arithmetic", "exact")
	case l.RateJustSet() && s.Start.IsZero() && !p.Amended && len(s.Points) > 0:
		a.Text = n.T("advice.zero-start." + s.Arithmetic.String())
		a.offer(true, n.T("page.random-start"), "random-weights", nil)
	case isSlow(l):
		a.Text = n.T("advice.slow", "count", p.Epochs)
		a.offer(s.Scale == sim.Unscaled && !s.NoBias && s.Straight(), n.T("advice.centre"), "scale", "centre")
		a.offer(s.Scale != sim.Standardise && !s.NoBias && s.Straight(), n.T("advice.standardise"), "scale", "standardise")
		a.offer(s.Order == sim.Cyclic, n.T("advice.shuffle"), "order", "shuffled")
		a.offer(true, n.T("page.finish"), "finish", nil)
	case outcome(l) == proof.Inseparable && len(s.Hidden) > 0 && s.Inputs() == 2:
		a.Text = n.T("advice.hidden")
	case stuck && (s.NoBias || s.Straight() && s.Inputs() == 2 || s.Learner == sim.Perceptron):
		a.Text = n.T("advice.impossible")
		a.offer(s.NoBias, n.T("page.use-bias"), "use-bias", true)
		a.offer(s.Straight() && s.Inputs() == 2, n.T("advice.lift"), "lift", []string{"x1*x2"})
		a.offer(s.Learner == sim.Perceptron, n.T("advice.pocket"), "learner", "pocket")
	case p.Status == sim.Converged && !s.Straight() && s.View.Panel != "space":
		a.Text = n.T("advice.mapped")
		a.offer(true, n.T("advice.space"), "view", map[string]string{"panel": "space"})
	case p.Status == sim.Converged && preset.Intact(s) == "welcome":
		a.Text = n.T("advice.next")
		a.Actions = []Action{{Text: n.T("advice.xor"), Type: "preset", Name: "xor"}}
	}
	return a
}

// isSlow reports whether a run that can converge has taken long, or has begun on data whose bound is huge.
func isSlow(l *lab.Lab) bool {
	p := l.Progress()
	return outcome(l) == proof.Separable && p.Status == sim.Running && (p.Epochs >= 20 || p.Epochs >= 2 && l.Verdict().Bound > 1e5)
}

// Fence offers the line that course notes draw on the belt: a part is accepted up to a width of 22 mm.
func Fence(l *lab.Lab) Advice {
	n := Of(l)
	name := preset.Intact(n.Setup)
	if name != "belt" && name != "belt-centred" || !n.Setup.Straight() || n.Setup.NoBias || outcome(l) != proof.Separable {
		return Advice{}
	}
	mean, sigma := l.Split().Training.Scaling(0)
	bias, _ := strconv.ParseFloat(strconv.FormatFloat((22-mean)/sigma, 'g', 6, 64), 64)
	m := l.Measurement()
	if m != nil && m.Separates && l.Model().Units().Output.Equal(sim.FloatWeights([]float64{-1, 0}, bias)) {
		return Advice{Text: n.T("advice.fence.tried", "bound", n.Updates(m.Bound), "best", n.Updates(l.Verdict().Bound))}
	}
	return Advice{n.T("advice.fence"), []Action{{Text: n.T("advice.fence.try"), Type: "weights", X: []float64{-1, 0, bias}}}}
}
