package scene

import (
	"cmp"
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
)

// A Label is a short text that stands a gap away from a point, in a preferred direction if there is room.
type Label struct {
	Text        string
	At, Towards shape.Point
	Gap         float64
	Colour      color.NRGBA
	Small       bool // it is in smaller type, and stays next to its point
}

// Obstacles are what labels should not cover.
type Obstacles struct {
	Boxes   []shape.Rect    // points and texts
	Shafts  [][]shape.Point // arrows and curves
	Lines   [][]shape.Point // boundaries, which lose least by being covered
	Crowded bool            // there are more of them than can be listed
}

// cost says how bad it would be to cover a box. It is 0 if the box is free.
func (o *Obstacles) cost(box shape.Rect) (cost int) {
	for _, other := range o.Boxes {
		if box.Overlaps(other) {
			cost += 8
		}
	}
	for _, shaft := range o.Shafts {
		cost += 6 * len(box.ClipLine(shaft))
	}
	for _, line := range o.Lines {
		cost += len(box.ClipLine(line))
	}
	return cost
}

// DrawLabels puts each label where it covers least of the obstacles and of the labels before it.
func (c *Canvas) DrawLabels(frame shape.Rect, labels []Label, taken Obstacles) {
	if c.Wordless {
		return
	}
	for _, l := range labels {
		size := c.TextSize()
		if l.Small {
			size = max(10, 0.82*size)
		}
		text := shape.Shorten(l.Text, size, frame.Width()-size)
		box, cost := l.place(frame, shape.Pt(shape.TextWidth(text, size)/2+0.15*size, 0.6*size), &taken)
		if cost > 0 && !l.Small || taken.Crowded {
			c.drawBacking(box)
		}
		c.Add(shape.Text{At: box.Centre(), Text: text, Size: size, Color: l.Colour, Anchor: shape.Middle})
		taken.Boxes = append(taken.Boxes, box)
	}
}

// drawBacking veils what lies under a text, so that the text can be read.
func (c *Canvas) drawBacking(box shape.Rect) {
	c.Add(shape.Polygon(shape.Fade(c.Paper, 0.8), box.Inset(-1).Rounded(4*c.Zoom)...))
}

// place returns the first free box of this half size, or else the cheapest. It tries
// eight sides of the label's point, and then the same sides a little further out.
func (l Label) place(frame shape.Rect, half shape.Point, taken *Obstacles) (best shape.Rect, least int) {
	inner := frame.Trim(half.X+3, half.Y+3, half.X+3, half.Y+3)
	u := cmp.Or(l.Towards.Unit(), shape.Pt(1, -1).Unit())
	v := u.Perp()
	gaps := []float64{l.Gap, l.Gap + 1.2*half.Y, l.Gap + 2.6*half.Y}
	if l.Small {
		gaps = gaps[:1]
	}
	least = math.MaxInt
	for _, gap := range gaps {
		for _, way := range []shape.Point{u, u.Add(v), u.Sub(v), v, v.Mul(-1), v.Sub(u), u.Add(v).Mul(-1), u.Mul(-1)} {
			way = way.Unit()
			centre := inner.Clamp(l.At.Add(way.Mul(gap)).Add(shape.Pt(half.X*Clamp(2*way.X, 1), half.Y*Clamp(2*way.Y, 1))))
			box := shape.Rect{Min: centre.Sub(half), Max: centre.Add(half)}
			cost := taken.cost(box)
			if box.Contains(l.At) {
				cost += 24
			}
			if cost == 0 {
				return box, 0
			}
			if cost < least {
				best, least = box, cost
			}
		}
	}
	return best, least
}

// CountLabels returns the labels of a place that holds so many points of each
// class: none for a lone point, "×3" for one class, and "2●" and "1▲" for both.
func (c *Canvas) CountLabels(at shape.Point, gap float64, positives, negatives int) (labels []Label) {
	if positives+negatives < 2 {
		return nil
	}
	for i, count := range []int{positives, negatives} {
		label := 1 - 2*i
		colour, _ := c.Theme.Class(label)
		text := "×" + c.Count(count)
		if positives > 0 && negatives > 0 {
			text = c.Count(count) + explain.Glyph(label)
		}
		if count > 0 {
			labels = append(labels, Label{Text: text, At: at, Towards: shape.Pt(1, -1), Gap: gap, Colour: colour, Small: true})
		}
	}
	return labels
}
