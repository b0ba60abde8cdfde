package figure

import (
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// Fills and strokes are scanned row by row and covered by distance, as on the
// stage. A general rasteriser would sweep each long line's whole bounding box,
// in every frame of a GIF.

// span is a run of pixels in one row, by their indices.
type span struct{ from, to int }

// rows returns the rows whose centres are from top to bottom.
func (c *canvas) rows(top, bottom float64) (from, to int) {
	return centres(top, bottom, c.height)
}

func centres(low, high float64, count int) (from, to int) {
	limit := func(x float64) int { return int(min(float64(count), max(0, x))) }
	return limit(math.Ceil(low - 0.5)), limit(math.Floor(high + 0.5))
}

// columns returns the pixels of row y whose centres are at least depth inside every edge.
func (c *canvas) columns(y int, edges []shape.HalfPlane, depth float64) (from, to int) {
	left, right := 0.0, float64(c.width)
	for _, edge := range edges {
		switch lack := depth - edge.Side(shape.Pt(0, float64(y)+0.5)); {
		case edge.Normal.X > 0:
			left = max(left, lack/edge.Normal.X)
		case edge.Normal.X < 0:
			right = min(right, lack/edge.Normal.X)
		case lack > 0:
			return 0, 0
		}
	}
	return centres(left, right, c.width)
}

// covering notes that these pixels are about to be covered, and returns their row's cover.
func (c *canvas) covering(y, from, to int) []uint8 {
	if from < to {
		c.spans = append(c.spans, span{y*c.width + from, y*c.width + to})
	}
	return c.cover[y*c.width:][:c.width]
}

// coverage is that of a pixel whose centre is this far inside an edge.
func coverage(depth float64) uint8 { return uint8(255*min(1, max(0, depth+pixel.Fringe)) + 0.5) }

// ink paints what is covered, each pixel once however many parts of the shape touch it.
func (c *canvas) ink(ink color.NRGBA) {
	for _, s := range c.spans {
		pixels := c.pixels[s.from:s.to]
		for i, cover := range c.cover[s.from:s.to] {
			if cover > 0 {
				pixels[i] = pixels[i].under(ink, cover)
			}
		}
		clear(c.cover[s.from:s.to])
		c.spend(len(pixels))
	}
	c.spans = c.spans[:0]
}

func (c *canvas) fill(f shape.Fill) {
	const tie = 1e-6 // a centre on a shared edge belongs to both sides, not to neither
	fringe := tie
	if f.Smooth {
		fringe = pixel.Fringe
	}
	for _, polygon := range f.Polygons {
		if c.points = pixel.Polygon(c.points, polygon, c.scale); len(c.points) >= 3 {
			c.polygon(c.points, fringe)
		}
	}
	c.ink(f.Color)
}

func (c *canvas) polygon(corners []shape.Point, fringe float64) {
	_, edges := pixel.Edges(corners)
	low, high := corners[0], corners[0]
	for _, p := range corners {
		low, high = shape.Pt(min(low.X, p.X), min(low.Y, p.Y)), shape.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	left, right := centres(low.X-fringe, high.X+fringe, c.width)
	for y, end := c.rows(low.Y-fringe, high.Y+fringe); y < end; y++ {
		from, to := c.columns(y, edges, -fringe)
		from, to = max(from, left), min(to, right)
		solidFrom, solidTo := from, to
		if fringe == pixel.Fringe {
			solidFrom, solidTo = c.columns(y, edges, fringe)
		}
		cover := c.covering(y, from, to)
		for x := from; x < to; x++ {
			if x >= solidFrom && x < solidTo {
				cover[x] = 255
				continue
			}
			depth := 1.0
			for _, edge := range edges {
				depth = min(depth, edge.Side(shape.Pt(float64(x)+0.5, float64(y)+0.5)))
			}
			cover[x] += min(255-cover[x], coverage(depth))
		}
		c.spend(4*len(edges) + max(0, to-from)/4)
	}
}

func (c *canvas) stroke(s shape.Stroke) {
	for _, points := range s.Lines {
		line := pixel.Fit(c.points, points, s.Width, c.scale)
		c.points = line.Points
		for i := 1; i < len(line.Points); i++ {
			c.segment(line.Points[i-1], line.Points[i], line.Half, i == 1 && !line.Closed, i == len(line.Points)-1 && !line.Closed)
		}
	}
	c.ink(pixel.Ink(s, c.scale))
}

func (c *canvas) segment(from, to shape.Point, half float64, cutStart, cutEnd bool) {
	length, direction, reach := to.Sub(from).Len(), to.Sub(from).Unit(), half+pixel.Fringe
	if length == 0 {
		return
	}
	along := shape.HalfPlane{Normal: direction, Offset: -direction.Dot(from)}
	across := shape.HalfPlane{Normal: direction.Perp(), Offset: -direction.Perp().Dot(from)}
	remaining := shape.HalfPlane{Normal: direction.Mul(-1), Offset: direction.Dot(to)}
	edges := []shape.HalfPlane{along, remaining, across, across.Flip()}
	for y, end := c.rows(min(from.Y, to.Y)-reach, max(from.Y, to.Y)+reach); y < end; y++ {
		left, right := c.columns(y, edges, -reach)
		cover := c.covering(y, left, right)
		for x := left; x < right; x++ {
			centre := shape.Pt(float64(x)+0.5, float64(y)+0.5)
			gone, aside := along.Side(centre), across.Side(centre)
			beyond := max(0, -gone, gone-length)
			depth := half - math.Sqrt(beyond*beyond+aside*aside)
			if cutStart {
				depth = min(depth, gone)
			}
			if cutEnd {
				depth = min(depth, length-gone)
			}
			cover[x] = max(cover[x], coverage(depth))
		}
		c.spend(16 + 4*max(0, right-left))
	}
}
