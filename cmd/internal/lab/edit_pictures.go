package lab

import (
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// The commands that choose the pictures of the presets "digits" and "connected".
var (
	ChooseDigits   = command.Define("digits", readDigits, (*Lab).chooseDigits, command.Edits)
	SetFigureWidth = command.Define("figure-width", command.Count, (*Lab).setFigureWidth, command.Edits)
)

// NewPictures opens a scenario with a grid and no pictures yet, for the pad to fill.
var NewPictures = command.Define("new-pictures", readGrid, (*Lab).newPictures, command.Replaces, command.Jumps)

func readGrid(m command.Message) (grid sim.Grid, err error) {
	text, err := command.Text(m)
	if err == nil {
		err = grid.UnmarshalText([]byte(text))
	}
	if err == nil && grid == (sim.Grid{}) {
		err = command.BadValue(text)
	}
	return grid, err
}

func (l *Lab) newPictures(grid sim.Grid) error {
	s := scenario.New(grid.Cells())
	s.Grid, s.Title = grid, l.Locale().T("page.pictures.own")
	return l.open(s)
}

func readDigits(m command.Message) (digits dataset.Digits, err error) {
	text, err := command.Text(m)
	if err == nil {
		err = digits.UnmarshalText([]byte(text))
	}
	return digits, err
}

func (l *Lab) chooseDigits(digits dataset.Digits) error {
	if digits == l.Setup().Digits {
		return nil
	}
	return l.replacePictures(preset.WithDigits(l.Setup(), digits, l.Locale()))
}

func (l *Lab) setFigureWidth(width int) error {
	s, err := preset.WithFigureWidth(l.Setup(), width)
	if err == nil && s.Grid == l.Setup().Grid {
		return nil
	}
	return l.replacePictures(s, err)
}

func (l *Lab) replacePictures(s scenario.Scenario, err error) error {
	if err != nil {
		return err
	}
	if err := l.restartWith(s, timeline.NewPoints(s.Points)); err != nil {
		return err
	}
	l.words = wordsOf(s)
	l.pause()
	return nil
}
