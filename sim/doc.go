// Package sim is Rosenblatt's perceptron, in any number of dimensions.
//
// Start with [Learn], in rule.go: it is the whole learning rule on one screen.
// The rest of the package adds choices, speed and a way to pause and save.
//
// A [Space] holds labelled examples as the perceptron sees them: scaled, then
// lifted or passed through hidden units, or as pictures seen through a window by
// [Detector] features. A [Run] applies the learning rule to a
// Space. [Run.Step] makes one step and explains it; [Run.Advance] and
// [Run.Train] make many, and reach the same state bit for bit.
//
// The score of an example is w1·x1 + w2·x2 + … + b, summed in that order, and
// the answer is the positive class where the score is 0 or more. Under
// [Float64] a run gives what the same loop gives in Python, on every target.
// Under [Exact] it gives what a student gets on paper.
//
// Courses differ in small conventions: the [Rule], the [Tie], the [Order], a
// margin, a fixed bias. [Settings] holds them, and they combine.
//
// The rules [Delta] and [Logistic] follow the slope of a loss, and can train hidden
// units too: see [NewNetwork]. Their mathematics is in package slope.
//
// The package has no clock, goroutine, file or global random source.
package sim
