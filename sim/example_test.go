package sim_test

import (
	"fmt"
	"log"

	"example.com/perceptron/sim"
)

func ExampleLearn() {
	and := []sim.Example{
		{X: []float64{0, 0}, Label: -1}, {X: []float64{0, 1}, Label: -1},
		{X: []float64{1, 0}, Label: -1}, {X: []float64{1, 1}, Label: 1},
	}
	w, b, converged := sim.Learn(and, sim.PlusMinus, 1, 100)
	fmt.Println(w, b, converged)
	// Output: [3 2] -4 true
}

func Example() {
	and := []sim.Example{
		{X: []float64{0, 0}, Label: -1}, {X: []float64{0, 1}, Label: -1},
		{X: []float64{1, 0}, Label: -1}, {X: []float64{1, 1}, Label: 1},
	}
	space, err := sim.NewSpace(and, 2, sim.FeatureMap{}, sim.Exact)
	if err != nil {
		log.Fatal(err)
	}
	run, err := sim.New(space, sim.Settings{Rate: 0.1}, sim.Weights{})
	if err != nil {
		log.Fatal(err)
	}
	run.Train(100)
	fmt.Println(run.Progress().Status, run.Progress().Epochs, run.Weights().W, run.Weights().B)
	// Output: converged 9 [0.3 0.2] -0.4
}

func ExampleRun_Step() {
	space, _ := sim.NewSpace([]sim.Example{{X: []float64{2, 3}, Label: 1}}, 2, sim.FeatureMap{}, sim.Exact)
	run, _ := sim.New(space, sim.Settings{Rule: sim.ZeroOne, Rate: 0.1}, sim.FloatWeights([]float64{0.5, -0.5}, 0.2))
	step, _ := run.Step()
	fmt.Println("score", step.Score, "error", step.Error)
	fmt.Println("weights", step.After.W, "bias", step.After.B, "new score", step.NewScore)
	// Output:
	// score -0.3 error 1
	// weights [0.7 -0.2] bias 0.3 new score 1.1
}
