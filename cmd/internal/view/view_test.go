package view_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view"
)

func open(panel string) string { return fmt.Sprintf(`{"type":"view","value":{"panel":%q}}, `, panel) }

func TestWhatEachViewSays(t *testing.T) {
	const xorUnits = `{"type":"hidden","value":2}, {"type":"unit","index":0,"x":[1,1,-0.5]}, {"type":"unit","index":1,"x":[1,1,-1.5]}, `
	for _, c := range []struct {
		preset, commands string
		says             []string
	}{
		{"welcome", open("epochs") + `"finish"`, []string{"Epoch 1: mistakes 2, updates 5.", "Epoch 4: mistakes 0, updates 0."}},
		{"xor", open("epochs") + `{"type":"epochs","value":1000000}`, []string{"mistakes 2, updates 4.", "Each sample stands for"}},
		{"xor", open("weights") + `"epoch"`, []string{"No weights part the classes"}},
		{"belt", open("weights") + `"finish"`, []string{"There are solutions at b = 3772"}},
		{"belt", open("weights") + `{"type":"weights","x":[1,1,-5000]}`, []string{"no place here"}},
		{"xor", open("weights") + `{"type":"view","value":{"hideVerdict":true}}`, []string{"solutions are hidden"}},
		{"worked", open("neuron") + `"step"`, []string{"x₁ = 2: w₁ = 0.5 → 0.7: 0.5·2 = 1", "b (w₀) = 0.2 → 0.3", "s = −0.3; answer 0; wanted 1"}},
		{"worked", open("neuron") + `{"type":"view","value":{"hideStep":true}}, "step"`, []string{"w₁ = 0.5: 0.5·2 = …", "s = …; answer …"}},
		{"xor", open("staircase") + `{"type":"weights","x":[1,1,-0.5]}`, []string{"now: 1. On the lowest stair: 1. On the highest: 3."}},
		{"belt", open("race") + `"finish"`, []string{"raw data. 29,870 updates · 11,976 epochs done · converged", "bound 1,355,101.6",
			"centred data. 1 update · 2 epochs done · converged", "bound 23.4544"}},
		{"and", open("race") + `{"type":"view","value":{"race":"arithmetic"}}, {"type":"rate","value":0.1}, "finish"`,
			[]string{"exact arithmetic. 18 updates · 9 epochs", "4 epochs done"}},
		{"xor", open("space") + `{"type":"lift","value":["x1*x2"]}, "finish"`, []string{"rises to the height x₁·x₂", "Converged at epoch 12"}},
		{"xor", open("space") + xorUnits + `"finish"`, []string{"At (1, 0): 2 of true", "do not learn", "Converged"}},
	} {
		got := view.Describe(labtest.Play(t, c.preset, c.commands))
		for _, want := range c.says {
			if !strings.Contains(got, want) {
				t.Errorf("%s after %s does not say %q:\n%s", c.preset, c.commands, want, got)
			}
		}
	}
}

func TestNoViewWritesOutsideAPhonesPicture(t *testing.T) {
	area := shape.Box(0, 0, 344, 600)
	for _, setup := range [][2]string{
		{"belt", `"finish"`}, {"xor", `{"type":"hidden","value":2}, "step"`}, {"xor", `{"type":"lift","value":["x1*x2"]}, "finish"`}, {"blank", `"pause"`},
	} {
		for _, panel := range view.Names() {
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
	picture := new(scene.Scene).Draw(l, scene.Options{Area: area, Theme: shape.Light(), View: view.Named(l.Setup().View.Panel)})
	for _, item := range picture.Shapes {
		if text, ok := item.(shape.Text); ok && !text.Upright {
			texts = append(texts, text)
		}
	}
	return texts
}
