package toolbar

import (
	"encoding/json"
	"image/color"
	"strings"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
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

func (p *textColumn) divide() { p.put(paragraph{}) }

func (p *textColumn) addButton(id, text string, c command.Command) {
	p.put(paragraph{button: &button{id: id, label: p.T(text), press: p.command(c)}})
}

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

// words returns the text beside the plot. The parts whose length changes least
// come first, so that the text jumps as little as possible during a run.
func (s *layout) words() []paragraph {
	p, v := &textColumn{layout: s}, s.contents
	if s.message != "" {
		colour := s.Proof
		if s.problem {
			colour = s.Mistake
		}
		p.write(colour, 1, s.message)
		p.divide()
	}
	p.put(paragraph{text: v.Headline.Text, colour: s.Ink, scale: large, minLines: 2})
	p.put(paragraph{text: v.Headline.Detail, colour: s.Faint, minLines: 2})
	p.write(s.Faint, small, v.Accuracy...)
	p.verdict(v.Verdict)
	p.write(s.Ink, 1, v.Advice.Text)
	for _, action := range v.Advice.Actions {
		message, _ := json.Marshal(action)
		p.put(paragraph{button: &button{id: action.Type, label: action.Text, press: func() { s.app.Report(s.app.Send(message)) }}})
	}

	p.divide()
	p.write(s.Ink, large, v.Neuron.Heading)
	p.write(s.Ink, 1, formula(v.Neuron.Calculation), v.Neuron.Comparison)
	for _, row := range v.Neuron.Update {
		p.write(s.Ink, 1, strings.Join(row, "   "))
	}
	p.write(s.Faint, small, append(v.Neuron.Notes, v.Neuron.Effect, v.Rule)...)
	if v.Neuron.Stage == "posed" {
		p.addButton("show-step", "page.reveal", lab.Step)
	}
	if v.Title+v.Note != "" {
		p.divide()
		p.write(s.Ink, 1, v.Title)
		p.write(s.Faint, small, strings.Split(v.Note, "\n")...)
	}
	return p.paragraphs
}

func (p *textColumn) verdict(f explain.Finding) {
	if f.Kind == "" {
		return
	}
	colour, decided := map[string]color.NRGBA{"separable": p.Proof, "inseparable": p.Mistake}[f.Kind]
	if !decided {
		colour = p.Faint
	}
	p.divide()
	p.write(colour, large, f.Headline)
	p.put(paragraph{text: f.Brief, colour: p.Faint, scale: small, minLines: 1})
	if f.Kind == "hidden" {
		p.addButton("reveal", "page.reveal", lab.Reveal)
	}
	if p.contents.Shown.Proof {
		p.write(p.Ink, 1, f.Lead)
		p.table(f.Demands)
		p.write(p.Ink, 1, f.Clash)
	}
	p.table(f.Facts)
	p.write(p.Faint, small, f.Reasons...)
}

// help lists the keys, over everything else.
func (s *layout) help() {
	keys := append([]app.KeyHelp{
		{Keys: []string{"D", "W"}, Does: s.T("desktop.key.menus")},
		{Keys: []string{"Ctrl+S"}, Does: s.T("desktop.key.save")},
		{Keys: []string{"Tab"}, Does: s.T("desktop.key.plot")},
		{Keys: []string{"Esc"}, Does: s.T("desktop.key.escape")},
	}, s.app.KeyHelp()...)
	rows := map[bool][]explain.Row{}
	for _, k := range keys {
		rows[k.InPlot] = append(rows[k.InPlot], explain.Row{Label: strings.Join(k.Keys, "\u00a0\u00a0 "), Lines: []string{k.Does}})
	}
	p := &textColumn{layout: s}
	p.write(s.Positive, large, s.T("page.help.keys"))
	p.table(rows[false])
	p.divide()
	p.write(s.Positive, large, s.T("page.help.plot-keys"))
	p.table(rows[true])
	p.divide()
	p.write(s.Faint, small, s.T("desktop.mouse"), s.T("page.help.marks"))

	window := shape.Rect{Max: s.size}
	box := shape.Box(0, 0, min(s.size.X-24, 540*s.zoom), s.size.Y)
	lines := s.lines(p.paragraphs, s.textArea(box).Width())
	height := box.Height() - s.textArea(box).Height() + 1
	for _, l := range lines {
		height += l.height
	}
	half := shape.Pt(box.Width(), min(height, s.size.Y-24)).Mul(0.5)
	box = shape.Rect{Min: window.Centre().Sub(half), Max: window.Centre().Add(half)}
	s.fill(window, color.NRGBA{A: 90})
	s.borderedBox(box, s.border())
	s.widgets = append(s.widgets, widget{id: helpID + " list", box: box})
	s.scrolled(box, lines, &s.scroll)
}
