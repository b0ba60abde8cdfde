package lesson

import (
	"math"
	"regexp"
	"strconv"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
)

// This file has the readings of the rules with a slope, and of hidden units.

func meanLoss(l *lab.Lab) float64 {
	training, _ := l.Loss()
	return valueIf(l.Setup().Rule.HasSlope(), training)
}

// biasSlope is the derivative of the mean loss with respect to the output's bias.
func biasSlope(l *lab.Lab) float64 {
	if !l.Setup().Rule.HasSlope() {
		return math.NaN()
	}
	return learn.Gradient(l.Model(), l.Split().Training).Output.B.Float()
}

func ofSlopeStep(read func(*sim.SlopeStep) float64) reading {
	return ofStep(func(s *sim.Step) float64 {
		if s.Slope == nil {
			return math.NaN()
		}
		return read(s.Slope)
	})
}

var unitReading = regexp.MustCompile(`^unit([1-9])-(b|score|output|slope|delta|w([1-9][0-9]{0,5}))$`)

// unitReadingNamed returns a hidden unit's reading, or nil. "unit1-w2" and "unit1-b" are
// its current weights, and the others are its numbers in the last step.
func unitReadingNamed(name string) reading {
	match := unitReading.FindStringSubmatch(name)
	if match == nil {
		return nil
	}
	unit, _ := strconv.Atoi(match[1])
	input, _ := strconv.Atoi(match[3])
	part := match[2]
	if part != "b" && input == 0 {
		return ofSlopeStep(func(s *sim.SlopeStep) float64 {
			if unit > len(s.Hidden) {
				return math.NaN()
			}
			h := s.Hidden[unit-1]
			return map[string]float64{"score": h.Score, "output": h.Output, "slope": h.Slope, "delta": h.Delta}[part]
		})
	}
	return func(l *lab.Lab) float64 {
		switch units := l.Model().Units().Hidden; {
		case unit > len(units) || input > len(units[unit-1].W):
			return math.NaN()
		case part == "b":
			return units[unit-1].B.Float()
		default:
			return units[unit-1].W[input-1].Float()
		}
	}
}
