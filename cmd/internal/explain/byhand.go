package explain

import (
	"maps"
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/lab"
)

// Hand is how far a student has worked out a network's next step. Its numbers are named as a lesson's readings are.
type Hand struct {
	Known    []string // A node shows the last of its numbers that is listed.
	Asked    string
	Decimals int
}

// A blank is the place of one number of the next step: a node, or else the label of the first of the edges.
type blank struct {
	node       *Node
	kind, name string // On an edge, the old weight stands in place of a name.
	value      float64
	edges      []*Connection // The number is worked out from these weights.
}

// NetworkByHand returns the diagram with the next step's inputs, and with only those of its results that are known.
// It returns nil if there is no such step, or the lab has a step of its own to show.
func NetworkByHand(l *lab.Lab, hand Hand) *Network {
	d, blanks := blankNetwork(l)
	if d == nil || l.Playing() || l.LastStep() != nil {
		return nil
	}
	fill := func(b blank, text string) {
		if b.node != nil {
			*b.node = Node{b.kind, b.name, text}
		} else if b.edges != nil {
			b.edges[0].Label, b.edges[0].Chosen = b.name+" → "+text, true
		}
	}
	for _, name := range hand.Known {
		fill(blanks[name], Of(l).glance(blanks[name].value, hand.Decimals))
	}
	fill(blanks[hand.Asked], "?")
	for _, edge := range blanks[hand.Asked].edges {
		edge.OnPath = true
	}
	return d
}

// HandNames lists the numbers that NetworkByHand can show.
func HandNames(l *lab.Lab) []string {
	_, blanks := blankNetwork(l)
	return slices.Sorted(maps.Keys(blanks))
}

func blankNetwork(l *lab.Lab) (*Network, map[string]blank) {
	d := NetworkOf(l, nil, false)
	next, ok := l.Fork().Step()
	if d == nil || !ok {
		return nil, nil
	}
	w := walker{Notation: Of(l), Walk: l.Walk(), step: &next.Step}
	d.Columns = [3][]Node{}
	w.foldInputs(d)
	w.drawNodes(d)

	blanks, s := map[string]blank{}, next.Slope
	weightsOf := func(unit int, prefix string) (edges []*Connection) {
		for j := range d.Units[unit].Weights {
			c := &d.Units[unit].Weights[j]
			if c.Input == foldedInputs {
				continue
			}
			e, name := lab.Edge{Unit: c.Unit, Input: c.Input}, "w"+strconv.Itoa(c.Input+1)
			if w.isBias(e) {
				name = "b"
			}
			before, _, after := w.update(e)
			blanks[prefix+name] = blank{name: w.glance(before, 2), value: after, edges: []*Connection{c}}
			edges = append(edges, c)
		}
		return edges
	}
	node, out := &d.Columns[2][0], weightsOf(d.Count, "")
	blanks["score"] = blank{node, "unit", "s", next.Score.Float(), out}
	blanks["output"] = blank{node, "unit", w.outputSymbol(), s.Output, out}
	blanks["delta"] = blank{node, "delta", "δ", s.Delta, nil}
	for k, unit := range s.Hidden {
		prefix, index := "unit"+strconv.Itoa(k+1)+"-", Subscript(k+1)
		node, in := &d.Columns[1][k], weightsOf(k, prefix)
		blanks[prefix+"score"] = blank{node, "unit", "s" + index, unit.Score, in}
		blanks[prefix+"output"] = blank{node, "unit", "h" + index, unit.Output, in}
		blanks[prefix+"delta"] = blank{node, "delta", "δ" + index, unit.Delta, out[k : k+1]}
	}
	return d, blanks
}
