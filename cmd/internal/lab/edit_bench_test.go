package lab

import (
	"fmt"
	"testing"
)

// BenchmarkMove is one event of a drag, to the end of its verdict. It is for
// profiling; `make bench` holds the targets.
func BenchmarkMove(b *testing.B) {
	for _, count := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			l, x := openPreset(b, "blank"), 0.0
			do(b, l, message{Type: "generate", Name: "blobs", Value: map[string]any{"count": count, "noise": 0.05}})
			b.ReportAllocs()
			for b.Loop() {
				x++
				do(b, l, message{Type: "move", X: []float64{1 / x, 0}, Gesture: "drag"})
			}
			if l.Verdict() == nil || l.Setup().Points[0].X[0] != 1/x {
				b.Fatal("the move or its verdict is missing")
			}
		})
	}
}
