package explain

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/sim"
)

func (s *state) possible() bool   { return s.known && s.separable }
func (s *state) impossible() bool { return s.known && !s.separable }
func (s *state) done() bool       { return s.Progress.Status == sim.Converged && s.settled }
func (s *state) going() bool      { return s.Progress.Status == sim.Running }
func (s *state) free() bool       { return s.learns || !s.NoBias && !s.FixedBias }
func (s *state) origin() bool     { return !s.free() && !s.pinned }
func (s *state) tie() bool        { return s.origin() && s.Rule != sim.PlusMinus }

// assured means that the run converges on paper.
func (s *state) assured() bool { return s.possible() && !s.pinned }
func (s *state) stopped() bool { return s.held || s.Stop.Reached(s.Progress) && len(s.Points) == 0 }
func (s *state) plain() bool   { return len(s.Lift)+len(s.Hidden)+s.Window == 0 }
func (s *state) intact() bool {
	return s.Preset != "" && reflect.DeepEqual(s.Points, s.original.Points)
}
func (s *state) clickable() bool { return s.Inputs() <= 2 && !s.InLesson }
func (s *state) moved() bool     { return s.step != nil && !s.step.After.Equal(s.step.Before) }
func (s *state) mistaken() bool {
	return s.step != nil && s.answer(s.step.Score.Sign()) != s.step.Label
}

// drawn means that the stage shows the weights as a picture.
func (s *state) drawn() bool { return s.Grid.Cells() > 2 && s.plain() }

// shifted reports whether the step moved every weight of a picture by its cell times a factor with this sign.
func (s *state) shifted(sign int) bool {
	if !s.drawn() || !s.moved() || s.Order == sim.Batch {
		return false
	}
	for j, x := range s.step.X {
		if s.step.After.W[j].Rat().Cmp(s.step.Before.W[j].Rat()) != sign*x.Sign() {
			return false
		}
	}
	return true
}

// liftable means that a product of the inputs can be added, and could help.
func (s *state) liftable() bool {
	return s.plain() && (!s.twins || !s.known || !s.free() || len(s.facts.Verdict.Witness) > 2)
}

// bendable means that a hidden layer which learns can be added, and could help.
func (s *state) bendable() bool {
	return s.impossible() && s.free() && !s.learns && s.Window == 0 && (len(s.Hidden) > 0 || s.liftableTwins())
}

// takesALargerWindow tries one, and looks whether its detectors see more cells than any feature does now.
func (s *state) takesALargerWindow() bool {
	larger := s.FeatureMap
	larger.Window = max(1, s.Window) + 1
	space, err := sim.NewSpace(nil, s.Inputs(), larger, sim.Float64)
	return err == nil && max(space.Detectors()[0].Width, space.Detectors()[0].Height) == larger.Window
}

// sameMeans reports whether each feature has the same mean in both classes.
func (s *state) sameMeans() bool {
	space := s.facts.Examples
	for j := range space.Dim() {
		sums, sizes := map[int]float64{}, map[int]float64{}
		for i := range space.Len() {
			sums[space.Label(i)] += space.Features(i)[j]
			sizes[space.Label(i)]++
		}
		if sums[1]/sizes[1] != sums[-1]/sizes[-1] {
			return false
		}
	}
	return true
}

// dragging means that the run has been long on this data, or is likely to be.
func (s *state) dragging() bool {
	return s.assured() && s.going() && s.wrong > 0 && (s.Progress.Epochs >= 20 && !s.Progress.Amended || s.Progress.Epochs >= 2 && s.bound > 1e5)
}

// otherLine reports whether the step had a line before and after it, and the two are not multiples of each other.
func (s *state) otherLine() bool {
	a, b := s.step.Before, s.step.After
	differs := func(p, q, u, v sim.Number) bool {
		return new(big.Rat).Mul(p.Rat(), v.Rat()).Cmp(new(big.Rat).Mul(q.Rat(), u.Rat())) != 0
	}
	return !sim.Weights{W: a.W}.IsZero() && !sim.Weights{W: b.W}.IsZero() &&
		(differs(a.W[0], a.W[1], b.W[0], b.W[1]) || differs(a.W[0], a.B, b.W[0], b.B) || differs(a.W[1], a.B, b.W[1], b.B))
}

