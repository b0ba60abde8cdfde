// Package slope is the mathematics of learning by gradient descent, one example at
// a time: the delta rule, the logistic rule, and backpropagation through one hidden layer.
//
// Start with [Network.Learn], in backprop.go. An [Objective] gives the output unit's
// loss and δ, and an [Activation] a hidden unit's output and slope. The results are
// the same on every target, bit for bit.
//
// The package checks nothing. Package sim adds checks, orders, explanations and saving.
package slope
