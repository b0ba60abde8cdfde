package pictures

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/strip"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

var laptop = shape.Box(0, 0, 860, 500)

// drawn returns a lab's picture, and the figure that it was made from.
func drawn(l *lab.Lab, o scene.Options) (picture *shape.Picture, figure *scene.Figure) {
	o.Theme, o.CaptionsApart = shape.Light(), true
	o.Main = &scene.View{DrawFigure: func(f *scene.Figure) {
		figure = f
		draw(f)
	}}
	picture = new(scene.Scene).Draw(l, o)
	return picture, figure
}

func do(t testing.TB, l *lab.Lab, c lab.Command) {
	t.Helper()
	if err := l.Do(c); err != nil {
		t.Fatal(err)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(a)) }

func TestEverySumHoldsCellByCell(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(13, 1)), map[string]int{}
	pick := func(name string, values ...string) string {
		return fmt.Sprintf(`{"type":%q,"value":%s}`, name, values[r.IntN(len(values))])
	}
	for range 60 {
		story := strings.Join([]string{
			pick("rule", `"plus-minus"`, `"zero-one"`, `"signed-error"`), pick("rate", "1", "0.1", "2.5"),
			pick("order", `"cyclic"`, `"shuffled"`, `"batch"`, `"batch"`, `"random-mistake"`), pick("scale", `"none"`, `"centre"`, `"standardise"`),
			pick("learner", `"perceptron"`, `"pocket"`, `"averaged"`), pick("hold-out", "0", "0.3"), pick("use-bias", "true", "false"),
		}, ",")
		l := labtest.Play(t, "letters-moved", story)
		for range 40 {
			weights := floats(l.Model().Units().Output.W)
			do(t, l, lab.Step)
			_, f := drawn(l, scene.Options{Area: laptop, Still: true})
			e := equationOf(f)
			if f.Step == nil {
				break
			}
			before, middle, after := e.terms[0], e.terms[1], e.terms[2]
			factor := map[string]float64{"+": 1, "−": -1}[e.signs[0]] * middle.times
			for j := range weights {
				if !near(before.values[j]+factor*middle.values[j], after.values[j]) {
					t.Fatalf("%s, step %d, cell %d: %v %s %v × %v is not %v", story, f.Step.Number, j, before.values[j], e.signs[0], middle.times, middle.values[j], after.values[j])
				}
			}
			if after.name == "weights after" && (!slices.Equal(before.values, weights) || !slices.Equal(after.values, floats(l.Model().Units().Output.W))) {
				t.Fatalf("%s, step %d: the weights on show are not the run's", story, f.Step.Number)
			}
			if middle.label != 0 && !strings.HasPrefix(middle.name, fmt.Sprintf("%v × picture %d", middle.times, f.Split.Point(f.Step.Example)+1)) {
				t.Fatalf("%s, step %d: the picture is called %q", story, f.Step.Number, middle.name)
			}
			seen[fmt.Sprint(after.name, e.signs[0], middle.label, factor != 0)]++
		}
	}
	if len(seen) != 9 { // For the weights and for a batch: added, subtracted and left out for either class. And a batch's end.
		t.Errorf("the kinds of sum were %v", seen)
	}
}

func TestTheProductsAndTheBiasAddUpToTheScore(t *testing.T) {
	l := labtest.Play(t, "letters", `"epoch", {"type":"choose","value":3}`)
	_, f := drawn(l, scene.Options{Area: laptop})
	// The L in the second column meets one weight of 1, two of −1 and two of −2. The bias is −1.
	if products := equationOf(f).terms[2]; products.name != "products: Σ = −5" || products.detail != "score Σ + b = −6 → ▲\u00a0L" {
		t.Errorf("the products are called %q, %q", products.name, products.detail)
	}
	for _, settings := range []string{`{"type":"scale","value":"standardise"}`, `{"type":"learner","value":"averaged"}`} {
		l := labtest.Play(t, "digits", settings+`, "epoch"`)
		held := slices.Index(l.Split().Held, true)
		do(t, l, lab.Choose(held))
		_, f := drawn(l, scene.Options{Area: laptop})
		sum := f.Settled.Units().Output.B.Float()
		for _, product := range equationOf(f).terms[2].values {
			sum += product
		}
		if score := f.Settled.Score(l.Split().Test, 0).Float(); !near(sum, score) || score == 0 {
			t.Errorf("with %s the products and the bias give %v, and the score is %v", settings, sum, score)
		}
	}
}