// claims says what must be so for each sentence to be true, and for each instruction to be of use.
func (s *state) claims() map[string]bool {
	some, float, epochs := len(s.Points) > 0, s.Arithmetic == sim.Float64, s.Progress.Epochs
	unstarted := s.Progress.Steps == 0 && !s.InLesson && some && !s.held
	batch := s.Order == sim.Batch
	ownNote := s.Note != "" && s.Note == s.original.Note
	rescales := s.rateSet && s.fromZero && some && s.Margin == 0
	return map[string]bool{
		"headline.guess":             s.posed,
		"status.empty":               !some,
		"headline.empty":             !some && s.clickable() && !s.Touch && s.Inputs() == 2,
		"headline.empty.touch":       !some && s.clickable() && s.Touch && s.Inputs() == 2,
		"headline.empty.number-line": !some && s.clickable() && s.Inputs() == 1,
		"headline.overflow":          s.Progress.Status == sim.Overflowed,
		"headline.converged":         s.done() && s.resultWrong == 0,
		"headline.converged-average": s.done() && s.resultWrong > 0 && s.Learner == sim.Averaged,
		"headline.rounding-loop":     s.repeats && s.assured() && float,
		"headline.impossible":        s.repeats && s.impossible() && s.plain() && s.free() && s.Inputs() <= 2,
		"headline.cycling":           s.repeats,
		"headline.stopped":           s.held,
		"headline.playing.batch":     s.playing && s.Progress.Steps > 0 && batch,
		"headline.batch":             batch && s.step != nil && s.step.Mistake && !s.moved() && s.Progress.Position > 0,
		"headline.batch-end":         batch && s.moved() && s.Progress.Position == 0,
		"headline.margin":            s.moved() && !batch && !s.mistaken() && math.Abs(s.step.Score.Float()) <= s.Margin && s.Margin > 0,
		"headline.playing":           s.playing && s.Progress.Steps > 0 && !batch,
		"headline.right":             s.step != nil && !s.mistaken() && !s.moved() && !s.step.Mistake,
		"headline.stuck":             s.step != nil && s.step.Updated && !s.moved(),
		"headline.zero":              s.moved() && !batch && !s.mistaken() && s.step.Score.Sign() == 0,
		"headline.line-moves":        s.mistaken() && !batch && s.plain() && s.Inputs() == 2 && s.otherLine(),
		"headline.weights-change":    s.mistaken() && !batch && s.moved(),
		"headline.added":             s.mistaken() && s.shifted(1),
		"headline.subtracted":        s.mistaken() && s.shifted(-1),
		"headline.zero-added":        s.shifted(1) && !s.mistaken() && s.step.Score.Sign() == 0,
		"headline.zero-subtracted":   s.shifted(-1) && !s.mistaken() && s.step.Score.Sign() == 0,
		"headline.edited":            s.edited && s.Progress.Steps > 0,
		"headline.paused":            s.Progress.Steps > 0 && s.going() && !s.playing && !s.held,
		"headline.tally":             s.InLesson && some,
		"headline.one-step":          unstarted && s.Preset == "worked" && len(s.Points) == 1 && s.wrong == 1,
		"headline.one-class":         unstarted && s.clickable() && s.oneLabel,
		"headline.all-correct":       some && s.wrong == 0,
		"page.headline":              unstarted && s.wrong > 0 && (s.possible() || s.awaited) && !s.pinned,
		"headline.try":               unstarted,

		"headline.add":       s.ClickAdds && s.clickable() && !s.Touch,
		"headline.add.touch": s.ClickAdds && s.clickable() && s.Touch,
		"headline.chosen":    s.drawn() && strings.HasSuffix(s.story, choose),
		"headline.choose":    s.drawn(),
		"headline.rings":     s.resultWrong > 0,

		"status.overflow":  s.Progress.Status == sim.Overflowed,
		"status.converged": s.done(),
		"status.stopped":   s.held,
		"status.cycling":   s.repeats,

		"plot.result.pocket":   some && s.Learner == sim.Pocket && s.Inputs() <= 2,
		"plot.result.averaged": some && s.Learner == sim.Averaged && s.Inputs() <= 2,
		"figure.pocket":        some && s.Learner == sim.Pocket && s.Inputs() > 2,
		"figure.averaged":      some && s.Learner == sim.Averaged && s.Inputs() > 2,
		"plot.result.no-line":  some && s.Learner != sim.Perceptron && s.resultFlat,
		"preset.changed":       ownNote && !s.intact() && s.Preset != "welcome" && s.Preset != "blank",
		"preset.other-rule":    ownNote && s.Rule != s.original.Rule && (s.Rule.HasSlope() || s.original.Rule.HasSlope()),
		"preset.uncentred":     ownNote && s.Scale == sim.Unscaled && s.original.Scale == sim.Centre,

		"advice.overflow":           s.Progress.Status == sim.Overflowed,
		"verdict.rounding-loop":     s.repeats && s.assured() && float,
		"advice.stopped":            s.stopped(),
		"advice.fixed-cycle":        s.repeats && s.possible() && s.pinned,
		"advice.fixed-bias":         s.impossible() && s.pinned,
		"advice.free-bias":          s.FixedBias,
		"advice.more-updates":       s.Stop.Updates != nil && s.Progress.Updates >= *s.Stop.Updates,
		"advice.more-steps":         s.Stop.Steps != nil && s.Progress.Steps >= *s.Stop.Steps,
		"advice.rounding":           float && !s.playing && s.step != nil && s.step.HangsOnRounding,
		"advice.zero-start.exact":   rescales && !float,
		"advice.zero-start.float64": rescales && float,
		"advice.slow":               s.dragging(),
		"advice.hidden":             s.impossible() && len(s.Hidden) > 0 && s.twins && s.Inputs() == 2,
		"advice.impossible":         s.impossible() && !s.pinned && (s.repeats || s.going() && epochs >= 10 && !s.tie()),
		"advice.mapped":             s.done() && !s.plain() && s.Window == 0 && s.View.Panel != "space",
		"advice.next":               s.done() && s.plain() && s.Preset == "welcome" && s.intact(),
		"advice.fence":              s.possible() && s.plain() && s.free() && s.intact() && s.Names.Inputs[0] == "width (mm)",

		"advice.centre":      s.plain() && s.free() && s.Scale == sim.Unscaled,
		"advice.standardise": s.plain() && s.free() && s.Scale != sim.Standardise,
		"advice.shuffle":     s.Order == sim.Cyclic,
		"page.use-bias":      s.NoBias,
		"advice.lift":        s.liftable() && s.Inputs() == 2,
		"advice.bend":        s.bendable(),
		"advice.network":     s.bendable(),
		"advice.pocket":      s.Learner == sim.Perceptron,
		"train.more-units":   len(s.Hidden) > 0,
		"train.square":       s.liftable() && s.Inputs() == 1,
		"train.curve":        s.liftable() && s.Inputs() > 1 && s.Grid.Cells() == 0,
		"advice.window":      s.takesALargerWindow(),

		"verdict.one-label":          s.assured() && s.oneLabel,
		"verdict.must-converge":      s.assured() && !s.oneLabel,
		"verdict.lead-lookup":        s.assured() && s.Window > 0 && s.Window >= s.Grid.Width && s.Window >= s.Grid.Height,
		"verdict.lead-same-patterns": s.impossible() && s.Window > 0 && s.sameMeans(),
		"verdict.lead-window":        s.impossible() && s.Window > 0 && s.free(),
		"verdict.lead-origin":        s.impossible() && s.origin(),
		"verdict.lead-fixed":         s.possible() && s.pinned,
		"verdict.lead-fixed-none":    s.impossible() && s.pinned,
		"verdict.bound-fixed":        s.pinned,
		"verdict.witness-twins":      s.impossible() && s.twins,
		"verdict.lead":               s.impossible() && s.free(),
		"verdict.lead-blend":         s.impossible() && s.free() && s.drawn(),

		"verdict.bound-amended":  s.edited && s.Progress.Steps > 0,
		"verdict.bound-start":    !sim.Weights{W: s.Start.W}.IsZero() || !s.NoBias && s.Start.B.Sign() != 0,
		"verdict.bound-rounding": s.possible() && float && float64(s.Progress.Updates) > s.bound,
		"verdict.bound-holds":    s.assured() && s.fromZero && float64(s.Progress.Updates) <= s.bound+1e-9,

		"verdict.converged-on-tie":      s.impossible() && s.done() && s.tie() && s.onLine,
		"verdict.converged-by-rounding": s.impossible() && s.done() && float,
		"verdict.never":                 s.impossible() && !float && !s.tie(),
		"verdict.repeats":               s.impossible() && s.repeats,
		"verdict.zero-one-origin":       s.impossible() && s.tie() && !s.repeats && !s.done(),
		"verdict.never-on-paper":        s.impossible() && !s.tie(),

		"train.tie":              s.impossible() && s.tie() && s.going(),
		"train.fixed-impossible": s.impossible() && s.pinned,
		"train.fixed":            s.possible() && s.pinned && !s.done() && s.Progress.Status != sim.Cycling && s.wrong > 0,
		"train.fixed-cycle":      s.possible() && s.pinned && s.repeats,
		"train.stopped":          s.stopped(),
		"train.impossible":       s.impossible() && !s.pinned && !s.done() && (s.repeats || !s.tie()),
		"train.rounding":         s.repeats && s.assured() && float,
		"train.repeats":          s.repeats && !s.known,
		"train.unstarted":        s.Progress.Steps == 0 && s.going() && !s.held,
		"train.all-correct":      s.wrong == 0 && s.going(),
		"train.slow":             s.dragging(),
		"train.unfinished":       s.assured() && s.going() && !s.held,
		"train.undecided":        !s.known && s.going(),
	}
}

