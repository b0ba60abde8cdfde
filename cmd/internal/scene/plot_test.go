package scene

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/sim"
)

func drawPlot(l *lab.Lab, width, height float64) (*Scene, *shape.Picture) {
	s := &Scene{}
	return s, s.Draw(l, Options{Area: shape.Box(0, 0, width, height), Theme: shape.Light()})
}

func wordsOn(picture *shape.Picture) string {
	var texts []string
	for _, s := range picture.Shapes {
		if text, ok := s.(shape.Text); ok {
			texts = append(texts, text.Text)
		}
	}
	return strings.Join(texts, " ")
}

func TestTheArrowIsNormalToTheLineAndPointsToThePositiveSide(t *testing.T) {
	checked := 0
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 3))
		size := math.Pow(10, float64(r.IntN(401)-200))
		w1, w2 := size*float64(r.IntN(9)-4), size*(r.Float64()-0.5)
		scale := []string{"none", "centre", "standardise"}[r.IntN(3)]
		bias := size * (r.Float64() - 0.5)
		if scale == "none" {
			bias = -22*w1 - 57*w2
		}
		l := labtest.Play(t, "belt", fmt.Sprintf(`{"type":"scale","value":%q}, {"type":"view","value":{"stretch":%v}}, {"type":"weights","x":[%g,%g,%g]}`,
			scale, r.IntN(2) == 0, w1, w2, bias))
		s, _ := drawPlot(l, 300+900*r.Float64(), 300+500*r.Float64())
		g := s.main.units[len(s.main.units)-1]
		if len(g.lines) == 0 {
			continue
		}
		checked++
		arrow, along := g.arrow[1].Sub(g.arrow[0]), g.lines[0][1].Sub(g.lines[0][0])
		tip := s.Camera().Scaled(s.Camera().Place(g.arrow[1]))
		if math.Abs(arrow.Unit().Dot(along.Unit())) > 1e-6 || w1*tip[0]+w2*tip[1]+bias <= 0 || arrow.Len() < 20 ||
			nearestOn(g.lines[0][0], g.lines[0][1], g.arrow[0]).Sub(g.arrow[0]).Len() > 1e-6 {
			t.Fatalf("seed %d: the arrow %v on the line %v", seed, g.arrow, g.lines)
		}
	}
	if checked < 150 {
		t.Errorf("only %d lines were in view", checked)
	}
}

func TestAwkwardStatesAreExplained(t *testing.T) {
	for _, c := range [][3]string{
		{"blank", ``, "No points yet"},
		{"xor", `"step"`, "w = 0, so there is no line. Every score is −1: output ▲"},
		{"and", `{"type":"weights","x":[1,0,-50]}`, "the line is out of view, at (50, 0.5)"},
		{"and", `{"type":"weights","x":[1e-300,0,1e300]}`, "the line is far out of view"},
		{"and", `{"type":"weights","x":[3e-9,4e-9,0]}`, "not to scale. Its length is 5e−9"},
		{"and", `{"type":"weights","x":[3e200,4e200,0]}`, "not to scale. Its length is 5e200"},
		{"belt", `"fit"`, "origin"},
		{"belt", `"step", {"type":"view","value":{"stretch":true}}`, "Stretched axes distort the arrows"},
		{"belt-centred", ``, "width (mm), centred"},
		{"xor", `"epoch"`, "In 2 of its 4 states, w = 0"},
		{"worked", `{"type":"rate","value":0.5}`, "next update at η = 0.5"},
		{"blank", `{"type":"add","x":[1000000000.1,0.1],"label":1}, {"type":"add","x":[1000000000.3,0.3],"label":-1}, "fit"`, "1000000000.2"},
	} {
		l := labtest.Play(t, c[0], c[1])
		for range 4 {
			l.Tick(time.Second)
		}
		_, picture := drawPlot(l, 860, 520)
		if !strings.Contains(wordsOn(picture), c[2]) {
			t.Errorf("%s after %s does not say %q: %s", c[0], c[1], c[2], wordsOn(picture))
		}
	}
}

