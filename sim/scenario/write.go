package scenario

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"

	"example.com/perceptron/sim/internal/fault"
)

// Write writes s as JSON, a point to a line. It uses version 1 of the format
// whenever that can hold s, so that older releases can open the file.
func (s Scenario) Write(w io.Writer) error { return s.write(w, " ", "\n") }

// head returns the JSON of everything but the points. It is marked as version 1
// if the reader of version 1 accepts every key and value in it.
func (s Scenario) head() ([]byte, error) {
	keys, err := json.Marshal(s.wire())
	if err != nil {
		return nil, err
	}
	if unmarshalStrictly(keys, new(version1)) == nil && s.check(1) == nil {
		return append([]byte(`{"version":1,`), keys[1:]...), nil
	}
	// Reading the keys back refuses a constant that has no name.
	return append([]byte(`{"version":2,`), keys[1:]...), unmarshalStrictly(keys, new(version2))
}

// write lays the JSON out with a space and a line break, which may both be empty.
// It streams the points, of which there may be millions.
func (s Scenario) write(w io.Writer, space, lineBreak string) error {
	head, err := s.head()
	if err != nil {
		return err
	}
	indent := space + space
	if lineBreak != "" {
		var indented bytes.Buffer
		_ = json.Indent(&indented, head, "", indent) // Marshal's JSON is always valid.
		head = indented.Bytes()
	}
	out := bufio.NewWriter(w) // It keeps its first error for Flush to return.
	_, _ = out.Write(bytes.TrimSuffix(head, []byte(lineBreak+"}")))
	_, _ = out.WriteString("," + lineBreak + indent + `"points":` + space + "[")
	digits := newDigitIndex(s.Digits)
	for i := 0; i < len(s.Points); {
		line := out.AvailableBuffer()
		if i > 0 {
			line = append(line, ',')
		}
		line = append(append(append(line, lineBreak...), indent...), indent...)
		if first, count := digits.take(s.Points[i:]); count > 0 {
			line = fmt.Appendf(line, `{"digits":%s[%d,%[1]s%[3]d]}`, space, first, first+count-1)
			i += count
		} else {
			line, err = s.appendPoint(line, i, space)
			i++
		}
		if err != nil {
			return err
		}
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	_, _ = out.WriteString(lineBreak + indent + "]" + lineBreak + "}" + lineBreak)
	return out.Flush()
}

// appendPoint writes a point as the rows of a picture if it can, and else as a list of numbers.
func (s Scenario) appendPoint(line []byte, i int, space string) ([]byte, error) {
	point := s.Points[i]
	if cells := s.Grid.Cells(); cells > 0 && cells == len(point.X) {
		if rows, ok := appendRows(append(line, `{"rows":`+space+"["...), point.X, s.Grid.Width, ","+space); ok {
			return appendLabel(rows, point.Label, space), nil
		}
	}
	line = append(line, `{"x":`+space+"["...)
	for j, x := range point.X {
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return nil, fault.New("fault.point-range", "point {point}: a value is not a finite number", "point", i+1)
		}
		if j > 0 {
			line = append(append(line, ','), space...)
		}
		line = strconv.AppendFloat(line, x, 'g', -1, 64)
	}
	return appendLabel(line, point.Label, space), nil
}

func appendLabel(line []byte, label int, space string) []byte {
	line = append(line, "],"+space+`"label":`+space...)
	return append(strconv.AppendInt(line, int64(label), 10), '}')
}
