package exercise

import (
	_ "embed" // This gives the style sheet.
	"html"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
)

//go:embed paper.css
var style string

// A Part is what is printed of a homework.
type Part string

// The parts.
const (
	Sheets Part = "sheets" // a page for each exercise
	Key    Part = "key"    // the answers to them all
)

// HTML returns a document to print, in which each part begins a new page.
// Each sheet links to its exercise in the page at base, unless that is empty.
func (h Homework) HTML(language *locale.Locale, base string, parts ...Part) string {
	var p paper
	p.WriteString(`<!doctype html><html lang="` + language.Code + `"><meta charset="utf-8">` + "\n")
	p.element("title", "Perceptron Lab · "+language.T("page.homework"))
	p.WriteString("<style>\n" + style + "</style>\n")
	if slices.Contains(parts, Sheets) {
		for _, e := range h {
			p.sheet(e, language, base)
		}
	}
	if slices.Contains(parts, Key) {
		p.key(h, language)
	}
	return p.String()
}

type paper struct{ strings.Builder }

// element writes an element round each text. The tag may have attributes after its name.
func (p *paper) element(tag string, texts ...string) {
	for _, text := range texts {
		p.within(tag, func() { p.WriteString(html.EscapeString(text)) })
	}
}

func (p *paper) within(tag string, contents func()) {
	name, _, _ := strings.Cut(tag, " ")
	p.WriteString("<" + tag + ">")
	contents()
	p.WriteString("</" + name + ">\n")
}

func (p *paper) sheet(e Exercise, language *locale.Locale, base string) {
	w := e.In(language)
	// Under this order, finding each step's point is part of the work.
	findsPoints := e.Setup.Order == sim.FirstMistake
	rows := w.Key()
	for _, row := range rows {
		clear(row[GivenCells:])
		if findsPoints {
			clear(row[1:])
		}
	}
	p.within(`section class="sheet"`, func() {
		p.element("h1", "Perceptron Lab · "+w.Title())
		p.element(`p class="name"`, w.T("page.practice.name"))
		p.element("p", w.T("practice.given", "weights", w.Weights(e.Setup.Start), "rate", e.Setup.Rate))
		p.rule(w)
		p.element("p", w.T("homework.task."+e.Setup.Order.String(), "count", len(e.Setup.Points)))
		if findsPoints {
			p.within("ol", func() {
				for _, point := range e.Setup.Points {
					p.element("li", w.Join([]string{"x = " + w.Point(point.X...), w.LabelName() + " = " + w.Label(point.Label)}))
				}
			})
		}
		p.table(w, w.Fields(), rows)
		if base != "" {
			p.element(`p class="link"`, e.Address(base))
		}
	})
}

func (p *paper) key(h Homework, language *locale.Locale) {
	p.within(`section class="key"`, func() {
		p.element("h1", "Perceptron Lab · "+language.T("page.practice.key"))
		p.element("p", h.Summary(language)+" "+h[0].Series.Describe(language))
		for _, e := range h {
			w := e.In(language)
			p.within("article", func() {
				p.within("p", func() {
					p.element("strong", w.Title())
					p.element("span", w.Standing(e.Setup.Start))
				})
				p.table(w, w.Symbols(), w.Key())
			})
		}
	})
}

func (p *paper) rule(w Words) {
	steps, update := w.Rule()
	p.within(`div class="rule"`, func() {
		p.element("p", steps...)
		p.element(`p class="update"`, update...)
	})
}

func (p *paper) table(w Words, fields []string, rows [][]string) {
	p.within("table", func() {
		p.within("tr", func() { p.element("th", append([]string{w.T("practice.step"), "x", w.LabelName()}, fields...)...) })
		for _, row := range rows {
			p.within("tr", func() { p.element("td", row...) })
		}
	})
}
