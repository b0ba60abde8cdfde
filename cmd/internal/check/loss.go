package check

import (
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// This file says what courses mean by a column of losses. A table means the same in every row.

// withoutHalf is set in the index of a Loss that is the squared error itself. The rest of the index is 0 for a step's loss, or a lossIndex.
const withoutHalf = 1

// epochLossKinds names the losses that courses give for an epoch. The text of each is "check.read.loss.NAME".
var epochLossKinds = [...]string{"mean", "sum", "running-mean", "running-sum"}

func lossIndex(kind int) int { return 2 * (kind + 1) }

// epochLosses takes the model at an epoch's end, and the sum of the losses of its steps.
func epochLosses(m learn.Model, examples *sim.Space, ofSteps float64) [len(epochLossKinds)]float64 {
	mean, count := learn.Loss(m, examples), float64(examples.Len())
	return [...]float64{mean, mean * count, ofSteps / count, ofSteps}
}

// withWeights is the reverse of weightsBefore.
func withWeights(m learn.Model, weights [][]float64) learn.Model {
	units := m.Units()
	units.Hidden = slices.Clone(units.Hidden)
	for k, w := range weights {
		unit := &units.Output
		if k > 0 {
			unit = &units.Hidden[k-1]
		}
		*unit = sim.FloatWeights(w[:len(w)-1], w[len(w)-1])
	}
	return m.With(units)
}

// scale returns how many times the run's number a column holds.
func (c *column) scale(p *place) float64 {
	return 1 + flag(c.quantity == pasted.Loss && c.index&withoutHalf != 0 && p.step.Conditions.Objective() != slope.LogLoss)
}

func (c *column) expectedLoss(p *place) float64 {
	if kind := c.index/2 - 1; kind >= 0 {
		return p.losses[kind] * c.scale(p)
	}
	return p.step.Slope.Loss * c.scale(p)
}

// byEpochs keeps of a reading the columns that a row for an epoch can give. It returns one reading for each kind of loss.
func (r reading) byEpochs() (readings []reading) {
	at := slices.IndexFunc(r.columns, func(c column) bool { return c.quantity == pasted.Loss })
	all := r.columns
	r.columns = slices.DeleteFunc(slices.Clone(all), func(c column) bool { return !c.holdsWeights() })
	if at < 0 {
		return []reading{r}
	}
	for kind := range epochLossKinds {
		loss, with := all[at], r
		loss.index += lossIndex(kind)
		with.columns = append(slices.Clip(r.columns), loss)
		readings = append(readings, with)
	}
	return readings
}

// lossReadings returns the ids of the texts that say what the loss was taken for.
func (o *outcome) lossReadings() (ids []string) {
	for _, c := range o.columns {
		if c.quantity == pasted.Loss && c.index > withoutHalf {
			ids = append(ids, "check.read.loss."+epochLossKinds[c.index/2-1])
		}
		if c.quantity == pasted.Loss && c.index&withoutHalf != 0 {
			return append(ids, "check.read.loss.whole")
		}
	}
	return ids
}
