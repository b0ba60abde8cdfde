package figure

import (
	"cmp"
	"io"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// These bound an animation's frames, however long the run.
const (
	mostSwingFrames = 240 // of all swings together
	mostSwings      = mostSwingFrames / 4
	mostQuietSteps  = 120 // with more, steps that change nothing are passed over
	thinnedFrames   = 90
)

const (
	swingTime   = 800 * time.Millisecond // as on the stage
	smoothest   = 50 * time.Millisecond
	quietTime   = 150 * time.Millisecond
	thinnedTime = 170 * time.Millisecond // the plane cannot flash more than three times a second
	openingTime = time.Second
	closingTime = 3 * time.Second
)

func exportRun(w io.Writer, s scenario.Scenario, o Options, meter *workMeter) error {
	var failure error
	err := GIF(w, func(yield func(*shape.Picture, time.Duration) bool) { failure = filmRun(s, o, meter, yield) }, o.Proceed)
	return cmp.Or(failure, err)
}

// filmRun yields the frames of a run. One that was amended cannot be replayed, so it begins where it was saved.
func filmRun(s scenario.Scenario, o Options, meter *workMeter, yield func(*shape.Picture, time.Duration) bool) error {
	limit := epochLimit(s)
	if s.Run != nil && !s.Run.Amended {
		s.Run = nil
	}
	s.View.Speed, s.View.HideStep = 0, false
	end, err := rehearse(s, limit, o, meter)
	if err != nil {
		return err
	}
	studio, err := openStudio(s, o, meter)
	if err != nil {
		return err
	}
	defer studio.Close()
	studio.settle()
	(&film{studio: studio, yield: yield}).shoot(end)
	return nil
}

// extent is where an animation ends: its last step, and the updates until then.
type extent struct{ step, updates int }

// rehearse runs ahead to convergence, one lap of a cycle or the limit.
func rehearse(s scenario.Scenario, limit int, o Options, meter *workMeter) (extent, error) {
	studio, err := openStudio(s, o, meter)
	if err != nil {
		return extent{}, err
	}
	defer studio.Close()
	start := studio.Progress()
	studio.goToEnd(limit)
	if racing, p := len(studio.Runners()) > 1, studio.Progress(); p.Status == sim.Cycling && !racing && o.Step == nil {
		studio.do(lab.GoToEpoch(max(p.Cycle.From, start.Epochs+min(1, start.Position)) + p.Cycle.Period))
	}
	return extent{studio.StepCount(), studio.Progress().Updates - start.Updates}, nil
}

// epochLimit is the scenario's, or the epoch that its run has reached if that is later.
func epochLimit(s scenario.Scenario) int {
	if s.Run == nil {
		return s.Epochs
	}
	return max(s.Epochs, s.Run.Epochs+min(1, s.Run.Position))
}

// goToEnd goes to the step that the options name, or else to the end of an epoch.
func (s *studio) goToEnd(epoch int) {
	if s.options.Step != nil {
		s.do(lab.Seek(*s.options.Step))
	} else {
		s.do(lab.GoToEpoch(epoch))
	}
}

// do moves through the run, which cannot fail.
func (s *studio) do(c lab.Command) {
	_ = s.Do(c)
	s.settle()
}

type film struct {
	*studio
	yield func(*shape.Picture, time.Duration) bool
	cut   bool // the writer wants no more
}

func (f *film) shoot(end extent) {
	f.frame(openingTime)
	first := f.StepCount()
	quiet := end.step - first - end.updates
	if end.updates > mostSwings || quiet > mostQuietSteps && len(f.Runners()) > 1 {
		// The early steps, where most happens, get more of the frames.
		for i := 1; i <= thinnedFrames && !f.cut && f.StepCount() < end.step; i++ {
			share := float64(i) / thinnedFrames
			f.do(lab.Seek(max(f.StepCount()+1, first+int(share*share*float64(end.step-first)))))
			f.frame(thinnedTime)
		}
	} else {
		f.follow(end, quiet <= mostQuietSteps)
	}
	if f.StepCount() != end.step {
		f.do(lab.Seek(end.step))
	}
	f.frame(closingTime)
}

// follow shows every update swinging, and perhaps the steps between.
func (f *film) follow(end extent, everyStep bool) {
	interval := max(smoothest, swingTime/time.Duration(mostSwingFrames/max(1, end.updates))).Round(10 * time.Millisecond)
	last := f.Progress().Updates + end.updates
	for f.StepCount() < end.step && !f.Finished() && !f.cut {
		switch {
		case everyStep:
			f.do(lab.Step)
		case f.Progress().Updates < last:
			f.do(lab.NextMistake)
		default:
			return
		}
		if !f.Motion().Moving() {
			f.frame(quietTime)
		}
		for f.Motion().Moving() {
			f.Tick(interval)
			f.frame(interval)
		}
	}
}

func (f *film) frame(duration time.Duration) {
	if f.cut {
		return
	}
	o := f.options
	size := 15 * o.Theme.Zoom
	picture := f.draw(1.8 * size)
	caption := shape.Shorten(explain.Counter(f.Lab), size, o.Width-size)
	picture.Add(shape.Text{At: shape.Pt(o.Width/2, o.Height-size), Text: caption, Size: size, Color: o.Theme.Ink, Anchor: shape.Middle})
	f.cut = !f.yield(picture, duration)
}
