// Package document opens and saves the desktop program's files.
package document

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/perceptron/cmd/internal/disk"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// MaxBytes is the largest file that is read.
const MaxBytes = 64 << 20

// Table says how to read a table and what to take from it.
type Table struct {
	dataset.Choice
	Encoding    string
	DecimalMark byte
}

// ChoosesColumns reports whether anything is chosen by hand.
func (t Table) ChoosesColumns() bool {
	return len(t.Features) > 0 || t.Label+t.Positive+t.Negative != ""
}

// Document is a scenario and where it came from.
type Document struct {
	scenario.Scenario
	Path   string // empty for a link or a preset
	Report string // what was taken from a table; empty for anything else
}

// Open reads a share link or the file of that name: a scenario, a link or a table.
func Open(name string, table Table, l *locale.Locale) (Document, error) {
	if scenario.IsLink(name) {
		s, err := scenario.DecodeLink(name)
		return Document{Scenario: s}, err
	}
	d := Document{Path: name}
	data, err := read(name)
	switch {
	case err != nil:
	case scenario.IsFile(data):
		d.Scenario, err = scenario.Decode(data, nil)
	case scenario.IsLink(string(data[:min(len(data), 2048)])):
		d.Scenario, err = scenario.DecodeLink(string(data))
	default:
		err = d.fromTable(data, table, l)
	}
	if err != nil {
		return Document{}, locale.Fail("desktop.cannot-open", "file", filepath.Base(name), "cause", cause(err))
	}
	return d, nil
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
	var data bytes.Buffer
	if _, err = data.ReadFrom(io.LimitReader(file, MaxBytes+1)); data.Len() > MaxBytes {
		return nil, locale.Fail("desktop.too-large", "limit", MaxBytes>>20)
	}
	return data.Bytes(), err
}

// cause drops the path from an error of the system, and words the usual ones.
func cause(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return locale.Fail("desktop.missing")
	case errors.Is(err, fs.ErrPermission):
		return locale.Fail("desktop.forbidden")
	}
	return disk.Cause(err)
}

func (d *Document) fromTable(data []byte, t Table, l *locale.Locale) error {
	table, err := dataset.Read(data, dataset.Options{Encoding: t.Encoding, DecimalMark: t.DecimalMark, MaxRows: lab.MaxPoints})
	if err != nil {
		return err
	}
	chosen, err := table.Select(t.Choice, nil)
	if err != nil {
		return err
	}
	d.Scenario = scenario.New(len(chosen.Names))
	d.Points = chosen.Examples
	negative := cmp.Or(chosen.Negative, l.T("desktop.the-rest"))
	d.Names = scenario.Names{Inputs: chosen.Names, Positive: chosen.Positive, Negative: negative}

	const mostNamed = 6
	features := strings.Join(chosen.Names[:min(len(chosen.Names), mostNamed)], ", ")
	if len(chosen.Names) > mostNamed {
		features += ", …"
	}
	report := []string{l.T("desktop.read", "count", len(d.Points), "features", features,
		"label", chosen.Label.String(), "positive", chosen.Positive, "negative", negative)}
	if chosen.LeftOut > 0 {
		report = append(report, l.T("desktop.left-out", "count", chosen.LeftOut))
	}
	if chosen.Skipped > 0 {
		report = append(report, l.T("desktop.skipped", "count", chosen.Skipped, "line", chosen.FirstSkipped))
	}
	d.Report = strings.Join(report, " ")
	return nil
}
