package scenario

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"math"
	"strconv"

	"example.com/perceptron/sim/internal/fault"
)

// version is the format that Write writes. Decode reads it and every earlier one.
const version = 1

// Write writes s as JSON, a point to a line.
func (s Scenario) Write(w io.Writer) error { return s.write(w, " ", "\n") }

// write lays the JSON out with a space and a line break, which may both be empty.
func (s Scenario) write(w io.Writer, space, lineBreak string) error {
	head, err := json.Marshal(struct {
		Version int `json:"version"`
		Scenario
	}{version, s})
	if err != nil {
		return err
	}
	indent := space + space
	if lineBreak != "" {
		var indented bytes.Buffer
		_ = json.Indent(&indented, head, "", indent) // Marshal's JSON is valid
		head = indented.Bytes()
	}
	out := bufio.NewWriter(w) // keeps its first error
	_, _ = out.Write(bytes.TrimSuffix(head, []byte(lineBreak+"}")))
	_, _ = out.WriteString("," + lineBreak + indent + `"points":` + space + "[")
	opening, comma, label := lineBreak+indent+indent+`{"x":`+space+"[", ","+space, "],"+space+`"label":`+space
	var line []byte
	for i, point := range s.Points {
		if line = line[:0]; i > 0 {
			line = append(line, ',')
		}
		line = append(line, opening...)
		for j, x := range point.X {
			if math.IsNaN(x) || math.IsInf(x, 0) {
				return fault.New("fault.point-range", "point {point}: a value is not a finite number", "point", i+1)
			}
			if j > 0 {
				line = append(line, comma...)
			}
			line = strconv.AppendFloat(line, x, 'g', -1, 64)
		}
		line = append(strconv.AppendInt(append(line, label...), int64(point.Label), 10), '}')
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	_, _ = out.WriteString(lineBreak + indent + "]" + lineBreak + "}" + lineBreak)
	return out.Flush()
}
