package view_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim"
)

func TestViewsAreFoundByName(t *testing.T) {
	for _, v := range view.All() {
		if view.Named(v.Name) != v {
			t.Errorf("%q names another view", v.Name)
		}
	}
	if view.Named("") != nil || view.Named("unknown") != nil {
		t.Error("a name that is not listed should give no view")
	}
}

func TestNoViewWritesOutsideAPhonesPicture(t *testing.T) {
	area := shape.Box(0, 0, 344, 600)
	for _, setup := range [][2]string{
		{"belt", `"finish"`}, {"xor", `{"type":"hidden","value":2}, "step"`}, {"xor", `{"type":"lift","value":["x1*x2"]}, "finish"`}, {"blank", `"pause"`},
		{"logistic", `{"type":"hold-out","value":0.3}, "epoch"`}, {"xor-network", `"step"`}, {"blank", `{"type":"rule","value":"delta"}`},
		{"belt", `{"type":"rule","value":"delta"}, "finish"`}, {"and", `{"type":"arithmetic","value":"exact"}, {"type":"view","value":{"race":"logistic"}}, "finish"`},
	} {
		for _, panel := range view.Names() {
			l := labtest.Play(t, setup[0], fmt.Sprintf(`{"type":"view","value":{"panel":%q}}, %s`, panel, setup[1]))
			for _, language := range locale.All() {
				l.SetLocale(language)
				for _, text := range textsOf(l, area) {
					width := shape.TextWidth(text.Text, text.Size)
					left := text.At.X - float64(text.Anchor)*width
					if left < -0.5 || left+width > area.Max.X+0.5 || text.At.Y > area.Max.Y || text.Size < 8 {
						t.Errorf("%v, %s, %s: %q at %v is cut off, or tiny at %.1f px", setup, panel, language.Code, text.Text, text.At, text.Size)
					}
				}
			}
		}
	}
}

func TestEveryViewDrawsARunOnItsWayToDiverging(t *testing.T) {
	for _, hidden := range []string{``, `{"type":"hidden","value":2}, {"type":"activation","value":"relu"},`} {
		for _, v := range view.All() {
			l := labtest.Play(t, "belt", fmt.Sprintf(`{"type":"rule","value":"delta"}, %s {"type":"view","value":{"panel":%q}}`, hidden, v.Name))
			for ; l.Progress().Steps < 200; l.Settle() {
				for _, item := range new(scene.Scene).Draw(l, scene.Options{Area: shape.Box(0, 0, 860, 520), Theme: shape.Light(), View: v}).Shapes {
					if text := fmt.Sprint(item); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
						t.Fatalf("%s at step %d draws %.300s", v.Name, l.Progress().Steps, text)
					}
				}
				if l.Finished() || l.Progress().Status == sim.Diverged || l.Do(lab.Epoch) != nil {
					break
				}
			}
		}
	}
}

// BenchmarkAFrameOfAFastRun draws each view after one more frame of play, under each kind of rule.
func BenchmarkAFrameOfAFastRun(b *testing.B) {
	for _, count := range []int{20, 300, 100_000} {
		for _, v := range []string{"epochs", "weights", "staircase", "race", "code"} {
			for _, rule := range [][2]string{{"perceptron", ``}, {"logistic", `{"type":"rule","value":"logistic"},`}, {"network", `{"type":"rule","value":"logistic"}, {"type":"hidden","value":4},`}} {
				b.Run(fmt.Sprint(count, "/", v, "/", rule[0]), func(b *testing.B) {
					l := labtest.Play(b, "blank", fmt.Sprintf(`{"type":"generate","name":"xor","value":{"count":%d}}, %s {"type":"rate","value":0.05},
						{"type":"view","value":{"panel":%q,"speed":8}}, {"type":"seek","value":500}, "play"`, count, rule[1], v))
					var s scene.Scene
					for b.Loop() {
						l.Tick(time.Second / 60)
						s.Draw(l, scene.Options{Area: shape.Box(0, 0, 860, 520), Theme: shape.Light(), View: view.Named(v)})
					}
				})
			}
		}
	}
}

func textsOf(l *lab.Lab, area shape.Rect) (texts []shape.Text) {
	picture := new(scene.Scene).Draw(l, scene.Options{Area: area, Theme: shape.Light(), View: view.Beside(l.Setup()), Main: view.Main(l.Setup())})
	for _, item := range picture.Shapes {
		if text, ok := item.(shape.Text); ok && !text.Upright {
			texts = append(texts, text)
		}
	}
	return texts
}
