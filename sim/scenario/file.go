package scenario

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/fault"
)

// version is the format that Write writes. Decode reads it and every earlier one.
const version = 1

// maxFileBytes leaves room for the command line's largest table.
const maxFileBytes = 1 << 30

// ErrStopped is what Decode returns when it is told not to proceed.
var ErrStopped = errors.New("stopped")

// Write writes s as JSON, a point to a line.
func (s Scenario) Write(w io.Writer) error {
	head, err := json.MarshalIndent(struct {
		Version int `json:"version"`
		Scenario
	}{version, s}, "", "  ")
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	line := append(bytes.TrimSuffix(head, []byte("\n}")), ",\n  \"points\": ["...)
	for i, point := range s.Points {
		if i > 0 {
			line = append(line, ',')
		}
		line = append(line, "\n    {\"x\": ["...)
		for j, x := range point.X {
			if j > 0 {
				line = append(line, ", "...)
			}
			line = strconv.AppendFloat(line, x, 'g', -1, 64)
		}
		line = append(strconv.AppendInt(append(line, `], "label": `...), int64(point.Label), 10), '}')
		if _, err := out.Write(line); err != nil {
			return err
		}
		line = line[:0]
	}
	if _, err := out.Write(append(line, "\n  ]\n}\n"...)); err != nil {
		return err
	}
	return out.Flush()
}

// IsFile reports whether data begins like a scenario rather than a table.
func IsFile(data []byte) bool {
	head, _ := text(data[:min(len(data), 256)])
	return bytes.HasPrefix(bytes.TrimSpace(head), []byte("{"))
}

func text(data []byte) ([]byte, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	return decoded, err
}

// Decode reads and checks a scenario file. Unless it is nil, proceed is called
// every few points, and stops the work by returning false.
func Decode(data []byte, proceed func() bool) (Scenario, error) {
	if len(data) > maxFileBytes {
		return Scenario{}, fault.New("fault.scenario-size", "the scenario is larger than {limit} MB", "limit", maxFileBytes>>20)
	}
	data, err := text(data)
	if err != nil {
		return Scenario{}, fault.New("fault.scenario-encoding", "the scenario is not UTF-8 text: save it as UTF-8")
	}
	d := decoder{json.NewDecoder(bytes.NewReader(data)), data, proceed}
	d.DisallowUnknownFields()
	s, err := d.scenario()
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
	if _, _, err := s.Open(); err != nil {
		return Scenario{}, err
	}
	return s, nil
}

// decoder goes key by key, so that it can pause among the points and name the
// line of a mistake.
type decoder struct {
	*json.Decoder
	data    []byte
	proceed func() bool
}

func (d decoder) scenario() (Scenario, error) {
	s, versioned := New(0), false
	s.Names.Inputs = nil
	if token, _ := d.Token(); token != json.Delim('{') {
		return s, errNotScenario
	}
	var firstMistake error // held back, since a later "version" may explain it
	for d.More() {
		token, err := d.Token()
		if err != nil {
			return s, d.locate(err, "")
		}
		key, _ := token.(string)
		if key == "points" {
			if s.Points, err = d.points(); err != nil {
				return s, err
			}
			continue
		}
		var value json.RawMessage
		if err := d.Decode(&value); err != nil {
			return s, d.locate(err, key)
		}
		if key == "version" {
			if err := checkVersion(value); err != nil {
				return s, err
			}
			versioned = true
		} else if err := setKey(&s, key, value); err != nil && firstMistake == nil {
			firstMistake = d.locate(err, key)
		}
	}
	if _, err := d.Token(); err != nil {
		return s, d.locate(err, "")
	}
	if !versioned {
		return s, errNotScenario
	}
	if _, err := d.Token(); err != io.EOF {
		return s, d.locate(&json.SyntaxError{}, "")
	}
	return s, firstMistake
}

var errNotScenario = fault.New("fault.not-scenario", "this is not a scenario: a scenario is a JSON object with a “version”")

func checkVersion(value []byte) error {
	found, err := strconv.Atoi(string(value))
	if err != nil || found < 1 {
		return outOfRange("version")
	}
	if found > version {
		return fault.New("fault.newer-version", "this scenario has format version {found}, and this release reads up to {known}: open it in a newer Perceptron Lab",
			"found", found, "known", version)
	}
	return nil
}

func setKey(s *Scenario, key string, value []byte) error {
	quoted, _ := json.Marshal(key)
	one := json.NewDecoder(bytes.NewReader(fmt.Appendf(nil, "{%s:%s}", quoted, value)))
	one.DisallowUnknownFields()
	return one.Decode(s)
}

func (d decoder) points() (points []sim.Example, err error) {
	if token, err := d.Token(); token != json.Delim('[') {
		return nil, d.locate(err, "points")
	}
	for d.More() {
		if len(points)%64 == 0 && d.proceed != nil && !d.proceed() {
			return nil, ErrStopped
		}
		// Number, unlike float64, refuses null.
		var point struct {
			X     []sim.Number `json:"x"`
			Label int          `json:"label"`
		}
		if err := d.Decode(&point); err != nil {
			return nil, d.locate(err, "points")
		}
		x, _ := sim.Weights{W: point.X}.Floats()
		points = append(points, sim.Example{X: x, Label: point.Label})
	}
	if _, err := d.Token(); err != nil {
		return nil, d.locate(err, "points")
	}
	return points, nil
}

// locate words a JSON error for a person, with the line that was reached.
func (d decoder) locate(err error, key string) error {
	line := 1 + bytes.Count(d.data[:d.InputOffset()], []byte("\n"))
	var syntax *json.SyntaxError
	var wrongType *json.UnmarshalTypeError
	var cause *fault.Error
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return fault.New("fault.scenario-cut", "the scenario is cut off after line {line}", "line", line)
	case errors.As(err, &syntax):
		// A stream's offsets are not the file's; a whole-file check finds the place.
		if errors.As(json.Unmarshal(d.data, new(json.RawMessage)), &syntax) {
			line = 1 + bytes.Count(d.data[:max(0, syntax.Offset-1)], []byte("\n"))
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
