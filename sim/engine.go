package sim

// An engine holds a run's weights in the form that its arithmetic works on
// fastest. It knows how to score and correct; when to do so is the Run's job.
type engine interface {
	// score returns a number with the sign of example i's score less a threshold, or false on overflow.
	score(i int, threshold float64) (float64, bool)
	// estimate returns a positive multiple of the current weights. It is valid until they change.
	estimate() estimate
	// correct adds example i's correction to a register, and add adds another
	// register to it. On overflow they change nothing and return false.
	correct(to register, i int) bool
	add(to, from register) bool
	copy(to, from register)
	// equals compares a register with the current weights.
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
	gathered          // the sum of a batch's corrections so far
	previous          // to take back a step that overflows half way
	zeros
	registers
)
