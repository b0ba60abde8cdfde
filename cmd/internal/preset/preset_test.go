package preset

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func words(s scenario.Scenario) []string {
	return append([]string{s.Title, s.Note, s.Names.Positive, s.Names.Negative}, s.Names.Inputs...)
}

func expectTodaysWords(t *testing.T, stored scenario.Scenario) {
	t.Helper()
	for _, l := range locale.All() {
		if diff := cmp.Diff(words(must(Load(stored.Preset, l))), words(Translate(stored, l))); diff != "" {
			t.Errorf("%s in %s (-want +got)\n%s", stored.Preset, l.Code, diff)
		}
	}
}

func TestAReleasedFileFollowsTheLanguageUnlessItsWordsWereEdited(t *testing.T) {
	stored := must(scenario.Decode(must(os.ReadFile("../../released/testdata/9f7db99/files/run.json")), nil))
	expectTodaysWords(t, stored)
	stored.Note += " Mine."
	if got := Translate(stored, locale.Match("it")).Note; got != stored.Note {
		t.Errorf("an edited note became %q", got)
	}
}

// Each folder of testdata holds one release's presets.json in each language.
func TestEveryReleasedTextFollowsTheLanguage(t *testing.T) {
	files := must(filepath.Glob("testdata/*/*.json"))
	if len(files) == 0 {
		t.Fatal("found no released texts")
	}
	for _, file := range files {
		var texts map[string]string
		if err := json.Unmarshal(must(os.ReadFile(file)), &texts); err != nil {
			t.Fatal(err)
		}
		for _, name := range Names() {
			text := func(key string) string { return texts["preset."+name+"."+key] }
			if text("title") == "" {
				continue // The preset is newer than that release.
			}
			stored := scenario.Scenario{Preset: name, Title: text("title"), Note: text("note")}
			stored.Names = scenario.Names{Inputs: []string{text("x1"), text("x2")}, Positive: text("positive"), Negative: text("negative")}
			expectTodaysWords(t, stored)
		}
	}
}

func TestEveryTitleHasAShortLineForTheGallery(t *testing.T) {
	for _, l := range locale.All() {
		for id := range l.Texts("preset.") {
			stem, isTitle := strings.CutSuffix(id, ".title")
			if line := stem + ".line"; isTitle && (!l.Has(line) || utf8.RuneCountInString(l.T(line)) > 60) {
				t.Errorf("%s: %s is missing or longer than 60 characters: %s", l.Code, line, l.T(line))
			}
		}
	}
}
