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
	checkInterval = 40_000 // the work between two calls of proceed
	unlimited     = math.MaxInt64

	// fewFeatures is the most features for which exact arithmetic is always affordable.
	fewFeatures = 8
)

func workLimit(space *sim.Space) int64 {
	if space.Dim() <= fewFeatures {
		return unlimited
	}
	return 10e9 + 1000*int64(space.Len())*int64(space.Dim())
}

// A budget counts work, and ends it when the caller or the limit says so.
type budget struct {
	proceed            func() bool
	spent, next, limit int64
	refused            bool // proceed returned false
}

// halt is the panic that ends the work. It never gets past run, and saves every
// sum and product from returning an error.
type halt struct{}

// run calls task, which ends early if spend halts it.
func (work *budget) run(task func()) {
	defer func() {
		if r := recover(); r != nil && r != (halt{}) {
			panic(r)
		}
	}()
	task()
}

func (work *budget) spend(units int) {
	work.spent += int64(units)
	if work.spent >= work.next {
		work.checkIn()
	}
}

func (work *budget) checkIn() {
	work.next = work.spent + checkInterval
	work.refused = work.proceed != nil && !work.proceed()
	if work.refused || work.spent > work.limit {
		panic(halt{})
	}
}

func productCost(a, b *big.Int) int { return 40 + 2*words(a)*words(b) }

func gcdCost(a, b *big.Int) int { return 200 + 400*min(words(a), words(b)) + 8*words(a)*words(b) }

// words returns the length of a in 64-bit words, whatever the size of the machine's own.
func words(a *big.Int) int { return (len(a.Bits())*bits.UintSize + 63) / 64 }
