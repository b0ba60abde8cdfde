package scene

import (
	"fmt"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab/labtest"
)

func BenchmarkFrameAfterAnUpdate(b *testing.B) {
	for _, count := range []int{10, 300, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			l := labtest.Play(b, "blank", fmt.Sprintf(`{"type":"generate","name":"xor","value":{"count":%d}}, "mistake", "mistake"`, count))
			var s Scene
			o := Options{Area: shape.Box(0, 0, 860, 520), Theme: shape.Light(), Still: true}
			s.Draw(l, o)
			b.ReportAllocs()
			for b.Loop() {
				s.Draw(l, o)
			}
		})
	}
}
