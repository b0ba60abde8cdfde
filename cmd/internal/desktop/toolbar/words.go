package toolbar

import (
	"encoding/json"
	"image/color"
	"strings"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim/scenario"
)

// These are sizes of type, relative to the normal size.
const (
	large = 1.08
	small = 0.93
)

// textColumn gathers paragraphs.
type textColumn struct {
	*layout
	paragraphs []paragraph
}

func (p *textColumn) put(next paragraph) { p.paragraphs = append(p.paragraphs, next) }

func (p *textColumn) write(colour color.NRGBA, scale float64, texts ...string) {
	for _, text := range texts {
		p.put(paragraph{text: text, colour: colour, scale: scale})
	}
}

func (p *textColumn) divide() { p.put(paragraph{divider: true}) }

// skip leaves a little room between two paragraphs.
func (p *textColumn) skip() { p.put(paragraph{drawn: []line{{7 * p.zoom, func(shape.Point) {}}}}) }

func (p *textColumn) offer(id, text string, c command.Command) button {
	return button{id: id, label: p.T(text), press: p.command(c)}
}

func (p *textColumn) addButtons(buttons ...button) { p.put(paragraph{buttons: buttons}) }

// formula makes a long formula break before an equals sign, not after it.
func formula(text string) string { return strings.ReplaceAll(text, "= ", "=\u00a0") }

func (p *textColumn) table(rows []explain.Row) {
	var labels []string
	for _, row := range rows {
		labels = append(labels, row.Label)
	}
	for _, row := range rows {
		for _, text := range row.Lines {
			p.put(paragraph{text: formula(text), colour: p.Ink, label: row.Label, labels: labels})
			row.Label = ""
		}
	}
}

// words returns what stands beside the plot, in a room. The neuron comes before the
// texts whose length changes, so that it keeps its place during a run.
func (s *layout) words(room shape.Rect, verdict []line) []paragraph {
	p, v := &textColumn{layout: s}, s.contents
	if s.message != "" {
		colour := s.Ink
		if s.problem {
			colour = s.Mistake
		}
		p.write(colour, 1, s.message)
		p.divide()
	}
	if v.Untouched {
		p.write(s.Ink, large, v.Note)
	}
	if v.Shown.Proof && v.Verdict.Lead != "" {
		p.proof(v.Verdict)
		p.divide()
	}
	p.pad(v.Pad, room)
	p.neuron(v.Neuron, room)
	if v.Untouched {
		return p.paragraphs
	}
	p.divide()
	p.put(paragraph{drawn: verdict})
	p.write(s.Faint, small, v.Status)
	p.write(s.Faint, small, v.Accuracy...)
	if v.Confusion != nil {
		p.put(paragraph{drawn: s.grid(v.Confusion, room.Width(), 1, func(_, _ int) color.NRGBA { return s.Ink })})
		p.skip()
	}
	p.write(s.Faint, small, v.Rule)
	if v.Title+v.Note != "" {
		p.divide()
		p.write(s.Ink, 1, v.Title)
		p.write(s.Faint, small, strings.Split(v.About, "\n")...)
	}
	return p.paragraphs
}

func (p *textColumn) neuron(w explain.Working, room shape.Rect) {
	p.put(paragraph{text: w.Heading, colour: p.Ink, scale: large, minLines: 1})
	p.put(paragraph{drawn: []line{p.diagram(w, room)}})
	p.skip()
	p.write(p.Faint, small, w.More)
	p.write(p.Ink, 1, formula(w.Comparison))
	for _, equation := range w.Equations {
		p.write(p.Ink, small, equation.String())
	}
	if w.Stage == "posed" {
		p.addButtons(p.offer("show-step", "page.reveal", lab.Step))
	}
	if w.Update != nil {
		p.skip()
		p.write(p.Correction, 1, w.Formula)
		if w.StepSize != nil {
			p.write(p.Correction, small, w.StepSize.String())
		}
		p.put(paragraph{drawn: p.columnSum(w.Update, room.Width())})
		p.skip()
	}
	p.write(p.Faint, small, formula(w.Effect))
	p.write(p.Faint, small, w.Notes...)
	for _, unit := range w.Units {
		var weights []string
		for _, field := range unit.Fields {
			weights = append(weights, field.Name+" = "+field.Value)
		}
		p.write(p.Example, small, unit.Text)
		p.write(p.Faint, small, p.Join(weights))
	}
}

func (p *textColumn) proof(f explain.Finding) {
	p.write(p.Ink, 1, f.Lead)
	p.skip()
	if f.Clash != "" {
		p.table(f.Demands)
		p.skip()
		p.write(p.Ink, 1, f.Clash)
	}
	p.write(p.Faint, small, f.Brief)
	p.advise(p.contents.Fence)
	p.skip()
	p.table(f.Facts)
	p.skip()
	p.write(p.Faint, small, f.Reasons...)
}

// verdict says whether the points are linearly separable, and what to try next.
func (s *layout) verdict() []paragraph {
	p, f := &textColumn{layout: s}, s.contents.Verdict
	if s.contents.Untouched {
		return nil
	}
	decided := f.Kind == "separable" || f.Kind == "inseparable"
	var buttons []button
	toggle := lab.ChangeView(func(v *scenario.View) { v.Proof = !v.Proof })
	switch {
	case f.Kind == "hidden":
		buttons = append(buttons, p.offer("reveal", "page.reveal", lab.Reveal))
	case decided && s.contents.Shown.Proof:
		buttons = append(buttons, p.offer("why", "desktop.hide-proof", toggle))
	case decided:
		buttons = append(buttons, p.offer("why", "desktop.proof", toggle))
	}
	p.write(s.Ink, 1, f.Headline)
	p.advise(s.contents.Advice, buttons...)
	return p.paragraphs
}

// advise writes advice, with a button for each of its actions and then any others.
// An action's id is its command and, if it has one, the name that it chooses, as in "scale centre".
func (p *textColumn) advise(advice explain.Advice, others ...button) {
	var buttons []button
	for _, action := range advice.Actions {
		choice, _ := action.Value.(string)
		if changes, restarts := action.Value.(map[string]string); restarts {
			choice = changes["scale"]
		}
		buttons = append(buttons, button{id: strings.TrimSpace(action.Type + " " + choice), label: action.Text, press: func() {
			message, _ := json.Marshal(action) // An action holds only plain values.
			p.app.Report(p.app.Send(message))
		}})
	}
	p.write(p.Faint, small, advice.Text)
	p.addButtons(append(buttons, others...)...)
}
