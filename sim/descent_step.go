package sim

// SlopeStep is what a Step has more under a rule with a slope. Near divergence
// the losses and the new output may be infinite or NaN.
type SlopeStep struct {
	Inputs []Number // what the hidden units weigh; the Step's X if none learns
	Target float64
	Output float64 // the score or, under Logistic, p
	Loss   float64
	Delta  float64 // the corrections are Rate × Delta × X

	NewOutput, NewLoss float64 // of the same example, after the step
	Hidden             []HiddenStep
}

// HiddenStep is a step of one hidden unit that learns.
type HiddenStep struct {
	Before      Weights
	Score       float64
	Output      float64 // h
	Slope       float64 // f′
	Delta       float64 // the output's Delta × this unit's weight in the output unit × Slope
	Corrections Weights // Rate × Delta × Inputs
	After       Weights
}

// stepDown is Step for a rule with a slope.
func (r *Run) stepDown() (Step, bool) {
	d, was, i := r.descent, r.progress, r.pick()
	x, label, o := r.space.Features(i), r.space.Label(i), r.descent.Objective
	h, score := d.Forward(x, d.room)
	more := &SlopeStep{
		Inputs: r.space.numbers(i), Target: o.Target(label),
		Output: o.Output(score), Loss: o.Loss(label, score), Delta: o.Delta(label, score),
	}
	s := Step{
		Number: was.Steps + 1, Epoch: was.Epochs + 1, Position: was.Position + 1,
		Example: i, Label: label, Rate: r.settings.Rate, X: FloatWeights(h, 0).W,
		Before: r.Weights(), Updated: true, Slope: more,
	}
	s.Products, s.Score = Float64.score(s.Before, s.X)
	s.Answer = r.settings.Tie.Answer(s.Score)
	s.Error, s.Mistake = (label-s.Answer)/2, s.Answer != label
	s.Corrections = r.correction(more.Delta, s.X)
	for k, unit := range d.Hidden {
		delta := d.HiddenDelta(k, more.Delta, h[k])
		more.Hidden = append(more.Hidden, HiddenStep{
			Before: unitWeights(unit), Score: unit.Score(x), Output: h[k], Slope: d.Activation.Slope(h[k]),
			Delta: delta, Corrections: r.correction(delta, more.Inputs),
		})
	}
	r.descend(1)
	if r.progress.Status == Diverged {
		return Step{}, false
	}
	_, score = d.Forward(x, d.room)
	s.After, s.NewScore = r.Weights(), Float(score)
	more.NewOutput, more.NewLoss = o.Output(score), o.Loss(label, score)
	for k, unit := range d.Hidden {
		more.Hidden[k].After = unitWeights(unit)
	}
	return s, true
}