func TestTheBeltOpensWithTheOriginAndItsFirstLinesInView(t *testing.T) {
	l := labtest.Play(t, "belt", ``)
	for range 80 {
		if err := l.Do(lab.Step); err != nil {
			t.Fatal(err)
		}
		s, _ := drawPlot(l, 344, 316)
		if !s.Camera().Frame.Contains(s.Camera().Screen(Place{})) || len(s.main.boundary(l.Model()).lines) == 0 {
			t.Fatalf("step %d", l.StepCount())
		}
	}
}

func TestAnUpdateAddsItsCorrectionTipToTail(t *testing.T) {
	l := labtest.Play(t, "worked", `"step"`)
	s, _ := drawPlot(l, 860, 520)
	shown, u := s.main.animate()
	if !shown.Units().Output.Equal(u.Before) || u.grown != 0 {
		t.Errorf("it starts at %v", shown)
	}
	for range 4 {
		l.Tick(200 * time.Millisecond)
	}
	s, picture := drawPlot(l, 860, 520)
	for _, item := range picture.Shapes {
		if stroke, ok := item.(shape.Stroke); ok && stroke.Color == shape.Light().Correction {
			shaft, tip := stroke.Lines[0], s.main.units[0].arrow[1]
			x := s.Camera().Screen(Place{2, 3}).Sub(s.Camera().Screen(Place{}))
			if shaft[1].Sub(shaft[0]).Unit().Dot(x.Unit()) < 0.9999 || tip.Sub(shaft[0]).Unit().Dot(x.Unit()) < 0.9999 {
				t.Errorf("the correction %v should run along x to the new tip %v", shaft, tip)
			}
			return
		}
	}
	t.Error("no correction is drawn")
}

func TestALiftedBoundaryIsTheTrueCurve(t *testing.T) {
	l := labtest.Play(t, "welcome", `{"type":"lift","value":["x1^2","x2^2"]}, {"type":"weights","x":[0,0,-1,-1,9]}`)
	s, _ := drawPlot(l, 860, 520)
	b, area := s.main.boundary(l.Model()), 0.0
	if len(b.lines) != 1 || b.lines[0][0] != b.lines[0][len(b.lines[0])-1] {
		t.Fatalf("a circle should be one closed line, not %d", len(b.lines))
	}
	for _, at := range b.lines[0] {
		x := s.Camera().Place(at)
		if math.Abs(math.Hypot(x[0], x[1])-3) > 0.01 {
			t.Fatalf("%v is not on the circle", x)
		}
	}
	for _, polygon := range b.positive {
		for i, p := range polygon {
			area += p.Perp().Dot(polygon[(i+1)%len(polygon)]) / 2
		}
	}
	area *= s.Camera().PerPixel[0] * s.Camera().PerPixel[1]
	if math.Abs(area-9*math.Pi) > 0.1 {
		t.Errorf("the tinted area is %v", area)
	}
}

func TestAFastRunLeavesThePlanePlain(t *testing.T) {
	l := labtest.Play(t, "xor", `{"type":"speed","value":5}, "play"`)
	_, picture := drawPlot(l, 860, 520)
	for _, item := range picture.Shapes {
		if fill, ok := item.(shape.Fill); ok && fill.Color == shape.Fade(shape.Light().Positive, tint) {
			t.Error("a tint would flash")
		}
	}
	_, picture = drawPlot(labtest.Play(t, "xor", `{"type":"speed","value":4}, "play"`), 860, 520)
	if picture.Shapes[0].(shape.Fill).Color != shape.Fade(shape.Light().Positive, tint) {
		t.Error("a slower run should be tinted")
	}
}

