package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

const flatShader = `func Fragment(_ vec4, _ vec2, ink vec4) vec4 { return ink }`

// antiAliasShader takes a pixel's coverage from its distance inside two straight edges and
// inside a segment with round ends. For that, capsule holds the pixel's place along and
// across the segment, the segment's length and half its width.
const antiAliasShader = `func Fragment(_ vec4, edges vec2, ink vec4, capsule vec4) vec4 {
	beyond := max(0, max(-capsule.x, capsule.x-capsule.z))
	inside := min(min(edges.x, edges.y), capsule.w-length(vec2(beyond, capsule.y)))
	return ink * clamp(inside+0.5, 0, 1)
}`

// deep is a distance inside an edge at which a pixel is wholly covered.
const deep = 2

func (p *painter) fill(f shape.Fill) {
	ink := colourVertex(f.Color)
	for _, polygon := range f.Polygons {
		corners := pixel.Polygon(polygon, p.ratio)
		if f.Smooth && len(corners) >= 3 {
			p.smoothPolygon(corners, ink)
			continue
		}
		p.use(p.flat, nil)
		for i := 2; i < len(corners); i++ {
			p.fan(placed(ink, corners[0]), placed(ink, corners[i-1]), placed(ink, corners[i]))
		}
	}
}

// smoothPolygon paints a quadrilateral for each corner, from the centre to the middles of
// the corner's two edges, because the shader can anti-alias only two edges at a time.
func (p *painter) smoothPolygon(corners []shape.Point, ink ebiten.Vertex) {
	p.use(p.antiAlias, nil)
	count := len(corners)
	centre, edges := pixel.Edges(corners)
	edge := func(i int) (inside shape.HalfPlane, pastMiddle shape.Point) {
		return edges[i], corners[i].Towards(corners[(i+1)%count], 0.5).Sub(edges[i].Normal.Mul(pixel.Fringe))
	}
	ink.Custom3 = deep
	before, start := edge(count - 1)
	for i, corner := range corners {
		after, end := edge(i)
		vertex := func(at shape.Point) ebiten.Vertex {
			v := placed(ink, at)
			v.SrcX, v.SrcY = float32(before.Side(at)), float32(after.Side(at))
			return v
		}
		mitre := before.Normal.Add(after.Normal).Mul(pixel.Fringe / max(0.1, 1+before.Normal.Dot(after.Normal)))
		p.fan(vertex(centre), vertex(start), vertex(corner.Sub(mitre)), vertex(end))
		before, start = after, end
	}
}

func (p *painter) stroke(s shape.Stroke) {
	p.use(p.antiAlias, nil)
	ink := colourVertex(pixel.Ink(s, p.ratio))
	for _, points := range s.Lines {
		p.line(pixel.Fit(points, s.Width, p.ratio), ink)
	}
}

// line paints a quadrilateral for each segment. Neighbours meet on their bisector, so that a
// translucent line is painted once; only at a hairpin do they overlap.
func (p *painter) line(line pixel.Line, ink ebiten.Vertex) {
	points := line.Points
	last := len(points) - 1
	reach := line.HalfWidth + pixel.Fringe
	joint := func(i int) (mitre shape.Point, ok bool) {
		switch {
		case i > 0 && i < last:
			return bisect(points[i-1], points[i], points[i+1], reach)
		case line.Closed:
			return bisect(points[last-1], points[0], points[1], reach)
		}
		return mitre, false
	}
	for i := range last {
		from, to := points[i], points[i+1]
		along, across := to.Sub(from).Unit(), to.Sub(from).Unit().Perp()
		vertex := func(at shape.Point) ebiten.Vertex {
			v := placed(ink, at)
			v.Custom0, v.Custom1 = float32(at.Sub(from).Dot(along)), float32(at.Sub(from).Dot(across))
			v.Custom2, v.Custom3 = float32(to.Sub(from).Len()), float32(line.HalfWidth)
			v.SrcX, v.SrcY = deep, deep
			if i == 0 && !line.Closed {
				v.SrcX = v.Custom0
			}
			if i+1 == last && !line.Closed {
				v.SrcY = v.Custom2 - v.Custom0
			}
			return v
		}
		side := func(end int, outwards float64) (left, right ebiten.Vertex) {
			at := points[end]
			mitre, ok := joint(end)
			if !ok {
				at = at.Add(along.Mul(outwards))
				mitre = across.Mul(reach)
			}
			return vertex(at.Add(mitre)), vertex(at.Sub(mitre))
		}
		a, b := side(i, -reach)
		d, c := side(i+1, reach)
		p.fan(a, b, c, d)
	}
}

// bisect returns the way from b to where the sides of ab and bc meet, unless that lies past the middle of either.
func bisect(a, b, c shape.Point, reach float64) (mitre shape.Point, ok bool) {
	in, out := b.Sub(a).Unit(), c.Sub(b).Unit()
	straightness := 1 + in.Dot(out)
	if straightness < 0.02 {
		return mitre, false
	}
	mitre = in.Add(out).Perp().Mul(reach / straightness)
	return mitre, 2*math.Abs(mitre.Dot(in)) <= min(b.Sub(a).Len(), c.Sub(b).Len())
}
