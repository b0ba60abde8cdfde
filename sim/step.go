package sim

import "math"

// Step is one step with all that explains it.
type Step struct {
	Number   int // from 1
	Epoch    int // from 1
	Position int // in the epoch, from 1
	Example  int // an index into the Space
	Label    int // +1 or −1
	Rate     float64

	X        []Number // the example's features
	Before   Weights
	Products []Number // each weight times its feature
	Score    Number
	Answer   int // +1 or −1
	Error    int // target − output, where both are 1 or 0

	Updated     bool
	Corrections Weights // zeros unless Updated
	After       Weights
	NewScore    Number

	// HangsOnRounding means that a Float64 score is within rounding error of 0,
	// so that on paper the step may go the other way.
	HangsOnRounding bool
}

// Step makes one step and explains it. It returns false if the run has ended.
func (r *Run) Step() (Step, bool) {
	if r.Done() {
		return Step{}, false
	}
	was := r.progress
	before := r.Weights()
	i, updated := r.step()
	if i < 0 {
		return Step{}, false
	}
	a := r.space.arithmetic
	s := Step{
		Number: was.Steps + 1, Epoch: was.Epochs + 1, Position: was.Position + 1,
		Example: i, Label: r.space.Label(i), Rate: r.settings.Rate, X: r.space.numbers(i),
		Before: before, After: before, Updated: updated, Corrections: Weights{W: make([]Number, r.space.dim)},
	}
	s.Products, s.Score = a.score(before, s.X)
	s.Answer = answer(float64(s.Score.Sign()))
	s.NewScore = s.Score
	s.Error = (s.Label - s.Answer) / 2
	s.HangsOnRounding = a == Float64 && r.hangsOnRounding(s, was.Updates)
	if updated {
		signedRate := Float(s.Rate * float64(s.Label))
		for j, x := range s.X {
			s.Corrections.W[j] = a.times(signedRate, x)
		}
		if !r.settings.NoBias {
			s.Corrections.B = signedRate
		}
		s.After = r.Weights()
		_, s.NewScore = a.score(s.After, s.X)
	}
	return s, true
}

// hangsOnRounding reports whether the score is within rounding error of 0. It
// allows one rounding for each term of the score and one for each earlier update,
// because corrections that cancel on paper leave their errors in the weights.
func (r *Run) hangsOnRounding(s Step, updates int) bool {
	size := math.Abs(s.Before.B.float)
	correction := 1.0
	for j, p := range s.Products {
		size += math.Abs(p.float)
		correction += math.Abs(s.X[j].float) * r.space.maxAbs[j]
	}
	if s.Score.Sign() == 0 {
		_, onPaper := Exact.score(s.Before, s.X)
		return onPaper.Sign() != 0
	}
	if updates > 0 {
		size += float64(s.Rate * correction)
	}
	return finite(size) && math.Abs(s.Score.float) <= size*min(1e-9, epsilon*float64(updates+len(s.X)+1))
}
