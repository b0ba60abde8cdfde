package view_test

import (
	"fmt"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view"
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

func textsOf(l *lab.Lab, area shape.Rect) (texts []shape.Text) {
	picture := new(scene.Scene).Draw(l, scene.Options{Area: area, Theme: shape.Light(), View: view.Beside(l.Setup()), Main: view.Main(l.Setup())})
	for _, item := range picture.Shapes {
		if text, ok := item.(shape.Text); ok && !text.Upright {
			texts = append(texts, text)
		}
	}
	return texts
}
