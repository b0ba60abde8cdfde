package figure

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// A pixel's coverage comes from its distance inside the shape, as on the stage,
// so that the two agree. x/image/vector has no strokes, and is slower here
// because it sweeps a long line's whole bounding box.

func (c *canvas) fill(f shape.Fill) {
	for _, polygon := range f.Polygons {
		corners := pixel.Polygon(polygon, c.scale)
		if len(corners) < 3 {
			continue
		}
		_, edges := pixel.Edges(corners)
		if !f.Smooth {
			c.scan(corners, edges, 1e-6, nil) // a centre on a shared edge belongs to both polygons
			continue
		}
		c.scan(corners, edges, pixel.Fringe, func(centre shape.Point) float64 {
			depth := 1.0
			for _, edge := range edges {
				depth = min(depth, edge.Side(centre))
			}
			return depth
		})
	}
	c.paintCovered(f.Color)
}

func (c *canvas) stroke(s shape.Stroke) {
	for _, points := range s.Lines {
		line := pixel.Fit(points, s.Width, c.scale)
		for i := 1; i < len(line.Points); i++ {
			from, to := line.Points[i-1], line.Points[i]
			direction := to.Sub(from).Unit()
			start := shape.HalfPlane{Normal: direction, Offset: -direction.Dot(from)}
			end := shape.HalfPlane{Normal: direction.Mul(-1), Offset: direction.Dot(to)}
			side := shape.HalfPlane{Normal: direction.Perp(), Offset: -direction.Perp().Dot(from)}
			c.scan(line.Points[i-1:i+1], []shape.HalfPlane{start, end, side, side.Flip()}, line.HalfWidth+pixel.Fringe, func(centre shape.Point) float64 {
				offset := shape.Pt(min(0, start.Side(centre), end.Side(centre)), side.Side(centre))
				depth := line.HalfWidth - math.Sqrt(offset.Dot(offset))
				if i == 1 && !line.Closed {
					depth = min(depth, start.Side(centre))
				}
				if i == len(line.Points)-1 && !line.Closed {
					depth = min(depth, end.Side(centre))
				}
				return depth
			})
		}
	}
	c.paintCovered(pixel.Ink(s, c.scale))
}

// scan covers the pixels whose centres are within reach of a convex region, each
// by its depth inside the shape. With no depth function, it covers them wholly.
func (c *canvas) scan(corners []shape.Point, edges []shape.HalfPlane, reach float64, depth func(shape.Point) float64) {
	low, high := corners[0], corners[0]
	for _, p := range corners {
		low, high = shape.Pt(min(low.X, p.X), min(low.Y, p.Y)), shape.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	top, bottom := centresBetween(low.Y-reach, high.Y+reach, c.height)
	for y := top; y < bottom; y++ {
		left, right := low.X-reach, high.X+reach
		for _, edge := range edges {
			limit := (-reach - edge.Side(shape.Pt(0, float64(y)+0.5))) / edge.Normal.X
			if edge.Normal.X > 0 {
				left = max(left, limit)
			} else if edge.Normal.X < 0 {
				right = min(right, limit)
			}
		}
		from, to := centresBetween(left, max(left, right), c.width)
		row := c.coverage[y*c.width:]
		for x := from; x < to; x++ {
			if depth == nil {
				row[x] = 255
			} else {
				share := min(1, max(0, depth(shape.Pt(float64(x)+0.5, float64(y)+0.5))+pixel.Fringe))
				row[x] = max(row[x], uint8(255*share+0.5))
			}
		}
		c.spans = append(c.spans, [2]int{y*c.width + from, y*c.width + to})
		c.spend(16 + to - from)
	}
}

// centresBetween returns the range of so many pixels whose centres are from low to high.
func centresBetween(low, high float64, count int) (from, to int) {
	limit := func(x float64) int { return int(min(float64(count), max(0, x))) }
	return limit(math.Ceil(low - 0.5)), limit(math.Floor(high + 0.5))
}

// paintCovered paints each covered pixel once, however many parts of the shape touch it.
func (c *canvas) paintCovered(ink color.NRGBA) {
	for _, span := range c.spans {
		pixels := c.pixels[span[0]:span[1]]
		for i, coverage := range c.coverage[span[0]:span[1]] {
			pixels[i] = pixels[i].under(ink, coverage)
		}
		clear(c.coverage[span[0]:span[1]])
		c.spend(len(pixels))
	}
	c.spans = c.spans[:0]
}
