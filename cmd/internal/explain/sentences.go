package explain

import (
	"slices"

	"example.com/perceptron/sim"
)

// A Topic is a place at which the product says something about a state.
type Topic string

// The topics that take the first row that holds, and may have none.
const (
	headlines   Topic = "headline"
	statuses    Topic = "status"
	advice      Topic = "advice"
	fences      Topic = "fence"
	leads       Topic = "lead"     // what the verdict's picture proves
	remarks     Topic = "remark"   // why a preset's note no longer fits
	prospects   Topic = "prospect" // what it means for this run that no separator exists
	Bounds      Topic = "bound"    // whether Novikoff's bound covers this run, where a separator exists
	StopReasons Topic = "stop"     // why "perceptron train" has not converged
)

// The topics that take every row that holds.
const (
	hints    Topic = "hint" // under the headline, before the first step
	captions Topic = "caption"
	Remedies Topic = "remedy"
)

// BoundHolds is the one sentence of Bounds that lets the bound be given for the run.
const BoundHolds = "verdict.bound-holds"

// sentences is the table of when each sentence about a state may be said, with slopeSentences beside it.
// A row holds when all its conditions do, which facts.go defines.
// Its id names a text, or begins with "train." if only
// the command line has words for it. sentences_test.go says what each sentence claims, and checks it.
var sentences = map[Topic][]row{
	headlines: slices.Concat(beforeAnyRun, []row{
		when("headline.overflow", overflowed),
		when("headline.stopped", stopped),
		when("headline.converged", converged, resultCorrect),
		when("headline.converged-average", converged),
		when("headline.rounding-loop", cycling, separable, not(pinned)),
		when("headline.impossible", cycling, inseparable, straight, freeBias, not(manyInputs)),
		when("headline.cycling", cycling),

		when("headline.chosen", chosen, cellWeights),
		when("headline.playing.batch", started, playing, batch),
		when("headline.playing", started, playing),
		when("headline.batch", corrected, not(updated)),
		when("headline.right", stepped, not(updated)),
		when("headline.stuck", stepped, not(weightsChanged)),
		when("headline.batch-end", stepped, batch),
		when("headline.zero-added", answeredRightly, scoredZero, cellWeights, target(1)),
		when("headline.zero-subtracted", answeredRightly, scoredZero, cellWeights),
		when("headline.zero", answeredRightly, scoredZero),
		when("headline.margin", answeredRightly),
		when("headline.added", cellWeights, target(1)),
		when("headline.subtracted", cellWeights, stepped),
		when("headline.line-moves", lineMoved),
		when("headline.weights-change", stepped),
		when("headline.edited", amended),
		when("headline.paused", started),

		when("headline.tally", inLesson), // The lesson's card gives the instructions.
		when("headline.one-step", began("worked"), onePoint, not(allCorrect)),
		when("headline.one-class", either(lacks(1), lacks(-1)), not(manyInputs)),
		when("headline.all-correct", allCorrect),
		when("page.headline", either(separable, pending), not(pinned)),
		when("headline.try"),
	}),
	hints: {
		when("headline.add", clickAdds, not(inLesson), not(manyInputs), not(touch)),
		when("headline.add.touch", clickAdds, not(inLesson), not(manyInputs), touch),
		when("headline.choose", cellWeights),
		when("headline.rings", not(resultCorrect)),
	},
	statuses: {
		when("status.empty", noPoints),
		when("status.overflow", overflowed),
		when("status.converged", converged),
		when("status.stopped", stopped),
		when("status.cycling", cycling),
	},
	captions: {
		when("plot.result.pocket", learner(sim.Pocket), not(noPoints), not(manyInputs)),
		when("plot.result.averaged", learner(sim.Averaged), not(noPoints), not(manyInputs)),
		when("figure.pocket", learner(sim.Pocket), not(noPoints), manyInputs),
		when("figure.averaged", learner(sim.Averaged), not(noPoints), manyInputs),
		when("plot.result.no-line", resultLineless, not(noPoints)),
	},
	remarks: {
		when("preset.changed", presetsNote, not(presetsPoints), not(began("welcome", "blank"))),
		when("preset.uncentred", presetsNote, began("belt-centred"), scale(sim.Unscaled)),
		when("preset.other-rule", presetsNote, otherRule),
	},
	advice: {
		when("advice.overflow", overflowed),
		when("advice.stopped", stopped),
		when("advice.fixed-cycle", cycling, separable, pinned),
		when("advice.fixed-bias", inseparable, pinned),
		when("verdict.rounding-loop", cycling, separable),
		when("advice.rounding", hangsOnRounding, not(playing)),
		when("advice.zero-start.exact", rateJustSet, zeroStart, not(amended), not(noPoints), not(margin), exact),
		when("advice.zero-start.float64", rateJustSet, zeroStart, not(amended), not(noPoints), not(margin)),
		when("advice.slow", slow),
		when("advice.hidden", inseparable, mixedRegion, twoInputs),
		when("advice.impossible", inseparable, cycling),
		when("advice.impossible", inseparable, running, tenEpochs, not(tieSuffices)),
		when("advice.bend", bendable),
		when("advice.mapped", converged, not(straight), not(windowed), not(panel("space"))),
		when("advice.next", converged, straight, began("welcome"), presetsPoints),
	},
	Remedies: {
		when("advice.centre", scale(sim.Unscaled), freeBias, straight),
		when("advice.standardise", not(scale(sim.Standardise)), freeBias, straight),
		when("advice.shuffle", listedOrder),
		when("page.use-bias", noBias),
		when("advice.free-bias", fixedBias),
		when("advice.more-updates", atLastUpdate),
		when("advice.more-steps", atLastStep),
		when("advice.lift", straight, twoInputs, not(twins)),
		when("advice.network", bendable),
		when("advice.pocket", learner(sim.Perceptron)),
		when("train.more-units", hiddenUnits),
		when("train.square", straight, oneInput, not(twins)),
		when("train.curve", straight, not(oneInput), not(pictures), not(twins)),
		when("advice.window", windowCanGrow),
	},
	fences: {
		when("advice.fence", began("belt", "belt-centred"), presetsPoints, straight, freeBias, separable),
	},
	leads: {
		when("verdict.lead-fixed", separable, pinned),
		when("verdict.lead-fixed-none", inseparable, pinned),
		when("verdict.one-label", separable, oneLabel),
		when("verdict.lead-lookup", separable, seesAll),
		when("verdict.must-converge", separable),
		when("verdict.lead-origin", inseparable, throughOrigin),
		when("verdict.lead-same-patterns", inseparable, samePatterns),
		when("verdict.lead-window", inseparable, windowed),
		when("verdict.witness-twins", twins),
		when("verdict.lead-blend", inseparable, cellWeights),
		when("verdict.lead", inseparable),
	},
	Bounds: {
		when("verdict.bound-fixed", pinned),
		when("verdict.rounding-loop", separable, cycling),
		when("verdict.bound-amended", amended),
		when("verdict.bound-start", not(zeroStart)),
		when("verdict.bound-rounding", pastBound),
		when(BoundHolds, separable),
	},
	prospects: {
		when("verdict.converged-on-tie", inseparable, converged, tieSuffices),
		when("verdict.converged-by-rounding", inseparable, converged),
		when("verdict.never", inseparable, exact, not(tieSuffices)),
		when("verdict.repeats", inseparable, cycling),
		when("verdict.zero-one-origin", inseparable, tieSuffices),
		when("verdict.never-on-paper", inseparable),
	},
	StopReasons: {
		when("train.tie", inseparable, tieSuffices, running),
		when("train.fixed-impossible", inseparable, pinned),
		when("train.impossible", inseparable, not(converged)),
		when("train.stopped", stopped),
		when("train.fixed-cycle", separable, pinned, cycling),
		when("train.fixed", separable, pinned, not(allCorrect)),
		when("train.rounding", separable, cycling),
		when("train.repeats", cycling),
		when("train.unstarted", running, not(started)),
		when("train.all-correct", running, allCorrect),
		when("train.slow", slow),
		when("train.unfinished", running, separable),
		when("train.undecided", running),
	},
}

