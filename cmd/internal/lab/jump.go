package lab

import (
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// The commands that move through the run faster than Play does.
var (
	// Seek goes to the state as a step left it, and SeekEdit to the edit that was made after that step, if any was.
	Seek        = command.Define("seek", command.Count, anyWay((*Lab).seekStep))
	SeekEdit    = command.Define("seek-edit", command.Count, anyWay((*Lab).seekEdit))
	GoToEpoch   = command.Define("go-to-epoch", command.Count, anyWay((*Lab).seekEpoch), command.Jumps)
	Epochs      = command.Define("epochs", readEpochs, (*Lab).jumpEpochs, command.Jumps)
	Epoch       = command.Simple("epoch", onward(func(l *Lab) { l.runEpochs(1) }), command.Jumps)
	Back        = command.Simple("back", func(l *Lab) { l.moveOrWait(l.timeline.Unreplayed != nil, l.back) }, command.Steps)
	NextMistake = command.Simple("mistake", onward((*Lab).nextMistake), command.Steps)
	Finish      = command.Simple("finish", onward((*Lab).finish), command.Jumps)
)

// jumpTail is how many steps before a jump's end are explained, for the trace table.
const jumpTail = 48

// A jump is a move through the run that is under way. It may take many frames.
type jump struct {
	to       int         // This is a stop of the timeline.
	tail     int         // So many steps before the end are explained.
	repeated bool        // Its steps were made before, and are made again only to explain them.
	arrived  func() bool // If it is set, it may end the jump early.
	epoch    int         // Arrived is asked at the end of this epoch, whatever others are passed over.
	from     learn.Model // If it is set, the boundary swings from here when the jump ends.
}

// nextCheck returns the epoch after which to ask again whether the jump has arrived.
// Asking at every epoch would slow a long run down, so the gaps grow with it.
func (j *jump) nextCheck(epochs int) int {
	next := epochs + 1 + epochs/64
	if epochs < j.epoch {
		return min(next, j.epoch)
	}
	return next
}

func (l *Lab) startJump(j jump) {
	l.pause()
	l.playback.jump = &j
}

// destination returns the stop that the lab is at, or is on its way to.
func (l *Lab) destination() int {
	if j := l.playback.jump; j != nil && j.arrived == nil && j.to <= l.timeline.LastStopOf(l.timeline.End) {
		return j.to
	}
	return l.stop()
}

// onlyRateAt reports whether a stop is an edit of the rate alone. That moves nothing
// on the plot, so Step and Back do not spend a press on it.
func (l *Lab) onlyRateAt(stop int) bool {
	edit := l.timeline.EditAt(stop)
	return edit != nil && !edit.Edited
}

// stopAfter returns the stop to which Step leads from another.
func (l *Lab) stopAfter(stop int) int {
	if l.onlyRateAt(stop + 1) {
		return stop + 2
	}
	return stop + 1
}

func (l *Lab) back() {
	stop := l.destination()
	if l.onlyRateAt(stop) || l.onlyRateAt(stop-1) {
		stop--
	}
	l.seek(stop - 1)
}

func (l *Lab) seekStep(step int) { l.seek(l.timeline.StopOf(min(step, sim.MaxSteps))) }

func (l *Lab) seekEdit(step int) { l.seek(l.timeline.LastStopOf(min(step, sim.MaxSteps))) }

// seek goes to any stop. It gets to an earlier one by replaying from a checkpoint.
func (l *Lab) seek(stop int) {
	t := &l.timeline
	stop = min(max(stop, t.First()), t.LastStopOf(sim.MaxSteps))
	tail := jumpTail
	if step := t.StepAt(stop); l.onTrail(step) && l.onTrail(max(1, step-jumpTail/4)) {
		tail = 0
	}
	segment, state := l.checkpoint(stop - tail)
	if l.stop() > stop-tail || state.Steps > l.StepCount() || l.words.stop.Reached(l.Progress()) {
		l.at = l.at.At(segment, state)
		l.playback.batch = 1
		l.race.rewind(l.at.Steps())
	}
	l.startJump(jump{to: stop, tail: tail})
	l.moved()
}

// seekEpoch goes to the end of an epoch.
func (l *Lab) seekEpoch(epoch int) {
	if l.race == nil {
		l.seek(l.at.EndOfEpoch(&l.timeline, epoch))
		return
	}
	// The rival may run on after the lab's own run has ended. A race has no edits, so all its epochs are equally long.
	n := max(1, l.at.Split.Training.Len())
	l.seek(min(epoch, sim.MaxSteps/n) * n)
}

// AsBefore makes Epochs run the lab's EpochsPerJump.
const AsBefore = -1

func readEpochs(m command.Message) (int, error) {
	if !m.HasValue() {
		return AsBefore, nil
	}
	return command.Count(m)
}

func (l *Lab) jumpEpochs(count int) error {
	if count != AsBefore {
		l.EpochsPerJump = count
	}
	count = l.EpochsPerJump
	onward(func(l *Lab) { l.runEpochs(count) })(l)
	return nil
}

// runEpochs finishes so many more epochs, the one under way included.
func (l *Lab) runEpochs(count int) {
	if count == 0 || l.Finished() {
		return
	}
	from := l.Model()
	l.seekEpoch(l.epochsDone() + count)
	l.playback.jump.from = from
}

// leader returns the lab's own run or, in a race, the run that has come further.
func (l *Lab) leader() learn.Trainer {
	if l.race != nil && l.race.run.Progress().Steps > l.at.Steps() {
		return l.race.run
	}
	return l.at.Run
}

func (l *Lab) epochsDone() int { return l.leader().Progress().Epochs }

// nextMistake goes to the next update. A rule with a slope updates at every step, so
// there it goes to the next wrong answer, and gives up after as many steps as an epoch has.
func (l *Lab) nextMistake() {
	from := l.Progress()
	arrived := func() bool {
		if !l.Setup().Rule.HasSlope() || l.ended() {
			return l.Progress().Updates > from.Updates || l.ended()
		}
		made, last := l.at.Steps()-from.Steps, l.LastStep()
		return made > 0 && (last != nil && last.Mistake || made >= l.at.Split.Training.Len())
	}
	l.startJump(jump{to: sim.MaxSteps, tail: sim.MaxSteps, from: l.Model(), arrived: arrived})
}

// finish runs past the last edit, to convergence, to the Stop or, with none, to a cycle. If the run is not sure to converge,
// it also stops after the scenario's number of epochs.
func (l *Lab) finish() {
	limit := l.epochsDone() + max(1, l.Setup().Epochs)
	l.startJump(jump{to: sim.MaxSteps, epoch: limit, arrived: func() bool {
		if l.at.Segment != l.timeline.Last() {
			return false
		}
		run, job := l.at.Run, l.proof
		if l.race != nil && (l.Progress().Status != sim.Running || l.Finished()) {
			run, job = l.race.run, l.proof.rival
		}
		p := run.Progress()
		mayConverge := run.Traits().Converges && (job.result() == nil || job.verdict.Outcome == proof.Separable)
		return p.Status == sim.Cycling && l.words.stop == scenario.Stop{} || p.Epochs >= limit && !mayConverge
	}})
}

// workOnJump works on the jump under way until it ends or the deadline passes. It
// always makes at least one move, so that a slow machine gets there too.
func (l *Lab) workOnJump(late task.Deadline) {
	j := l.playback.jump
	if j == nil {
		return
	}
	for first := true; l.stop() < j.to && !l.Finished() && (j.arrived == nil || !j.arrived()); first = false {
		if !first && late() {
			l.timeline.Visit(l.at.Run.State())
			return
		}
		switch unexplained := j.to - j.tail - l.stop(); {
		case unexplained <= 0:
			l.step()
		case j.arrived != nil:
			l.advance(max(1, min(unexplained, l.leader().StepsTo(j.nextCheck(l.epochsDone())))))
		case !l.at.SkipLaps(&l.timeline, l.withinStop(unexplained)):
			l.advance(unexplained)
		}
	}
	l.playback.jump = nil
	if l.unexplained() && !j.repeated {
		l.explainLastSteps(j.from, late)
	} else if j.from != nil && !j.from.Units().Equal(l.Model().Units()) {
		l.playback.motion = Motion{From: j.from, seconds: paces[defaultSpeed-1].update}
	}
}

// explainLastSteps makes the last steps again, with their explanations. It is
// needed when a run ends before a jump has reached its tail.
func (l *Lab) explainLastSteps(from learn.Model, late task.Deadline) {
	stop := l.stop()
	if l.Finished() {
		stop++ // A run may find that it has ended only by trying one more step.
	}
	l.trail = nil
	l.seek(stop)
	l.playback.jump.repeated = true
	l.playback.jump.from = from
	l.workOnJump(late)
}

// unexplained reports whether the current step could be on the trail and is not.
func (l *Lab) unexplained() bool {
	steps := l.at.Steps()
	return steps > l.at.Segment.Start() && l.StepCount() == steps && !l.onTrail(steps)
}
