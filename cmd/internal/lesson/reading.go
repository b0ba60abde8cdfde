package lesson

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/patterns"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// A reading is a number read off a lab. It is NaN where the lab has none.
type reading func(*lab.Lab) float64

var readings = map[string]reading{
	"b":         func(l *lab.Lab) float64 { return l.Model().Units().Output.B.Float() },
	"rate":      func(l *lab.Lab) float64 { return l.Setup().Rate },
	"bias-on":   func(l *lab.Lab) float64 { return truth(!l.Setup().NoBias) },
	"features":  func(l *lab.Lab) float64 { return float64(l.Split().Training.Dim()) },
	"examples":  func(l *lab.Lab) float64 { return float64(l.Split().Training.Len()) },
	"correct":   func(l *lab.Lab) float64 { return float64(l.Tally().Current) },
	"wrong":     func(l *lab.Lab) float64 { return float64(l.Split().Training.Len() - l.Tally().Current) },
	"steps":     func(l *lab.Lab) float64 { return float64(l.Progress().Steps) },
	"epochs":    func(l *lab.Lab) float64 { return float64(l.Progress().Epochs) },
	"updates":   func(l *lab.Lab) float64 { return float64(l.Progress().Updates) },
	"converged": func(l *lab.Lab) float64 { return truth(l.Progress().Status == sim.Converged) },
	"cycling":   func(l *lab.Lab) float64 { return truth(l.Progress().Status == sim.Cycling) },

	"score":     ofStep(func(s *sim.Step) float64 { return s.Score.Float() }),
	"error":     ofStep(func(s *sim.Step) float64 { return float64(s.Error) }),
	"new-score": ofStep(func(s *sim.Step) float64 { return s.NewScore.Float() }),

	"loss":     meanLoss,
	"b-slope":  biasSlope,
	"diverged": func(l *lab.Lab) float64 { return truth(l.Progress().Status == sim.Diverged) },
	"units":    func(l *lab.Lab) float64 { return float64(len(l.Setup().Hidden)) },
	"output":   ofSlopeStep(func(s *sim.SlopeStep) float64 { return s.Output }),
	"delta":    ofSlopeStep(func(s *sim.SlopeStep) float64 { return s.Delta }),

	"separable": ofVerdict(func(v *proof.Verdict) float64 { return truth(v.Outcome == proof.Separable) }),
	"radius":    ofVerdict(func(v *proof.Verdict) float64 { return v.Radius }),
	"margin":    ofVerdict(func(v *proof.Verdict) float64 { return valueIf(v.Outcome == proof.Separable && !v.FixedBias, v.Margin) }),
	"bound":     ofVerdict(func(v *proof.Verdict) float64 { return valueIf(v.Outcome == proof.Separable && !v.FixedBias, v.Bound) }),
	"own-bound": ownBound,
	"places":    places,

	"test-examples": func(l *lab.Lab) float64 { return float64(l.Split().Test.Len()) },
	"test-correct":  func(l *lab.Lab) float64 { return float64(l.Tally().CurrentTest) },

	"width":            func(l *lab.Lab) float64 { return float64(l.Setup().Grid.Width) },
	"window":           func(l *lab.Lab) float64 { return float64(l.Setup().Window) },
	"window-column":    ofWindow(func(_ *patterns.Census, p patterns.Place) int { return p.Column + 1 }),
	"window-row":       ofWindow(func(_ *patterns.Census, p patterns.Place) int { return p.Row + 1 }),
	"differing-places": ofWindow(func(c *patterns.Census, _ patterns.Place) int { return c.Different }),
	"drawing-ink":      drawingInk,
	"drawing-top":      drawingTop,
	"drawing-label":    drawingLabel,
	"drawing-score":    drawingScore,
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// valueIf returns NaN for a value that does not exist.
func valueIf(exists bool, value float64) float64 {
	if exists {
		return value
	}
	return math.NaN()
}

func ofStep(read func(*sim.Step) float64) reading {
	return func(l *lab.Lab) float64 {
		if s := l.LastStep(); s != nil {
			return read(&s.Step)
		}
		return math.NaN()
	}
}

func ofVerdict(read func(*proof.Verdict) float64) reading {
	return func(l *lab.Lab) float64 {
		if v := l.Verdict(); v != nil && v.Outcome != proof.Undecided {
			return read(v)
		}
		return math.NaN()
	}
}

func ofWindow(read func(*patterns.Census, patterns.Place) int) reading {
	return func(l *lab.Lab) float64 {
		if l.Setup().Window == 0 {
			return math.NaN()
		}
		census := patterns.Of(l)
		return float64(read(census, census.At(l.Setup().View.Place)))
	}
}

// drawingInk counts the pad's cells that are not blank.
func drawingInk(l *lab.Lab) (cells float64) {
	for _, value := range l.Drawing().X {
		cells += truth(value != 0)
	}
	return cells
}

// drawingTop counts the ink in the pad's highest row that has any.
func drawingTop(l *lab.Lab) (cells float64) {
	d := l.Drawing()
	for j, value := range d.X {
		if j%d.Width == 0 && cells > 0 {
			break
		}
		cells += truth(value != 0)
	}
	return cells
}

// drawingLabel is −1 if the drawing is among the negative pictures, or else 1 if it is among the positive, or else 0.
func drawingLabel(l *lab.Lab) float64 {
	if l.PictureLikeDrawing(-1) >= 0 {
		return -1
	}
	return truth(l.PictureLikeDrawing(1) >= 0)
}

func drawingScore(l *lab.Lab) float64 {
	drawing, err := l.DrawingAsExample()
	if err != nil {
		return math.NaN()
	}
	return l.Model().Score(drawing, 0).Float()
}

func ownBound(l *lab.Lab) float64 {
	if m := l.Measurement(); m != nil && m.Separates && m.Bound > 0 {
		return m.Bound
	}
	return math.NaN()
}

// places counts the examples' distinct feature vectors.
func places(l *lab.Lab) float64 {
	space, seen := l.Split().Training, map[string]bool{}
	for i := range space.Len() {
		seen[locale.English().Point(space.Features(i)...)] = true
	}
	return float64(len(seen))
}

var numberedReading = regexp.MustCompile(`^(w|score)([1-9][0-9]{0,5})$`)

// readingNamed returns a reading, or nil. "w2" is a weight and "score2" is an
// example's score under the current weights.
func readingNamed(name string) reading {
	if read := readings[name]; read != nil {
		return read
	}
	match := numberedReading.FindStringSubmatch(name)
	if match == nil {
		return unitReadingNamed(name)
	}
	n, _ := strconv.Atoi(match[2])
	return func(l *lab.Lab) float64 {
		switch space := l.Split().Training; {
		case match[1] == "w" && n <= len(l.Model().Units().Output.W):
			return l.Model().Units().Output.W[n-1].Float()
		case match[1] == "score" && n <= space.Len():
			return l.Model().Score(space, n-1).Float()
		}
		return math.NaN()
	}
}

// inVersion1 reports whether a program that reads only version 1 knows a reading.
func inVersion1(name string) bool {
	const known = "b rate bias-on features examples correct wrong steps epochs updates converged cycling " +
		"score error new-score separable radius margin bound own-bound places"
	return numberedReading.MatchString(name) || slices.Contains(strings.Fields(known), name)
}

// An operand is a number, SCENE.READING, or a reading of the student's lab.
type operand string

func (o *operand) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, new(float64)) == nil {
		*o = operand(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(o))
}

