package space

import (
	"math"
	"testing"

	"example.com/perceptron/cmd/internal/view/viewtest"
)

func TestThePlaneIsCutToTheBox(t *testing.T) {
	for _, normal := range []vector{{0, 0, 1}, {0.6, 0, 0.8}, {2.0 / 7, -3.0 / 7, 6.0 / 7}} {
		plane := halfSpace{normal, 0.3}
		section := plane.section()
		if len(section) < 3 {
			t.Fatalf("%v misses the box", plane)
		}
		for _, x := range section {
			farthest := max(math.Abs(x[0]), math.Abs(x[1]), math.Abs(x[2]))
			if math.Abs(plane.side(x)) > 1e-9 || math.Abs(farthest-1) > 1e-9 {
				t.Errorf("%v is not where %v meets the box", x, plane)
			}
		}
	}
}

func TestWhatItSays(t *testing.T) {
	const xorUnits = `{"type":"hidden","value":2}, {"type":"unit","index":0,"x":[1,1,-0.5]}, {"type":"unit","index":1,"x":[1,1,-1.5]}, `
	viewtest.Says(t, View, "xor", `{"type":"lift","value":["x1*x2"]}, "finish"`,
		"rises to the height x₁×x₂", "Converged at epoch 12")
	viewtest.Says(t, View, "xor", xorUnits+`"finish"`,
		"At (1, 0): 2 of true", "do not learn", "Converged")
}

func TestPointsThatCoincideAreCounted(t *testing.T) {
	viewtest.Says(t, View, "xor", `{"type":"lift","value":["x1*x2"]}, {"type":"add","x":[1,1],"label":1}`, "At (1, 1, 1): 1 of true")
}
