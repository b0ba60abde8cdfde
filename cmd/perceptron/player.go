package main

import (
	"cmp"
	"math"
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/shape"
	"example.com/perceptron/sim"
)

const (
	frameTime = 80 * time.Millisecond
	// mostSwings is the most updates that an animation shows one by one.
	mostSwings = 30
	// samples is how many moments of a longer run it shows.
	samples = 60
)

// A player drives a lab with no display, and takes its pictures.
type player struct {
	lab     *lab.Lab
	scene   scene.Scene
	options scene.Options
	proceed func() bool
	err     error // the first from a command
}

// do carries a command through to its end.
func (p *player) do(command string, value any) {
	p.err = cmp.Or(p.err, p.lab.Do(lab.Command{Type: command, Value: value}))
	for p.lab.Busy() && p.proceed() {
		p.lab.Tick(0)
	}
}

func (p *player) still() *shape.Picture {
	options := p.options
	options.Still = true
	return p.scene.Draw(p.lab, options)
}

// frames replays the run up to where the lab stands. A cycle ends after a lap
// or two, since the animation loops.
func (p *player) frames(yield func(*shape.Picture, time.Duration) bool) {
	first, progress := p.lab.Timeline().First, p.lab.Progress()
	if loop := progress.Cycle; progress.Status == sim.Cycling && len(p.lab.Runners()) == 1 {
		p.do("go-to-epoch", min(progress.Epochs, loop.From+2*loop.Period))
	}
	end, updates := p.lab.Clock(), p.lab.Progress().Updates
	p.do("seek", first)
	going := yield(p.still(), time.Second)
	if swings := updates - p.lab.Progress().Updates; swings <= mostSwings && len(p.lab.Runners()) == 1 {
		for ; going && swings > 0; swings-- {
			going = p.swing(yield)
		}
	} else {
		// Early steps move the line most, so the gaps grow.
		for i := 1; going && i < samples; i++ {
			if step := first + i + int(float64(max(0, end-first-samples))*math.Pow(float64(i)/samples, 3)); step < end {
				p.do("seek", step)
				going = yield(p.still(), 5*frameTime)
			}
		}
	}
	if going {
		p.do("seek", end)
		yield(p.still(), 2*time.Second)
	}
}

// swing shows the next update.
func (p *player) swing(yield func(*shape.Picture, time.Duration) bool) bool {
	for p.do("mistake", nil); p.lab.Motion().Moving(); p.lab.Tick(frameTime) {
		if !yield(p.scene.Draw(p.lab, p.options), frameTime) {
			return false
		}
	}
	return yield(p.still(), 3*frameTime)
}
