package explain

import (
	"math/big"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A bias is written as b, as the weight w₀ on an input of 1, or as the threshold θ = −b, which
// is a weight on an input of −1. The weighted sum is the same number in all three.

// BiasSymbol returns "b", "w₀" or "θ".
func (n Notation) BiasSymbol() string {
	return [...]string{scenario.BiasB: "b", scenario.BiasW0: n.WeightLetter() + "₀", scenario.Threshold: "θ"}[n.Setup.Notation]
}

// BiasName is BiasSymbol, but adds "w₀" to b under the 0/1 rule, because courses that teach that rule call it so.
func (n Notation) BiasName() string {
	if n.Setup.Rule == sim.ZeroOne && n.Setup.Notation == scenario.BiasB {
		return "b (w₀)"
	}
	return n.BiasSymbol()
}

// ShownBias returns the value that BiasSymbol has for a bias b.
func (n Notation) ShownBias(b sim.Number) sim.Number {
	if n.Setup.Notation == scenario.Threshold {
		return difference(sim.Number{}, b)
	}
	return b
}

// BiasInput returns the constant that the shown bias multiplies.
func (n Notation) BiasInput() string { return n.Number(n.ShownBias(sim.Float(1))) }

// Bias writes "b = −0.5" or "θ = 0.5".
func (n Notation) Bias(b sim.Number) string { return n.BiasSymbol() + " = " + n.Number(n.ShownBias(b)) }

// biasSign returns the sign with which the shown bias enters a sum.
func (n Notation) biasSign() string {
	if n.Setup.Notation == scenario.Threshold {
		return " − "
	}
	return " + "
}

// plusBias ends a sum with a text for the shown bias, unless the bias is off.
func (n Notation) plusBias(sum, bias string) string {
	if n.Setup.NoBias {
		return sum
	}
	return sum + n.biasSign() + bias
}

func (n Notation) learnsBias() bool { return !n.Setup.NoBias && !n.Setup.FixedBias }

func difference(a, b sim.Number) sim.Number { return sim.Fraction(new(big.Rat).Sub(a.Rat(), b.Rat())) }
