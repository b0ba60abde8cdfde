package pictures

import (
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/sorting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// drawThumbnail draws a row of each class's pictures and, if they are pictures and not blank, the weights or each hidden unit's.
func drawThumbnail(f *scene.Figure) {
	area, grid := f.Area.Inset(6), f.Setup.Grid
	units := f.Settled.Units().Hidden
	if f.Setup.Straight() {
		units = []sim.Weights{f.Settled.Units().Output}
	}
	if slices.ContainsFunc(units, scene.HasLine) {
		width, side := 0.46*area.Width(), int(math.Ceil(math.Sqrt(float64(len(units)))))
		for k, unit := range units {
			place := cells.Cell(sim.Grid{Width: side, Height: (len(units) + side - 1) / side}, area.Trim(area.Width()-width, 0, 0, 0), k%side, k/side)
			f.Add(signed(&f.Canvas, floats(unit.W)).Framed(f.Theme, cells.Fit(grid, place.Inset(3)))...)
		}
		area = area.Trim(0, 0, width, 0)
	}
	columns := min(6, max(2, int(2*area.Width()/area.Height()*float64(grid.Height)/float64(grid.Width)+0.5)))
	area = cells.Fit(sim.Grid{Width: columns * grid.Width, Height: 2 * grid.Height}, area)
	for row, label := range []int{1, -1} {
		points := albumOf(f.Lab).byClass[label]
		for column := range min(columns, len(points)) {
			point := points[column*len(points)/min(columns, len(points))]
			drawSmall(&f.Canvas, point, cells.Cell(sim.Grid{Width: columns, Height: 2}, area, column, row).Inset(3))
		}
	}
}

// drawSmall draws a point in its class's colour, in the middle of an area.
func drawSmall(c *scene.Canvas, point int, area shape.Rect) shape.Rect {
	example, box := c.Setup.Points[point], cells.Fit(c.Setup.Grid, area)
	colour, _ := c.Theme.Class(example.Label)
	c.Add(ink(c, example.X, colour).Framed(c.Theme, box)...)
	return box
}

// Proof draws the verdict on a lab whose weights are those of the cells, or of a window's detectors.
// It returns nil if there is none yet, and for a separator of detectors, which is no picture.
func Proof(l *lab.Lab, width, height float64, theme shape.Theme) *shape.Picture {
	c := &scene.Canvas{Picture: &shape.Picture{Width: width, Height: height, Background: theme.Paper}, Theme: theme, Notation: explain.Of(l), Lab: l}
	area := shape.Box(0, 0, width, height).Inset(10)
	switch v := l.Verdict(); {
	case v == nil || v.Outcome == proof.Undecided || len(c.Setup.Points) == 0:
		return nil
	case v.Outcome == proof.Inseparable:
		DrawBlends(c, area, 14)
	case c.Setup.Window > 0:
		return nil
	default:
		drawTemplate(c, area, v)
	}
	return c.Picture
}

// ShowsBlends reports whether the proof's blends take the place of a figure's equation. They give way to a
// chosen picture and to a run. They give way to a step too, except in an exported still, which has no Proof tab.
func ShowsBlends(f *scene.Figure) bool {
	return f.Evidence != nil && f.Lab.Verdict().Outcome == proof.Inseparable && f.Chosen < 0 && !f.Lab.Playing() &&
		(f.Step == nil || f.Snapshot)
}

// DrawBlends draws the two sides of the lab's witness, one above the other, with type of some size.
func DrawBlends(c *scene.Canvas, area shape.Rect, size float64) {
	drawBlend(c, area.Trim(0, 0, 0, area.Height()/2), size, 1)
	drawBlend(c, area.Trim(0, area.Height()/2, 0, 0), size, -1)
}

// drawTemplate draws the separator's weights, between the pictures of either class that are nearest to it.
func drawTemplate(c *scene.Canvas, area shape.Rect, v *proof.Verdict) {
	side, split := 0.22*area.Width(), c.Lab.Split()
	c.Add(signed(c, floats(v.Separator.W)).Framed(c.Theme, cells.Fit(c.Setup.Grid, area.Trim(side, 0, side, 0)))...)
	const most = 3
	drawn := map[int]int{}
	for _, example := range v.Support {
		label := split.Training.Label(example)
		column := shape.Box(area.Centre().X+float64(label)*(area.Width()-side)/2-side/2, area.Min.Y, side, area.Height())
		if drawn[label] < most {
			drawSmall(c, split.Point(example), cells.Cell(sim.Grid{Width: 1, Height: most}, column, 0, drawn[label]).Inset(4))
		}
		drawn[label]++
	}
}

// A part is a picture and its share of a blend.
type part struct {
	point int
	share sim.Number
}

// blendOf returns the parts that one class has in a witness, the largest first, and their sum.
//
// If the shares of each class add up to 1, scaling does not affect whether the blends are equal, and the
// pictures are blended as they are. With no learnt bias the shares need not, and the scaled cells are blended.
// A window sees only ink or no ink, so that is what is blended under one.
func blendOf(l *lab.Lab, witness []proof.Share, label int) (parts []part, blend []float64, scaled bool) {
	s, split := l.Setup(), l.Split()
	scaled = s.Scale != sim.Unscaled && (s.NoBias || s.FixedBias)
	blend = make([]float64, s.Grid.Cells())
	for _, share := range witness {
		if split.Training.Label(share.Example) != label {
			continue
		}
		p := part{split.Point(share.Example), share.Share}
		values := s.Points[p.point].X
		if scaled {
			values = split.Training.Features(share.Example)
		}
		if s.Window > 0 {
			values = make([]float64, len(blend))
			for j, value := range s.Points[p.point].X {
				if split.Training.Inked(value) {
					values[j] = 1
				}
			}
		}
		parts, blend = append(parts, p), addTo(blend, p.share.Float(), values)
	}
	sorting.By(parts, func(p part) float64 { return -p.share.Float() })
	return parts, blend, scaled
}

// drawBlend draws one class's side of a witness: share × picture + share × picture … = blend.
func drawBlend(c *scene.Canvas, area shape.Rect, size float64, label int) {
	const most = 5
	signWidth := 0.93 * size
	parts, blend, scaled := blendOf(c.Lab, c.Lab.Verdict().Witness, label)
	result := area.Trim(0.76*area.Width(), 3, 0, 3)
	image := cells.Ink(c.Theme, c.Setup.Grid, blend, max(cells.Largest(blend), 1e-6*albumOf(c.Lab).darkest), c.Ink)
	if scaled {
		image = cells.Signed(c.Theme, c.Setup.Grid, blend, max(cells.Largest(blend), 1e-6))
	}
	c.Add(image.Framed(c.Theme, cells.Fit(c.Setup.Grid, result))...)
	write := func(x, y float64, text string) { c.Write(shape.Pt(x, y), text, size, 4.5*size, c.Ink, shape.Middle) }
	middle := area.Centre().Y
	drawGlyph(c, shape.Pt(area.Min.X+0.3*size, middle), label)
	write(result.Min.X-signWidth/2, middle, "=")

	slots := min(most, max(1, len(parts)))
	row := shape.Box(area.Min.X+0.6*size, area.Min.Y, result.Min.X-area.Min.X-0.6*size-signWidth/2, area.Height())
	for k := range slots {
		slot := cells.Cell(sim.Grid{Width: slots, Height: 1}, row, k, 0)
		if k > 0 {
			write(slot.Min.X, middle, "+")
		}
		switch {
		case len(parts) == 0:
			write(slot.Centre().X, middle, "0")
		case k == most-1 && len(parts) > most:
			write(slot.Centre().X, middle, "…")
			c.Write(slot.Centre().Add(shape.Pt(0, 1.4*size)), c.T("pictures.more", "count", len(parts)-k), size, slot.Width(), c.Faint, shape.Middle)
		default:
			box := drawSmall(c, parts[k].point, slot.Trim(signWidth/2, 1.3*size, signWidth/2, min(1.3*size, 0.08*slot.Height())))
			write(slot.Centre().X, box.Min.Y-0.7*size, shareText(c, parts[k].share)+" ×")
		}
	}
}

// shareText writes a share as a fraction if that is short.
func shareText(c *scene.Canvas, share sim.Number) string {
	if text := c.Share(share); len(text) <= 5 {
		return text
	}
	return c.Digits(share.Float(), 2)
}
