package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"

	"example.com/perceptron/cmd/bench/measure"
)

//go:embed scikit.py
var scikitScript string

// nativeTraining trains beside scikit-learn, which waits in a process of its own between rounds.
func nativeTraining() ([]measure.Row, error) {
	points, err := measure.NoisyPoints()
	if err != nil {
		return nil, err
	}
	python := exec.Command("/usr/bin/python3", "-c", scikitScript) // Debian's, not the first on PATH
	python.Stderr = os.Stderr
	stdin, err := python.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := python.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := python.Start(); err != nil {
		return nil, err
	}
	defer func() {
		stdin.Close()
		_ = python.Wait() // a failure has shown as a missing answer
	}()
	requests, answers := json.NewEncoder(stdin), json.NewDecoder(stdout)
	if err := requests.Encode(points); err != nil {
		return nil, fmt.Errorf("scikit-learn: %w", err)
	}
	return measure.Training(points, measure.Rival{Name: "scikit-learn", Target: 10,
		Train: func(epochs int) (trial measure.Trial, err error) {
			if err = requests.Encode(epochs); err == nil {
				err = answers.Decode(&trial)
			}
			return trial, err
		}})
}
