package proof

import (
	"math"
	"math/big"
	"math/bits"

	"example.com/perceptron/sim"
)

// Work is counted in units of very roughly a nanosecond of native time. The
// count depends on the data alone, so every machine reaches the same verdict.
const (
	slice     = 40_000 // between two calls of proceed
	unlimited = math.MaxInt64

	// fewFeatures is the most for which exact arithmetic is always affordable.
	fewFeatures = 8
)

func workLimit(space *sim.Space) int64 {
	if space.Dim() <= fewFeatures {
		return unlimited
	}
	return 10e9 + 1000*int64(space.Len())*int64(space.Dim())
}

// meter counts work, and ends it when the caller or the limit says so.
type meter struct {
	proceed            func() bool
	spent, next, limit int64
	refused            bool // by proceed
}

func newMeter(proceed func() bool, limit int64) *meter {
	return &meter{proceed: proceed, limit: limit}
}

// halt unwinds from spend to run, which spares every sum an error result.
type halt struct{}

// run calls task, which ends early if spend halts it.
func (m *meter) run(task func()) {
	defer func() {
		if r := recover(); r != nil && r != (halt{}) {
			panic(r)
		}
	}()
	task()
}

func (m *meter) spend(units int) {
	if m.spent += int64(units); m.spent >= m.next {
		m.checkIn()
	}
}

func (m *meter) checkIn() {
	m.next = m.spent + slice
	m.refused = m.proceed != nil && !m.proceed()
	if m.refused || m.spent > m.limit {
		panic(halt{})
	}
}

// product accounts for multiplying a by b.
func (m *meter) product(a, b *big.Int) { m.spend(40 + 2*words(a)*words(b)) }

// reduction accounts for the greatest common divisor of a and b.
func (m *meter) reduction(a, b *big.Int) {
	m.spend(200 + 400*min(words(a), words(b)) + 8*words(a)*words(b))
}

// words counts in 64 bits on every machine.
func words(a *big.Int) int { return (len(a.Bits())*bits.UintSize + 63) / 64 }
