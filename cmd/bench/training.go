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
	encoded, err := json.Marshal(points)
	if err != nil {
		return f, err
	}
	// Debian installs scikit-learn for this Python, which may not be the first on PATH.
	python := exec.Command("/usr/bin/python3", "-c", scikitScript, strconv.Itoa(epochs))
	python.Env = append(python.Environ(), "OPENBLAS_NUM_THREADS=1") // Idle threads spin, which would count as its time.
	python.Stdin = bytes.NewReader(encoded)
	err = decodeOutput(python, &f)
	return f, err
}
