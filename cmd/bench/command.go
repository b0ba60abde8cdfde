package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/bench/measure"
	"example.com/perceptron/sim"
)

// A program is the built command line, in a folder of its own.
type program struct{ folder string }

func (p program) path() string { return filepath.Join(p.folder, "perceptron") }

// wholeCommand measures the command line from its start to its exit, reading the table included.
func wholeCommand() ([]measure.Row, error) {
	folder, err := os.MkdirTemp("", "bench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	p := program{folder}
	if printed, err := exec.Command("go", "build", "-o", p.path(), "./cmd/perceptron").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build: %w: %s", err, printed)
	}
	speed, err := p.againstScikit()
	if err != nil {
		return nil, err
	}
	rows := []measure.Row{speed}
	for _, columns := range []int{500, 2000} {
		for _, args := range [][]string{{"analyse"}, {"train", "--arithmetic=exact"}} {
			row, err := p.standardisedAgainstRaw(columns, args)
			if err != nil {
				return rows, err
			}
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// run gives the points to the program as a table, and decodes what it prints. It
// returns the program's seconds on the processor, and its most megabytes.
func (p program) run(points []sim.Example, result any, args ...string) (seconds, megabytes float64, err error) {
	var table, printed, notes bytes.Buffer
	for _, point := range points {
		for _, x := range point.X {
			fmt.Fprint(&table, x, ",")
		}
		fmt.Fprintln(&table, point.Label)
	}
	// GNU time finds the peak, because Linux would charge a child of this process with this process's own.
	peak := filepath.Join(p.folder, "peak")
	cmd := exec.Command("/usr/bin/time", slices.Concat([]string{"-f", "%M", "-o", peak, p.path()}, args, []string{"--json", "-"})...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = &table, &printed, &notes
	if err := cmd.Run(); err != nil {
		return 0, 0, fmt.Errorf("perceptron %v: %w: %s", args, err, &notes)
	}
	text, err := os.ReadFile(peak)
	if err != nil {
		return 0, 0, err
	}
	kibibytes, err := strconv.Atoi(string(bytes.TrimSpace(text)))
	if err != nil {
		return 0, 0, err
	}
	used := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return used.Seconds(), float64(kibibytes) * 1024 / 1e6, json.Unmarshal(printed.Bytes(), result)
}

func (p program) againstScikit() (measure.Row, error) {
	const epochs = 100_000
	points, err := measure.NoisyPoints()
	if err != nil {
		return measure.Row{}, err
	}
	var theirs fit
	ratio, seconds, err := measure.Compare(5, func() (_ float64, err error) {
		theirs, err = scikitFit(points, epochs)
		return theirs.CPU.Seconds(), err
	}, func() (float64, error) {
		var ours struct {
			Status  string    `json:"status"`
			Weights []float64 `json:"weights"`
			Bias    float64   `json:"bias"`
		}
		seconds, _, err := p.run(points, &ours, "train", fmt.Sprint("--epochs=", epochs))
		// A run that is cycling skips its laps, and would not have made every step.
		if err == nil && (ours.Status != "limit" || !slices.Equal(append(ours.Weights, ours.Bias), theirs.Weights)) {
			err = fmt.Errorf("train ends as %+v, and scikit-learn on %v", ours, theirs.Weights)
		}
		return seconds, err
	})
	return measure.AtLeast("train for 100 million steps against scikit-learn's fit", 10, ratio,
		fmt.Sprintf("%.2f and %.2f s on the processor", seconds[1], seconds[0])), err
}

func (p program) standardisedAgainstRaw(columns int, args []string) (measure.Row, error) {
	points := widePoints(columns - 1)
	peakUnder := func(scale string) func() (float64, error) {
		return func() (float64, error) {
			var outcome struct {
				Separable bool   `json:"separable"`
				Status    string `json:"status"`
			}
			_, megabytes, err := p.run(points, &outcome, append(slices.Clip(args), "--scale="+scale)...)
			if err == nil && !outcome.Separable && outcome.Status != "converged" {
				err = fmt.Errorf("%v with the scale %s finds no separator in %d columns", args, scale, columns)
			}
			return megabytes, err
		}
	}
	ratio, peaks, err := measure.Compare(3, peakUnder("standardise"), peakUnder("none"))
	return measure.AtMost(fmt.Sprintf("memory for %s on %d columns, standardised against raw", strings.Join(args, " "), columns), 3, ratio,
		fmt.Sprintf("%.0f and %.0f MB", peaks[0], peaks[1])), err
}

// widePoints returns 200 points of three decimals. They are separable, because they are fewer than their inputs.
func widePoints(inputs int) []sim.Example {
	r := rand.New(rand.NewPCG(1, 1))
	points := make([]sim.Example, 200)
	for i := range points {
		points[i].Label = 2*r.IntN(2) - 1
		for range inputs {
			points[i].X = append(points[i].X, math.Round(1000*r.NormFloat64())/1000)
		}
	}
	return points
}