// said returns the indices of the rows that a topic with these rows says in a state.
func said(topic Topic, rows []row, s *state) (indices []int) {
	for i, r := range rows {
		if r.holds(s.facts) {
			indices = append(indices, i)
		}
	}
	if topic == hints || topic == captions || topic == Remedies {
		return indices
	}
	return indices[:min(1, len(indices))]
}

func TestEverySentenceIsTrueWheneverItIsSaid(t *testing.T) {
	var perceptrons, slopes []*state
	states := manyStates(t)
	for _, s := range states {
		s.claimed = s.claims()
		if s.Rule.HasSlope() {
			maps.Copy(s.claimed, s.slopeClaims())
			slopes = append(slopes, s)
		} else {
			perceptrons = append(perceptrons, s)
		}
		requireAnswers(t, s)
	}
	for topic, rows := range sentences {
		if slopeRows, differ := slopeSentences[topic]; differ {
			checkRows(t, topic, rows, perceptrons)
			checkRows(t, topic, slopeRows, slopes)
		} else {
			checkRows(t, topic, rows, states)
		}
	}
}

func checkRows(t *testing.T, topic Topic, rows []row, states []*state) {
	t.Helper()
	// falsehood returns the first sentence that these rows would say when it is not so, or "".
	falsehood := func(rows []row) string {
		for _, s := range states {
			for _, i := range said(topic, rows, s) {
				if !s.claimed[rows[i].id] {
					return fmt.Sprintf("%s is said, and is false, after %s", rows[i].id, s.story)
				}
			}
		}
		return ""
	}
	if found := falsehood(rows); found != "" {
		t.Error(found)
		return
	}
	for i, r := range rows {
		if !slices.ContainsFunc(states, func(s *state) bool { return slices.Contains(said(topic, rows, s), i) }) {
			t.Errorf("no state reaches row %d of %s, %s: add one to rareStories", i+1, topic, r.id)
		}
		// The test is tested too: without any one of its conditions, the table must say something false.
		for c := range r.conditions {
			weaker := slices.Clone(rows)
			weaker[i].conditions = slices.Delete(slices.Clone(r.conditions), c, c+1)
			if falsehood(weaker) == "" {
				t.Errorf("no state needs condition %d of %s in %s under %s: drop it, or add a state to rareStories", c+1, r.id, topic, states[0].Rule)
			}
		}
	}
}

// requireAnswers fails if a topic is silent where its caller needs a sentence.
func requireAnswers(t *testing.T, s *state) {
	t.Helper()
	for topic, needed := range map[Topic]bool{
		headlines:   true,
		leads:       s.known,
		Bounds:      s.possible(),
		prospects:   s.impossible(),
		StopReasons: (s.going() || s.repeats) && !s.Rule.HasSlope(),
		captions:    len(s.Points) > 0 && s.Learner != sim.Perceptron,
	} {
		if needed && s.facts.First(topic) == "" {
			t.Fatalf("%s says nothing after %s", topic, s.story)
		}
	}
}
