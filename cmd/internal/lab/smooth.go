package lab

import (
	"time"

	"example.com/perceptron/cmd/internal/learn"
)

// smoothingTime is about how far the smoothed model lags behind the run.
const smoothingTime = 250 * time.Millisecond

// smoothing is a running average of one run's models.
type smoothing struct {
	run   learn.Trainer
	model learn.Model
}

// Smoothed returns the model to draw. A rule with a slope pulls the weights to and fro at every step, so while it
// plays too fast to follow, this is a running average of the latest models. At any other time it is the Model.
func (l *Lab) Smoothed() learn.Model {
	if p := &l.playback; p.playing && l.Fast() && p.smoothed.run == l.at.Run {
		return p.smoothed.model
	}
	return l.Model()
}

// smooth moves the running average on from where it was before some time of play.
func (l *Lab) smooth(before learn.Model, elapsed time.Duration) {
	l.playback.smoothed = smoothing{}
	if l.Fast() && l.Setup().Rule.HasSlope() {
		l.playback.smoothed = smoothing{l.at.Run, learn.Between(before, l.Model(), elapsed.Seconds()/(elapsed+smoothingTime).Seconds())}
		l.revision++
	}
}
