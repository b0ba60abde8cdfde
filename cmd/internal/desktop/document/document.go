// Package document opens and saves the desktop program's files.
package document

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/perceptron/cmd/internal/disk"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/scenario"
)

// MaxBytes is the largest file that is read.
const MaxBytes = 64 << 20

// Document is a scenario and where it came from.
type Document struct {
	scenario.Scenario
	Path   string // empty for a link or a preset
	Report string // what was taken from a table, or empty for any other input
}

// Open reads a share link or the file of that name: a scenario, a link or a table.
func Open(name string, table source.Table, l *locale.Locale) (Document, error) {
	in, err := source.Named(name, read)
	var opened source.Opened
	if err == nil {
		opened, err = source.Open(in, source.Options{Language: l, Table: table, MaxPoints: lab.MaxPoints, CheckSize: lab.CheckSize})
	}
	if in.Address != "" {
		return Document{Scenario: opened.Scenario}, err
	}
	if err != nil {
		return Document{}, locale.Fail("desktop.cannot-open", "file", filepath.Base(name), "cause", cause(err))
	}
	return Document{opened.Scenario, name, report(opened, l)}, nil
}

func read(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, locale.Fail("desktop.folder")
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, locale.Fail("desktop.too-large", "limit", MaxBytes>>20)
	}
	return data, err
}

// cause drops the path from an error of the system, and translates the usual ones.
func cause(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return locale.Fail("desktop.missing")
	case errors.Is(err, fs.ErrPermission):
		return locale.Fail("desktop.forbidden")
	}
	return disk.Cause(err)
}

func report(opened source.Opened, l *locale.Locale) string {
	chosen := opened.Chosen
	if chosen == nil {
		return ""
	}
	const mostNamed = 6
	features := strings.Join(chosen.Names[:min(len(chosen.Names), mostNamed)], ", ")
	if len(chosen.Names) > mostNamed {
		features += ", …"
	}
	lines := []string{l.T("desktop.read", "count", len(opened.Points), "features", features,
		"label", chosen.Label.String(), "positive", chosen.Positive, "negative", opened.Names.Negative)}
	if chosen.LeftOut > 0 {
		lines = append(lines, l.T("desktop.left-out", "count", chosen.LeftOut))
	}
	if chosen.Skipped > 0 {
		lines = append(lines, l.T("desktop.skipped", "count", chosen.Skipped, "line", chosen.FirstSkipped))
	}
	return strings.Join(lines, " ")
}
