package main

import (
	"fmt"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/export/figure"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/scene"
)

// openingArea is about the stage's size on a laptop.
var openingArea = shape.Rect{Max: shape.Pt(856, 520)}

// opening returns the welcome preset as SVG in both themes, to show until the wasm runs.
func opening() (string, error) {
	welcome, err := preset.Load("welcome", locale.English())
	if err != nil {
		return "", err
	}
	l, err := lab.New(welcome, lab.Options{})
	if err != nil {
		return "", err
	}
	defer l.Close()
	var out strings.Builder
	for _, look := range []struct {
		name  string
		theme shape.Theme
	}{{"light", shape.Light()}, {"dark", shape.Dark()}} {
		var svg strings.Builder
		picture := new(scene.Scene).Draw(l, scene.Options{Area: openingArea, Theme: look.theme, Still: true, CaptionsApart: true})
		if err := figure.SVG(&svg, picture, welcome.Title); err != nil {
			return "", err
		}
		// The two pictures share a page, and so must not share ids.
		ownIDs := strings.NewReplacer(` id="`, ` id="`+look.name+"-", `href="#`, `href="#`+look.name+"-")
		fmt.Fprintf(&out, `<div class="opening %s">%s</div>`, look.name, ownIDs.Replace(svg.String()))
	}
	return out.String(), nil
}
