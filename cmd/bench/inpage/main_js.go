// Inpage runs package measure in a browser. It hands the page one function,
// which takes the name of a measurement and any training loop in JavaScript that
// it needs, and returns the rows as JSON.
package main

import (
	"encoding/json"
	"syscall/js"
	"time"

	"example.com/perceptron/cmd/bench/measure"
)

func main() {
	js.Global().Call("labReady", js.FuncOf(func(_ js.Value, args []js.Value) any {
		rows, err := run(args)
		reply := map[string]any{"rows": rows}
		if err != nil {
			reply["problem"] = err.Error()
		}
		text, _ := json.Marshal(reply) // Strings and booleans cannot fail.
		return string(text)
	}))
	select {}
}

func run(args []js.Value) ([]measure.Row, error) {
	switch args[0].String() {
	case "wide":
		return runWide()
	case "slope":
		return runSlope(args[1])
	}
	return runPlane(args[1])
}

func runSlope(train js.Value) ([]measure.Row, error) {
	return measure.Slope(measure.WallClock, measure.SlopeRival{Name: "a plain JavaScript loop", Target: 0.8, Hidden: 4, Epochs: measure.SlopeEpochs,
		Train: func(job measure.SlopeJob) (trial measure.Trial, err error) {
			encoded, _ := json.Marshal(job) // Its numbers are finite.
			err = json.Unmarshal([]byte(train.Invoke(string(encoded)).String()), &trial)
			return trial, err
		}})
}

func runPlane(train js.Value) ([]measure.Row, error) {
	points, err := measure.NoisyPoints()
	if err != nil {
		return nil, err
	}
	var flat []any
	for _, p := range points {
		flat = append(flat, p.X[0], p.X[1], p.Label)
	}
	array := js.Global().Get("Float64Array").New(flat)
	training, err := measure.Training(points, measure.Rival{Name: "a plain JavaScript loop",
		Train: func(epochs int) (trial measure.Trial, err error) {
			err = json.Unmarshal([]byte(train.Invoke(array, epochs).String()), &trial)
			return trial, err
		}})
	if err != nil {
		return nil, err
	}
	verdicts, err := measure.Verdicts()
	return append(training, verdicts...), err
}

func runWide() ([]measure.Row, error) {
	training, err := measure.WideTraining(measure.WallClock, measure.PlainRule(measure.WallClock))
	if err != nil {
		return nil, err
	}
	verdicts, err := measure.DigitVerdicts(measure.WallClock, 5*time.Second)
	return append(training, verdicts...), err
}
