package document

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/disk"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim/scenario"
)

// Saver writes scenarios. With no dialogue to ask in, it replaces no file but
// its Target and those that it wrote itself.
type Saver struct {
	Target string // the file to write, or "" to choose a new name

	source, preset string // the path and the preset of the last document opened
	chosen         string // the name chosen at that document's first save
}

// Opened makes later saves take their name from a document.
func (v *Saver) Opened(d Document) { v.source, v.preset, v.chosen = d.Path, d.Preset, "" }

// Watch begins a new document if the scenario on show has become another preset.
// Editing a preset's points takes its name away, and is no new document.
func (v *Saver) Watch(s scenario.Scenario) {
	if s.Preset != "" && s.Preset != v.preset {
		v.Opened(Document{Scenario: s})
	}
}

// Save writes a scenario whole or not at all, and returns the file's full path.
func (v *Saver) Save(s scenario.Scenario) (string, error) {
	path := v.Target
	if path == "" {
		path = v.choose()
	}
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	if err := write(path, s); err != nil {
		return "", locale.Fail("desktop.cannot-save", "file", path, "cause", cause(err))
	}
	return path, nil
}

// choose names a file beside the one that was opened or, for a preset or a link, in the working folder.
func (v *Saver) choose() string {
	stem := "scenario"
	if v.source != "" {
		stem = strings.TrimSuffix(v.source, filepath.Ext(v.source))
	} else if slices.Contains(preset.Names(), v.preset) { // A link can name any preset, even a path.
		stem = v.preset
	}
	name := stem + ".json"
	for n := 2; v.chosen == ""; n++ {
		if _, err := os.Lstat(name); err != nil {
			v.chosen = name
		}
		name = fmt.Sprintf("%s-%d.json", stem, n)
	}
	return v.chosen
}

func write(path string, s scenario.Scenario) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return locale.Fail("desktop.folder")
	}
	return disk.Replace(path, s.Write)
}
