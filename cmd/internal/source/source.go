// Package source opens inputs. The page, the desktop and the command line
// all turn a preset, a link, a scenario file or a table into a scenario here.
package source

import (
	"bytes"
	"cmp"
	"net/url"
	"slices"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// Input is what is to be opened. Only one of its fields is set.
type Input struct {
	Preset  string
	Address string // a share link, or a page's address that names a preset
	Data    []byte // a scenario file, a table, or a text that holds a share link
}

// Options say how to open an input. Each may be left out.
type Options struct {
	Language  *locale.Locale // The default is English.
	Table     Table
	MaxPoints int
	// CheckSize may refuse so many points with so many inputs, before their values are read.
	CheckSize func(points, inputs int) error
	// Proceed is told now and then what share of the work is done, or 0 if that
	// is not known. It stops the work by returning false.
	Proceed func(share float64) bool
}

func (o Options) proceed(share float64) bool { return o.Proceed == nil || o.Proceed(share) }

func (o Options) checkSize(points, inputs int) error {
	if o.CheckSize == nil {
		return nil
	}
	return o.CheckSize(points, inputs)
}

// Opened is a scenario and, if it was made of a table, how it was made.
type Opened struct {
	scenario.Scenario
	Table  *dataset.Table
	Chosen *dataset.Selection
}

// Named returns the input that a program's argument names: an address, or else a file to read.
func Named(argument string, read func(name string) ([]byte, error)) (Input, error) {
	if address, err := url.Parse(argument); scenario.IsLink(argument) || err == nil && address.Scheme != "" && address.Host != "" {
		return Input{Address: argument}, nil
	}
	data, err := read(argument)
	return Input{Data: data}, err
}

// IsTable reports whether the input is neither a preset, a link nor a scenario file.
func (in Input) IsTable() bool {
	return in.Preset == "" && in.Address == "" && !scenario.IsFile(in.Data) && !in.holdsLink()
}

func (in Input) holdsLink() bool {
	return !scenario.IsFile(in.Data) && scenario.IsLink(string(in.Data[:min(len(in.Data), 2048)]))
}

// Open opens any input.
func Open(in Input, o Options) (opened Opened, err error) {
	if !in.IsTable() {
		opened.Scenario, err = Scenario(in, o)
		return opened, err
	}
	table, err := ReadTable(in.Data, o)
	if err != nil {
		return opened, err
	}
	return FromTable(table, o)
}

// Scenario opens any input but a table.
func Scenario(in Input, o Options) (scenario.Scenario, error) {
	switch {
	case in.Preset != "":
		return preset.Load(in.Preset, cmp.Or(o.Language, locale.English()))
	case scenario.IsLink(in.Address):
		return scenario.DecodeLink(in.Address)
	case in.Address != "":
		address, err := url.Parse(in.Address)
		if err != nil || address.Query().Get("preset") == "" {
			return scenario.Scenario{}, locale.Fail("source.not-link")
		}
		return Scenario(Input{Preset: address.Query().Get("preset")}, o)
	case in.holdsLink():
		return scenario.DecodeLink(string(in.Data))
	}
	// Counting the labels refuses too large a file much sooner than decoding would.
	// The count may fall short, and the lab counts again.
	points := 0
	for chunk := range slices.Chunk(in.Data, 1<<16) {
		points += bytes.Count(chunk, []byte(`"label":`))
		points -= bytes.Count(chunk, []byte(`"old":`)) + bytes.Count(chunk, []byte(`"new":`)) // These are the points of edits.
		if o.MaxPoints > 0 && points > o.MaxPoints {
			return scenario.Scenario{}, locale.Fail("lab.too-many", "limit", o.MaxPoints)
		}
		if !o.proceed(0) {
			return scenario.Scenario{}, scenario.ErrStopped
		}
	}
	if err := o.checkSize(points, inputsIn(in.Data)); err != nil {
		return scenario.Scenario{}, err
	}
	return scenario.Decode(in.Data, func() bool { return o.proceed(0) })
}

// inputsIn counts the values of a scenario file's first picture or, if it has none, of its first point.
func inputsIn(file []byte) int {
	if _, rest, isPicture := bytes.Cut(file, []byte(`"rows":`)); isPicture {
		rows, _, _ := bytes.Cut(rest, []byte("]"))
		if quoted := bytes.SplitN(rows, []byte(`"`), 3); len(quoted) == 3 {
			return len(quoted[1]) * (bytes.Count(rows, []byte(",")) + 1)
		}
	}
	_, rest, _ := bytes.Cut(file, []byte(`"x":`))
	values, _, _ := bytes.Cut(rest, []byte("]"))
	return bytes.Count(values, []byte(",")) + 1
}