func TestANetworkIsDrawnWithItsTrainedUnitsAndItsBentBoundary(t *testing.T) {
	l := labtest.Play(t, "xor-network", `{"type":"view","value":{"panel":""}}`)
	var s Scene
	firstUnit := func() []shape.Point {
		s.Draw(l, Options{Area: shape.Box(0, 0, 800, 600), Theme: shape.Light()})
		return s.main.units[0].lines[0]
	}
	before := firstUnit()
	if err := l.Do(lab.Finish); err != nil {
		t.Fatal(err)
	}
	l.Settle()
	if slices.Equal(firstUnit(), before) {
		t.Error("the hidden unit's line has not moved")
	}
	b := s.main.boundary(l.Model())
	if b.half != nil || len(b.lines) != 2 {
		t.Fatalf("the boundary has %d lines", len(b.lines))
	}
	for _, line := range b.lines {
		x := s.Camera().Place(line[len(line)/2])
		at, _ := l.Split().Training.Over([]sim.Example{{X: x[:], Label: 1}})
		if score := l.Model().Score(at, 0).Float(); math.Abs(score) > 0.02 {
			t.Errorf("%v is on the boundary, and scores %v", x, score)
		}
	}
}

// ringsAndTint counts a picture's rings round mistakes, and returns the polygons that are tinted as positive.
func ringsAndTint(picture *shape.Picture) (rings int, tinted [][]shape.Point) {
	theme := shape.Light()
	for _, s := range picture.Shapes {
		if marks, ok := s.(shape.Marks); ok && marks.Glyph == shape.Ring && marks.Color == theme.Mistake {
			rings += len(marks.At)
		}
		if fill, ok := s.(shape.Fill); ok && fill.Color == shape.Fade(theme.Positive, tint) {
			tinted = append(tinted, fill.Polygons...)
		}
	}
	return rings, tinted
}

func TestThePlotOfAPocketShowsThePocketsOutputs(t *testing.T) {
	l := labtest.Play(t, "xor", `{"type":"learner","value":"pocket"}, {"type":"weights","x":[1,1,-0.5]}, "epoch", "epoch"`)
	l.Tick(time.Minute)
	if tally := l.Tally(); tally.Result != 3 || tally.Current == 3 {
		t.Fatalf("the pocket must differ from the current weights: %+v", tally)
	}
	s, picture := drawPlot(l, 860, 520)
	rings, tinted := ringsAndTint(picture)
	if rings != 1 || !reflect.DeepEqual(tinted, s.main.boundary(l.Result()).positive) || !strings.Contains(wordsOn(picture), "the pocket's weights") {
		t.Errorf("%d rings, the tint %v, and the words: %s", rings, tinted, wordsOn(picture))
	}
}

func TestAThresholdOutOfViewIsGivenInFullBelowTheNumberLine(t *testing.T) {
	l := labtest.Play(t, "blank", `{"type":"inputs","value":1}, {"type":"add","x":[11],"label":-1}, {"type":"add","x":[15],"label":1}, "fit", {"type":"weights","x":[4,-1]}`)
	l.Tick(time.Second)
	s, picture := drawPlot(l, 344, 316)
	texts := shapesOf[shape.Text](picture)
	i := slices.IndexFunc(texts, func(text shape.Text) bool { return text.Text == "the threshold is out of view, at 0.25" })
	if i < 0 || texts[i].At.Y < s.Camera().Frame.Centre().Y+50 {
		t.Fatalf("the texts are %v", texts)
	}
	for j, other := range texts {
		if j != i && boxOf(other).Overlaps(boxOf(texts[i])) {
			t.Errorf("it covers %q", other.Text)
		}
	}
}

func TestTheArrowStaysInTheFrameWhenItsLineCutsACorner(t *testing.T) {
	s, _ := drawPlot(labtest.Play(t, "and", ``), 500, 400)
	frame := s.Camera().Frame
	for _, corner := range frame.Inset(3).Corners() {
		at := s.Camera().Place(corner)
		w1, w2 := math.Copysign(1, at[0]-0.5), math.Copysign(1, at[1]-0.5)
		l := labtest.Play(t, "and", fmt.Sprintf(`{"type":"weights","x":[%g,%g,%g]}`, w1, w2, -w1*at[0]-w2*at[1]))
		l.Tick(time.Second)
		s, _ := drawPlot(l, 500, 400)
		if g := s.main.units[len(s.main.units)-1]; len(g.lines) == 0 || !frame.Inset(5).Contains(g.arrow[1]) {
			t.Errorf("the arrow %v on %v leaves %v", g.arrow, g.lines, frame)
		}
	}
}
