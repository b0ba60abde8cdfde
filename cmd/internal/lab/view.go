package lab

import (
	"math"

	"example.com/perceptron/sim"
)

// setView changes those keys of the view that the value has.
func (l *Lab) setView(value any) error {
	s := l.Setup()
	if err := convert(value, &s.View); err != nil {
		return err
	}
	if err := s.Check(); err != nil {
		return err
	}
	refit := s.View.Stretch != l.view.Stretch && s.View.Region == l.view.Region || s.View.Region == [4]float64{}
	if s.View.HideVerdict != l.view.HideVerdict {
		l.revealed = false
	}
	if l.view = s.View; refit {
		l.fit()
	}
	return nil
}

func (l *Lab) fit() { l.view.Region = FitRegion(l.at.points) }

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
			if x < low {
				low = x
			}
			if x > high {
				high = x
			}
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
