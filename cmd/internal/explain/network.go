package explain

import (
	"math"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// Network is the diagram of a network whose hidden units learn, and the arithmetic of one phase of its step.
// A phase shows no number of a later one.
type Network struct {
	Heading string `json:"heading"`
	Phase   string `json:"phase"` // It is empty unless there is a step to walk through.
	Posed   bool   `json:"posed"`
	Count   int    `json:"count"` // of the hidden units
	Full    bool   `json:"full"`  // No more hidden units can be added.

	Description   string    `json:"description"` // It stands in for the diagram.
	Columns       [3][]Node `json:"columns"`     // These are the inputs, the hidden units and the output.
	Outcome       []string  `json:"outcome"`     // These lines stand under the output.
	Misclassified bool      `json:"misclassified"`

	Lead      string     `json:"lead"`
	Equations []Equation `json:"equations"`
	Chain     *Chain     `json:"chain"`
	Effect    string     `json:"effect"`

	WeightsTitle string        `json:"weightsTitle"`
	Units        []NetworkUnit `json:"units"` // The output unit is the last.
	// Near is the number of the input that is on show with its neighbours, if the others are folded.
	Near string `json:"near"`
}

// Node is an input or a unit in the diagram.
type Node struct {
	Kind  string `json:"kind"` // "input", "unit", "delta", or "constant" for a bias's input and the folded inputs
	Name  string `json:"name"`
	Value string `json:"value"`
}

// NetworkUnit lists a unit's weights, one for each node of the column before it.
type NetworkUnit struct {
	Title   string       `json:"title"`
	Weights []Connection `json:"weights"`
}

// Connection is one weight of a network: an edge of the diagram, and a field.
type Connection struct {
	Unit   int    `json:"unit"` // Unit and Input are those of lab.Edge. Input is −1 for the folded inputs, which have no field.
	Input  int    `json:"input"`
	Name   string `json:"name"`
	Route  string `json:"route"` // "x₂ → h₁"
	Before string `json:"before"`
	Change string `json:"change"` // Before and Change are empty until the update.
	Value  string `json:"value"`

	Label string  `json:"label"` // It stands on the edge, where there is room.
	Pull  float64 `json:"pull"`  // It is the weight as a share of the largest one, or of 1 if that is more.
	// Chosen marks the weight that the Chain is of, and OnPath the weights through which it reaches the output, itself included.
	Chosen bool `json:"chosen"`
	OnPath bool `json:"onPath"`
}

// A network of up to wholeInputs inputs shows them all. A wider one shows keptInputs in a row, and folds the rest into one.
const wholeInputs, keptInputs = 4, 3

// Every edge has room for its weight if there are at most labelledUnits hidden units, of at most labelledEdges edges each.
const labelledUnits, labelledEdges = 2, 4

// A walker words one phase of a network's step.
type walker struct {
	Notation
	lab.Walk
	// The step is nil with no example. That of a probe holds only the forward pass.
	step    *sim.Step
	solved  bool        // The step's results may be shown.
	weights learn.Units // These are on the edges and in the fields.
	inputs  []int       // Each is the input of a node of the first column, or foldedInputs.
}

const foldedInputs = -1

// NetworkOf returns nil unless the lab's hidden units learn. It explains the probe at some inputs, if they are given,
// and else the posed step or the last. There is no probe while a weight is being typed.
func NetworkOf(l *lab.Lab, probe []float64, typing bool) *Network {
	n, current := Of(l), l.Model().Units()
	if !n.Setup.HiddenLearns() {
		return nil
	}
	w := walker{Notation: n, Walk: l.Walk(), weights: current}
	w.Phase = lab.ForwardPhase
	d := &Network{Count: len(current.Hidden), Full: len(current.Hidden) >= sim.MaxLearningUnits, Lead: n.T("network.idle"), WeightsTitle: n.T("network.weights")}
	posed, last := l.Posed(), l.LastStep()
	switch {
	case l.Playing():
		d.Lead = n.T("network.playing") // Nobody can read so many numbers while they change, and they are slow to draw.
	case probe != nil && !typing:
		w.step = forwardPass(l, probe)
		w.solved = w.step != nil
		d.Heading = n.T("step.probe", "place", n.Tuple(sim.FloatWeights(probe, 0).W...))
	case posed != nil:
		w.step = &posed.Step
		d.Posed = true
		d.Heading = n.T("step.predict", "point", posed.Point+1, "glyph", Glyph(posed.Label))
		d.Lead = n.T("network.guess", "target", n.target(posed.Label))
	case last != nil:
		w.step, w.solved, w.Phase = &last.Step, true, l.Walk().Phase
		d.Phase = w.Phase.String()
		d.Heading = n.T("network.heading", "step", last.Number, "point", last.Point+1, "glyph", Glyph(last.Label))
		if w.Phase == lab.UpdatePhase {
			d.Heading += n.T("network.heading.new")
			d.WeightsTitle = n.T("network.weights.update")
			break
		}
		d.Heading += n.T("network.heading.old")
		w.weights, d.WeightsTitle = last.From.Units(), n.T("network.weights.before")
	}
	w.foldInputs(d)
	if w.Phase == lab.UpdatePhase && !w.Picked {
		w.Chosen = w.movedWeight()
	}
	w.drawNodes(d)
	w.listWeights(d)
	if w.solved {
		w.explainPhase(d)
	}
	return d
}

// foldInputs picks the inputs that get a node. They depend only on the user's choice, so a field stays the same weight's.
func (w *walker) foldInputs(d *Network) {
	count := w.Setup.Inputs()
	from, to := 0, count
	if count > wholeInputs {
		from = min(w.Near-w.Near%keptInputs, count-keptInputs)
		to = from + keptInputs
		d.Near = w.Float(float64(w.Near + 1))
	}
	for j := from; j < to; j++ {
		w.inputs = append(w.inputs, j)
	}
	if count > wholeInputs {
		w.inputs = append(w.inputs, foldedInputs)
	}
	if !w.Setup.NoBias {
		w.inputs = append(w.inputs, count)
	}
}

func (w walker) drawNodes(d *Network) {
	constant := Node{Kind: "constant", Value: w.BiasInput()}
	for _, j := range w.inputs {
		node := Node{Kind: "input", Name: "x" + Subscript(j+1)}
		switch {
		case j == foldedInputs:
			node = Node{Kind: "constant", Name: w.More(Fold{Rest: w.Setup.Inputs() - keptInputs}), Value: "…"}
		case j == w.Setup.Inputs():
			node = constant
		case w.step != nil:
			node.Value = w.glance(w.step.Slope.Inputs[j].Float(), 3)
		}
		d.Columns[0] = append(d.Columns[0], node)
	}
	unit := func(symbol, index string, output, delta float64) Node {
		switch {
		case !w.solved:
			return Node{Kind: "unit", Name: symbol + index}
		case w.Phase >= lab.BackwardPhase:
			return Node{"delta", "δ" + index, w.glance(delta, 4)}
		}
		return Node{"unit", symbol + index, w.glance(output, 3)}
	}
	results := sim.SlopeStep{Hidden: make([]sim.HiddenStep, d.Count)}
	if w.solved {
		results = *w.step.Slope
	}
	for k, h := range results.Hidden {
		d.Columns[1] = append(d.Columns[1], unit("h", Subscript(k+1), h.Output, h.Delta))
	}
	if !w.Setup.NoBias {
		d.Columns[1] = append(d.Columns[1], constant)
	}
	d.Columns[2] = []Node{unit(w.outputSymbol(), "", results.Output, results.Delta)}
	d.Description = w.T("network.describe", "inputs", w.Setup.Inputs(), "units", d.Count, "activation", w.Setup.Activation.String())
}

// update returns a weight before the step, its change and the weight after.
func (w walker) update(e lab.Edge) (before, change, after float64) {
	unit := sim.HiddenStep{Before: w.step.Before, Corrections: w.step.Corrections, After: w.step.After}
	if e.Unit != lab.OutputUnit {
		unit = w.step.Slope.Hidden[e.Unit]
	}
	return w.shownWeight(unit.Before, e.Input), w.shownWeight(unit.Corrections, e.Input), w.shownWeight(unit.After, e.Input)
}

// movedWeight returns a hidden weight on show that the step changed, if there is one. A chain that ends in 0 teaches little.
func (w walker) movedWeight() lab.Edge {
	for k := range w.Setup.Hidden {
		for _, j := range append([]int{w.Near}, w.inputs...) {
			if j == foldedInputs {
				continue
			}
			if _, change, _ := w.update(lab.Edge{Unit: k, Input: j}); change != 0 {
				return lab.Edge{Unit: k, Input: j}
			}
		}
	}
	return w.Chosen
}

func (w walker) listWeights(d *Network) {
	for k := range d.Count {
		unit := NetworkUnit{Title: w.T("page.hidden.unit", "unit", k+1)}
		for _, j := range w.inputs {
			unit.Weights = append(unit.Weights, w.connection(lab.Edge{Unit: k, Input: j}, "h"+Subscript(k+1)))
		}
		d.Units = append(d.Units, unit)
	}
	output := NetworkUnit{Title: w.T("network.output-unit")}
	for k := range d.Columns[1] {
		output.Weights = append(output.Weights, w.connection(lab.Edge{Unit: lab.OutputUnit, Input: k}, w.outputSymbol()))
	}
	d.Units = append(d.Units, output)

	largest := 1.0
	for _, unit := range d.Units {
		for _, c := range unit.Weights {
			largest = max(largest, math.Abs(c.Pull))
		}
	}
	for _, unit := range d.Units {
		for i, c := range unit.Weights {
			// Rounding away from 0 keeps the sign of a small weight.
			unit.Weights[i].Pull = math.Copysign(math.Ceil(10*(math.Abs(c.Pull)/largest))/10, c.Pull)
		}
	}
}

func (w walker) connection(e lab.Edge, to string) Connection {
	c := Connection{Unit: e.Unit, Input: e.Input}
	if e.Input == foldedInputs {
		return c
	}
	c.Name, c.Route = w.EdgeName(e), w.source(e)+" → "+to
	c.Pull = w.shownWeight(unitOf(w.weights, e.Unit), e.Input)
	c.Value = w.Number(sim.Float(c.Pull))
	updating := w.Phase == lab.UpdatePhase
	if updating {
		before, change, _ := w.update(e)
		c.Before, c.Change = w.Number(sim.Float(before)), w.withSign(sim.Float(change))
		if w.Setup.FixedBias && w.isBias(e) {
			c.Change = w.T("step.fixed")
		}
		c.Chosen = e == w.Chosen
		c.OnPath = c.Chosen || e.Unit == lab.OutputUnit && e.Input == w.Chosen.Unit
	}
	roomy := len(w.Setup.Hidden) <= labelledUnits && len(w.inputs) <= labelledEdges
	if e.Unit == lab.OutputUnit || roomy || c.Chosen {
		c.Label = w.glance(c.Pull, 2)
	}
	return c
}
