package explain

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// A descent is how a run with a slope is going. It is zero under any other rule.
type descent struct {
	loss            float64
	lossAtEdit      float64 // This was the loss after the last edit, other than of the rate, or else at the start.
	trend           lab.LossTrend
	wrongAtEpochEnd bool  // The last epoch ended with a mistake.
	equal           []int // These two hidden units have the same weights, in and out.
	dead            []int
	originWrong     bool // An example of all zeros is misclassified, and scores 0 under any weights.
	rateRange
}

// A rateRange is what the size of the examples says about the learning rate.
type rateRange struct {
	limit        float64 // Above it, a step of delta makes the longest example's error larger.
	highest      float64
	suited       float64 // It is 0 if no rate can be given.
	standardised float64 // This would be suited to the standardised inputs. It is 0 if they are not on offer.
}

func descentOf(l *lab.Lab) descent {
	return lab.Recall(l, l.ModelKey(), func() (d descent) {
		s, model, examples, segment := l.Setup(), l.Model(), l.Split().Training, l.Timeline().LastEdited(l.Segment())
		d = descentAt(s, model, examples, shownLoss(l), l.LossTrend())
		d.lossAtEdit = lab.Recall(l, segment, func() float64 {
			units := learn.Units{Hidden: model.Units().Hidden, Output: segment.State.Weights}
			if s.HiddenLearns() {
				units.Hidden = segment.State.Hidden
			}
			return learn.Loss(model.With(units), examples)
		})
		if mark := l.LastMark(); mark != nil {
			d.wrongAtEpochEnd = mark.Mistakes > 0
		}
		type key struct {
			examples *sim.Space
			settings sim.Settings
		}
		settings := s.Settings
		settings.Rate = 0 // The rate slides, and nothing in the range depends on it.
		d.rateRange = lab.Recall(l, key{examples, settings}, func() rateRange { return ratesFor(s, examples, segment.Learner) })
		return d
	})
}

// descentAt finds what the present weights say of a descent.
func descentAt(s scenario.Scenario, model learn.Model, examples *sim.Space, loss float64, trend lab.LossTrend) descent {
	d := descent{loss: loss, trend: trend, dead: learn.DeadUnits(model, examples)}
	if math.IsNaN(loss) { // The scores were too large.
		d.loss = math.Inf(1)
	}
	if j, k, found := learn.EqualUnits(model); found {
		d.equal = []int{j, k}
	}
	if s.NoBias && (!s.HiddenLearns() || s.Activation != slope.Sigmoid) { // A sigmoid unit gives 1/2 there.
		for i := range examples.Len() {
			d.originWrong = d.originWrong || (examples.Label(i) > 0) == (s.Tie == sim.TieNegative) &&
				!slices.ContainsFunc(examples.Features(i), func(x float64) bool { return x != 0 })
		}
	}
	return d
}

// A Judgement is what the page would say of a run with a slope. Its ids are those of the page's texts.
type Judgement struct {
	Headlines []string // All of these hold.
	AdviceID  string
	Advice
}

// JudgeDescent judges a run that is outside a lab. Its loss was first where training began.
func (f *Facts) JudgeDescent(n Notation, learner learn.Learner, model learn.Model, first float64, trend lab.LossTrend) Judgement {
	f.descent = descentAt(f.Setup, model, f.Examples, learn.Loss(model, f.Examples), trend)
	f.descent.lossAtEdit, f.descent.rateRange = first, ratesFor(f.Setup, f.Examples, learner)
	j := Judgement{Headlines: f.All(headlines), AdviceID: f.First(advice)}
	// The page says nothing to a run that only needs to go on, but a faster way is worth giving to one that has ended.
	j.Advice = n.advice(cmp.Or(j.AdviceID, "advice.loss-flat"), f)
	return j
}

// manyPoints is the most training points whose loss is worked out anew each time that a fast run's texts are written.
const manyPoints = 5000

// shownLoss returns the training loss or, while a fast run plays on many points, that at the last epoch's end.
func shownLoss(l *lab.Lab) float64 {
	if mark := l.LastMark(); mark != nil && mark.Steps > l.Segment().Start() && l.Playing() && l.Fast() && l.Split().Training.Len() > manyPoints {
		return mark.Loss
	}
	loss, _ := l.Loss()
	return loss
}

func ratesFor(s scenario.Scenario, examples *sim.Space, learner learn.Learner) rateRange {
	r := rateRange{limit: learn.SafeRate(s.Settings, examples), highest: highestRate(s, examples)}
	r.suited = suitedRate(r.highest)
	// Fixed units and detectors give outputs of 0 and 1 whatever the scale, and moving the origin needs a bias.
	if s.Scale == sim.Standardise || s.NoBias || s.FixedBias || s.Window > 0 || len(s.Hidden) > 0 && !s.HiddenLearns() {
		return r
	}
	s.Scale = sim.Standardise
	if split, err := learner.Split(s); err == nil {
		r.standardised = suitedRate(highestRate(s, split.Training))
	}
	return r
}

// highestRate returns the rate up to which no step of one unit makes its own example's loss larger. For a network it is an estimate.
func highestRate(s scenario.Scenario, examples *sim.Space) float64 {
	rate := learn.SafeRate(s.Settings, examples)
	if s.Rule == sim.Logistic {
		rate *= 4 // The sigmoid's slope is at most 1/4.
	}
	if s.HiddenLearns() {
		rate /= float64(len(s.Hidden) + 1) // Every unit's step moves the output.
	}
	return rate
}

