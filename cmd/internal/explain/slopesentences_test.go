package explain

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/slope"
)

// A slopeState is what is so of a run with a slope. It is worked out from the textbook's formulas, with package math.
type slopeState struct {
	learns            bool // The hidden layer does.
	loss              float64
	lossAtEdit        float64
	earlier, later    float64 // These are the losses at the ends of the two epochs that the trend names, or NaN.
	overshoot         bool    // A step of delta on some example makes its error larger.
	stayEqual         bool    // The two hidden units that are named are equal now, and some epochs later.
	stayDead          bool    // The units that are named give 0 everywhere, and are the same some epochs later.
	nextStepOverflows bool
	modelMoved        bool
	originStaysWrong  bool    // An example of all zeros scores 0, now and some epochs later, and that is the wrong answer.
	longest           float64 // This is the largest ‖x‖², with 1 added for a bias that learns.
}

func weighted(w sim.Weights, x []float64) float64 {
	sum := 0.0
	for j := range x {
		sum += float64(w.W[j].Float() * x[j])
	}
	return sum + w.B.Float()
}

func (s *state) plainScore(u learn.Units, x []float64) float64 {
	if !s.learns {
		return weighted(u.Output, x)
	}
	var h []float64
	for _, unit := range u.Hidden {
		z := weighted(unit, x)
		h = append(h, map[slope.Activation]float64{slope.Sigmoid: 1 / (1 + math.Exp(-z)), slope.Tanh: math.Tanh(z), slope.ReLU: max(0, z)}[s.Activation])
	}
	return weighted(u.Output, h)
}

func (s *state) plainLoss(u learn.Units, space *sim.Space) (mean float64) {
	for i := range space.Len() {
		y, score := float64(space.Label(i)), s.plainScore(u, space.Features(i))
		loss := max(0, -y*score) + math.Log1p(math.Exp(-math.Abs(score)))
		if s.Rule == sim.Delta {
			loss = (y - score) * (y - score) / 2
		} else if s.Loss == sim.SquaredLoss {
			loss = math.Pow(1+math.Exp(y*score), -2) / 2
		}
		mean += loss / float64(space.Len())
	}
	if math.IsNaN(mean) {
		return math.Inf(1)
	}
	return mean
}

func (s *state) examineSlope(l *lab.Lab) {
	space, now, said := l.Split().Training, l.Model().Units(), s.facts.descent
	lossIn := func(at sim.State) float64 {
		return s.plainLoss(learn.Units{Hidden: at.Hidden, Output: at.Weights}, space)
	}
	s.loss, s.lossAtEdit, s.earlier, s.later = s.plainLoss(now, space), lossIn(l.Timeline().LastEdited(l.Segment()).State), math.NaN(), math.NaN()
	for _, mark := range l.Timeline().Marks {
		if mark.Steps <= s.Progress.Steps && mark.Steps > l.Segment().Start() && mark.Epochs == said.trend.FromEpoch {
			s.earlier = lossIn(mark.State)
		} else if mark.Steps <= s.Progress.Steps && mark.Epochs == said.trend.ToEpoch {
			s.later = lossIn(mark.State)
		}
	}
	s.wrong = 0
	for i := range space.Len() {
		x := space.Features(i)
		if score := s.plainScore(now, x); s.answer(sim.Float(score).Sign()) != space.Label(i) {
			s.wrong++
		}
		// From zero weights the error is 1, and one step gives these.
		after := sim.FloatWeights(x, 0)
		if !s.NoBias && !s.FixedBias {
			after.B = sim.Float(1)
		}
		s.overshoot = s.overshoot || math.Abs(1-s.Rate*weighted(after, x)) > 1
		s.longest = max(s.longest, weighted(after, x))
	}
	s.resultWrong = s.wrong
	ahead := l.Fork()
	ahead.Advance(3 * space.Len())
	later := ahead.Model().Units()
	s.nextStepOverflows = space.Len() > 0 && ahead.Progress().Steps == s.Progress.Steps
	if pair := said.equal; pair != nil {
		equal := func(u learn.Units) bool {
			return u.Hidden[pair[0]].Equal(u.Hidden[pair[1]]) && u.Output.W[pair[0]].Equal(u.Output.W[pair[1]])
		}
		s.stayEqual = pair[0] != pair[1] && equal(now) && equal(later)
	}
	s.stayDead = len(said.dead) > 0 && s.Activation == slope.ReLU
	for _, k := range said.dead {
		s.stayDead = s.stayDead && now.Hidden[k].Equal(later.Hidden[k])
		for i := range space.Len() {
			s.stayDead = s.stayDead && weighted(now.Hidden[k], space.Features(i)) <= 0
		}
	}
	for i := range space.Len() {
		x := space.Features(i)
		s.originStaysWrong = s.originStaysWrong ||
			sim.FloatWeights(x, 0).IsZero() && s.plainScore(now, x) == 0 && s.plainScore(later, x) == 0 && s.answer(0) != space.Label(i)
	}
	s.modelMoved = s.step != nil && !s.facts.step.From.Units().Equal(now)
}

