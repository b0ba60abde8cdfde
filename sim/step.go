package sim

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

	// Mistake means that the rule calls for this example's correction, which is
	// Rate × Factor × X. Under a margin the Answer may be right all the same.
	Mistake bool
	Factor  int // 0 unless Mistake; else the Label, or twice that under SignedError

	// Updated means that Corrections were added to the weights. It equals Mistake,
	// but in Batch order only the last step of a pass with a mistake is an update.
	Updated     bool
	Corrections Weights // zeros unless Updated
	After       Weights
	NewScore    Number

	Pass *Pass // nil unless the order is Batch
	// Slope is nil unless the rule has a slope. Such a step is always Updated, its Factor
	// is 0, and Mistake means only that its Answer is wrong.
	Slope *SlopeStep

	// HangsOnRounding means that a Float64 score is within rounding error of 0, or
	// of the margin, so that on paper the step may go the other way.
	HangsOnRounding bool
}

// Pass is how a Batch pass stands after one of its steps.
type Pass struct {
	Correction Weights // this example's own; zeros unless it is a Mistake
	Sum        Weights // of the corrections so far, this one included
	Mistakes   int     // so far, this one included
	Last       bool    // this step ends the pass
}

// Step makes one step and explains it. It returns false if the run has ended.
func (r *Run) Step() (Step, bool) {
	if r.Done() {
		return Step{}, false
	}
	if r.descent != nil {
		return r.stepDown()
	}
	was := r.progress
	before := r.Weights()
	i, mistake := r.step()
	if i < 0 {
		return Step{}, false
	}
	a := r.space.arithmetic
	s := Step{
		Number: was.Steps + 1, Epoch: was.Epochs + 1, Position: was.Position + 1,
		Example: i, Label: r.space.Label(i), Rate: r.settings.Rate, X: r.space.numbers(i),
		Before: before, After: before, Mistake: mistake, Updated: r.progress.Updates > was.Updates,
	}
	s.Products, s.Score = a.score(before, s.X)
	s.Answer = r.settings.Tie.Answer(s.Score)
	s.NewScore = s.Score
	s.Error = (s.Label - s.Answer) / 2
	s.HangsOnRounding = a == Float64 && r.hangsOnRounding(i, before.floats(), was.Updates)
	if mistake {
		s.Factor = s.Label * int(r.settings.Rule.gain())
	}
	s.Corrections = r.correction(float64(s.Factor), s.X)
	if r.settings.Order == Batch {
		s.Pass = &Pass{s.Corrections, r.engine.read(gathered), r.gatheredCount, s.Position == r.space.Len()}
		s.Corrections = r.correction(0, s.X)
		if s.Updated {
			s.Corrections = s.Pass.Sum
		}
	}
	if s.Updated {
		s.After = r.Weights()
		_, s.NewScore = a.score(s.After, s.X)
	}
	return s, true
}

// correction returns rate × factor × x, with a bias of 0 unless the bias learns.
func (r *Run) correction(factor float64, x []Number) Weights {
	c := Weights{W: make([]Number, len(x))}
	if factor == 0 {
		return c
	}
	a := r.space.arithmetic
	size := a.times(Float(r.settings.Rate), Float(factor))
	for j := range x {
		c.W[j] = a.times(size, x[j])
	}
	if r.settings.learnsBias() {
		c.B = size
	}
	return c
}