// value works an operand out. The student's lab is now; if that is nil, the operand may not read it.
func (l *Lesson) value(o operand, now *lab.Lab) (float64, error) {
	if f, err := strconv.ParseFloat(string(o), 64); err == nil && !math.IsNaN(f) && !math.IsInf(f, 0) {
		return f, nil
	}
	where, name, dotted := strings.Cut(string(o), ".")
	if !dotted {
		where, name = "now", where
	}
	read, from := readingNamed(name), l.situations[where]
	switch {
	case read == nil:
		return math.NaN(), locale.Fail("lesson.file.reading", "name", shorten(name))
	case l.version == 1 && !inVersion1(name):
		return math.NaN(), locale.Fail("lesson.file.version-2", "name", name)
	case where == "now" && now == nil:
		return math.NaN(), locale.Fail("lesson.file.constant", "name", name)
	case where == "now":
		return read(now), nil
	case from == nil:
		return math.NaN(), locale.Fail("lesson.file.scene", "name", shorten(where))
	}
	f := read(from.settled)
	if math.IsNaN(f) {
		return f, locale.Fail("lesson.file.unreadable", "scene", where, "name", name)
	}
	return f, nil
}

// near allows for float64's rounding, which is far smaller than any difference that a person would type.
func near(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-9*min(math.Abs(a), math.Abs(b)) }

var comparisons = map[string]func(a, b float64) bool{
	"=":  near,
	"!=": func(a, b float64) bool { return (a < b || a > b) && !near(a, b) },
	"<":  func(a, b float64) bool { return a < b },
	"<=": func(a, b float64) bool { return a <= b },
	">":  func(a, b float64) bool { return a > b },
	">=": func(a, b float64) bool { return a >= b },
}

// holds reports whether all the conditions, such as "correct = 4", are true.
func (l *Lesson) holds(conditions []string, now *lab.Lab) (bool, error) {
	all := true
	for _, condition := range conditions {
		words := strings.Fields(condition)
		if len(words) != 3 || comparisons[words[1]] == nil {
			return false, locale.Fail("lesson.file.condition", "text", shorten(condition))
		}
		left, err := l.value(operand(words[0]), now)
		if err != nil {
			return false, err
		}
		right, err := l.value(operand(words[2]), now)
		if err != nil {
			return false, err
		}
		all = all && comparisons[words[1]](left, right)
	}
	return all, nil
}
