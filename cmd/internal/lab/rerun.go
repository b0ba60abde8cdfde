package lab

import (
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/setting"
)

// Rerun returns the command that changes several settings, begins the run again
// and goes to a step. It is one edit, so one Undo takes all of that back.
func Rerun(changes []setting.Change, step int) Command {
	return Command{Traits: command.Edits | command.Jumps, Run: func(l *Lab) error {
		s := l.Setup()
		for _, c := range changes {
			if err := c.Apply(&s); err != nil {
				return err
			}
		}
		if err := l.restartWith(s, l.at.Segment.Points); err != nil {
			return err
		}
		l.words = wordsOf(s)
		l.seekStep(step)
		return nil
	}}
}
