package portable

import (
	"math"
	"testing"

	"example.com/perceptron/sim/internal/splitmix"
)

type function struct {
	name           string
	ours, standard func(float64) float64
	frozen         uint64 // This is a hash of the results, which a saved run relies on.
}

var functions = []function{
	{"Exp", Exp, math.Exp, 0x1e6d03aef40debcb},
	{"Log", Log, math.Log, 0x55dc8d5151d518a3},
	{"Tanh", Tanh, math.Tanh, 0x9aadc79da0ef1401},
}

// arguments are seeded, and of every size at which a function changes its method.
func arguments(name string) (list []float64) {
	stream := splitmix.New(1, 1)
	for i := range 300_000 {
		x := float64((float64(2*stream.Unit()) - 1) * []float64{1e-9, 0.01, 0.7, 2, 25, 700}[i%6])
		if name == "Log" {
			x = []float64{math.Abs(x), 1 + math.Abs(x), 1 / (1 + math.Abs(x)), Exp(x)}[i/6%4]
		}
		list = append(list, x)
	}
	return list
}

// ulps counts the float64 values from one number to another of the same sign.
func ulps(a, b float64) uint64 {
	i, j := math.Float64bits(a), math.Float64bits(b)
	return max(i, j) - min(i, j)
}

func TestResultsAreWithinTwoUlpsOfTheStandardLibrary(t *testing.T) {
	for _, f := range functions {
		for _, x := range arguments(f.name) {
			if got, want := f.ours(x), f.standard(x); ulps(got, want) > 2 {
				t.Errorf("%s(%v) = %v, want %v", f.name, x, got, want)
			}
		}
	}
}

func TestResultsHaveTheSameBitsOnEveryTarget(t *testing.T) {
	for _, f := range functions {
		var hash uint64
		for _, x := range arguments(f.name) {
			stream := splitmix.New(hash, math.Float64bits(f.ours(x)))
			hash = stream.Next()
		}
		if hash != f.frozen {
			t.Errorf("%s: the hash is %#x, and was %#x", f.name, hash, f.frozen)
		}
	}
}

// The standard library is no reference here, because some of its targets are wrong at the ends of the range.
func TestTheEndsOfTheRange(t *testing.T) {
	inf, nan := math.Inf(1), math.NaN()
	for i, c := range [][2]float64{
		{Exp(0), 1}, {Exp(-inf), 0}, {Exp(inf), inf}, {Exp(nan), nan}, {Exp(-1e300), 0}, {Exp(1e300), inf},
		{Exp(709.78), 1.7928227943945155e308}, {Exp(709.79), inf}, {Exp(-745), 5e-324}, {Exp(-745.2), 0}, {Exp(-720), 2.0322308024e-313},
		{Log(1), 0}, {Log(0), -inf}, {Log(inf), inf}, {Log(-1), nan}, {Log(nan), nan},
		{Log(5e-324), -744.4400719213812}, {Log(math.MaxFloat64), 709.782712893384},
		{Tanh(0), 0}, {Tanh(5e-324), 5e-324}, {Tanh(20), 1}, {Tanh(-1e308), -1}, {Tanh(inf), 1}, {Tanh(nan), nan},
	} {
		if got, want := c[0], c[1]; got != want && !(math.IsNaN(got) && math.IsNaN(want)) {
			t.Errorf("case %d: got %v, want %v", i, got, want)
		}
	}
}
