package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"os/exec"
	"strconv"
	"time"

	"example.com/perceptron/cmd/bench/measure"
	"example.com/perceptron/sim"
)

//go:embed scikit.py
var scikitScript string

// nativeTraining trains beside scikit-learn.
func nativeTraining() ([]measure.Row, error) {
	points, err := measure.NoisyPoints()
	if err != nil {
		return nil, err
	}
	train := func(epochs int) (measure.Trial, error) {
		fit, err := scikitFit(points, epochs)
		return fit.Trial, err
	}
	return measure.Training(points, measure.Rival{Name: "scikit-learn", Target: 10, Train: train})
}

// A fit is a run of scikit-learn. Its times cover only the training, not Python's start.
type fit struct {
	measure.Trial
	CPU time.Duration `json:"cpu"`
}

func scikitFit(points []sim.Example, epochs int) (f fit, err error) {
	err = runPython(scikitScript, points, &f, strconv.Itoa(epochs))
	return f, err
}

// runPython runs a script that reads its input and prints its result as JSON.
func runPython(script string, input, result any, args ...string) error {
	encoded, err := json.Marshal(input)
	if err != nil {
		return err
	}
	// Debian installs scikit-learn for this Python, which may not be the first on PATH.
	python := exec.Command("/usr/bin/python3", append([]string{"-c", script}, args...)...)
	python.Env = append(python.Environ(), "OPENBLAS_NUM_THREADS=1") // Idle threads spin, which would count as its time.
	python.Stdin = bytes.NewReader(encoded)
	return decodeOutput(python, result)
}
