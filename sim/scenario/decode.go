package scenario

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/fault"
	"example.com/perceptron/sim/internal/text"
)

const (
	newestVersion = 2
	// maxFileBytes leaves room for the command line's largest table.
	maxFileBytes = 1 << 30
)

// ErrStopped is what Decode returns when it is told not to proceed.
var ErrStopped = text.ErrStopped

var (
	errNotScenario = fault.New("fault.not-scenario", "this is not a scenario: a scenario is a JSON object with a “version”")
	errReadAgain   = errors.New("the file needs the decoder of a later version")
)

// IsFile reports whether data begins like a scenario rather than a table.
func IsFile(data []byte) bool {
	head, _ := text.Decode(data, encoding.Nop, func(done int) bool { return done == 0 })
	return strings.HasPrefix(strings.TrimSpace(head[:min(len(head), 256)]), "{")
}

// Decode reads and checks a scenario file of any version. Unless it is nil,
// proceed is called every few points, and stops the work by returning false.
func Decode(data []byte, proceed func() bool) (Scenario, error) {
	s, version, err := parse(data, proceed)
	if err != nil {
		return Scenario{}, err
	}
	if s.Names.Inputs == nil {
		inputs := 2
		if len(s.Points) > 0 {
			inputs = len(s.Points[0].X)
		}
		s.Names.Inputs = make([]string, inputs)
	}
	return s.checked(version)
}

// DecodeWithPoints is Decode for a file whose points are stored apart from it.
// It asks points for them, with the number of inputs, puts them after any that the
// file has, and then checks the whole.
// The file must list its inputs, as Write does.
func DecodeWithPoints(data []byte, points func(inputs int) ([]sim.Example, error)) (Scenario, error) {
	s, version, err := parse(data, nil)
	if err == nil && s.Inputs() > 0 {
		var apart []sim.Example
		apart, err = points(s.Inputs())
		s.Points = append(s.Points, apart...)
	}
	if err != nil {
		return Scenario{}, err
	}
	return s.checked(version)
}

func (s Scenario) checked(version int) (Scenario, error) {
	if err := s.check(version); err != nil {
		return Scenario{}, err
	}
	split, _, err := s.Open()
	if err != nil {
		return Scenario{}, err
	}
	s.Detectors = split.Training.Detectors()
	return s, nil
}

// parse reads a file as version 1, and starts again if it turns out to be
// version 2. That costs little, since the version is nearly always the first key.
func parse(data []byte, proceed func() bool) (s Scenario, version int, err error) {
	if len(data) > maxFileBytes {
		return s, 0, fault.New("fault.scenario-size", "the scenario is larger than {limit} MB", "limit", maxFileBytes>>20)
	}
	if proceed == nil {
		proceed = func() bool { return true }
	}
	source, err := text.Decode(data, encoding.Nop, func(int) bool { return proceed() })
	if errors.Is(err, ErrStopped) {
		return s, 0, err
	} else if err != nil {
		return s, 0, fault.New("fault.scenario-encoding", "the scenario is not UTF-8 text: save it as UTF-8")
	}
	old := version1{Rate: 1, Seed: 1, Epochs: 1000}
	file, _ := old.migrate() // Both versions have these defaults.
	d := decoder{source: source, proceed: proceed}
	err = d.read(1, &old)
	if err == nil {
		file, err = old.migrate()
	} else if errors.Is(err, errReadAgain) {
		err = d.read(2, &file)
	}
	if err != nil {
		return s, 0, err
	}
	s = file.scenario()
	if d.listsPoints {
		s.Points, err = expand(d.points, d.short, s.Grid, s.Digits)
	} else {
		s.Points = s.Digits.Examples()
	}
	return s, d.version, err
}

// A decoder goes key by key, so that it can pause among the points and name the
// line of a mistake.
type decoder struct {
	*json.Decoder
	source  string
	proceed func() bool
	version int // the version that is being read

	listsPoints bool
	points      []sim.Example // These are the points that have an "x".
	short       []shortPoint
}

// read fills file, which points to the wire struct of that version, and d.points.
func (d *decoder) read(version int, file any) error {
	d.Decoder = json.NewDecoder(strings.NewReader(d.source))
	d.DisallowUnknownFields()
	d.version = version
	if token, _ := d.Token(); token != json.Delim('{') {
		return errNotScenario
	}
	versioned := false
	for d.More() {
		token, err := d.Token()
		if err != nil {
			return d.locate(err, "", d.InputOffset())
		}
		key, _ := token.(string)
		versioned = versioned || key == "version"
		err = d.readValue(file, key)
		if err != nil && !versioned && !errors.Is(err, ErrStopped) {
			// A "version" further on, or the lack of one, may explain the mistake.
			var whole struct{ Version json.RawMessage }
			if json.Unmarshal([]byte(d.source), &whole) == nil {
				err = cmp.Or(d.checkVersion(whole.Version), err)
			}
		}
		if err != nil {
			return err
		}
	}
	if _, err := d.Token(); err != nil {
		return d.locate(err, "", d.InputOffset())
	}
	if !versioned {
		return errNotScenario
	}
	if strings.TrimSpace(d.source[d.InputOffset():]) != "" {
		return d.locate(&json.SyntaxError{}, "", d.InputOffset())
	}
	return nil
}