func TestAStepToBeGuessedGivesNothingAway(t *testing.T) {
	l := labtest.Play(t, "letters", `"step", "step", {"type":"view","value":{"hideStep":true}}, "step"`)
	_, f := drawn(l, scene.Options{Area: laptop})
	if last := equationOf(f).terms[2]; l.Posed() == nil || last.values != nil || last.name != "?" {
		t.Errorf("the answer's place holds %+v", last)
	}
}

func TestTheRedFramesAreTheTalliedMistakes(t *testing.T) {
	l := labtest.Play(t, "digits", `"mistake", "mistake", "mistake"`)
	_, f := drawn(l, scene.Options{Area: laptop})
	wrong := map[bool]int{}
	for point := range l.Setup().Points {
		if strip.Misclassified(f)(point) {
			wrong[l.Split().Held[point]]++
		}
	}
	if tally := l.Tally(); wrong[false] != 286-tally.Current || wrong[true] != 71-tally.CurrentTest || wrong[true] == 0 {
		t.Errorf("%v are framed, and the tally is %+v", wrong, tally)
	}
}

func TestThePictureSlidesUnlessMotionIsReduced(t *testing.T) {
	l := labtest.Play(t, "letters", `"step"`)
	do(t, l, lab.Step)
	rasters := func(still bool) (boxes []shape.Rect) {
		picture, _ := drawn(l, scene.Options{Area: laptop, Still: still})
		for _, item := range picture.Shapes {
			if r, ok := item.(shape.Raster); ok && r.Box.Width() > 150 {
				boxes = append(boxes, r.Box)
			}
		}
		return boxes
	}
	l.Tick(100 * time.Millisecond)
	if boxes := rasters(false); len(boxes) != 4 || boxes[3].Min.X <= boxes[1].Min.X || boxes[3].Min.X >= boxes[2].Min.X {
		t.Errorf("no copy is on its way from the second picture to the third: %v", boxes)
	}
	if boxes := rasters(true); len(boxes) != 3 {
		t.Errorf("with reduced motion the pictures are %v", boxes)
	}
}

func TestAQuickRunKeepsTheLatestUpdateOnShow(t *testing.T) {
	l := labtest.Play(t, "digits", `{"type":"speed","value":4}, "step", "step"`)
	do(t, l, lab.Toggle)
	quiet := 0
	for range 100 {
		l.Tick(40 * time.Millisecond)
		_, f := drawn(l, scene.Options{Area: laptop, Still: true})
		if e := equationOf(f); e.terms[1].times != 1 || !slices.Equal(e.terms[2].values, floats(l.Model().Units().Output.W)) {
			t.Fatalf("at step %d the stage shows %q", l.StepCount(), e.terms[1].name)
		}
		if !f.Step.Updated {
			quiet++
		}
	}
	if quiet == 0 {
		t.Error("every step was an update")
	}
}

func TestAFastRunShowsUpdatesWithoutFlashing(t *testing.T) {
	for _, speed := range []string{"6", "8"} {
		l := labtest.Play(t, "digits", `{"type":"digits","value":"8,rest"}, {"type":"speed","value":`+speed+`}, "mistake"`)
		do(t, l, lab.Toggle)
		shown, since, changes := 0, 100, 0
		for range 100 {
			l.Tick(40 * time.Millisecond)
			_, f := drawn(l, scene.Options{Area: laptop, Still: true})
			if e := equationOf(f); e.terms[1].times != 1 || e.signs[1] != "=" {
				t.Fatalf("at step %d the stage shows %q", l.StepCount(), e.terms[1].name)
			}
			if since++; shownStep(f).Number != shown {
				if changes > 1 && since*40 < 1000/mostChanges {
					t.Errorf("at speed %s, step %d stayed for %d ms", speed, shown, since*40)
				}
				shown, since, changes = shownStep(f).Number, 0, changes+1
			}
		}
		if changes < 4 {
			t.Errorf("at speed %s, %d updates were shown", speed, changes)
		}
	}
}

func TestTheBlendsOfAProofAreEqual(t *testing.T) {
	for _, settings := range []string{`"pause"`, `{"type":"scale","value":"standardise"}`, `{"type":"scale","value":"centre"}, {"type":"use-bias","value":false}`} {
		for _, name := range []string{"letters-moved", "connected"} {
			l := labtest.Play(t, name, settings)
			_, positive, _ := blendOf(l, l.Verdict().Witness, 1)
			_, negative, _ := blendOf(l, l.Verdict().Witness, -1)
			if !slices.EqualFunc(positive, negative, near) || settings == `"pause"` && slices.Max(positive) == 0 {
				t.Errorf("%s with %s: the blends are %v and %v", name, settings, positive, negative)
			}
		}
	}
}

