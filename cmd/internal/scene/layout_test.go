package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/scenario"
)

func onPage(width, height float64) Options {
	return Options{Area: shape.Box(0, 0, width, height), Theme: shape.Light(), Still: true, CaptionsApart: true}
}

func shapesOf[T shape.Shape](picture *shape.Picture) (found []T) {
	for _, item := range picture.Shapes {
		if s, ok := item.(T); ok {
			found = append(found, s)
		}
	}
	return found
}

func boxOf(text shape.Text) shape.Rect {
	width := shape.TextWidth(text.Text, text.Size)
	return shape.Box(text.At.X-float64(text.Anchor)*width, text.At.Y-text.Size/2, width, text.Size)
}

// shaftOf returns the direction of the last line of a colour, or zero if there is none.
func shaftOf(picture *shape.Picture, colour any) (way shape.Point) {
	for _, s := range shapesOf[shape.Stroke](picture) {
		if s.Color == colour && len(s.Lines) == 1 {
			way = s.Lines[0][1].Sub(s.Lines[0][0]).Unit()
		}
	}
	return way
}

func TestCaptionsAreShortAndStandOutsideTheFrame(t *testing.T) {
	for _, c := range [][2]string{
		{"blank", ``}, {"xor", `"step"`}, {"xor", `"epoch"`}, {"fraud", `{"type":"epochs","value":500}`}, {"welcome", `"step"`},
		{"belt", `"step", {"type":"view","value":{"stretch":true}}`}, {"and", `{"type":"weights","x":[3e-9,4e-9,0]}`},
		{"xor", `{"type":"lift","value":["x1^2"]}, {"type":"weights","x":[0,0,1,50]}`},
		{"blank", `{"type":"generate","name":"blobs","value":{"count":20000}}`},
	} {
		l := labtest.Play(t, c[0], c[1])
		for _, language := range locale.All() {
			l.SetLocale(language)
			var s Scene
			o := onPage(860, 520)
			words := wordsOn(s.Draw(l, o))
			if len(s.Captions()) == 0 || s.Camera().Frame != o.Area {
				t.Fatalf("%v has the captions %q and the frame %v", c, s.Captions(), s.Camera().Frame)
			}
			for _, caption := range s.Captions() {
				if utf8.RuneCountInString(caption) >= 70 || strings.Contains(words, caption) {
					t.Errorf("%q is too long, or is in the picture", caption)
				}
			}
			o.CaptionsApart = false
			texts := shapesOf[shape.Text](s.Draw(l, o))
			first := slices.IndexFunc(texts, func(text shape.Text) bool { return strings.HasPrefix(text.Text, s.Captions()[0]) })
			if first < 0 || boxOf(texts[first]).Overlaps(s.Camera().Frame) || math.Abs(s.Camera().Frame.Height()-479.7) > 0.01 {
				t.Errorf("%q is not in a strip under the frame %v", s.Captions()[0], s.Camera().Frame)
			}
		}
	}
}

func TestWhatIsMissingIsCaptionedFirst(t *testing.T) {
	var s Scene
	s.Draw(labtest.Play(t, "xor", `"epoch"`), onPage(860, 520))
	if len(s.Captions()) < 2 || !strings.HasPrefix(s.Captions()[0], "w = 0") {
		t.Errorf("the captions are %q", s.Captions())
	}
}

func TestTheCorrectionIsParallelToTheArrowOfX(t *testing.T) {
	for _, c := range []struct {
		preset, commands, x, correction string
		sign                            float64
	}{
		{"welcome", `"step"`, "x = (1, 4)", "+ 0.2 × x", 1},
		{"welcome", `"step", "step"`, "x = (0, −1)", "− 0.2 × x", -1},
		{"belt", `"fit", "step"`, "x = (18, 47)", "+ 1 × x", 1},
		{"belt-centred", `"step"`, "x = (−4.15, −10.25)", "+ 1 × x", 1},
		{"belt", `{"type":"scale","value":"standardise"}, "step"`, "x = (−1.5", "+ 1 × x", 1},
	} {
		picture := new(Scene).Draw(labtest.Play(t, c.preset, c.commands), onPage(860, 520))
		cosine := shaftOf(picture, shape.Light().Example).Dot(shaftOf(picture, shape.Light().Correction))
		if math.Abs(cosine-c.sign) > 1e-9 || !strings.Contains(wordsOn(picture), c.x) || !strings.Contains(wordsOn(picture), c.correction) {
			t.Errorf("%v: the cosine is %v, and it reads %s", c, cosine, wordsOn(picture))
		}
	}
}

func TestXHasNoArrowWhereItWouldMislead(t *testing.T) {
	for _, change := range []string{`{"type":"view","value":{"stretch":true}}`, `{"type":"lift","value":["x1*x2"]}`, `{"type":"hidden","value":2}`} {
		picture := new(Scene).Draw(labtest.Play(t, "welcome", change+`, "step"`), onPage(860, 520))
		if shaftOf(picture, shape.Light().Example) != (shape.Point{}) || !strings.Contains(wordsOn(picture), "x = (1, 4") {
			t.Errorf("after %s, x has an arrow or no label: %s", change, wordsOn(picture))
		}
	}
}