// near allows for a loss so small that it is all rounding.
func near(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-9*math.Abs(b)+1e-20 }

// slopeClaims is claims for the sentences that only a rule with a slope has.
func (s *state) slopeClaims() map[string]bool {
	said, some, begun := s.facts.descent, len(s.Points) > 0, s.Progress.Steps > 0
	unstarted := !begun && !s.InLesson && some && !s.held && s.wrong > 0
	correct := some && s.wrong == 0
	trend := near(said.trend.From, s.earlier) && near(said.trend.To, s.later) && said.trend.ToEpoch-said.trend.FromEpoch >= 20
	from, to := said.trend.From, said.trend.To
	flat, still := trend && to >= 0.98*from, trend && to >= 0.99999*from
	grown := begun && near(said.loss, s.loss) && near(said.lossAtEdit, s.lossAtEdit) && s.loss > 1.9*s.lossAtEdit
	allTrain := s.facts.Examples.Len() == len(s.Points)
	flatSeparable := flat && s.possible() && s.wrong > 0 && !s.learns
	return map[string]bool{
		"headline.diverged":            s.nextStepOverflows,
		"headline.loss-grown":          grown,
		"headline.correct-and-falling": correct && allTrain && trend && to < from,
		"headline.correct-and-flat":    correct && allTrain && still,
		"headline.correct":             correct && allTrain && begun && !s.held && s.going(),
		"headline.all-correct":         correct && (!begun || !allTrain) && (begun || !s.InLesson),
		"headline.loss-still":          still,
		"headline.loss-flat":           flat,
		"headline.equal-units":         s.playing && begun && s.stayEqual,
		"headline.playing.network":     s.playing && begun && s.learns,
		"headline.descending":          s.playing && begun,
		"headline.stuck":               s.step != nil && !s.modelMoved,
		"headline.right-but-moves":     s.modelMoved && !s.mistaken(),
		"headline.wrong-and-moves":     s.modelMoved && s.mistaken(),
		"headline.train-network":       unstarted && s.learns,
		"headline.lower-loss":          unstarted,

		"status.diverged":   s.nextStepOverflows,
		"status.loss-grown": grown,
		"status.loss-flat":  flat,

		"advice.overshoot": s.Rule == sim.Delta && !s.learns && s.overshoot && near(said.limit, 2/s.longest) &&
			(!begun || s.rateSet || s.nextStepOverflows || grown),
		"advice.diverged":        s.nextStepOverflows,
		"advice.loss-grown":      grown,
		"advice.equal-units":     s.stayEqual && s.wrong > 0,
		"advice.dead-units":      s.stayDead && s.wrong > 0,
		"advice.rate-matters":    s.rateSet && some,
		"advice.stuck":           flat && s.wrong > 0 && s.learns && (!s.known || s.liftableTwins()),
		"advice.one-unit":        s.impossible() && s.learns && len(s.Hidden) == 1 && s.wrong > 0 && s.liftableTwins() && (s.Progress.Epochs >= 10 || s.stayDead),
		"advice.hidden-space":    correct && begun && s.learns && s.View.Panel != "space",
		"advice.long-steps":      flat && s.wrong > 0 && s.learns && s.Rule == sim.Delta && said.suited < s.Rate,
		"advice.origin":          s.NoBias && s.wrong > 0 && s.originStaysWrong,
		"advice.held-bias":       s.impossible() && !s.free() && !s.learns && s.wrong > 0,
		"advice.least-loss":      flatSeparable && s.Rule == sim.Delta,
		"advice.loss-flat":       flatSeparable,
		"advice.mistakes-remain": s.impossible() && s.free() && !s.learns && s.wrong > 0 && s.Progress.Epochs >= 10,
		"advice.mapped":          correct && begun && !s.plain() && s.Window == 0 && s.View.Panel != "space",

		// TestTheRemediesCure tries these three.
		"advice.lower-rate":              said.suited > 0 && said.suited < s.Rate && said.suited*s.longest < 4,
		"advice.raise-rate":              said.suited > s.Rate && said.suited*s.longest < 4,
		"advice.standardise-and-restart": s.Scale != sim.Standardise && said.standardised > said.suited && s.Window == 0,
		"advice.another-start":           s.learns,
		"advice.another-unit":            s.learns && len(s.Hidden) < 8,
		"page.zero-start":                !s.learns && (!sim.Weights{W: s.Start.W}.IsZero() || !s.NoBias && s.Start.B.Sign() != 0),

		"verdict.lead-this-bias": s.known && s.pinned,
		"verdict.lead-one-side":  s.assured() && s.oneLabel,
		"verdict.lead-looks-up":  s.assured() && s.Window >= max(1, s.Grid.Width, s.Grid.Height),
		"verdict.lead-margin":    s.assured() && !s.oneLabel,
		"verdict.lead-flat":      s.impossible() && s.learns,
		"verdict.lead":           s.impossible() && s.free() && !s.learns,

		"verdict.needs-no-layer": s.possible() && s.learns,
		"verdict.no-promise":     s.possible() && s.Rule == sim.Delta,
		"verdict.no-least-loss":  s.assured() && s.Rule == sim.Logistic,
		"verdict.no-bound":       s.possible(),

		"verdict.no-network":     s.impossible() && s.twins && s.learns,
		"verdict.layer-has-bent": s.impossible() && s.learns && correct,
		"verdict.one-unit":       s.impossible() && s.learns && len(s.Hidden) == 1 && s.wrong > 0,
		"verdict.layer-may-bend": s.impossible() && s.learns && s.wrong > 0,
		"verdict.some-mistakes":  s.impossible() && s.free() && !s.learns && s.wrong > 0,
		"verdict.mistake-or-tie": s.impossible() && !s.learns,
	}
}