// beforeAnyRun are the headlines that come first under every rule.
var beforeAnyRun = []row{
	when("headline.guess", posed),
	when("headline.empty.number-line", noPoints, not(inLesson), oneInput),
	when("headline.empty.touch", noPoints, not(inLesson), not(manyInputs), touch),
	when("headline.empty", noPoints, not(inLesson), not(manyInputs)),
	when("status.empty", noPoints),
}

type condition func(*Facts) bool

type row struct {
	id         string
	conditions []condition
}

func when(id string, conditions ...condition) row { return row{id, conditions} }

func not(c condition) condition { return func(f *Facts) bool { return !c(f) } }

func either(a, b condition) condition { return func(f *Facts) bool { return a(f) || b(f) } }

func (r row) holds(f *Facts) bool {
	return !slices.ContainsFunc(r.conditions, func(c condition) bool { return !c(f) })
}

// rows returns a topic's rows for the rule in use.
func (f *Facts) rows(topic Topic) []row {
	if rows, differ := slopeSentences[topic]; differ && hasSlope(f) {
		return rows
	}
	return sentences[topic]
}

// First returns the id of a topic's first row that holds, or "".
func (f *Facts) First(topic Topic) string {
	for _, r := range f.rows(topic) {
		if r.holds(f) {
			return r.id
		}
	}
	return ""
}

// All returns the ids of all of a topic's rows that hold.
func (f *Facts) All(topic Topic) (ids []string) {
	for _, r := range f.rows(topic) {
		if r.holds(f) {
			ids = append(ids, r.id)
		}
	}
	return ids
}

// IDs lists all that may be said on a topic under the perceptron's rules.
func (t Topic) IDs() (ids []string) {
	for _, r := range sentences[t] {
		ids = append(ids, r.id)
	}
	return ids
}

// say words some of the table's sentences. It passes over an empty id.
func (n Notation) say(ids []string, args ...any) (texts []string) {
	for _, id := range ids {
		if id != "" {
			texts = append(texts, n.T(id, args...))
		}
	}
	return texts
}
