package check

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/check/pasted"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim/slope"
)

// A hand works a step with a slope as a person does: it may round what it writes down, and it may slip.
type hand struct {
	step *learn.Step
	slip slopeSlip
	// write is given each number as it is worked out, and returns the one to go on with.
	write func(c column, value float64) float64
	// product is given each product of a sum in the same way.
	product func(float64) float64
	loss    float64 // This is the loss of the step, once it is made.
}

// unless returns the right value, or the wrong one if the hand makes this slip.
func (h *hand) unless(slip slopeSlip, right, wrong float64) float64 {
	if h.slip == slip {
		return wrong
	}
	return right
}

func (h *hand) put(q pasted.Quantity, unit int, value float64) float64 {
	return h.write(column{quantity: q, unit: unit}, value)
}

// weightsBefore lists the weights of the output unit and then of each hidden unit that learns, each with its bias last.
func weightsBefore(step *learn.Step) [][]float64 {
	w, b := step.Before.Floats()
	units := [][]float64{append(w, b)}
	for _, hidden := range step.Slope.Hidden {
		w, b = hidden.Before.Floats()
		units = append(units, append(w, b))
	}
	return units
}

// work makes the step, and changes the weights in place.
func (h *hand) work(units [][]float64) {
	network, _ := h.step.From.(learn.Network)
	f := network.Activation
	var inputs []float64
	for j, x := range h.step.Slope.Inputs {
		inputs = append(inputs, h.write(column{quantity: pasted.Input, index: j}, x.Float()))
	}
	features, scores := inputs, make([]float64, len(units))
	if len(units) > 1 {
		features = nil
	}
	for k := 1; k < len(units); k++ {
		scores[k] = h.score(k, units[k], inputs)
		features = append(features, h.put(pasted.Activation, k, h.activate(f, scores[k])))
	}
	delta := h.outputDelta(h.score(0, units[0], features))
	old := slices.Clone(units[0])
	h.update(0, units[0], delta, features)
	for k := 1; k < len(units); k++ {
		v := h.unless(weightLeftOut, h.unless(updatedWeight, old[k-1], units[0][k-1]), 1)
		slopeThere := h.put(pasted.Slope, k, h.hiddenSlope(f, scores[k], features[k-1]))
		h.update(k, units[k], h.put(pasted.Delta, k, delta*v*slopeThere), inputs)
	}
}

func (h *hand) score(unit int, weights, inputs []float64) float64 {
	sum := 0.0
	for j, x := range inputs {
		sum += h.product(weights[j] * x)
	}
	return h.put(pasted.Score, unit, h.unless(biasLeftOut, sum+weights[len(inputs)], sum))
}

func (h *hand) activate(f slope.Activation, score float64) float64 {
	if f == slope.Sigmoid {
		score = h.unless(exponentSign, score, -score)
	}
	return h.unless(activationLeftOut, f.Of(score), score)
}

func (h *hand) outputDelta(score float64) float64 {
	objective, label := h.step.Conditions.Objective(), h.step.Label
	target, output, answer := objective.Target(label), score, objective.Target(-1)
	if score > 0 || score == 0 && h.step.Answer > 0 {
		answer = 1
	}
	h.put(pasted.Output, 0, answer)
	if objective != slope.Adaline {
		output = h.activate(slope.Sigmoid, score)
	}
	output = h.put(pasted.Activation, 0, output)
	target = h.unless(otherTarget, target, float64(label)+flag(target == -1))
	difference := target - h.unless(thresholded, output, answer)
	difference = h.put(pasted.Error, 0, h.unless(errorSign, difference, -difference))
	loss := difference * difference / 2
	if objective == slope.LogLoss {
		loss = -math.Log(math.Abs(flag(label < 0) - output))
		loss = h.unless(decimalLogarithm, loss, loss/math.Ln10)
	}
	h.loss = h.put(pasted.Loss, 0, loss)
	factor := 1.0
	switch objective {
	case slope.SquaredLoss:
		factor = h.unless(factorLeftOut, h.put(pasted.Slope, 0, output*(1-output)), 1)
	case slope.LogLoss:
		factor = h.unless(factorAdded, 1, h.put(pasted.Slope, 0, output*(1-output)))
	}
	return h.put(pasted.Delta, 0, difference*factor)
}

func (h *hand) hiddenSlope(f slope.Activation, score, output float64) float64 {
	switch h.slip {
	case slopeLeftOut:
		return 1
	case slopeOfSigmoid:
		f = slope.Sigmoid
	case slopeOfTanh:
		f = slope.Tanh
	}
	return f.Slope(h.unless(slopeAtScore, output, score))
}

func (h *hand) update(unit int, weights []float64, delta float64, inputs []float64) {
	size := h.unless(rateLeftOut, h.step.Rate, 1) * h.unless(correctionSign, delta, -delta)
	size *= h.put(pasted.Update, 0, h.unless(noUpdate, 1, 0))
	for j := range weights {
		change := h.unless(biasKept, size, 0) * flag(!h.step.Conditions.NoBias && !h.step.Conditions.FixedBias)
		if j < len(inputs) {
			change = size * h.unless(inputLeftOut, inputs[j], 1)
		}
		c := column{quantity: pasted.Weight, unit: unit, index: j, moment: pasted.Change}
		change = h.write(c, change)
		c.moment = pasted.After
		weights[j] = h.write(c, weights[j]+change)
	}
}
