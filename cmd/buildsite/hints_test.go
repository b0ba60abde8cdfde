package main

import (
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func TestAFontWithoutHintsIsSmallerAndHasTheSameOutlines(t *testing.T) {
	blanked := slices.Clone(gomedium.TTF)
	blankHints(blanked)
	if saved := len(gzipOf(gomedium.TTF)) - len(gzipOf(blanked)); saved < 20_000 {
		t.Errorf("only %d bytes are saved", saved)
	}
	outlines := func(data []byte) (all []sfnt.Segments) {
		font, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		for glyph := range font.NumGlyphs() {
			outline, err := font.LoadGlyph(nil, sfnt.GlyphIndex(glyph), fixed.I(2048), nil)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, outline)
		}
		return all
	}
	if !slices.EqualFunc(outlines(gomedium.TTF), outlines(blanked), slices.Equal) {
		t.Error("an outline has changed")
	}
}
