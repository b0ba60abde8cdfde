package lab

import "example.com/perceptron/cmd/internal/locale"

// The limits of the data that a user can bring into a lab. Values are points times inputs.
const (
	MaxInputs = 1024
	MaxValues = 2_000_000
)

// CheckSize refuses more data than a lab can work on while it answers the user.
func CheckSize(points, inputs int) error {
	switch {
	case points > MaxPoints:
		return ErrTooManyPoints
	case inputs > MaxInputs:
		return locale.Fail("lab.too-wide", "inputs", inputs, "limit", MaxInputs)
	case points*inputs > MaxValues:
		return locale.Fail("lab.too-large", "points", points, "inputs", inputs, "limit", MaxValues)
	}
	return nil
}
