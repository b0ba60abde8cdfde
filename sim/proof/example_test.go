package proof_test

import (
	"fmt"
	"log"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

func ExampleAnalyse() {
	gate := func(labels ...int) *sim.Space {
		var examples []sim.Example
		for i, x := range [][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
			examples = append(examples, sim.Example{X: x, Label: labels[i]})
		}
		space, err := sim.NewSpace(examples, 2, sim.FeatureMap{}, sim.Float64)
		if err != nil {
			log.Fatal(err)
		}
		return space
	}

	and := proof.Analyse(gate(-1, -1, -1, 1), true, nil)
	fmt.Printf("AND: margin %.6f, at most %v updates, held by %v\n", and.Margin, and.Bound, and.Support)
	fmt.Printf("its band reaches %.6f to each side\n", and.Band.Reach)

	xor := proof.Analyse(gate(-1, 1, 1, -1), true, nil)
	fmt.Println("XOR: the shares", xor.Witness, "meet at", xor.Meet)
	// Output:
	// AND: margin 0.242536, at most 51 updates, held by [1 2 3]
	// its band reaches 0.353553 to each side
	// XOR: the shares [{0 0.5} {1 0.5} {2 0.5} {3 0.5}] meet at [0.5 0.5]
}
