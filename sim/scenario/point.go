package scenario

import (
	"encoding/json"
	"math"
	"strconv"

	"example.com/perceptron/sim"
)

// pointV1 is a point as a file holds it.
type pointV1 struct {
	X     []sim.Number `json:"x"` // A float64 would accept null.
	Label labelV1      `json:"label"`
}

// labelV1 is a whole number, which may be written as Python writes a float: 1.0.
type labelV1 int

func (l *labelV1) UnmarshalJSON(data []byte) error {
	value, err := strconv.ParseFloat(string(data), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
		return &json.UnmarshalTypeError{Value: string(data)}
	}
	*l = labelV1(value)
	return nil
}

func wirePoint(point *sim.Example) *pointV1 {
	if point == nil {
		return nil
	}
	return &pointV1{sim.FloatWeights(point.X, 0).W, labelV1(point.Label)}
}

func (p *pointV1) example() *sim.Example {
	if p == nil {
		return nil
	}
	x, _ := sim.Weights{W: p.X}.Floats()
	return &sim.Example{X: x, Label: int(p.Label)}
}
