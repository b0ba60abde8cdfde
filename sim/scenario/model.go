package scenario

import (
	"bufio"
	"bytes"
	"io"
	"strconv"

	"example.com/perceptron/sim"
)

// DecodeModel reads only as much of a file as is needed to score new points: a scenario
// with the saved weights, and with points only if it fits a scaling or a window to them. It cannot
// be trained further. The time and memory that it saves come from relying on the layout
// that Write gives, so it fails for any other, and for any mistake. Decode then applies.
func DecodeModel(file io.Reader) (s Scenario, ok bool) {
	lines := bufio.NewScanner(io.LimitReader(file, maxFileBytes))
	lines.Buffer(make([]byte, 1<<16), 1<<20)
	var head []byte
	for lines.Scan() && lines.Text() != `  "points": [` {
		head = append(append(head, lines.Bytes()...), '\n')
		if head[0] != '{' {
			return Scenario{}, false
		}
	}
	s, version, err := parse(append(head, `"points": []}`...), nil)
	if err != nil || s.Inputs() == 0 {
		return Scenario{}, false
	}
	s.Points, ok = scanPoints(lines, s.Inputs(), s.Scale != sim.Unscaled || s.Window > 0)
	if !ok || !lines.Scan() || lines.Text() != "}" || lines.Scan() || lines.Err() != nil {
		return Scenario{}, false
	}
	s.History = nil
	if run := s.Run; run != nil {
		// A place in the run would not fit the missing points.
		s.Run = &sim.State{Weights: run.Weights, Pocket: run.Pocket, Total: run.Total, Hidden: run.Hidden}
	}
	return s, s.check(version) == nil
}

// scanPoints goes through a point on each line up to the closing bracket, and keeps them if asked.
func scanPoints(lines *bufio.Scanner, inputs int, keep bool) (points []sim.Example, ok bool) {
	var values []float64
	var labels []int8
	for lines.Scan() && string(lines.Bytes()) != "  ]" {
		x, label := cutPoint(lines.Bytes())
		if label == 0 || bytes.Count(x, []byte(",")) != inputs-1 {
			return nil, false
		}
		if !keep {
			continue
		}
		for text := range bytes.SplitSeq(x, []byte(", ")) {
			value, err := strconv.ParseFloat(string(text), 64)
			if err != nil {
				return nil, false
			}
			values = append(values, value)
		}
		labels = append(labels, label)
	}
	points = make([]sim.Example, len(labels))
	for i, label := range labels {
		points[i] = sim.Example{X: values[i*inputs : (i+1)*inputs], Label: int(label)}
	}
	return points, true
}

// cutPoint returns the text of a line's inputs and its label, which is 0 if the line is no point.
func cutPoint(line []byte) (x []byte, label int8) {
	rest, isPoint := bytes.CutPrefix(bytes.TrimSuffix(line, []byte(",")), []byte(`    {"x": [`))
	if x, found := bytes.CutSuffix(rest, []byte(`], "label": 1}`)); found && isPoint {
		return x, 1
	}
	if x, found := bytes.CutSuffix(rest, []byte(`], "label": -1}`)); found && isPoint {
		return x, -1
	}
	return nil, 0
}
