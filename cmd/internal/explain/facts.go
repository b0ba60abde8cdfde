package explain

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/patterns"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// Facts are all that the table of sentences may ask about a state. A run outside a lab has only the exported ones.
type Facts struct {
	Setup    scenario.Scenario
	Examples *sim.Space // These are the training examples.
	Progress sim.Progress
	Verdict  *proof.Verdict // It is nil while it is pending or hidden.
	Bias     sim.Number     // This is the current one.
	Mistakes int            // The current weights misclassify so many examples.

	host           Host
	step           *learn.Step // This step led to the current weights, unless it is nil.
	resultMistakes int         // These are the pocket's or the average's, and otherwise equal Mistakes.
	resultLineless bool
	verdictHidden  bool
	playing        bool
	posed          bool
	chosen         bool
	rateJustSet    bool
	mixedRegion    bool // The hidden units give the same outputs for a ● and a ▲.
	samePatterns   bool // At every place of the window, each pattern is shown by the same share of either class.
	presetsNote    bool // The note on show is the preset's own.
	descent        descent
}

// Host is what the surroundings of a lab let the user do.
type Host struct {
	InLesson  bool
	ClickAdds bool // The tool in use adds points.
	Touch     bool // The main pointer is a finger.
}

func factsOf(l *lab.Lab) *Facts {
	s, examples := l.Setup(), l.Split().Training
	f := &Facts{
		Setup: s, Examples: examples, Progress: l.Progress(), Verdict: l.Verdict(), Mistakes: examples.Len() - l.Tally().Current,
		Bias: l.Model().Units().Output.B, step: l.LastStep(), verdictHidden: l.VerdictHidden(), playing: l.Playing(), posed: l.Posed() != nil, rateJustSet: l.RateJustSet(),
		chosen: l.JustChosen() >= 0, presetsNote: s.Note == l.Locale().T("preset."+s.Preset+".note"),
	}
	f.resultMistakes = f.Mistakes
	if result := l.Result(); result != nil {
		f.resultMistakes = examples.Len() - l.Tally().Result
		f.resultLineless = sim.Weights{W: result.Units().Output.W}.IsZero()
	}
	if hasSlope(f) {
		f.descent = descentOf(l)
	}
	if len(s.Hidden) > 0 && s.Activation == slope.Step {
		f.mixedRegion = lab.Recall(l, examples, func() bool { return hasMixedRegion(examples) })
	}
	f.samePatterns = windowed(f) && patterns.Of(l).Different == 0
	return f
}

// hasMixedRegion takes examples whose features are the outputs of hidden units, each 0 or 1.
func hasMixedRegion(examples *sim.Space) bool {
	labels := map[string]int{}
	region := make([]byte, examples.Dim())
	for i := range examples.Len() {
		for j, output := range examples.Features(i) {
			region[j] = byte(output)
		}
		if labels[string(region)] == -examples.Label(i) {
			return true
		}
		labels[string(region)] = examples.Label(i)
	}
	return false
}

// The conditions on the data and the settings.

func noPoints(f *Facts) bool    { return len(f.Setup.Points) == 0 }
func onePoint(f *Facts) bool    { return len(f.Setup.Points) == 1 }
func exact(f *Facts) bool       { return f.Setup.Arithmetic == sim.Exact }
func straight(f *Facts) bool    { return f.Setup.Straight() }
func hiddenUnits(f *Facts) bool { return len(f.Setup.Hidden) > 0 }
func mixedRegion(f *Facts) bool { return f.mixedRegion }
func oneInput(f *Facts) bool    { return f.Setup.Inputs() == 1 }
func twoInputs(f *Facts) bool   { return f.Setup.Inputs() == 2 }
func manyInputs(f *Facts) bool  { return f.Setup.Inputs() > 2 }
func pictures(f *Facts) bool    { return f.Setup.Grid != sim.Grid{} }
func listedOrder(f *Facts) bool { return f.Setup.Order == sim.Cyclic }

// windowCanGrow means that no feature sees the whole picture, and that nothing rules a window out.
func windowCanGrow(f *Facts) bool {
	s := f.Setup
	return max(s.Grid.Width, s.Grid.Height) > max(1, s.Window) && len(s.Lift)+len(s.Hidden) == 0 && s.Scale == sim.Unscaled
}

func batch(f *Facts) bool  { return f.Setup.Order == sim.Batch }
func margin(f *Facts) bool { return f.Setup.Margin > 0 }

// These are about the boundary that the verdict seeks. Under a hidden layer that learns, that may be any flat one.
func noBias(f *Facts) bool    { return f.Setup.NoBias && !hiddenLearns(f) }
func fixedBias(f *Facts) bool { return f.Setup.FixedBias && !hiddenLearns(f) }
func freeBias(f *Facts) bool  { return !noBias(f) && !fixedBias(f) }

// cellWeights means that the examples are pictures, and each cell has one weight, so the weights are a picture too.
func cellWeights(f *Facts) bool { return Notation{Setup: f.Setup}.HasPictures() && straight(f) }

// pinned means that the bias is fixed at a value other than 0. Separable data then promises no convergence.
func pinned(f *Facts) bool { return fixedBias(f) && f.Bias.Sign() != 0 }

// throughOrigin means that the bias is 0 and stays so.
func throughOrigin(f *Facts) bool { return !freeBias(f) && !pinned(f) }

func scale(s sim.Scale) condition     { return func(f *Facts) bool { return f.Setup.Scale == s } }
func learner(l sim.Learner) condition { return func(f *Facts) bool { return f.Setup.Learner == l } }
func panel(name string) condition     { return func(f *Facts) bool { return f.Setup.View.Panel == name } }

