package explain

import (
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Advice is a sentence, with buttons that act on it. It is empty if there is nothing to advise.
type Advice struct {
	Text    string   `json:"text"`
	Actions []Action `json:"actions"`
	Aside   bool     `json:"aside"` // It cures nothing and can wait, so it must not cover the arithmetic of the step on show.
}

// Action is a button's words and its command, with the keys of docs/page-api.md.
type Action struct {
	Text  string    `json:"text"`
	Type  string    `json:"type"`
	Name  string    `json:"name,omitempty"`
	Value any       `json:"value,omitempty"`
	X     []float64 `json:"x,omitempty"`
}

// buttons lists, for each piece of advice, the buttons that may go with it. Each has the id of its text.
var buttons = map[string][]Action{
	"verdict.rounding-loop":     {useExact},
	"advice.rounding":           {useExact},
	"advice.zero-start.exact":   {randomStart},
	"advice.zero-start.float64": {randomStart},
	"advice.stopped": {
		{Text: "advice.more-updates", Type: "updates", Value: "none"},
		{Text: "advice.more-steps", Type: "steps", Value: "none"},
	},
	"advice.fixed-cycle": {freeTheBias},
	"advice.fixed-bias":  {freeTheBias},
	"advice.slow": {
		{Text: "advice.centre", Type: "scale", Value: "centre"},
		{Text: "advice.standardise", Type: "scale", Value: "standardise"},
		{Text: "advice.shuffle", Type: "order", Value: "shuffled"},
		{Text: "page.finish", Type: "finish"},
	},
	"advice.impossible": {
		useBias,
		freeTheBias,
		useNetwork,
		addProduct,
		widenWindow,
		{Text: "advice.pocket", Type: "learner", Value: "pocket"},
	},
	"advice.mapped": {showSpace},
	"advice.next":   {{Text: "advice.xor", Type: "preset", Name: "xor"}},
	"advice.bend":   {useNetwork},
	"advice.hidden": {useNetwork},

	"advice.overshoot":       {lowerRate, standardise},
	"advice.diverged":        {lowerRate, standardise, anotherStart, {Text: "page.zero-start", Type: "zero-weights"}},
	"advice.loss-grown":      {lowerRate, standardise},
	"advice.equal-units":     {anotherStart},
	"advice.dead-units":      {anotherStart, {Text: "advice.use-tanh", Type: "activation", Value: "tanh"}},
	"advice.origin":          {useBias},
	"advice.held-bias":       {useBias, freeTheBias},
	"advice.long-steps":      {lowerRate, standardise},
	"advice.stuck":           {useBias, freeTheBias, standardise, lowerRate, raiseRate, anotherStart, anotherUnit},
	"advice.one-unit":        {anotherUnit},
	"advice.hidden-space":    {showSpace},
	"advice.least-loss":      {standardise, lowerRate, raiseRate, {Text: "advice.use-logistic", Type: "rule", Value: "logistic"}},
	"advice.loss-flat":       {standardise, lowerRate, raiseRate},
	"advice.mistakes-remain": {useNetwork, addProduct, widenWindow},
}

var (
	useExact    = Action{Text: "page.use-exact", Type: "arithmetic", Value: "exact"}
	useBias     = Action{Text: "page.use-bias", Type: "use-bias", Value: true}
	freeTheBias = Action{Text: "advice.free-bias", Type: "fixed-bias", Value: false}
	randomStart = Action{Text: "page.random-start", Type: "random-weights"}
	useNetwork  = Action{Text: "advice.network", Type: "network"}
	addProduct  = Action{Text: "advice.lift", Type: "lift", Value: []string{"x1*x2"}}
	anotherUnit = Action{Text: "advice.another-unit", Type: "hidden"}
	showSpace   = Action{Text: "advice.space", Type: "view", Value: map[string]string{"panel": "space"}}
	widenWindow = Action{Text: "advice.window", Type: "window"}

	// The weights that a wrong rate has led to are no place to go on from, so these begin the run again.
	lowerRate    = Action{Text: "advice.lower-rate", Type: "restart"}
	raiseRate    = Action{Text: "advice.raise-rate", Type: "restart"}
	standardise  = Action{Text: "advice.standardise-and-restart", Type: "restart"}
	anotherStart = Action{Text: "advice.another-start", Type: "random-weights"}
)

// offers are the pieces of advice that only invite the user to try something else.
var offers = []string{"advice.bend", "advice.hidden", "advice.mapped", "advice.mistakes-remain", "advice.rate-matters"}

// Advise says what to try next. A button that has a row among the Remedies is offered only while that holds.
func Advise(l *lab.Lab) Advice {
	f := factsOf(l)
	id := f.First(advice)
	a := Of(l).advice(id, f)
	a.Aside = hasSlope(f) && stepped(f) && !playing(f) && slices.Contains(offers, id)
	return a
}

func (n Notation) advice(id string, f *Facts) Advice {
	if id == "" {
		return Advice{}
	}
	a := Advice{Text: n.T(id, append(n.descentFigures(f.descent), "count", f.Progress.Epochs)...)}
	for _, button := range buttons[id] {
		if slices.ContainsFunc(f.rows(Remedies), func(r row) bool { return r.id == button.Text && !r.holds(f) }) {
			continue
		}
		a.Actions = append(a.Actions, n.fill(button, f))
	}
	return a
}

// fill gives a button its words, and its value if that depends on the state.
func (n Notation) fill(button Action, f *Facts) Action {
	rate := f.descent.suited
	switch button.Text {
	case "advice.window": // A window of 1 sees no more than a cell does.
		button.Value = max(1, n.Setup.Window) + 1
	case "advice.another-unit":
		button.Value = len(n.Setup.Hidden) + 1
	case "advice.lower-rate", "advice.raise-rate":
		button.Value = map[string]string{"rate": strconv.FormatFloat(rate, 'g', -1, 64)}
	case "advice.standardise-and-restart":
		rate = f.standardisedRate()
		changes := map[string]string{"scale": "standardise", "rate": strconv.FormatFloat(rate, 'g', -1, 64)}
		if hiddenLearns(f) { // The units' lines were drawn through the points as they were.
			changes["hidden"] = strconv.Itoa(len(n.Setup.Hidden))
		}
		button.Value = changes
	}
	button.Text = n.T(button.Text, "value", button.Value, "rate", rate)
	return button
}

// Fence offers the line that course notes draw on the belt: a part is accepted up to a width of 22 mm.
func Fence(l *lab.Lab) Advice {
	n := Of(l)
	if factsOf(l).First(fences) == "" {
		return Advice{}
	}
	mean, sigma := l.Split().Training.Scaling(0)
	bias, _ := strconv.ParseFloat(strconv.FormatFloat((22-mean)/sigma, 'g', 6, 64), 64)
	m := l.Measurement()
	if m != nil && m.Separates && l.Model().Units().Output.Equal(sim.FloatWeights([]float64{-1, 0}, bias)) {
		return Advice{Text: n.T("advice.fence.tried", "bound", n.Updates(m.Bound), "best", n.Updates(l.Verdict().Bound))}
	}
	return Advice{Text: n.T("advice.fence"), Actions: []Action{{Text: n.T("advice.fence.try"), Type: "weights", X: []float64{-1, 0, bias}}}}
}
