package timeline

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/perceptron/sim"
)

func TestPointsSpliceLikeASlice(t *testing.T) {
	r, flat := rand.New(rand.NewPCG(1, 2)), make([]sim.Example, 3*chunkSize)
	list := NewPoints(slices.Clone(flat))
	for i := range 500 {
		index, point := r.IntN(len(flat)), sim.Example{Label: i}
		remove, insert := r.IntN(2), []sim.Example{point}[:r.IntN(2)]
		earlier, was := list, slices.Clone(flat)
		list, flat = list.Splice(index, remove, insert...), slices.Replace(flat, index, index+remove, insert...)
		same := func(a, b sim.Example) bool { return a.Label == b.Label }
		if !slices.EqualFunc(list.Flat(), flat, same) || !slices.EqualFunc(earlier.Flat(), was, same) {
			t.Fatalf("splice %d", i)
		}
	}
}
