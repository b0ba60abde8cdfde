package lab

// Origin stands for one piece of work. Each opening of a scenario makes a new one,
// and Undo brings back the one before, so the pointer tells pieces of work apart.
type Origin struct {
	Generator string // This is the shape of the points, if they were generated.
}

// Origin returns the origin of the work that the lab holds.
func (l *Lab) Origin() *Origin { return l.origin }
