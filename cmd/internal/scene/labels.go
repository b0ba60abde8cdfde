package scene

import (
	"image/color"

	"example.com/perceptron/cmd/internal/draw/shape"
)

func (c *Canvas) TextSize() float64 {
	if c.Width < 480 {
		return 12 * c.Zoom
	}
	return 14 * c.Zoom
}

// backing paints paper behind text, so that lines under it do not cross it out.
func (c *Canvas) backing(box shape.Rect) {
	c.Add(shape.Fill{Polygons: [][]shape.Point{box.Corners()}, Color: shape.Fade(c.Paper, 0.82)})
}

func overlap(a, b shape.Rect) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// A Label is a short label that stands clear of a point, towards a direction if it can.
type Label struct {
	Text    string
	At      shape.Point
	Towards shape.Point
	Gap     float64
	Colour  color.NRGBA
}

// DrawLabels places each tag within a frame, where it covers least of what is
// taken and of the tags before it.
func (c *Canvas) DrawLabels(frame shape.Rect, tags []Label, taken []shape.Rect) {
	size := c.TextSize()
	for _, t := range tags {
		text := shape.Shorten(t.Text, size, frame.Width()-size)
		half := shape.Pt(shape.TextWidth(text, size)/2+3, 0.65*size)
		inner := frame.Trim(half.X+1, half.Y+1, half.X+1, half.Y+1)
		u := t.Towards.Unit()
		if u == (shape.Point{}) {
			u = shape.Pt(1, -1).Unit()
		}
		v := u.Perp()
		var best shape.Rect
		least := -1
		for _, way := range []shape.Point{u, u.Add(v), u.Sub(v), v, v.Mul(-1), v.Sub(u), u.Add(v).Mul(-1), u.Mul(-1)} {
			way = way.Unit()
			centre := inner.Clamp(t.At.Add(way.Mul(t.Gap)).Add(shape.Pt(half.X*Clamp(2*way.X, 1), half.Y*Clamp(2*way.Y, 1))))
			box, covered := shape.Rect{Min: centre.Sub(half), Max: centre.Add(half)}, 0
			if box.Contains(t.At) {
				covered = 3
			}
			for _, other := range taken {
				if overlap(box, other) {
					covered++
				}
			}
			if least < 0 || covered < least {
				best, least = box, covered
			}
		}
		taken = append(taken, best)
		c.backing(best)
		c.Add(shape.Text{At: best.Centre(), Text: text, Size: size, Color: t.Colour, Anchor: shape.Middle})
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
		c.backing(box)
		c.Add(shape.Text{At: shape.Pt(box.Min.X+5, box.Centre().Y), Text: line, Size: size, Color: c.Ink})
		boxes = append(boxes, box)
	}
	return boxes
}
