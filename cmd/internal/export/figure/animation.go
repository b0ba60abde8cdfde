package figure

import (
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// These bound an animation's frames, however long the run.
const (
	maxSwingFrames   = 240 // All the swings of the boundary share these.
	maxSwings        = maxSwingFrames / 4
	maxQuietSteps    = 120 // If more steps than this make no update, they are all left out.
	sampledFrames    = 90  // A run that is too long to follow is shown at so many of its steps.
	leastLapse       = 20  // A run with a slope is shown at its epochs' ends, if it has so many.
	lapseFrames      = 60  // Its shade changes all over in each frame, so it gets fewer.
	maxSwungPictures = 100 // Every picture's mark moves in each frame of a swing, so more of them make the file large.
)

// These say how long frames stay on show.
const (
	swingTime    = 800 * time.Millisecond // A whole swing takes as long as on the stage.
	minFrameTime = 50 * time.Millisecond
	quietTime    = 150 * time.Millisecond
	sampledTime  = 170 * time.Millisecond // The plane must not flash more than three times a second.
	lapseTime    = 120 * time.Millisecond
	editTime     = time.Second
	openingTime  = time.Second
	closingTime  = 3 * time.Second
)

// animate yields the frames of a run. A run whose past cannot be replayed begins where it was saved.
func animate(s scenario.Scenario, o Options, meter *workMeter, yield func(*shape.Picture, time.Duration) bool) error {
	limit := epochLimit(s)
	s.View.Speed, s.View.HideStep = 0, false
	end, err := findEnding(s, limit, o, meter)
	if err != nil {
		return err
	}
	r, err := newRenderer(s, o, meter)
	if err != nil {
		return err
	}
	defer r.Close()
	r.do(lab.Seek(0))
	(&animation{renderer: r, yield: yield}).play(end)
	return nil
}

// An ending is an animation's last step, and the number of updates on the way there.
type ending struct{ step, updates int }

// findEnding runs ahead, in a lab of its own, to convergence, one lap of a cycle or the epoch limit.
func findEnding(s scenario.Scenario, limit int, o Options, meter *workMeter) (ending, error) {
	r, err := newRenderer(s, o, meter)
	if err != nil {
		return ending{}, err
	}
	defer r.Close()
	r.do(lab.Seek(0))
	start := r.Progress()
	r.goToEnd(limit)
	p, racing := r.Progress(), len(r.Runners()) > 1
	if p.Status == sim.Cycling && !racing && o.Step == nil {
		r.do(lab.GoToEpoch(max(p.Cycle.From, start.Epochs+min(1, start.Position)) + p.Cycle.Period))
	}
	return ending{r.StepCount(), r.Progress().Updates - start.Updates}, nil
}

// epochLimit returns the scenario's limit, or the epoch that its run has reached if that is later.
func epochLimit(s scenario.Scenario) int {
	if s.Run == nil {
		return s.Epochs
	}
	return max(s.Epochs, s.Run.Epochs+min(1, s.Run.Position))
}

// goToEnd goes to the step that the options name, or else to the end of an epoch.
func (r *renderer) goToEnd(epoch int) {
	if r.options.Step != nil {
		r.do(lab.Seek(*r.options.Step))
	} else {
		r.do(lab.GoToEpoch(epoch))
	}
}

// do carries out a command that moves through the run. No such command can fail.
func (r *renderer) do(c lab.Command) {
	_ = r.Do(c)
	r.settle()
}

// An animation yields a frame for each place in the run that it shows.
type animation struct {
	*renderer
	yield   func(*shape.Picture, time.Duration) bool
	stopped bool // The writer wants no more frames.
}

func (a *animation) play(end ending) {
	first, epoch := a.StepCount(), a.Split().Training.Len()
	a.lapse = a.Setup().Rule.HasSlope() && end.updates > maxSwings && end.step-first >= leastLapse*epoch
	a.frame(openingTime)
	quiet := end.step - first - end.updates
	switch {
	case a.lapse: // Within an epoch each example pulls its own way. From end to end the weights move smoothly.
		a.sample(end, lapseFrames, epoch, lapseTime)
	case end.updates > maxSwings || quiet > maxQuietSteps && len(a.Runners()) > 1:
		a.sample(end, sampledFrames, 1, sampledTime)
	default:
		a.follow(end, quiet <= maxQuietSteps)
	}
	if a.StepCount() != end.step {
		a.do(lab.Seek(end.step))
	}
	a.frame(closingTime)
}

// sample shows at most so many frames, each at a multiple of a stride of steps. The early steps, where most happens, get more of them.
func (a *animation) sample(end ending, frames, stride int, duration time.Duration) {
	first := a.StepCount()
	for i := 1; i <= frames && !a.stopped && a.StepCount() < end.step; i++ {
		share := float64(i) / float64(frames)
		step := max(a.StepCount()+1, first+int(share*share*float64(end.step-first)))
		a.do(lab.Seek(min(end.step, (step+stride-1)/stride*stride)))
		a.frame(duration)
	}
}

// follow shows the boundary swing at every update. With everyStep, it also shows the steps between.
func (a *animation) follow(end ending, everyStep bool) {
	interval := max(minFrameTime, swingTime/time.Duration(maxSwingFrames/max(1, end.updates))).Round(10 * time.Millisecond)
	last := a.Progress().Updates + end.updates
	swings := a.Setup().Grid.Cells() == 0 || len(a.Setup().Points) <= maxSwungPictures
	for a.StepCount() < end.step && !a.Finished() && !a.stopped {
		switch {
		case everyStep:
			a.do(lab.Step)
		case a.Progress().Updates < last:
			a.do(lab.NextMistake)
		default:
			return
		}
		if a.AtEdit() {
			a.frame(editTime)
		} else if !a.Motion().Moving() {
			a.frame(quietTime)
		}
		for a.Motion().Moving() {
			a.Tick(interval)
			if swings {
				a.frame(interval)
			} else if !a.Motion().Moving() {
				a.frame(swingTime)
			}
		}
	}
}

func (a *animation) frame(duration time.Duration) {
	if a.stopped {
		return
	}
	o := a.options
	size := 15 * o.Theme.Zoom
	picture := a.draw(1.8 * size)
	caption := shape.Shorten(explain.Counter(a.Lab), size, o.Width-size)
	picture.Add(shape.Text{At: shape.Pt(o.Width/2, o.Height-size), Text: caption, Size: size, Color: o.Theme.Ink, Anchor: shape.Middle})
	a.stopped = !a.yield(picture, duration)
}
