package lab

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// The commands that change how the scenario is shown. Undo passes over them.
var (
	ChangeView = command.Define("view", command.Patch[scenario.View], (*Lab).changeView)
	Fit        = command.Simple("fit", (*Lab).fit)
)

func (l *Lab) changeView(change func(*scenario.View)) error {
	s, was := l.Setup(), l.view
	change(&s.View)
	if err := s.Check(); err != nil {
		return err
	}
	if !allowed(s.View.Panel, was.Panel, l.options.Views) {
		return locale.Fail("lab.unknown-name", "key", "panel")
	}
	if !allowed(s.View.Race, was.Race, setting.Races()) {
		return locale.Fail("lab.unknown-name", "key", "race")
	}
	l.view = s.View
	if l.view.HideVerdict != was.HideVerdict {
		l.revealed = false
	}
	if l.view.Stretch != was.Stretch && l.view.Region == was.Region || l.view.Region == [4]float64{} {
		l.fit()
	}
	return nil
}

// allowed lets an unknown name stay, because a file from a newer release may have brought it.
func allowed(name, was string, known []string) bool {
	return name == "" || name == was || known == nil || slices.Contains(known, name)
}

func (l *Lab) fit() { l.view.Region = FitRegion(l.at.Points) }

// farthest keeps the view's own arithmetic within float64's range.
const farthest = 1e300

// FitRegion returns a region, as in scenario.View, with a margin round the points.
func FitRegion(points []sim.Example) [4]float64 {
	region := [4]float64{-5, 5, -5, 5}
	for axis := 0; axis < 2 && len(points) > 0; axis++ {
		low, high := math.Inf(1), math.Inf(-1)
		for _, p := range points {
			x := 0.0
			if axis < len(p.X) {
				x = p.X[axis]
			}
			low, high = min(low, x), max(high, x)
		}
		low, high = min(farthest, max(-farthest, low)), min(farthest, max(-farthest, high))
		margin := max(0.18*(high-low), 1e-12*math.Abs(high), 1/farthest)
		if low == high {
			margin = max(1, math.Abs(high)/2)
		}
		region[2*axis], region[2*axis+1] = low-margin, high+margin
	}
	return region
}
