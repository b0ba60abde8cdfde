package strip

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/viewtest"
	"example.com/perceptron/sim"
)

func drawn(l *lab.Lab, width, height, zoom float64) (*scene.Scene, *shape.Picture) {
	s, theme := new(scene.Scene), shape.Light()
	theme.Zoom = zoom
	return s, s.Draw(l, scene.Options{Area: shape.Box(0, 0, width, height), Theme: theme, Still: true, CaptionsApart: true, Main: View})
}

func shapesOf[T shape.Shape](picture *shape.Picture) (found []T) {
	for _, item := range picture.Shapes {
		if s, ok := item.(T); ok {
			found = append(found, s)
		}
	}
	return found
}

func textAt(t *testing.T, picture *shape.Picture, text string) shape.Point {
	t.Helper()
	texts := shapesOf[shape.Text](picture)
	i := slices.IndexFunc(texts, func(s shape.Text) bool { return s.Text == text })
	if i < 0 {
		t.Fatalf("the picture does not say %q", text)
	}
	return texts[i].At
}

func TestEveryPointStandsAtItsScoreAndTheMistakesAreRinged(t *testing.T) {
	s := labtest.Table(90, 5)
	s.HoldOut, s.Start = 0.2, sim.FloatWeights([]float64{1, 0, -2, 0, 0}, 0.25)
	l := labtest.PlayOn(t, s, ``)
	sc, picture := drawn(l, 860, 500, 1)
	zero := textAt(t, picture, "score 0").X
	perUnit := (textAt(t, picture, "10").X - zero) / 10
	var wrong []shape.Point
	for _, spot := range sc.Spots() {
		p := s.Points[spot.Point]
		score := p.X[0] - 2*p.X[2] + 0.25
		if math.Abs(spot.At.X-zero-score*perUnit) > 1e-6 || (spot.At.Y < 250) != (p.Label > 0) {
			t.Fatalf("%v scores %v, and is drawn at %v", p, score, spot.At)
		}
		if (score >= 0) != (p.Label > 0) && !l.Split().Held[spot.Point] {
			wrong = append(wrong, spot.At)
		}
	}
	if rings := shapesOf[shape.Marks](picture)[0]; len(sc.Spots()) != 90 || len(wrong) == 0 || !slices.Equal(rings.At, wrong) {
		t.Errorf("%d points are drawn, and %d of %d mistakes are ringed", len(sc.Spots()), len(rings.At), len(wrong))
	}
}

func TestTheStepsScoreStandsBelowAllThePoints(t *testing.T) {
	l := labtest.Play(t, "iris-4", `"epoch", "mistake"`)
	for _, width := range []float64{336, 860} {
		sc, picture := drawn(l, width, 500, 1)
		at := textAt(t, picture, "point 1: score −2.776")
		if zero := textAt(t, picture, "score 0"); at.X > zero.X || slices.ContainsFunc(sc.Spots(), func(s scene.Spot) bool { return s.At.Y > at.Y-15 }) {
			t.Errorf("at a width of %v the score stands at %v, and 0 at %v", width, at, zero)
		}
	}
}

func TestTheMarginIsMarkedOnEachClasssOwnSide(t *testing.T) {
	s := labtest.Table(10, 4)
	s.Margin = 10
	_, picture := drawn(labtest.PlayOn(t, s, ``), 860, 500, 1)
	strokes := slices.DeleteFunc(shapesOf[shape.Stroke](picture), func(s shape.Stroke) bool { return s.Width != 1.5 })
	for k, tick := range []string{"10", "−10"} {
		if start := strokes[k].Lines[0][0]; start.X != textAt(t, picture, tick).X || (start.Y > 200) != (k == 1) {
			t.Errorf("the mark for %s starts at %v", tick, start)
		}
	}
}

func TestOneFarPointAmongManyHasAColumn(t *testing.T) {
	s := labtest.Table(5000, 4)
	s.Points[1] = sim.Example{X: []float64{-100, 0, 0, 0}, Label: 1}
	s.Start = sim.FloatWeights([]float64{1, 0, 0, 1}, 0)
	sc, picture := drawn(labtest.PlayOn(t, s, ``), 860, 500, 1)
	columns := shapesOf[shape.Fill](picture)[2].Polygons
	if len(sc.Spots()) > sampledMarks || columns[0][0].X > textAt(t, picture, "−100").X || columns[0][2].Y-columns[0][0].Y < 3 {
		t.Errorf("%d points are drawn, and the first column is %v", len(sc.Spots()), columns[0])
	}
}

