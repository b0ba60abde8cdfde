package lab

import (
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
)

// This command begins the run again with other settings, which its value gives as text by their names.
var _ = command.Define("restart", readChanges, func(l *Lab, changes []setting.Change) error { return Rerun(changes, 0).Run(l) }, command.Edits, command.Jumps)

// readChanges returns the changes in the order of the table, in which they must be made.
func readChanges(m command.Message) (changes []setting.Change, err error) {
	values, err := command.Value[map[string]string](m)
	if err != nil {
		return nil, err
	}
	for _, s := range setting.All() {
		if text, given := values[s.Name]; given {
			change, err := s.Parse(text, locale.English())
			if err != nil {
				return nil, err
			}
			changes = append(changes, change)
		}
	}
	if len(changes) < len(values) {
		return nil, command.BadValue(string(m.Value))
	}
	return changes, nil
}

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
