package scene

import (
	"cmp"
	"image/color"
	"math"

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

// writeOnPaper covers a box before writing in it, so that lines beneath do not cross the text out.
func (c *Canvas) writeOnPaper(box shape.Rect, text shape.Text) {
	c.Add(shape.Fill{Polygons: [][]shape.Point{box.Corners()}, Color: shape.Fade(c.Paper, 0.82)}, text)
}

// A Label is a short text that stands a gap away from a point, in a preferred direction if there is room.
type Label struct {
	Text        string
	At, Towards shape.Point
	Gap         float64
	Colour      color.NRGBA
}

// DrawLabels puts each label on whichever of eight sides of its point covers
// least of what is taken and of the labels before it.
func (c *Canvas) DrawLabels(frame shape.Rect, labels []Label, taken []shape.Rect) {
	size := c.TextSize()
	for _, l := range labels {
		text := shape.Shorten(l.Text, size, frame.Width()-size)
		half := shape.Pt(shape.TextWidth(text, size)/2+3, 0.65*size)
		inner := frame.Trim(half.X+1, half.Y+1, half.X+1, half.Y+1)
		u := cmp.Or(l.Towards.Unit(), shape.Pt(1, -1).Unit())
		v := u.Perp()
		var best shape.Rect
		least := math.MaxInt
		for _, way := range []shape.Point{u, u.Add(v), u.Sub(v), v, v.Mul(-1), v.Sub(u), u.Add(v).Mul(-1), u.Mul(-1)} {
			way = way.Unit()
			centre := inner.Clamp(l.At.Add(way.Mul(l.Gap)).Add(shape.Pt(half.X*Clamp(2*way.X, 1), half.Y*Clamp(2*way.Y, 1))))
			box := shape.Rect{Min: centre.Sub(half), Max: centre.Add(half)}
			covered := 0
			if box.Contains(l.At) {
				covered = 3 // hiding its own point is as bad as hiding three other things
			}
			for _, other := range taken {
				if box.Min.X < other.Max.X && other.Min.X < box.Max.X && box.Min.Y < other.Max.Y && other.Min.Y < box.Max.Y {
					covered++
				}
			}
			if covered < least {
				best, least = box, covered
			}
		}
		taken = append(taken, best)
		c.writeOnPaper(best, shape.Text{At: best.Centre(), Text: text, Size: size, Color: l.Colour, Anchor: shape.Middle})
	}
}

// DrawCaptions writes notes upwards from the foot of a frame, and returns their boxes.
func (c *Canvas) DrawCaptions(frame shape.Rect, captions []string) (boxes []shape.Rect) {
	size := c.TextSize() - 1
	var lines []string
	for _, caption := range captions {
		lines = append(lines, shape.Wrap(caption, size, frame.Width()-2*size)...)
	}
	lines = lines[:min(len(lines), int(frame.Height()/(3*size)))]
	for i, line := range lines {
		box := shape.Box(frame.Min.X+3, frame.Max.Y-3-float64(len(lines)-i)*1.4*size, shape.TextWidth(line, size)+10, 1.4*size)
		c.writeOnPaper(box, shape.Text{At: shape.Pt(box.Min.X+5, box.Centre().Y), Text: line, Size: size, Color: c.Ink})
		boxes = append(boxes, box)
	}
	return boxes
}
