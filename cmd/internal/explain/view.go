package explain

import (
	"math"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
)

// Wording is what a view writes above and below its picture.
type Wording struct {
	Title string
	Notes []string
}

func (w Wording) with(figures ...string) string {
	texts := slices.Concat([]string{w.Title + "."}, figures, w.Notes)
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " ")
}

// Panel is the open view in words, for a screen reader, or "" if none is open.
func Panel(l *lab.Lab) string {
	switch l.Setup().View.Panel {
	case "epochs":
		return describeEpochs(l)
	case "weights":
		return describeWeightSpace(l)
	case "neuron":
		return describeNeuron(l)
	case "staircase":
		return describeStaircase(l)
	case "race":
		return describeRace(l)
	case "space":
		return describeFeatureSpace(l)
	}
	return ""
}

// Stride returns which share of so many examples to take for at most so many.
// It is odd, because classes often alternate.
func Stride(examples, most int) int { return (examples+most-1)/most | 1 }

// farthest keeps the views' arithmetic within float64's range.
const farthest = 1e300

// These two run for every example, and in wasm min and max are calls.

func inRange(f float64) float64 {
	if f > farthest || f < -farthest {
		return math.Copysign(farthest, f)
	}
	return f
}

func spanning(low, high, f float64) (float64, float64) {
	if f < low {
		return f, high
	}
	if f > high {
		return low, f
	}
	return low, high
}
