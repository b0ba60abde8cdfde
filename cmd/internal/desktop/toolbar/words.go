package toolbar

import (
	"image/color"
	"strings"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/setting"
)

const (
	large = 1.08
	small = 0.93
)

// prose gathers paragraphs.
type prose struct {
	*sheet
	paragraphs []paragraph
}

func (p *prose) put(paragraphs ...paragraph) { p.paragraphs = append(p.paragraphs, paragraphs...) }

func (p *prose) say(colour color.NRGBA, scale float64, texts ...string) {
	for _, text := range texts {
		p.put(paragraph{text: text, colour: colour, scale: scale})
	}
}

func (p *prose) divide() { p.put(paragraph{}) }

func (p *prose) offer(id, text string, c command.Command) {
	p.put(paragraph{button: &button{id: id, label: p.T(text), press: p.command(c)}})
}

// formula makes a long one break before an equals sign, not after it.
func formula(text string) string { return strings.ReplaceAll(text, "= ", "=\u00a0") }

func (p *prose) table(rows []explain.Row) {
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

// words is the column beside the plot. What changes least in length comes first.
func (s *sheet) words() []paragraph {
	p, v := &prose{sheet: s}, s.view
	if s.message != "" {
		p.say(map[bool]color.NRGBA{true: s.Mistake, false: s.Proof}[s.problem], 1, s.message)
		p.divide()
	}
	p.say(s.Ink, large, v.Counter)
	p.put(paragraph{text: v.Status, colour: s.Ink, least: 2})
	p.say(s.Faint, small, v.Accuracy...)
	p.put(paragraph{text: v.Hint, colour: s.Positive, least: 2})
	p.verdict(v.Verdict)

	p.divide()
	p.say(s.Ink, large, formula(v.Working.Heading))
	p.table(v.Working.Rows)
	p.say(s.Faint, small, v.Working.Notes...)
	if v.Working.Hidden {
		p.offer("show-step", "page.reveal", lab.Step)
	}
	if v.Working.OfferExact {
		p.offer("use-exact", "page.use-exact", lab.Set(setting.Named("arithmetic").To("exact")))
	}

	p.divide()
	p.say(s.Ink, 1, explain.Of(s.app.Lab()).Weights(s.app.Lab().Model().Units().Output))
	p.say(s.Faint, small, s.T("page.rule")+": "+v.RuleName, v.RateNote)
	if v.RateNote != "" {
		p.offer("random-weights", "page.random-start", lab.RandomWeights)
	}
	if v.Title+v.Note != "" {
		p.divide()
		p.say(s.Ink, 1, v.Title)
		p.say(s.Faint, small, strings.Split(v.Note, "\n")...)
	}
	return p.paragraphs
}

func (p *prose) verdict(f explain.Finding) {
	if f.Kind == "" {
		return
	}
	colour, decided := map[string]color.NRGBA{"separable": p.Proof, "inseparable": p.Mistake}[f.Kind]
	if !decided {
		colour = p.Faint
	}
	p.divide()
	p.say(colour, large, f.Headline)
	p.put(paragraph{text: f.Brief, colour: p.Faint, scale: small, least: 1})
	if f.Kind == "hidden" {
		p.offer("reveal", "page.reveal", lab.Reveal)
	}
	p.table(f.Facts)
	p.say(p.Faint, small, f.Reasons...)
}

// help lists the keys, over everything else.
func (s *sheet) help() {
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
	p := &prose{sheet: s}
	p.say(s.Positive, large, s.T("page.help.keys"))
	p.table(rows[false])
	p.divide()
	p.say(s.Positive, large, s.T("page.help.plot-keys"))
	p.table(rows[true])
	p.divide()
	p.say(s.Faint, small, s.T("desktop.mouse"), s.T("page.help.marks"))

	window := shape.Rect{Max: s.size}
	box := shape.Box(0, 0, min(s.size.X-24, 540*s.zoom), s.size.Y)
	lines := s.lines(p.paragraphs, s.textArea(box).Width())
	height := box.Height() - s.textArea(box).Height() + 1
	for _, l := range lines {
		height += l.height
	}
	half := shape.Pt(box.Width(), min(height, s.size.Y-24)).Mul(0.5)
	box = shape.Rect{Min: window.Centre().Sub(half), Max: window.Centre().Add(half)}
	s.tint(window, color.NRGBA{A: 90})
	s.card(box, s.border())
	s.widgets = append(s.widgets, widget{id: helpID + " list", box: box})
	s.scrolled(box, lines, &s.scroll)
}