func TestNothingLeavesTheStageOrOverlaps(t *testing.T) {
	long := `{"type":"text","name":"positive","value":"a class with a very long name indeed"}, `
	for _, setup := range [][2]string{
		{"letters", long + `"step"`}, {"digits", `"mistake", "mistake", {"type":"choose","value":300}`}, {"connected", `{"type":"figure-width","value":32}, "step"`},
		{"letters", `"clear"`}, {"letters", `{"type":"order","value":"batch"}, {"type":"scale","value":"standardise"}, "step", "step"`},
		{"letters", `{"type":"lift","value":["x1*x2"]}, "step"`}, {"letters", `{"type":"grid","value":"1x25"}, "step"`},
	} {
		l := labtest.Play(t, setup[0], setup[1])
		for _, language := range locale.All() {
			l.SetLocale(language)
			for _, area := range []shape.Rect{laptop, shape.Box(0, 0, 366, 470), shape.Box(0, 0, 340, 200), shape.Box(0, 0, 1280, 800)} {
				picture, _ := drawn(l, scene.Options{Area: area, Still: true})
				var boxes []shape.Rect
				for _, item := range picture.Shapes {
					var box shape.Rect
					switch item := item.(type) {
					case shape.Raster:
						box = item.Box
						if slices.ContainsFunc(boxes, box.Overlaps) {
							t.Errorf("%v in %v: the picture at %v covers another", setup, area, box)
						}
						boxes = append(boxes, box)
					case shape.Text:
						width := shape.TextWidth(item.Text, item.Size)
						box = shape.Box(item.At.X-float64(item.Anchor)*width, item.At.Y, width, 0)
						if item.Size < 8 {
							t.Errorf("%v in %v: %q is tiny, at %.1f px", setup, area, item.Text, item.Size)
						}
					}
					if frame := area.Inset(-0.5); !frame.Contains(box.Min) || !frame.Contains(box.Max) {
						t.Errorf("%v in %v, %s: a %T at %v is cut off", setup, area, language.Code, item, box)
					}
				}
			}
		}
	}
}

// BenchmarkFrame draws a thousand pictures of the largest size, while an update is in motion and at rest.
func BenchmarkFrame(b *testing.B) {
	s, r := scenario.New(1024), rand.New(rand.NewPCG(1, 1))
	s.Grid, s.Arithmetic, s.View.HideVerdict = sim.Grid{Width: 32, Height: 32}, sim.Float64, true
	for i := range 1000 {
		x := make([]float64, 1024)
		for j := range x {
			x[j] = float64(r.IntN(17))
		}
		s.Points = append(s.Points, sim.Example{X: x, Label: 1 - 2*(i%2)})
	}
	l := labtest.PlayOn(b, s, `"step"`)
	do(b, l, lab.NextMistake)
	for l.Motion().Moving() && l.Motion().Progress < 0.6 {
		l.Tick(20 * time.Millisecond)
	}
	for _, still := range []bool{false, true} {
		b.Run(fmt.Sprint("still=", still), func(b *testing.B) {
			for b.Loop() {
				drawn(l, scene.Options{Area: laptop, Still: still})
			}
		})
	}
}

func TestTheStageShowsTheBlendsUnlessAStepIsOnShow(t *testing.T) {
	const proof = `{"type":"view","value":{"proof":true}}`
	for _, c := range []struct {
		preset, commands string
		snapshot, want   bool
	}{
		{"letters-moved", proof, false, true},
		{"letters-moved", proof + `, "step"`, false, false},
		{"letters-moved", proof + `, "step"`, true, true},
		{"letters-moved", proof + `, {"type":"choose","value":3}`, false, false},
		{"letters-moved", `"pause"`, true, false},
		{"letters", proof, true, false},
	} {
		picture, _ := drawn(labtest.Play(t, c.preset, c.commands), scene.Options{Area: laptop, Snapshot: c.snapshot})
		if got := strings.Contains(fmt.Sprint(picture.Shapes), "1/5 ×"); got != c.want {
			t.Errorf("%+v: blends are shown: %v", c, got)
		}
	}
}

func TestUnderAWindowTheBlendsOfInkAreEqual(t *testing.T) {
	l := labtest.Play(t, "connected", `{"type":"set-input","index":0,"input":0,"value":0.75}, {"type":"window","value":4}`)
	_, positive, _ := blendOf(l, l.Verdict().Witness, 1)
	_, negative, _ := blendOf(l, l.Verdict().Witness, -1)
	if !slices.Equal(positive, negative) || positive[0] != 1 || positive[9] != 0.5 {
		t.Errorf("the blends are %v and %v", positive, negative)
	}
}