// began is true of a scenario that was opened as one of these presets, whatever has become of it.
func began(names ...string) condition {
	return func(f *Facts) bool { return slices.Contains(names, f.Setup.Preset) }
}

func presetsPoints(f *Facts) bool { return preset.Intact(f.Setup) != "" }
func presetsNote(f *Facts) bool   { return f.presetsNote }

func lacks(label int) condition {
	return func(f *Facts) bool {
		return !slices.ContainsFunc(f.Setup.Points, func(e sim.Example) bool { return e.Label == label })
	}
}

func oneLabel(f *Facts) bool {
	for i := range f.Examples.Len() {
		if f.Examples.Label(i) != f.Examples.Label(0) {
			return false
		}
	}
	return true
}

// zeroStart ignores a starting bias that is switched off, as the run does.
func zeroStart(f *Facts) bool {
	start := f.Setup.Start
	if f.Setup.NoBias {
		start.B = sim.Number{}
	}
	return start.IsZero()
}

// The conditions on the verdict.

func pending(f *Facts) bool     { return f.Verdict == nil && !f.verdictHidden }
func separable(f *Facts) bool   { return f.Verdict != nil && f.Verdict.Outcome == proof.Separable }
func inseparable(f *Facts) bool { return f.Verdict != nil && f.Verdict.Outcome == proof.Inseparable }

// twins means that a ● and a ▲ have the same features, so that no added feature can separate them.
func twins(f *Facts) bool { return inseparable(f) && freeBias(f) && len(f.Verdict.Witness) == 2 }

// tieSuffices means that the rule can converge with no strict separator: it accepts a point that
// scores 0, and there is no bias that could move the boundary off that point.
func tieSuffices(f *Facts) bool { return throughOrigin(f) && f.Setup.Rule != sim.PlusMinus }

// pastBound means that there were more updates than Novikoff's bound. Only rounding does that to a run that it covers.
func pastBound(f *Facts) bool {
	return separable(f) && float64(f.Progress.Updates) > wholeUpdates(f.Verdict.Bound)
}

// The conditions on the run.

func started(f *Facts) bool        { return f.Progress.Steps > 0 }
func running(f *Facts) bool        { return f.Progress.Status == sim.Running }
func converged(f *Facts) bool      { return f.Progress.Status == sim.Converged }
func cycling(f *Facts) bool        { return f.Progress.Status == sim.Cycling }
func overflowed(f *Facts) bool     { return f.Progress.Status == sim.Overflowed }
func amended(f *Facts) bool        { return f.Progress.Amended }
func allCorrect(f *Facts) bool     { return f.Mistakes == 0 }
func resultCorrect(f *Facts) bool  { return f.resultMistakes == 0 }
func resultLineless(f *Facts) bool { return f.resultLineless }
func tenEpochs(f *Facts) bool      { return f.Progress.Epochs >= 10 }

// stopped means that the scenario's Stop holds a run that has not ended.
func stopped(f *Facts) bool { return f.Setup.Stop.Reached(f.Progress) && (running(f) || cycling(f)) }

func atLastUpdate(f *Facts) bool { return f.Progress.Updates >= f.Setup.Limit().Updates }
func atLastStep(f *Facts) bool   { return f.Progress.Steps >= f.Setup.Limit().Steps }

// slow means that a run which can converge has taken long, or has begun on data whose bound is huge.
// The epochs of an amended run prove nothing, because they may have been spent on other data.
func slow(f *Facts) bool {
	p := f.Progress
	if !separable(f) || pinned(f) || !running(f) || allCorrect(f) {
		return false
	}
	return p.Epochs >= 20 && !p.Amended || p.Epochs >= 2 && f.Verdict.Bound > 1e5
}

// The conditions on the last step. Each is false if there is none.

func stepped(f *Facts) bool         { return f.step != nil }
func updated(f *Facts) bool         { return stepped(f) && f.step.Updated }
func corrected(f *Facts) bool       { return stepped(f) && f.step.Mistake }
func scoredZero(f *Facts) bool      { return stepped(f) && f.step.Score.Sign() == 0 }
func answeredRightly(f *Facts) bool { return stepped(f) && f.step.Answer == f.step.Label }
func weightsChanged(f *Facts) bool  { return stepped(f) && !f.step.After.Equal(f.step.Before) }
func hangsOnRounding(f *Facts) bool { return stepped(f) && f.step.HangsOnRounding }

func target(label int) condition {
	return func(f *Facts) bool { return stepped(f) && f.step.Label == label }
}

// lineMoved means that the plot has a line before and after the step, and it is not the same one.
func lineMoved(f *Facts) bool {
	if !stepped(f) || !twoInputs(f) || !straight(f) {
		return false
	}
	from, fromBias := learn.Normalised(f.step.Before)
	to, toBias := learn.Normalised(f.step.After)
	if from == nil || to == nil {
		return false
	}
	differs := func(sign float64) bool {
		return math.Abs(from[0]-sign*to[0])+math.Abs(from[1]-sign*to[1])+math.Abs(fromBias-sign*toBias) > 1e-12
	}
	return differs(1) && differs(-1)
}

// The conditions on what the user is doing.

func playing(f *Facts) bool     { return f.playing }
func posed(f *Facts) bool       { return f.posed }
func chosen(f *Facts) bool      { return f.chosen }
func rateJustSet(f *Facts) bool { return f.rateJustSet }
func inLesson(f *Facts) bool    { return f.host.InLesson }
func clickAdds(f *Facts) bool   { return f.host.ClickAdds }
func touch(f *Facts) bool       { return f.host.Touch }
