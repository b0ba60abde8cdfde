package main

import (
	"fmt"
	"runtime"
	"time"

	"example.com/perceptron/cmd/bench/measure"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

const shortRun, longRun = 1_000_000, 100_000_000

// longRunMemory compares what a lab holds on to after a short and a long run.
func longRunMemory() ([]measure.Row, error) {
	xor, err := preset.Load("xor", locale.English())
	if err != nil {
		return nil, err
	}
	xor.View.Speed = scenario.MaxSpeed
	cycling, err := memoryGrowth("XOR", xor, playTo)
	if err != nil {
		return nil, err
	}
	noisy := scenario.New(2)
	if noisy.Points, err = measure.NoisyPoints(); err != nil {
		return nil, err
	}
	wandering, err := memoryGrowth("1,000 noisy points", noisy, jumpTo)
	return []measure.Row{cycling, wandering}, err
}

// playTo makes every step, where a jump would pass over the laps of a cycle.
func playTo(l *lab.Lab, steps int) error {
	err := l.Do(lab.Play)
	for l.Playing() && l.StepCount() < steps {
		l.Tick(time.Second / 60)
	}
	return err
}

// jumpTo stops at the very step, where a frame of play would overshoot by millions.
func jumpTo(l *lab.Lab, steps int) error {
	err := l.Do(lab.Seek(steps))
	l.Settle()
	if l.Progress().Status != sim.Running {
		return fmt.Errorf("the run is %v, so not every step was made", l.Progress().Status)
	}
	return err
}

func memoryGrowth(name string, s scenario.Scenario, runTo func(*lab.Lab, int) error) (measure.Row, error) {
	without := liveBytes()
	l, err := lab.New(s, lab.Options{})
	if err != nil {
		return measure.Row{}, err
	}
	defer l.Close()
	var held [2]float64
	for i, steps := range []int{shortRun, longRun} {
		if err := runTo(l, steps); err != nil {
			return measure.Row{}, err
		}
		if made := l.Progress().Steps; made < steps || made > 2*steps {
			return measure.Row{}, fmt.Errorf("%s: %d steps were made, and %d wanted", name, made, steps)
		}
		held[i] = liveBytes() - without
		if held[i] <= 0 {
			return measure.Row{}, fmt.Errorf("%s: the lab's memory does not show", name)
		}
	}
	return measure.AtMost("100 million steps against 1 million, "+name, 2, held[1]/held[0],
		fmt.Sprintf("%.0f and %.0f KB", held[1]/1e3, held[0]/1e3)), nil
}

func liveBytes() float64 {
	runtime.GC()
	runtime.GC() // a sync.Pool lasts one collection longer
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