func (d *decoder) readValue(file any, key string) error {
	if key == "points" {
		return d.readPoints()
	}
	from := d.InputOffset()
	var value json.RawMessage
	if err := d.Decode(&value); err != nil {
		return d.locate(err, key, from)
	}
	if key == "version" {
		return d.checkVersion(value)
	}
	if err := setKey(file, key, value); err != nil {
		return d.locate(err, key, from)
	}
	return nil
}

func (d *decoder) checkVersion(value []byte) error {
	found, err := strconv.Atoi(string(value))
	switch {
	case value == nil:
		return errNotScenario
	case err != nil || found < 1:
		return outOfRange("version")
	case found > newestVersion:
		return fault.New("fault.newer-version", "this scenario has format version {found}, and this release reads up to {known}: open it in a newer Perceptron Lab",
			"found", found, "known", newestVersion)
	case found > d.version:
		return errReadAgain
	}
	return nil
}

func unmarshalStrictly(data []byte, into any) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	return d.Decode(into)
}

func setKey(file any, key string, value []byte) error {
	quoted, _ := json.Marshal(key)
	if err := unmarshalStrictly(fmt.Appendf(nil, "{%s:%s}", quoted, value), file); err != nil || key != "view" {
		return err
	}
	// encoding/json silently pads or cuts a list to fit an array.
	var lists struct{ Region, Orbit, Place []float64 }
	err := json.Unmarshal(value, &lists)
	if lists.Region != nil && len(lists.Region) != len(viewV1{}.Region) {
		return outOfRange("view.region")
	}
	if lists.Orbit != nil && len(lists.Orbit) != len(viewV1{}.Orbit) {
		return outOfRange("view.orbit")
	}
	if lists.Place != nil && len(lists.Place) != len(viewV2{}.Place) {
		return outOfRange("view.place")
	}
	return err
}

func (d *decoder) readPoints() error {
	d.points, d.short, d.listsPoints = nil, nil, true
	from := d.InputOffset()
	if token, err := d.Token(); token != json.Delim('[') {
		return d.locate(err, "points", from)
	}
	for d.More() {
		if (len(d.points)+len(d.short))%64 == 0 && !d.proceed() {
			return ErrStopped
		}
		var point pointV2
		var keys any = &point
		if d.version == 1 {
			keys = &point.pointV1
		}
		from := d.InputOffset()
		if err := d.Decode(keys); err != nil {
			return d.locate(err, "points", from)
		}
		if point.Rows != nil || point.Digits != nil {
			d.short = append(d.short, shortPoint{point, len(d.points)})
		} else {
			d.points = append(d.points, *point.example())
		}
	}
	if _, err := d.Token(); err != nil {
		return d.locate(err, "points", d.InputOffset())
	}
	return nil
}

// locate turns a JSON error into a message for a person, which names the line of
// the first value after the offset from.
func (d *decoder) locate(err error, key string, from int64) error {
	rest := strings.TrimLeft(d.source[from:], " \t\r\n,:")
	line := lastLine(d.source[:len(d.source)-len(rest)])
	var syntax *json.SyntaxError
	var wrongType *json.UnmarshalTypeError
	var cause *fault.Error
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return fault.New("fault.scenario-cut", "the scenario is cut off after line {line}", "line", lastLine(strings.TrimSpace(d.source)))
	case errors.As(err, &syntax):
		// The offset in a stream's error is not an offset in the file, so the value is read again alone.
		if errors.As(json.NewDecoder(strings.NewReader(rest)).Decode(new(json.RawMessage)), &syntax) {
			line += lastLine(rest[:max(0, syntax.Offset-1)]) - 1
		}
		return fault.New("fault.scenario-syntax", "line {line} of the scenario is not valid JSON", "line", line)
	case errors.As(err, &cause):
		return fault.New("fault.scenario-value", "line {line}, “{key}”: {cause}", "line", line, "key", key, "cause", cause)
	case err != nil && !errors.As(err, &wrongType):
		if _, name, found := strings.Cut(err.Error(), "unknown field "); found {
			return fault.New("fault.scenario-key", "line {line}: a scenario has no key {key} here", "line", line, "key", name)
		}
	}
	return fault.New("fault.scenario-type", "line {line}: “{key}” holds a value of the wrong kind", "line", line, "key", key)
}

func lastLine(source string) int { return 1 + strings.Count(source, "\n") }

// parseName accepts a name only if it is that of a T among the constants.
func parseName[T any](into *string, constants []constant, name []byte) error {
	var choices []string
	for _, c := range constants {
		if _, ok := c.value.(T); ok {
			choices = append(choices, c.name)
		}
	}
	var i int
	err := text.Choose(&i, choices, name)
	*into = choices[i]
	return err
}
