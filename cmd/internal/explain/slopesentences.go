package explain

import (
	"slices"

	"example.com/perceptron/sim"
)

// slopeSentences take the place of sentences under delta and logistic, so that nothing which is true only
// of the perceptron can be said of them. A topic that is missing here is the same under every rule.
var slopeSentences = map[Topic][]row{
	headlines: slices.Concat(beforeAnyRun, []row{
		when("headline.diverged", diverged),
		when("headline.stopped", stopped),
		when("headline.chosen", chosen, cellWeights),
		when("headline.loss-grown", lossGrown),
		when("headline.all-correct", started, staysCorrect, heldOut),
		when("headline.correct-and-falling", staysCorrect, lossFalling),
		when("headline.correct-and-flat", staysCorrect, lossStill),
		when("headline.correct", started, staysCorrect),
		when("headline.loss-still", lossStill),
		when("headline.loss-flat", lossFlat),
		when("headline.playing.network", started, playing, hiddenLearns),
		when("headline.descending", started, playing),
		when("headline.stuck", stepped, not(modelChanged)),
		when("headline.right-but-moves", answeredRightly),
		when("headline.wrong-and-moves", stepped),
		when("headline.edited", amended),
		when("headline.paused", started),

		when("headline.tally", inLesson),
		when("headline.one-class", either(lacks(1), lacks(-1)), not(manyInputs)),
		when("headline.all-correct", allCorrect),
		when("headline.train-network", hiddenLearns),
		when("headline.lower-loss"),
	}),
	statuses: {
		when("status.empty", noPoints),
		when("status.diverged", diverged),
		when("status.stopped", stopped),
		when("status.loss-grown", lossGrown),
		when("status.loss-flat", lossFlat),
	},
	advice: {
		when("advice.overshoot", overshoots, either(either(diverged, lossGrown), either(rateJustSet, not(started)))),
		when("advice.diverged", diverged),
		when("advice.stopped", stopped),
		when("advice.loss-grown", lossGrown),
		when("advice.equal-units", equalUnits, not(allCorrect)),
		when("advice.dead-units", deadUnits, not(allCorrect)),
		when("advice.rate-matters", rateJustSet, not(noPoints)),
		when("advice.stuck", lossFlat, not(allCorrect), hiddenLearns, not(twins)),
		when("advice.least-loss", lossFlat, not(allCorrect), separable, rule(sim.Delta)),
		when("advice.loss-flat", lossFlat, not(allCorrect), separable),
		when("advice.hidden", inseparable, mixedRegion, twoInputs),
		when("advice.mistakes-remain", inseparable, freeBias, not(hiddenLearns), tenEpochs),
		when("advice.bend", bendable),
		when("advice.mapped", started, allCorrect, not(straight), not(windowed), not(panel("space"))),
	},
	Remedies: {
		when("advice.lower-rate", rateTooHigh),
		when("advice.raise-rate", rateTooLow),
		when("advice.standardise-and-restart", standardisingHelps),
		when("advice.another-start", hiddenLearns),
		when("page.zero-start", not(hiddenLearns), not(zeroStart)),
		when("advice.another-unit", roomForAUnit),
		when("advice.network", bendable),
		when("advice.more-updates", atLastUpdate),
		when("advice.more-steps", atLastStep),
		when("advice.lift", straight, twoInputs, not(twins)),
		when("advice.window", windowCanGrow),
	},
	leads: {
		when("verdict.lead-this-bias", either(separable, inseparable), pinned),
		when("verdict.lead-one-side", separable, oneLabel),
		when("verdict.lead-looks-up", separable, seesAll),
		when("verdict.lead-margin", separable),
		when("verdict.lead-origin", inseparable, throughOrigin),
		when("verdict.lead-same-patterns", inseparable, samePatterns),
		when("verdict.lead-window", inseparable, windowed),
		when("verdict.witness-twins", twins),
		when("verdict.lead-flat", inseparable, hiddenLearns),
		when("verdict.lead-blend", inseparable, cellWeights),
		when("verdict.lead", inseparable),
	},
	Bounds: {
		when("verdict.needs-no-layer", separable, hiddenLearns),
		when("verdict.no-promise", separable, rule(sim.Delta)),
		when("verdict.no-least-loss", separable, not(pinned)),
		when("verdict.no-bound", separable),
	},
	prospects: {
		when("verdict.no-network", twins, hiddenLearns),
		when("verdict.layer-has-bent", inseparable, hiddenLearns, allCorrect),
		when("verdict.layer-may-bend", inseparable, hiddenLearns),
		when("verdict.some-mistakes", inseparable, freeBias),
		when("verdict.mistake-or-tie", inseparable),
	},
	fences:      nil,
	StopReasons: nil,
}
