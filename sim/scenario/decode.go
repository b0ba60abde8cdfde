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
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/internal/fault"
)

// maxFileBytes leaves room for the command line's largest table.
const maxFileBytes = 1 << 30

// ErrStopped is what Decode returns when it is told not to proceed.
var ErrStopped = errors.New("stopped")

// IsFile reports whether data begins like a scenario rather than a table.
func IsFile(data []byte) bool {
	head, _ := io.ReadAll(io.LimitReader(text(data), 256))
	return bytes.HasPrefix(bytes.TrimSpace(head), []byte("{"))
}

func text(data []byte) io.Reader {
	return transform.NewReader(bytes.NewReader(data), transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator))
}

// Decode reads and checks a scenario file. Unless it is nil, proceed is called
// every few points, and stops the work by returning false.
func Decode(data []byte, proceed func() bool) (Scenario, error) {
	if len(data) > maxFileBytes {
		return Scenario{}, fault.New("fault.scenario-size", "the scenario is larger than {limit} MB", "limit", maxFileBytes>>20)
	}
	if proceed == nil {
		proceed = func() bool { return true }
	}
	decoded := bytes.NewBuffer(make([]byte, 0, len(data)+bytes.MinRead))
	for source := text(data); ; {
		if _, err := io.CopyN(decoded, source, 1<<16); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Scenario{}, fault.New("fault.scenario-encoding", "the scenario is not UTF-8 text: save it as UTF-8")
		} else if !proceed() {
			return Scenario{}, ErrStopped
		}
	}
	d := decoder{json.NewDecoder(bytes.NewReader(decoded.Bytes())), decoded.Bytes(), proceed}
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
	for d.More() {
		token, err := d.Token()
		if err != nil {
			return s, d.locate(err, "", d.InputOffset())
		}
		key, _ := token.(string)
		if key == "points" {
			s.Points, err = d.points()
		} else {
			err = d.value(&s, key)
		}
		if versioned = versioned || key == "version"; err != nil && !versioned && !errors.Is(err, ErrStopped) {
			// A "version" further on, or the lack of one, may explain the mistake.
			var whole struct{ Version json.RawMessage }
			if json.Unmarshal(d.data, &whole) == nil {
				err = cmp.Or(checkVersion(whole.Version), err)
			}
		}
		if err != nil {
			return s, err
		}
	}
	if _, err := d.Token(); err != nil {
		return s, d.locate(err, "", d.InputOffset())
	}
	if !versioned {
		return s, errNotScenario
	}
	if rest := d.data[d.InputOffset():]; len(bytes.TrimSpace(rest)) > 0 {
		return s, d.locate(&json.SyntaxError{}, "", d.InputOffset())
	}
	return s, nil
}

func (d decoder) value(s *Scenario, key string) error {
	from := d.InputOffset()
	var value json.RawMessage
	err := d.Decode(&value)
	if err == nil && key == "version" {
		return checkVersion(value)
	}
	if err == nil {
		err = setKey(s, key, value)
	}
	if err != nil {
		return d.locate(err, key, from)
	}
	return nil
}

var errNotScenario = fault.New("fault.not-scenario", "this is not a scenario: a scenario is a JSON object with a “version”")

func checkVersion(value []byte) error {
	if value == nil {
		return errNotScenario
	}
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
	if err := one.Decode(s); err != nil || key != "view" {
		return err
	}
	// encoding/json pads or cuts a list to fit an array, and says nothing.
	var lists struct{ Region, Orbit []float64 }
	err := json.Unmarshal(value, &lists)
	if lists.Region != nil && len(lists.Region) != len(s.View.Region) {
		return outOfRange("view.region")
	}
	if lists.Orbit != nil && len(lists.Orbit) != len(s.View.Orbit) {
		return outOfRange("view.orbit")
	}
	return err
}

func (d decoder) points() (points []sim.Example, err error) {
	from := d.InputOffset()
	if token, err := d.Token(); token != json.Delim('[') {
		return nil, d.locate(err, "points", from)
	}
	for d.More() {
		if len(points)%64 == 0 && !d.proceed() {
			return nil, ErrStopped
		}
		// Number, unlike float64, refuses null.
		var point struct {
			X     []sim.Number `json:"x"`
			Label int          `json:"label"`
		}
		from := d.InputOffset()
		if err := d.Decode(&point); err != nil {
			return nil, d.locate(err, "points", from)
		}
		x, _ := sim.Weights{W: point.X}.Floats()
		points = append(points, sim.Example{X: x, Label: point.Label})
	}
	if _, err := d.Token(); err != nil {
		return nil, d.locate(err, "points", d.InputOffset())
	}
	return points, nil
}

// locate words a JSON error for a person, with the line of the value that
// follows an offset.
func (d decoder) locate(err error, key string, from int64) error {
	rest := bytes.TrimLeft(d.data[from:], " \t\r\n,:")
	line := lineAfter(d.data[:len(d.data)-len(rest)])
	var syntax *json.SyntaxError
	var wrongType *json.UnmarshalTypeError
	var cause *fault.Error
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return fault.New("fault.scenario-cut", "the scenario is cut off after line {line}", "line", lineAfter(bytes.TrimSpace(d.data)))
	case errors.As(err, &syntax):
		// A stream's offsets are not the file's; reading the value anew finds the place.
		if errors.As(json.NewDecoder(bytes.NewReader(rest)).Decode(new(json.RawMessage)), &syntax) {
			line += lineAfter(rest[:max(0, syntax.Offset-1)]) - 1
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

func lineAfter(text []byte) int { return 1 + bytes.Count(text, []byte("\n")) }