// liftableTwins means that the proof does not rest on a ● and a ▲ at one place.
func (s *state) liftableTwins() bool { return !s.twins || len(s.facts.Verdict.Witness) > 2 }

const (
	useDelta    = `{"type":"rule","value":"delta"}`
	useLogistic = `{"type":"rule","value":"logistic"}`
	longRun     = `{"type":"epochs","value":300}`
)

var (
	slopePresets = []string{"delta", "belt-delta", "xor-network", "xor-network", "xor-stuck", "xor-zeros"}
	slopeEdits   = slices.Concat(set("rule", `"delta"`, `"logistic"`), set("rate", "0.000001", "0.01", "5"), set("activation", `"relu"`, `"relu"`, `"step"`), set("hidden", "0", "8"))
	slopeMoves   = set("epochs", "45", "300")
)

// slopeStories are rareStories for the rules with a slope.
var slopeStories = [][]string{
	{"belt-delta", `"step"`, `"epoch"`, `"finish"`},
	{"belt-delta", `{"type":"rate","value":0.0001}`, `{"type":"rate","value":0.000001}`, longRun, useLogistic, `{"type":"rate","value":1e-9}`, longRun},
	{"xor-network", `"play"`, `"step"`, `"play"`, longRun, `{"type":"view","value":{"panel":""}}`, `{"type":"add","x":[1,1],"label":1}`, longRun},
	{"xor-network", useDelta, `{"type":"activation","value":"relu"}`, `{"type":"rate","value":5}`, `"step"`, `"step"`, `"finish"`},
	{"xor-network", `{"type":"activation","value":"relu"}`, `{"type":"unit","index":0,"x":[-1,-1,-1]}`, `{"type":"relabel","index":3}`, longRun},
	{"xor-network", `{"type":"use-bias","value":false}`, longRun},
	{"xor-network", useDelta, longRun},
	{"xor", useLogistic, `{"type":"fixed-bias","value":true}`, `{"type":"tie","value":"negative"}`, longRun},
	{"xor-zeros", `"step"`, `"play"`},
	{"xor-zeros", `{"type":"relabel","index":0}`, `{"type":"relabel","index":3}`, `"step"`},
	{"delta", `{"type":"weights","x":[1e308,1e308,1e308]}`, `"finish"`},
	{"delta", `{"type":"steps","value":3}`, `"finish"`},
	{"delta", longRun, longRun, `{"type":"hold-out","value":0.3}`, longRun},
	{"xor", useLogistic, `{"type":"grid","value":"2x1"}`, `{"type":"window","value":1}`, `{"type":"epochs","value":12}`, `{"type":"window","value":2}`, `"finish"`,
		`{"type":"view","value":{"hideVerdict":true}}`, `{"type":"window","value":1}`},
	{"xor", useLogistic, `{"type":"grid","value":"2x1"}`, `{"type":"add","x":[1,1],"label":1}`, `{"type":"window","value":1}`, `{"type":"window","value":2}`},
	{threeInputs, useDelta, `{"type":"grid","value":"3x1"}`, `{"type":"add","x":[1,1,0],"label":1}`, choose, `{"type":"add","x":[2,2,0],"label":-1}`, `{"type":"add","x":[3,3,0],"label":1}`},
	{"delta", choose, useLogistic, `{"type":"text","name":"note","value":"Mine."}`},
	{"delta", useLogistic, `{"type":"weights","x":[0,0,0.5]}`, `{"type":"fixed-bias","value":true}`, `{"type":"epochs","value":12}`, `{"type":"weights","x":[0,0,-0.5]}`,
		`{"type":"view","value":{"hideVerdict":true}}`},
	{"xor-stuck", `{"type":"add","x":[1,1],"label":1}`, `{"type":"erase","index":0}`, `{"type":"erase","index":0}`, `{"type":"erase","index":0}`, longRun},
	{"xor-network", `{"type":"hidden","value":1}`, longRun, `{"type":"add","x":[1,1],"label":1}`, `{"type":"erase","index":0}`, `{"type":"erase","index":0}`, `{"type":"erase","index":0}`, longRun},
	{"xor-network", `{"type":"hidden","value":1}`, `{"type":"relabel","index":3}`, longRun},
}
