package toolbar

import (
	"image/color"
	"strings"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
)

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
	p.write(s.Ink, large, s.T("page.help.keys"))
	p.table(rows[false])
	p.divide()
	p.write(s.Ink, large, s.T("page.help.plot-keys"))
	p.table(rows[true])
	p.divide()
	p.write(s.Faint, small, s.T("desktop.mouse"), s.T("page.help.marks"))

	window := shape.Rect{Max: s.size}
	box := shape.Box(0, 0, min(s.size.X-24, 540*s.zoom), s.size.Y)
	lines := s.lines(p.paragraphs, s.textArea(box).Width())
	half := shape.Pt(box.Width(), min(s.heightFor(lines), s.size.Y-24)).Mul(0.5)
	box = shape.Rect{Min: window.Centre().Sub(half), Max: window.Centre().Add(half)}
	s.fill(window, color.NRGBA{A: 90})
	s.borderedBox(box, s.border())
	s.widgets = append(s.widgets, widget{id: helpID + " list", box: box})
	s.scrolled(box, lines, &s.scroll)
}
