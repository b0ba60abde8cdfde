package sim

// An engine holds a run's weights in the form that its arithmetic works on
// fastest. It knows how to score and correct; when to do so is the Run's job.
type engine interface {
	// score returns a number with the sign of example i's score, or false on overflow.
	score(i int) (float64, bool)
	// estimate returns a positive multiple of the current weights. It is valid until they change.
	estimate() estimate
	// correct adds rate·label·x to the weights. On overflow it changes nothing
	// and returns false.
	correct(i int) bool
	// undo takes back the correction just made, for example i.
	undo(i int)
	// accumulate adds the current weights to the total. On overflow it changes
	// nothing and returns false.
	accumulate() bool
	// copyTo and equals copy and compare the current weights.
	copyTo(register)
	equals(register) bool
	load(register, Weights)
	read(register) Weights
}

// A register holds one set of weights, the bias last.
type register int

const (
	current  register = iota
	kept              // to recognise a repeat
	pocketed          // the best so far
	total             // the sum over all steps
	registers
)
