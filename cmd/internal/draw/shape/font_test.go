package shape_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"testing"

	"example.com/perceptron/assets"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
)

// The toolbar draws the page's labels and any fault too, so no text is exempt.
func TestTheFontHasEveryCharacterOfEveryLanguage(t *testing.T) {
	for _, l := range locale.All() {
		t.Run(l.Code, func(t *testing.T) {
			files, _ := fs.Glob(assets.Files, path.Join("lang", l.Code, "*.json"))
			if len(files) == 0 {
				t.Fatal("found no texts")
			}
			for _, file := range files {
				var texts map[string]any // strings, or plural forms
				data, _ := assets.Files.ReadFile(file)
				if err := json.Unmarshal(data, &texts); err != nil {
					t.Fatal(file, err)
				}
				for id, text := range texts {
					for _, r := range fmt.Sprint(text) {
						glyph, _ := shape.Font().GlyphIndex(nil, shape.StandIn(r))
						if glyph == 0 && r != '\n' {
							t.Errorf("%s: the font lacks %#U", id, r)
						}
					}
				}
			}
		})
	}
}