func TestNoTextCoversAPointAnArrowOrAnotherText(t *testing.T) {
	projector := onPage(1000, 480)
	projector.Theme.Zoom = 1.7
	for _, o := range []Options{onPage(860, 520), onPage(344, 344), projector} {
		for step := range 24 {
			var s Scene
			l := labtest.Play(t, "welcome", fmt.Sprintf(`{"type":"seek","value":%d}`, step))
			texts := shapesOf[shape.Text](s.Draw(l, o))
			taken := Obstacles{Shafts: s.main.Taken.Shafts}
			for i := range l.Setup().Points {
				taken.Boxes = append(taken.Boxes, shape.Around(s.main.pointAt(i), s.PointRadius()))
			}
			for _, text := range texts {
				isTick := text.Color == o.Theme.Faint
				if !isTick && taken.cost(boxOf(text)) > 0 || !o.Area.Contains(boxOf(text).Min) || !o.Area.Contains(boxOf(text).Max) {
					t.Errorf("%v, step %d: %q covers something, or is cut off", o.Area.Max, step, text.Text)
				}
				taken.Boxes = append(taken.Boxes, boxOf(text))
			}
		}
	}
}

func TestLongAxisTitlesAreWholeOnAPhone(t *testing.T) {
	setup := scenario.New(2)
	setup.Names.Inputs = []string{"mean distance from the centre of the nucleus to its edge, over ten samples (µm)", "concentration_of_dissolved_oxygen_mg_per_litre"}
	l, err := lab.New(setup, lab.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	o := onPage(344, 300)
	picture := new(Scene).Draw(l, o)
	for _, name := range setup.Names.Inputs {
		if !strings.Contains(wordsOn(picture), name) {
			t.Errorf("%q is cut: %s", name, wordsOn(picture))
		}
	}
	texts := shapesOf[shape.Text](picture)
	for i, text := range texts {
		box := boxOf(text)
		if !o.Area.Contains(box.Min) || !o.Area.Contains(box.Max) || slices.ContainsFunc(texts[:i], func(other shape.Text) bool { return boxOf(other).Overlaps(box) }) {
			t.Errorf("%q is cut off, or meets another text", text.Text)
		}
	}
}

func TestPointsThatCoincideShowTheirCount(t *testing.T) {
	add := func(x string, label, count int) string {
		return strings.Repeat(fmt.Sprintf(`{"type":"add","x":[%s],"label":%d},`, x, label), count)
	}
	var s Scene
	picture := s.Draw(labtest.Play(t, "blank", add("1,1", 1, 2)+add("1,1", -1, 1)+add("-2,1", -1, 12)+add("0,3", 1, 7)+`"pause"`), onPage(860, 520))
	for count, place := range map[string]Place{"2●": {1, 1}, "1▲": {1, 1}, "×12": {-2, 1}, "7": {0, 3}} {
		near := func(text shape.Text) bool {
			return text.Text == count && text.At.Sub(s.Camera().Screen(place)).Len() < 40
		}
		if !slices.ContainsFunc(shapesOf[shape.Text](picture), near) {
			t.Errorf("%q does not stand at %v", count, place)
		}
	}
}

func TestAProbeIsATealCrossHairWithItsCoordinates(t *testing.T) {
	o := onPage(860, 520)
	o.Pointer.Cursor = &Place{-2.5, 2}
	picture := new(Scene).Draw(labtest.Play(t, "welcome", ``), o)
	cross := slices.ContainsFunc(shapesOf[shape.Stroke](picture), func(s shape.Stroke) bool { return s.Color == o.Theme.Example && len(s.Lines) == 4 })
	if !cross || !strings.Contains(wordsOn(picture), "(−2.5, 2)") {
		t.Errorf("the cross-hair is drawn: %v. It reads %s", cross, wordsOn(picture))
	}
}

func TestAnAxisTitleLeavesACornerThatHoldsAPoint(t *testing.T) {
	titleAt := func(commands string) shape.Point {
		var s Scene
		texts := shapesOf[shape.Text](s.Draw(labtest.Play(t, "fruit", commands), onPage(500, 500)))
		return texts[slices.IndexFunc(texts, func(text shape.Text) bool { return strings.HasSuffix(text.Text, "→") })].At
	}
	region := `{"type":"view","value":{"region":[0,10,0,10]}}`
	free, taken := titleAt(region), titleAt(`{"type":"add","x":[9,0.6],"label":1}, `+region)
	if free.X < 250 || taken.X > 100 {
		t.Errorf("the title begins at %v, and at %v with a point in its corner", free, taken)
	}
}

func TestACaptionGivesTheRealBiasWhileThePictureMoves(t *testing.T) {
	l := labtest.Play(t, "xor", `"step"`)
	l.Tick(50 * time.Millisecond)
	o := onPage(860, 520)
	o.Still = false
	var s Scene
	s.Draw(l, o)
	if !strings.Contains(s.Captions()[0], "Every score is −1: output ▲") {
		t.Errorf("the captions are %q", s.Captions())
	}
}

func TestACaptionGivesTheRealLengthWhileThePictureMoves(t *testing.T) {
	l := labtest.Play(t, "and", `{"type":"weights","x":[30,40,-5]}, {"type":"rate","value":10}, "epoch"`)
	l.Tick(50 * time.Millisecond)
	o := onPage(860, 520)
	o.Still = false
	var s Scene
	s.Draw(l, o)
	// The epoch takes w from (30, 40), of length 50, to (30, 40) − 10 × (0, 1) − 10 × (1, 0).
	if !l.Motion().Moving() || !strings.Contains(strings.Join(s.Captions(), " "), "Its length is 36.1.") {
		t.Errorf("the captions are %q", s.Captions())
	}
}
