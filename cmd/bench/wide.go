package main

import (
	"syscall"
	"time"

	"example.com/perceptron/cmd/bench/measure"
	"example.com/perceptron/sim"
)

// processorClock counts only this process's time on the processor, which other work on the machine hardly changes.
func processorClock() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // It fails only for a wrong argument.
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// wideTraining trains on pictures beside scikit-learn, and proves the verdicts on the digits.
func wideTraining() ([]measure.Row, error) {
	scikit := measure.WideRival{Name: "scikit-learn", Target: 1.5, Train: func(points []sim.Example, epochs int) (measure.Trial, error) {
		fit, err := scikitFit(points, epochs)
		return measure.Trial{Weights: fit.Weights, Took: fit.CPU}, err
	}}
	rows, err := measure.WideTraining(processorClock, scikit, measure.PlainRule(processorClock))
	if err != nil {
		return rows, err
	}
	verdicts, err := measure.DigitVerdicts(processorClock, time.Second)
	return append(rows, verdicts...), err
}