func TestTheLargestWeightsHaveBarsWithTheirColumnsNames(t *testing.T) {
	s := labtest.Table(10, 300)
	weights := make([]float64, 300)
	weights[211], weights[40] = -8, 2
	s.Start, s.Names.Inputs[211] = sim.FloatWeights(weights, 0), "radius"
	_, picture := drawn(labtest.PlayOn(t, s, ``), 860, 500, 1)
	length := func(name string, label int) float64 {
		colour, _ := shape.Light().Class(label)
		y := textAt(t, picture, name).Y
		for _, fill := range shapesOf[shape.Fill](picture) {
			if fill.Color == shape.Fade(colour, 0.6) && fill.Polygons[0][0].Y < y && y < fill.Polygons[0][2].Y {
				return fill.Polygons[0][2].X - fill.Polygons[0][0].X
			}
		}
		return math.NaN()
	}
	if ratio := length("w₂₁₂ radius", -1) / length("w₄₁", 1); !(math.Abs(ratio-4) < 1e-9) {
		t.Errorf("the bar of −8 is %v times that of 2", ratio)
	}
}

func TestNoTextIsCutOffTinyOrOnAnother(t *testing.T) {
	for _, inputs := range []int{4, 9, 64, lab.MaxInputs} {
		s := labtest.Table(12, inputs)
		s.Names.Positive, s.Names.Inputs[0] = strings.Repeat("a long name ", 6), strings.Repeat("a long name ", 6)
		l := labtest.PlayOn(t, s, fmt.Sprintf(`{"type":"rate","value":%d}, "epoch", "mistake"`, inputs*inputs))
		for _, language := range locale.All() {
			l.SetLocale(language)
			for _, size := range [][3]float64{{860, 500, 1}, {336, 300, 1}, {1880, 700, 1.7}, {980, 400, 1.7}} {
				_, picture := drawn(l, size[0], size[1], size[2])
				area, boxes := shape.Box(0, 0, size[0], size[1]).Inset(-0.5), []shape.Rect{}
				for _, text := range shapesOf[shape.Text](picture) {
					width := shape.TextWidth(text.Text, text.Size)
					box := shape.Box(text.At.X-float64(text.Anchor)*width, text.At.Y-text.Size/2, width, text.Size)
					if !area.Contains(box.Min) || !area.Contains(box.Max) || text.Size < 8 || slices.ContainsFunc(boxes, box.Overlaps) {
						t.Errorf("%d inputs, %s, %v: %q at %v, %.1f px", inputs, language.Code, size, text.Text, text.At, text.Size)
					}
					boxes = append(boxes, box)
				}
			}
		}
	}
}

func TestTheStripIsReadOut(t *testing.T) {
	viewtest.Says(t, View, "and", `{"type":"weights","x":[2,1,-2.5]}`, "1 point, with scores from 0.5 to 0.5", "3 points, with scores from −2.5 to −0.5", "w₁ = 2; w₂ = 1; b = −2.5")
	viewtest.Says(t, View, "and", `{"type":"weights","x":[2,1,-2.5]}, {"type":"notation","value":"theta"}`, "w₂ = 1; θ = 2.5")
	// These weights are those that a plain loop in Python ends on.
	viewtest.Says(t, View, "iris-4", `"finish"`, "w₁ sepal length (cm) = −0.13; w₂ sepal width (cm) = −0.41; w₃ petal length (cm) = 0.52; w₄ petal width (cm) = 0.22; b = −0.1", "100 of 100")
}

func TestScoresInMotionAreThoseOfTheWeightsOnShow(t *testing.T) {
	l := labtest.Play(t, "iris-4", `{"type":"hold-out","value":0.2}, "mistake", "mistake"`)
	if err := l.Do(lab.NextMistake); err != nil {
		t.Fatal(err)
	}
	for l.Motion().Moving() && l.Motion().Progress < 0.6 {
		l.Tick(20 * time.Millisecond)
	}
	main := &scene.View{DrawFigure: func(f *scene.Figure) {
		got, want := shownScores(f), score(f.Split, f.Model, f.Setup.Points)
		if f.Swung <= 0 || f.Swung >= 1 || !slices.EqualFunc(got.of, want.of, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
			t.Errorf("at %v of the swing the scores are %v, not %v", f.Swung, got.of, want.of)
		}
	}}
	new(scene.Scene).Draw(l, scene.Options{Area: shape.Box(0, 0, 860, 500), Theme: shape.Light(), Main: main})
}
