package main

import (
	"errors"
	"os"

	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// readModel opens a scenario for its weights.
func readModel(c console, argument string) (*loaded, error) {
	model := new(loaded)
	var err error
	model.Scenario, err = decodeModel(c, argument)
	if err != nil {
		return nil, err
	}
	if model.Run == nil {
		c.note("The model has made no step, so these are the outputs of its starting weights.")
	}
	model.split, model.run, err = learners.Open(model.Scenario)
	if err == nil && model.run.Progress().Status == sim.Diverged {
		c.note("The model's run has diverged, so these are the outputs of its last finite weights.")
	}
	return model, err
}

func decodeModel(c console, argument string) (scenario.Scenario, error) {
	if s, ok := skimModel(c, argument); ok {
		return s, nil
	}
	input, name, err := readInput(c, argument)
	if err != nil {
		return scenario.Scenario{}, err
	}
	if input.IsTable() {
		return scenario.Scenario{}, inFile(name, errors.New("this is not a model: “perceptron train --save FILE” writes one"))
	}
	s, err := source.Scenario(input, source.Options{})
	return s, inFile(name, err)
}

// skimModel tries the cheap way, on a file that can be read a second time if that fails.
func skimModel(c console, name string) (scenario.Scenario, bool) {
	if info, err := os.Stat(name); name == "-" || err != nil || !info.Mode().IsRegular() || c.writesTo(info) {
		return scenario.Scenario{}, false
	}
	file, err := os.Open(name)
	if err != nil {
		return scenario.Scenario{}, false
	}
	defer file.Close()
	return scenario.DecodeModel(file)
}
