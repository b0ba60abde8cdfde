package thumbnail

import (
	"encoding/xml"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func allIDs() []string {
	ids := []string{"view/", "generator/blobs", "generator/xor", "generator/rings"}
	for _, name := range preset.Names() {
		ids = append(ids, "preset/"+name)
	}
	for _, name := range view.Names() {
		ids = append(ids, "view/"+name)
	}
	return ids
}

func TestEveryThumbnailIsSmallWordlessAndItsOwn(t *testing.T) {
	seen := map[string]string{}
	for _, id := range allIDs() {
		svg, err := SVG(id, nil, shape.Dark())
		if err != nil {
			t.Fatal(id, err)
		}
		if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil {
			t.Error(id, err)
		}
		if len(svg) > 14_000 || strings.Contains(svg, "<text") || seen[svg] != "" {
			t.Errorf("%s has %d bytes, has text, or is the same as %q", id, len(svg), seen[svg])
		}
		seen[svg] = id
	}
}

func TestAnUnknownIDIsRefused(t *testing.T) {
	for _, id := range []string{"", "view", "view/unknown", "preset/unknown", "generator/unknown"} {
		if _, err := SVG(id, nil, shape.Light()); err == nil {
			t.Errorf("%q gives a picture", id)
		}
	}
}

func TestTheProofIsDrawnOnlyWhereItIsTrue(t *testing.T) {
	for _, c := range []struct {
		preset, commands string
		drawn            bool
	}{
		{"belt", ``, true},
		{"xor", ``, true},
		{"letters", ``, true},
		{"letters-moved", ``, true},
		{"connected", `{"type":"window","value":4}`, true},
		{"connected", `{"type":"window","value":9}`, false},
		{"letters-moved", `{"type":"view","value":{"hideVerdict":true}}`, false},
		{"xor", `{"type":"lift","value":["x1*x2"]}`, true},
		{"blank", `{"type":"generate","name":"blobs","value":{"count":20000,"noise":0.1}}`, true},
		{"xor", `{"type":"lift","value":["x1^2"]}`, false},
		{"xor", `{"type":"view","value":{"hideVerdict":true}}`, false},
		{"worked", ``, false},
		{"blank", ``, false},
	} {
		svg, err := SVG("proof", labtest.Play(t, c.preset, c.commands), shape.Light())
		if err != nil || (svg != "") != c.drawn || len(svg) > 20_000 {
			t.Errorf("%s after %s gives %d bytes and %v", c.preset, c.commands, len(svg), err)
		}
	}
}

func TestTheProofShowsNothingOfTheRun(t *testing.T) {
	before, _ := SVG("proof", labtest.Play(t, "welcome", ``), shape.Light())
	after, _ := SVG("proof", labtest.Play(t, "welcome", `"step"`), shape.Light())
	if before != after {
		t.Error("a step changes the picture")
	}
}

func TestASampleShowsBothClassesAndClaimsNoMistakes(t *testing.T) {
	theme := shape.Light()
	for count, ringed := range map[int]bool{mostPoints: true, 2 * mostPoints: false, 4 * mostPoints: false} {
		s := scenario.New(2)
		for i := range count {
			s.Points = append(s.Points, sim.Example{X: []float64{float64(i), float64(i % 2)}, Label: 1 - 2*(i%2)})
		}
		svg, err := Scenario(s, theme)
		has := func(c color.NRGBA) bool { return strings.Contains(svg, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)) }
		if err != nil || !has(theme.Positive) || !has(theme.Negative) || has(theme.Mistake) != ringed {
			t.Errorf("%d points: error %v, classes %v and %v, rings %v", count, err, has(theme.Positive), has(theme.Negative), has(theme.Mistake))
		}
	}
}

func TestADocumentOfPicturesShowsThemAndItsWeights(t *testing.T) {
	for commands, want := range map[string]int{``: 6, `"epoch"`: 5, `{"type":"window","value":1}, "step"`: 6} {
		svg, err := Scenario(labtest.Play(t, "digits", commands).Scenario(), shape.Light())
		if grids := strings.Count(svg, "crispEdges"); err != nil || grids != want {
			t.Errorf("after %s there are %d grids, and the error %v", commands, grids, err)
		}
	}
}
