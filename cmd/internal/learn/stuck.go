package learn

import (
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// This file finds the reasons, each of them certain, why a rule with a slope may fail.

// EqualUnits finds two hidden units that learn and have the same weights, both their own and in
// the output unit. Every step corrects them alike, so they stay equal for ever.
func EqualUnits(m Model) (j, k int, found bool) {
	n, _ := m.(Network)
	for k, unit := range n.Hidden {
		for j, earlier := range n.Hidden[:k] {
			if unit.Equal(earlier) && n.Output.W[j].Equal(n.Output.W[k]) {
				return j, k, true
			}
		}
	}
	return 0, 0, false
}

// DeadUnits lists the relu units that should learn but give 0 for every example.
// Their slope is 0 for each too, so these examples never change them.
func DeadUnits(m Model, examples *sim.Space) (dead []int) {
	n, _ := m.(Network)
	if n.Activation != slope.ReLU || examples.Len() == 0 {
		return nil
	}
	for k := range n.Hidden {
		dead = append(dead, k)
	}
	pass := n.pass()
	for i := 0; i < examples.Len() && len(dead) > 0; i++ {
		h, _ := pass(examples.Features(i))
		dead = slices.DeleteFunc(dead, func(k int) bool { return h[k] != 0 })
	}
	return dead
}

// SafeRate returns 2/‖(x, 1)‖² for the longest example, without the 1 if the bias does not learn. Above that
// rate a step of the delta rule on that example makes its error larger. It says nothing of a network.
func SafeRate(s sim.Settings, examples *sim.Space) float64 {
	longest := 0.0
	for i := range examples.Len() {
		length := 0.0
		for _, x := range examples.Features(i) {
			length += float64(x * x)
		}
		longest = max(longest, length)
	}
	if !s.NoBias && !s.FixedBias {
		longest++
	}
	return 2 / longest
}
