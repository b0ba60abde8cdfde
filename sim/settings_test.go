package sim_test

import (
	"encoding"
	"fmt"
	"strings"
	"testing"

	"example.com/perceptron/sim"
)

func TestAValueWithNoNameIsRefused(t *testing.T) {
	space, _ := setup{examples: and}.open(t)
	start := func(s sim.Settings, status sim.Status) error {
		s.Rate = 1
		_, err := sim.Resume(space, s, sim.State{Weights: sim.RandomWeights(2, 1), Progress: sim.Progress{Status: status}})
		return err
	}
	mapped := func(scale sim.Scale, a sim.Arithmetic) error {
		_, err := sim.NewSpace(and, 2, sim.FeatureMap{Scale: scale}, a)
		return err
	}
	for _, c := range []struct {
		value encoding.TextMarshaler
		name  string
		err   error
	}{
		{sim.Rule(-1), "Rule(-1)", start(sim.Settings{Rule: -1}, sim.Running)},
		{sim.Tie(2), "Tie(2)", start(sim.Settings{Tie: 2}, sim.Running)},
		{sim.Order(-1), "Order(-1)", start(sim.Settings{Order: -1}, sim.Running)},
		{sim.Learner(3), "Learner(3)", start(sim.Settings{Learner: 3}, sim.Running)},
		{sim.Loss(2), "Loss(2)", start(sim.Settings{Loss: 2}, sim.Running)},
		{sim.Status(5), "Status(5)", start(sim.Settings{}, 5)},
		{sim.Scale(3), "Scale(3)", mapped(3, sim.Exact)},
		{sim.Arithmetic(2), "Arithmetic(2)", mapped(sim.Centre, 2)},
	} {
		if got := fmt.Sprint(c.value); got != c.name {
			t.Errorf("got %s, want %s", got, c.name)
		}
		_, marshalErr := c.value.MarshalText()
		for _, err := range []error{c.err, marshalErr} {
			if err == nil || !strings.Contains(err.Error(), "“"+c.name+"” is not one of") {
				t.Errorf("%s: got %v", c.name, err)
			}
		}
	}
}
