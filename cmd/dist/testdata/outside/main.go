// Outside trains the belt with sim, as a program in another module would.
package main

import (
	"fmt"
	"log"

	"example.com/perceptron/sim"
)

func main() {
	var belt []sim.Example
	for _, x := range [][]float64{{18, 47}, {19.5, 52}, {20.2, 49}, {21, 55}} {
		belt = append(belt, sim.Example{X: x, Label: 1})
	}
	for _, x := range [][]float64{{24, 61}, {25.5, 66}, {23, 70}, {26, 58}} {
		belt = append(belt, sim.Example{X: x, Label: -1})
	}
	space, err := sim.NewSpace(belt, 2, sim.FeatureMap{}, sim.Float64)
	if err != nil {
		log.Fatal(err)
	}
	run, err := sim.New(space, sim.Settings{Rate: 1}, sim.FloatWeights([]float64{0, 0}, 0))
	if err != nil {
		log.Fatal(err)
	}
	run.Train(20000)
	weights, bias := run.Weights().Floats()
	fmt.Println(run.Progress().Status, run.Progress().Epochs, weights, bias)
}
