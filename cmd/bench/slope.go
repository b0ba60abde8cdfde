package main

import (
	_ "embed"

	"example.com/perceptron/cmd/bench/measure"
)

//go:embed scikit_slope.py
var scikitSlopeScript string

// slopeTraining trains one logistic unit and a network beside scikit-learn, by processor time.
func slopeTraining() (rows []measure.Row, err error) {
	train := func(job measure.SlopeJob) (trial measure.Trial, err error) {
		err = runPython(scikitSlopeScript, job, &trial)
		return trial, err
	}
	for _, rival := range []measure.SlopeRival{
		{Name: "SGDClassifier", Target: 1, Epochs: measure.SlopeEpochs, Train: train},
		{Name: "MLPClassifier", Target: 300, Hidden: 4, Epochs: 3, Train: train},
	} {
		more, err := measure.Slope(processorClock, rival)
		rows = append(rows, more...)
		if err != nil {
			return rows, err
		}
	}
	return rows, nil
}