// suitedRate returns a round rate well under the highest. Near that, each step fits its own example and undoes the others.
func suitedRate(highest float64) float64 {
	rate := highest / 12
	if rate == 0 || math.IsInf(rate, 0) || math.IsNaN(rate) {
		return 0
	}
	// The first digit is rounded down to one that the slider has.
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(rate, 'e', -1, 64), "e")
	round, _ := strconv.ParseFloat(string("123355555"[mantissa[0]-'1'])+"e"+power, 64)
	return round
}

// standardisedRate returns the rate to go with standardised inputs. It keeps one that was too high only for the raw ones.
func (f *Facts) standardisedRate() float64 {
	if rateTooHigh(f) {
		return min(f.Setup.Rate, f.descent.standardised)
	}
	return f.descent.standardised
}

// descentFigures returns the numbers that a sentence about the descent may quote.
func (n Notation) descentFigures(d descent) []any {
	vector := n.vector()
	if n.learnsBias() {
		vector = "(" + n.Join([]string{vector, "1"}) + ")"
	}
	equal := append(terms(len(d.equal), func(i int) string { return strconv.Itoa(d.equal[i] + 1) }), "", "")
	dead := terms(len(d.dead), func(i int) string { return n.Feature(d.dead[i]) }) // A bare number would read as a count.
	return []any{
		"loss", n.meanLoss(d.loss), "before", n.meanLoss(d.lossAtEdit),
		"first", d.trend.FromEpoch, "last", d.trend.ToEpoch, "from", d.trend.From, "to", d.trend.To,
		"one", equal[0], "other", equal[1], "units", strings.Join(dead, ", "),
		"formula", strings.ReplaceAll("η × ‖"+vector+"‖² > 2", " ", "\u00a0"), "limit", n.Digits(d.limit, 3),
	}
}

// meanLoss writes a mean loss in few digits, since it changes at every step.
func (n Notation) meanLoss(loss float64) string { return n.Brief(loss, 4) }

// The conditions on a run with a slope, for the table of sentences.

func rule(r sim.Rule) condition { return func(f *Facts) bool { return f.Setup.Rule == r } }

func hasSlope(f *Facts) bool     { return f.Setup.Rule.HasSlope() }
func hiddenLearns(f *Facts) bool { return f.Setup.HiddenLearns() }
func diverged(f *Facts) bool     { return f.Progress.Status == sim.Diverged }
func heldOut(f *Facts) bool      { return f.Examples.Len() < len(f.Setup.Points) }
func equalUnits(f *Facts) bool   { return f.descent.equal != nil }
func deadUnits(f *Facts) bool    { return len(f.descent.dead) > 0 }
func lossFalling(f *Facts) bool  { return f.descent.trend.Trend == learn.Falling }
func lossFlat(f *Facts) bool     { return f.descent.trend.Trend == learn.Flat }
func originWrong(f *Facts) bool  { return f.descent.originWrong }
func biasOff(f *Facts) bool      { return f.Setup.NoBias }
func biasFixed(f *Facts) bool    { return f.Setup.FixedBias }
func roomForAUnit(f *Facts) bool {
	return hiddenLearns(f) && len(f.Setup.Hidden) < sim.MaxLearningUnits
}

// oneUnit means that the output depends on a single hidden score, and only rises or only falls with it. So the boundary is flat.
func oneUnit(f *Facts) bool { return hiddenLearns(f) && len(f.Setup.Hidden) == 1 }

func modelChanged(f *Facts) bool { return stepped(f) && !f.step.To.Units().Equal(f.step.From.Units()) }

// staysCorrect is allCorrect, but waits during Play until an epoch has ended so. A point at
// the boundary changes sides at every few steps, and the headline would flicker.
func staysCorrect(f *Facts) bool { return allCorrect(f) && (!f.playing || !f.descent.wrongAtEpochEnd) }

// otherRule means that the preset's note describes an update that the rule in use does not make.
func otherRule(f *Facts) bool {
	if began("delta", "logistic")(f) {
		return f.Setup.Rule.String() != f.Setup.Preset
	}
	return began("letters")(f) && hasSlope(f)
}

// lossStill means that the loss has not fallen in the digits that are shown. One that is only flat may be falling at a tiny rate.
func lossStill(f *Facts) bool {
	return lossFlat(f) && f.descent.trend.To >= f.descent.trend.From*(1-1e-6)
}

// lossGrown means that the loss has doubled, and is twice that of zero weights too. Without
// the second test, the ups and downs of a small loss would count.
func lossGrown(f *Facts) bool {
	d := f.descent
	return started(f) && !math.IsInf(d.lossAtEdit, 0) && d.loss > 2*max(d.lossAtEdit, f.Setup.Objective().Loss(1, 0))
}

// overshoots means that a step on the longest example makes its error larger.
func overshoots(f *Facts) bool {
	return f.Setup.Rule == sim.Delta && !hiddenLearns(f) && !noPoints(f) && f.Setup.Rate > f.descent.limit
}

func rateTooHigh(f *Facts) bool {
	d, rate := f.descent, f.Setup.Rate
	return d.suited > 0 && (rate > d.highest || rate > d.suited && (lossGrown(f) || diverged(f)))
}

// stepsTooLong means that a network's rate may make it diverge from another start, or with more units. Under logistic δ is bounded.
func stepsTooLong(f *Facts) bool {
	return f.Setup.Rule == sim.Delta && hiddenLearns(f) && rateTooHigh(f)
}

func rateTooLow(f *Facts) bool { return 5*f.Setup.Rate <= f.descent.suited }

func standardisingHelps(f *Facts) bool { return f.descent.standardised > 4*f.descent.suited }

// bendable means that no flat boundary separates the points, and that a hidden layer which learns is worth a try.
func bendable(f *Facts) bool {
	return inseparable(f) && freeBias(f) && !hiddenLearns(f) && !windowed(f) && (hiddenUnits(f) || !twins(f))
}
