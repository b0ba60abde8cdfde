package space

import (
	"math"
	"testing"
)

func TestThePlaneIsCutToTheBox(t *testing.T) {
	for _, normal := range []vector{{0, 0, 1}, {0.6, 0, 0.8}, {2.0 / 7, -3.0 / 7, 6.0 / 7}} {
		plane := halfSpace{normal, 0.3}
		section := plane.section()
		if len(section) < 3 {
			t.Fatalf("%v misses the box", plane)
		}
		for _, x := range section {
			if farthest := max(math.Abs(x[0]), math.Abs(x[1]), math.Abs(x[2])); math.Abs(plane.side(x)) > 1e-9 || math.Abs(farthest-1) > 1e-9 {
				t.Errorf("%v is not where %v meets the box", x, plane)
			}
		}
	}
}
