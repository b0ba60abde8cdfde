package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"os/exec"
	"strconv"

	"example.com/perceptron/cmd/bench/measure"
)

//go:embed scikit.py
var scikitScript string

// nativeTraining trains beside scikit-learn. The script times only its training, not Python's start.
func nativeTraining() ([]measure.Row, error) {
	points, err := measure.NoisyPoints()
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(points)
	if err != nil {
		return nil, err
	}
	train := func(epochs int) (trial measure.Trial, err error) {
		// Debian installs scikit-learn for this Python, which may not be the first on PATH.
		python := exec.Command("/usr/bin/python3", "-c", scikitScript, strconv.Itoa(epochs))
		python.Stdin = bytes.NewReader(encoded)
		err = decodeOutput(python, &trial)
		return trial, err
	}
	return measure.Training(points, measure.Rival{Name: "scikit-learn", Target: 10, Train: train})
}
