// Inpage runs package measure in a browser. It hands the page one function,
// which takes a training loop in JavaScript and returns the rows as JSON. Given
// no loop, it measures wide examples.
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
	if len(args) == 0 {
		return runWide()
	}
	train := args[0]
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
