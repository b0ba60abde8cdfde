package toolbar

import (
	"cmp"
	"image/color"
	"math"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
)

const scrollbarID = "scrollbar"

// These are the margins above and below a box's text.
const topMargin, bottomMargin = 10, 8

// A paragraph is running text, a labelled row, buttons, a divider, or lines that are drawn already.
type paragraph struct {
	text     string
	colour   color.NRGBA
	scale    float64 // the relative size of the type, where 0 means 1
	minLines int     // keeps what follows in place while the text changes
	label    string
	labels   []string // the labels of the whole table, which set the indent
	buttons  []button
	divider  bool
	drawn    []line
}

// A line is the unit of scrolling.
type line struct {
	height float64
	draw   func(top shape.Point)
}

func (s *layout) lines(paragraphs []paragraph, width float64) (lines []line) {
	for _, p := range paragraphs {
		switch {
		case p.drawn != nil:
			lines = append(lines, p.drawn...)
		case p.buttons != nil:
			lines = append(lines, s.buttonLines(p.buttons, width)...)
		case p.divider:
			lines = append(lines, line{s.font, func(top shape.Point) {
				s.add(shape.Line(1, s.Grid, top.Add(shape.Pt(0, s.font/2)), top.Add(shape.Pt(width, s.font/2))))
			}})
		default:
			lines = append(lines, s.textLines(p, width)...)
		}
	}
	return lines
}

// buttonLines puts as many buttons on each line as fit.
func (s *layout) buttonLines(buttons []button, width float64) (lines []line) {
	gap := 5 * s.zoom
	var items []item
	for _, b := range buttons {
		b.label = shape.Shorten(b.label, s.font, width-24*s.zoom)
		items = append(items, s.button(b))
	}
	rows, _ := breakRows(items, width+gap, gap)
	for _, row := range rows {
		lines = append(lines, line{35 * s.zoom, func(top shape.Point) { layRow(row, top.Add(shape.Pt(0, gap)), 30*s.zoom, gap, 0) }})
	}
	return lines
}

func (s *layout) textLines(p paragraph, width float64) (lines []line) {
	size, indent := s.font*cmp.Or(p.scale, 1), 0.0
	for _, label := range p.labels {
		indent = min(0.45*width, max(indent, shape.TextWidth(label, size)+0.8*size))
	}
	texts, labels := wrap(p.text, size, width-indent), wrap(p.label, size, indent-0.5*size)
	height := math.Round(1.42 * size)
	for i := range max(p.minLines, len(texts), len(labels)) {
		lines = append(lines, line{height, func(top shape.Point) {
			if i < len(labels) {
				s.text(top.Add(shape.Pt(0, height/2)), labels[i], size, s.Faint, shape.Start)
			}
			if i < len(texts) {
				s.text(top.Add(shape.Pt(indent, height/2)), texts[i], size, p.colour, shape.Start)
			}
		}})
	}
	return lines
}

// wrap breaks a word that is too long, such as a path or a product, where shape.Wrap would cut it short.
func wrap(text string, size, width float64) []string {
	var broken strings.Builder
	used := 0.0
	for _, r := range text {
		advance := shape.TextWidth(string(r), size)
		used += advance
		if r == ' ' || r == '\n' {
			used = 0
		} else if used > width-0.01 {
			broken.WriteByte(' ')
			used = advance
		}
		broken.WriteRune(r)
	}
	return shape.Wrap(broken.String(), size, width)
}

// column draws the text beside the plot. The verdict stays at its foot, so that its buttons
// keep their place, unless that would leave the neuron too little room: then it scrolls with the rest.
func (s *layout) column(box shape.Rect) {
	s.widgets = append(s.widgets, widget{id: wordsID, box: box})
	width := s.textArea(box).Width()
	verdict := s.lines(s.verdict(), width)
	if height := s.heightFor(verdict); len(verdict) > 0 && box.Height()-height > 270*s.zoom {
		foot := box.Trim(0, box.Height()-height, 0, 0)
		s.fill(foot, shape.Fade(s.Grid, 0.25))
		s.divider(foot.Min, shape.Pt(foot.Max.X, foot.Min.Y))
		s.scrolled(foot, verdict, new(int))
		box = box.Trim(0, 0, 0, height)
		verdict = nil
	}
	scroll := &s.scroll
	if s.open == helpID { // Scrolling then moves the help instead.
		scroll = new(int)
	}
	s.scrolled(box, s.lines(s.words(s.textArea(box), verdict), width), scroll)
}

// heightFor returns the height of the least box that shows all of some lines.
func (s *layout) heightFor(lines []line) float64 {
	height := (topMargin+bottomMargin)*s.zoom + 1
	for _, l := range lines {
		height += l.height
	}
	return math.Ceil(height)
}

func (s *layout) textArea(box shape.Rect) shape.Rect {
	return box.Trim(14*s.zoom, topMargin*s.zoom, 18*s.zoom, bottomMargin*s.zoom)
}

// scrolled draws the lines that fit in a box, and a scroll bar if that is not all.
func (s *layout) scrolled(box shape.Rect, lines []line, scroll *int) {
	area := s.textArea(box)
	most, room := len(lines), area.Height()
	for most > 0 && lines[most-1].height <= room {
		most--
		room -= lines[most].height
	}
	*scroll = min(*scroll, most)
	top := area.Min
	for _, l := range lines[*scroll:] {
		if top.Y+l.height > area.Max.Y {
			break
		}
		l.draw(top)
		top.Y += l.height
	}
	if most == 0 {
		return
	}
	track := box.Trim(box.Width()-14*s.zoom, 6, 0, 6)
	thumb := max(20, track.Height()*float64(len(lines)-most)/float64(len(lines)))
	travel := track.Height() - thumb
	s.roundedBox(shape.Box(track.Min.X+4*s.zoom, track.Min.Y+travel*float64(*scroll)/float64(most), 6*s.zoom, thumb), s.border())
	s.widgets = append(s.widgets, widget{id: scrollbarID, box: track, slide: func(to shape.Point) {
		*scroll = int(math.Round(float64(most) * min(1, max(0, (to.Y-track.Min.Y-thumb/2)/max(1, travel)))))
	}})
}
