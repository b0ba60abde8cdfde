package figure

import (
	"bufio"
	"fmt"
	"html"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// SVG writes p as one <svg> element, fit for a file or for a page. Its title
// is what a screen reader says.
func SVG(w io.Writer, p *shape.Picture, title string) error {
	return writeSVG(w, p, title, &workMeter{})
}

type svg struct {
	*workMeter
	out    *bufio.Writer // keeps its first error until Flush
	glyphs int
}

func writeSVG(w io.Writer, p *shape.Picture, title string, meter *workMeter) error {
	s := svg{workMeter: meter, out: bufio.NewWriter(w)}
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"`+
		` width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" stroke-linejoin="round" xml:space="preserve"`+
		` font-family="'Go Medium',Helvetica,Arial,sans-serif"><title>%[3]s</title><rect width="%[1]s" height="%[2]s"%[4]s/>`+"\n",
		number(p.Width), number(p.Height), escape(title), paint("fill", p.Background))
	for _, item := range p.Shapes {
		switch item := item.(type) {
		case shape.Fill:
			s.path(paint("fill", item.Color), item.Polygons, true)
		case shape.Stroke:
			s.path(` fill="none" stroke-width="`+number(item.Width)+`"`+paint("stroke", item.Color), item.Lines, false)
		case shape.Marks:
			s.marks(item)
		case shape.Raster:
			s.raster(item)
		case shape.Shade:
			s.shade(item)
		case shape.Text:
			s.text(item)
		}
	}
	s.printf("</svg>\n")
	return s.out.Flush()
}

func (s *svg) printf(format string, values ...any) {
	fmt.Fprintf(s.out, format, values...)
	s.spend(100)
}

// path writes all the lines as one path, so that polygons which touch show no seam.
func (s *svg) path(attributes string, lines [][]shape.Point, closed bool) {
	if len(lines) == 0 {
		return
	}
	s.printf(`<path%s d="`, attributes)
	for _, line := range lines {
		separator := "M"
		for _, p := range line {
			s.printf("%s%s %s", separator, number(p.X), number(p.Y))
			separator = " "
		}
		if len(line) > 2 && (closed || line[0] == line[len(line)-1]) {
			s.printf("z")
		}
	}
	s.printf("\"/>\n")
}

func (s *svg) marks(m shape.Marks) {
	if len(m.At) == 0 {
		return
	}
	s.glyphs++
	s.printf(`<defs><g id="glyph%d">`, s.glyphs)
	if m.Rim.A > 0 {
		s.path(paint("fill", m.Rim), m.Glyph.Outline(m.Radius, shape.RimWidth), true)
	}
	s.path(paint("fill", m.Color), m.Glyph.Outline(m.Radius, 0), true)
	s.printf("</g></defs>\n")
	for _, at := range m.At {
		s.printf(`<use xlink:href="#glyph%d" x="%s" y="%s"/>`+"\n", s.glyphs, number(at.X), number(at.Y))
	}
}

// raster writes one path for each colour, in units of one cell.
func (s *svg) raster(r shape.Raster) {
	var colours []color.NRGBA
	paths := map[color.NRGBA][]byte{}
	for i, colour := range r.Cells {
		if colour.A == 0 {
			continue
		}
		if paths[colour] == nil {
			colours = append(colours, colour)
		}
		paths[colour] = fmt.Appendf(paths[colour], "M%d %dh1v1h-1z", i%r.Columns, i/r.Columns)
	}
	s.spend(20 * len(r.Cells))
	s.printf(`<g shape-rendering="crispEdges" transform="translate(%s %s) scale(%.5g %.5g)">`,
		number(r.Box.Min.X), number(r.Box.Min.Y), r.Box.Width()/float64(r.Columns), r.Box.Height()/float64(r.Rows()))
	for _, colour := range colours {
		s.printf(`<path%s d="%s"/>`, paint("fill", colour), paths[colour])
	}
	s.printf("</g>\n")
}

var anchors = map[shape.Anchor]string{shape.Middle: ` text-anchor="middle"`, shape.End: ` text-anchor="end"`}

func (s *svg) text(t shape.Text) {
	// The viewer's font may differ, so the viewer does the anchoring.
	attributes := paint("fill", t.Color) + anchors[t.Anchor]
	if t.Upright {
		attributes += ` transform="rotate(-90 ` + number(t.At.X) + " " + number(t.At.Y) + `)"`
	}
	s.printf(`<text x="%s" y="%s" font-size="%s"%s>%s</text>`+"\n",
		number(t.At.X), number(t.At.Y+shape.Baseline*t.Size), number(t.Size), attributes, escape(t.Text))
}

func number(x float64) string {
	return strconv.FormatFloat(math.Floor(100*x+0.5)/100, 'f', -1, 64)
}

func paint(property string, c color.NRGBA) string {
	attributes := fmt.Sprintf(` %s="#%06x"`, property, opaque(c))
	if c.A < 255 {
		attributes += fmt.Sprintf(` %s-opacity="%.3g"`, property, float64(c.A)/255)
	}
	return attributes
}

// escape makes text safe for XML, and drops the characters that XML forbids even when escaped.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case r < ' ' || r == 0xfffe || r == 0xffff:
			return -1
		}
		return r
	}, text))
}
