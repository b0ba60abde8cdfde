package scene

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/scenario"
)

func TestXORIsAClosedLoopInWeightSpace(t *testing.T) {
	loop := journeyOf(labtest.Play(t, "xor", `{"type":"epochs","value":3}`)).loop
	if len(loop) != 4 || loop[0] != loop[3] {
		t.Fatalf("the loop is %v", loop)
	}
	for _, corner := range []Place{{0, 0}, {0, 1}, {1, 1}} {
		if !slices.Contains(loop, corner) {
			t.Errorf("%v is not in %v", corner, loop)
		}
	}
}

func TestTheRegionOfSolutionsHasTheTrueCorners(t *testing.T) {
	// At b = −3, AND asks for w₁ < 3, w₂ < 3 and w₁ + w₂ > 3.
	l := labtest.Play(t, "and", `{"type":"weights","x":[5,5,-3]}, {"type":"view","value":{"panel":"weights"}}`)
	s, _ := drawPlot(l, 860, 520)
	sheet := s.main.sheet(s.panel, [4]float64{-6, 6, -6, 6}, false, "w₁", "w₂")
	found, camera := sheet.solutions(l.Split().Training), sheet.camera
	var corners []Place
	for _, at := range found.polygon {
		x := camera.Place(at)
		corners = append(corners, Place{math.Round(x[0] * 1000), math.Round(x[1] * 1000)})
	}
	for _, want := range []Place{{3000, 0}, {0, 3000}, {3000, 3000}} {
		if len(corners) != 3 || !slices.Contains(corners, want) {
			t.Fatalf("the corners are %v thousandths", corners)
		}
	}
}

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

func TestNoViewWritesOutsideAPhonesPicture(t *testing.T) {
	area := shape.Box(0, 0, 344, 600)
	for _, setup := range [][2]string{
		{"belt", `"finish"`}, {"xor", `{"type":"hidden","value":2}, "step"`}, {"xor", `{"type":"lift","value":["x1*x2"]}, "finish"`}, {"blank", `"pause"`},
	} {
		for _, panel := range scenario.Panels() {
			l := labtest.Play(t, setup[0], fmt.Sprintf(`{"type":"view","value":{"panel":%q}}, %s`, panel, setup[1]))
			for _, language := range locale.All() {
				l.SetLocale(language)
				for _, text := range textsOf(l, area) {
					width := shape.TextWidth(text.Text, text.Size)
					if left := text.At.X - float64(text.Anchor)*width; left < -0.5 || left+width > area.Max.X+0.5 || text.At.Y > area.Max.Y || text.Size < 8 {
						t.Errorf("%v, %s, %s: %q at %v is cut off, or tiny at %.1f px", setup, panel, language.Code, text.Text, text.At, text.Size)
					}
				}
			}
		}
	}
}

func textsOf(l *lab.Lab, area shape.Rect) (texts []shape.Text) {
	_, picture := drawPlot(l, area.Width(), area.Height())
	for _, item := range picture.Shapes {
		if text, ok := item.(shape.Text); ok && !text.Upright {
			texts = append(texts, text)
		}
	}
	return texts
}
