package preset

import (
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// This file makes the choices that two presets of pictures offer.

// WithDigits returns a scenario of the handwritten digits with other classes in place
// of its points. It keeps the settings, and the user's own pictures of a digit that still has a class. It has no run.
func WithDigits(s scenario.Scenario, digits dataset.Digits, l *locale.Locale) (scenario.Scenario, error) {
	if s.Digits == (dataset.Digits{}) {
		return s, locale.Fail("preset.not-digits")
	}
	points := digits.Examples()
	for _, own := range ownPictures(s) {
		digit := s.Digits.Positive
		if own.Label < 0 {
			digit = s.Digits.Negative
		}
		switch {
		case digit == digits.Positive:
			points = append(points, sim.Example{X: own.X, Label: 1})
		case digit == dataset.Rest && digits != s.Digits: // Nobody has said which digit it is.
		case digit == digits.Negative || digits.Negative == dataset.Rest:
			points = append(points, sim.Example{X: own.X, Label: -1})
		}
	}
	s.Digits, s.Points = digits, points
	s.Names.Positive, s.Names.Negative = strconv.Itoa(digits.Positive), strconv.Itoa(digits.Negative)
	if digits.Negative == dataset.Rest {
		s.Names.Negative = l.T("preset.digits.negative")
	}
	return begunAgain(s)
}

// ownPictures returns the pictures that the user has added to the digits or the figures, or has redrawn.
func ownPictures(s scenario.Scenario) (own []sim.Example) {
	builtIn := s.Digits.Examples()
	if HasFigures(s) {
		builtIn, _ = pointsFor(s)
	}
	for i, point := range s.Points {
		same := func(other sim.Example) bool { return slices.Equal(point.X, other.X) }
		// Most pictures are at their own place or soon after it, so the search begins there.
		if from := min(i, len(builtIn)); !slices.ContainsFunc(builtIn[from:], same) && !slices.ContainsFunc(builtIn[:from], same) {
			own = append(own, point)
		}
	}
	return own
}

// Dropped counts the user's own pictures that were lost, if an edit was a choice of other digits or another width.
func Dropped(before, after scenario.Scenario) int {
	otherDigits := before.Digits != after.Digits && after.Digits != dataset.Digits{}
	if otherDigits || HasFigures(after) && before.Inputs() != after.Inputs() && after.Grid.Cells() > 0 {
		return len(ownPictures(before)) - len(ownPictures(after))
	}
	return 0
}

// HasFigures reports whether a scenario began as the figures whose width can be chosen.
func HasFigures(s scenario.Scenario) bool { return s.Preset == "connected" }

// WithFigureWidth returns a scenario of the preset "connected" with the four figures at
// another width in place of its points. It keeps the settings, and has no run.
func WithFigureWidth(s scenario.Scenario, width int) (_ scenario.Scenario, err error) {
	if !HasFigures(s) {
		return s, locale.Fail("preset.not-figures")
	}
	s.Points, s.Grid, err = dataset.Figures(width)
	if err != nil {
		return s, err
	}
	s.Names.Inputs = make([]string, s.Grid.Cells())
	s.Lift, s.Hidden = nil, nil // They were for other cells.
	return begunAgain(s)
}

// begunAgain drops the starting weights too, since they were for other pictures.
func begunAgain(s scenario.Scenario) (scenario.Scenario, error) {
	s.Run, s.History, s.Start = nil, nil, sim.Weights{}
	s.View.Region = [4]float64{}
	return s.Fitted()
}

// pointsFor returns the points that s's preset has, with the choices that s makes.
func pointsFor(s scenario.Scenario) (points []sim.Example, known bool) {
	switch s.Preset {
	case "digits", "digits-network":
		return s.Digits.Examples(), s.Digits != dataset.Digits{}
	case "connected":
		points, _, err := dataset.Figures(s.Grid.Width)
		return points, err == nil
	}
	load, known := pointsOf[s.Preset]
	if !known {
		return nil, false
	}
	return load(), true
}
