// Package splitmix is the source of every seeded choice in the core. It is
// SplitMix64, small enough for an exported program to repeat, and keyed, so
// that a run can be entered at any epoch or step.
package splitmix

// Stream is a sequence of pseudo-random numbers.
type Stream uint64

// Keys below 2⁶³ are epochs and steps; these name the other uses of a seed.
const (
	KeyWeights = 1<<63 + iota
	KeyHidden
	KeyHoldOut
	KeyPoints
)

// New returns the stream whose state is mix(seed) XOR key.
func New(seed, key uint64) Stream { return Stream(mix(seed) ^ key) }

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Next returns the next 64 bits.
func (s *Stream) Next() uint64 {
	*s += 0x9e3779b97f4a7c15
	return mix(uint64(*s))
}

// Below returns a number in [0, n). The bias of the modulus is under n/2⁶⁴.
func (s *Stream) Below(n int) int { return int(s.Next() % uint64(n)) }

// Unit returns a number in [0, 1).
func (s *Stream) Unit() float64 { return float64(s.Next()>>11) / (1 << 53) }

// Permute fills order with a Fisher–Yates permutation of 0 to len(order)−1.
func (s *Stream) Permute(order []int) {
	for i := range order {
		order[i] = i
	}
	for i := len(order) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		order[i], order[j] = order[j], order[i]
	}
}
