package scene

import (
	"image/color"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// LineHeight is the distance between lines of text, in type sizes.
const LineHeight = 1.3

// TextSize returns the size of ordinary type.
func (c *Canvas) TextSize() float64 {
	if c.Width < 480 {
		return 12 * c.Zoom
	}
	return 14 * c.Zoom
}

// Write writes one line, smaller if that is what it takes to fit a width.
func (c *Canvas) Write(at shape.Point, text string, size, width float64, colour color.NRGBA, anchor shape.Anchor) {
	if text != "" {
		c.Add(shape.Text{At: at, Text: text, Size: FittedSize(text, size, width), Color: colour, Anchor: anchor})
	}
}

// FittedSize returns the size at which Write writes a text.
func FittedSize(text string, size, width float64) float64 {
	return max(1, min(size, width/shape.TextWidth(text, 1)))
}

// fitType shrinks the type and the lines, if they are too large for an area that should hold so many type sizes across and down.
func (c *Canvas) fitType(area shape.Rect, across, down float64) {
	if !c.Wordless {
		c.Zoom *= min(1, max(11, min(area.Width()/across, area.Height()/down))/c.TextSize())
	}
}

// writeParagraph wraps faint text into a box, smaller if that is what it takes.
func (c *Canvas) writeParagraph(box shape.Rect, text string, size float64, anchor shape.Anchor) {
	for size > 4 && float64(len(shape.Wrap(text, size, box.Width())))*LineHeight*size > box.Height()+0.5 {
		size *= 0.96
	}
	for i, line := range shape.Wrap(text, size, box.Width()) {
		at := box.Min.Add(shape.Pt(float64(anchor)*box.Width(), (float64(i)+0.5)*LineHeight*size))
		c.Add(shape.Text{At: at, Text: line, Size: size, Color: c.Faint, Anchor: anchor})
	}
}

// Signed writes a number that is added to something, to three digits: "+ 0.115" or "− 0.02".
func (c *Canvas) Signed(value float64) string {
	if value < 0 {
		return "− " + c.Brief(-value, 3)
	}
	return "+ " + c.Brief(value, 3)
}
