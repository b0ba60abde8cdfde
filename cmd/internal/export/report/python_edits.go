package report

import (
	"bufio"
	"io"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// PythonWithEdits is Python for the run that a record holds and s has saved. The
// program begins at the timeline's first step, and makes each edit where it was made.
func PythonWithEdits(w io.Writer, s scenario.Scenario, r timeline.Record, steps int) error {
	segments := r.Made()
	if len(segments) == 1 {
		return python(w, s, steps, r.Timeline.First() > 0)
	}
	steps = mostSteps(s, steps)
	first, err := r.At.Into(segments[0])
	if err != nil {
		return err
	}
	s.Points = first.Points
	p := editedProgram{program: program{out: bufio.NewWriter(w)}, points: slices.Clone(s.Points)}
	for i, segment := range segments {
		before := p.s
		p.s, p.from = s.Under(segment.Setup.Conditions()), segment.State
		if i == 0 {
			p.begin()
		} else {
			p.edit(segment, before)
		}
		if i+1 < len(segments) {
			p.add("train(%d)\n", segments[i+1].Start())
		}
	}
	p.add("train(%d)\n", steps)
	p.result()
	return p.out.Flush()
}

// An editedProgram has the parts of a plain one, with the features and the loop as
// functions. After an edit it defines again those parts whose text has changed.
type editedProgram struct {
	program
	points  []sim.Example // This is the table by now.
	defined map[string]string
}

func (p *editedProgram) begin() {
	p.preamble()
	p.add("# The run was edited on the way. These are its first points, with labels 1 and -1.")
	p.names(sim.PlusMinus)
	p.add("TABLE = [")
	for _, point := range p.s.Points {
		p.add("    %s,", p.point(point, sim.PlusMinus))
	}
	p.add("]")
	p.defined = map[string]string{}
	p.define()
	p.add("prepare()")
	p.start()
}

func (p *editedProgram) edit(segment *timeline.Segment, before scenario.Scenario) {
	p.add("# The edit after step %d.", segment.Start())
	if p.s.Arithmetic != before.Arithmetic {
		p.arithmetic()
		delete(p.defined, "constants")
	}
	for _, c := range segment.Edit.Points {
		p.changePoint(c)
	}
	p.define()
	if segment.Edited {
		p.add("prepare()")
		p.carryOn(segment, before)
	}
}

func (p *editedProgram) changePoint(c scenario.PointChange) {
	switch {
	case c.New == nil:
		p.add("del TABLE[%d]", c.Index)
		p.points = slices.Delete(p.points, c.Index, c.Index+1)
	case c.Old == nil:
		p.add("TABLE.insert(%d, %s)", c.Index, p.point(*c.New, sim.PlusMinus))
		p.points = slices.Insert(p.points, c.Index, *c.New)
	default:
		p.add("TABLE[%d] = %s", c.Index, p.point(*c.New, sim.PlusMinus))
		p.points[c.Index] = *c.New
	}
}

func (p *editedProgram) define() {
	for _, part := range [][2]string{
		{"constants", p.textOf(program.constants)},
		{"held", p.held()},
		{"rule", p.textOf(program.rule)},
		{"prepare", function("prepare()", "HELD_OUT, features, examples", p.textOf(program.split)+p.textOf(program.features))},
		{"train", function("train(STEPS)", p.trainingState(), p.textOf(program.loop))},
	} {
		if name, text := part[0], part[1]; p.defined[name] != text {
			p.defined[name] = text
			p.add("%s", strings.TrimSuffix(text, "\n"))
		}
	}
}

func (p program) trainingState() string {
	if p.s.Rule.HasSlope() {
		return "hidden, w, b, steps, epoch, position, order"
	}
	return "w, b, steps, updates, epoch, position, settled, order, pocket, best, total_w, total_b, count"
}

func function(signature, globals, body string) string {
	text := "def " + signature + ":\n    global " + globals + "\n"
	for line := range strings.Lines(body) {
		if line != "\n" {
			text += "    " + line
		}
	}
	return text + "\n\n"
}

func (p program) textOf(part func(program)) string {
	var text strings.Builder
	p.out = bufio.NewWriter(&text)
	part(p)
	_ = p.out.Flush() // A Builder never fails.
	return text.String()
}

func (p *editedProgram) held() string {
	var places []sim.Number
	now := p.s
	now.Points = p.points
	for i, held := range now.Held() {
		if held {
			places = append(places, sim.Float(float64(i)))
		}
	}
	return "HELD = set(" + p.list(places) + ")  # the places of the points that are held out"
}

func (p program) split() {
	p.add(`labelled = [(x, 1 if y == 1 else %s) for x, y in TABLE]
POINTS = [point for i, point in enumerate(labelled) if i not in HELD]
HELD_OUT = [point for i, point in enumerate(labelled) if i in HELD]`, shownLabel(p.s.Rule, -1))
}

// carryOn does to the run's state what sim.Run.Amend does.
func (p program) carryOn(segment *timeline.Segment, before scenario.Scenario) {
	s, edit := p.s, segment.Edit
	converted := s.Arithmetic != before.Arithmetic
	if edit.Weights != nil {
		p.add("w, b = %s", p.weights(p.from.Weights))
	} else {
		p.addIf(converted, "w, b = numbers(w), number(b)")
		p.addIf(s.NoBias && !before.NoBias, "b = number(0)")
	}
	if edit.Hidden != nil {
		p.hiddenUnits(p.from.Hidden)
	} else if s.HiddenLearns() && s.NoBias && !before.NoBias {
		p.add("hidden = [(weights, 0.0) for weights, _ in hidden]")
	}
	p.position()
	biasFixedAnew := s.FixedBias && (!before.FixedBias || edit.Weights != nil && !edit.Weights.B.Equal(segment.Before.B))
	kept := s.Learner == before.Learner && s.NoBias == before.NoBias && !biasFixedAnew
	switch {
	case !kept:
		p.learner(sim.State{Weights: p.from.Weights})
	case s.Learner == sim.Pocket:
		p.addIf(converted, "pocket = numbers(pocket[0]), number(pocket[1])")
		p.bestOf("pocket")
	case s.Learner == sim.Averaged:
		p.addIf(converted, "total_w, total_b = numbers(total_w), number(total_b)")
	}
}
