package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

const flatShader = `func Fragment(_ vec4, _ vec2, ink vec4) vec4 { return ink }`

// featherShader covers a pixel by its distance inside two straight edges and
// inside a capsule: (along, across, length, half its width).
const featherShader = `func Fragment(_ vec4, edges vec2, ink vec4, capsule vec4) vec4 {
	beyond := max(0, max(-capsule.x, capsule.x-capsule.z))
	inside := min(min(edges.x, edges.y), capsule.w-length(vec2(beyond, capsule.y)))
	return ink * clamp(inside+0.5, 0, 1)
}`

// deep is a distance inside an edge at which a pixel is wholly covered.
const deep = 2

func (p *painter) fill(f shape.Fill) {
	ink := inked(f.Color)
	for _, polygon := range f.Polygons {
		corners := pixel.Polygon(p.points, polygon, p.ratio)
		p.points = corners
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

// smoothPolygon gives each corner a kite that reaches to the centre and knows the corner's two edges.
func (p *painter) smoothPolygon(corners []shape.Point, ink ebiten.Vertex) {
	p.use(p.feather, nil)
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
	p.use(p.feather, nil)
	ink := inked(pixel.Ink(s, p.ratio))
	for _, points := range s.Lines {
		line := pixel.Fit(p.points, points, s.Width, p.ratio)
		p.points = line.Points
		p.line(line, ink)
	}
}

// line gives each segment a quad. Neighbours meet on their bisector, so that a
// translucent line is painted once; only at a hairpin do they overlap.
func (p *painter) line(line pixel.Line, ink ebiten.Vertex) {
	points, half, closed := line.Points, line.Half, line.Closed
	last, reach := len(points)-1, half+pixel.Fringe
	joint := func(i int) (mitre shape.Point, ok bool) {
		switch {
		case i > 0 && i < last:
			return bisect(points[i-1], points[i], points[i+1], reach)
		case closed:
			return bisect(points[last-1], points[0], points[1], reach)
		}
		return mitre, false
	}
	for i := range max(0, last) {
		from, to := points[i], points[i+1]
		length, along := to.Sub(from).Len(), to.Sub(from).Unit()
		across := along.Perp()
		vertex := func(at shape.Point) ebiten.Vertex {
			v, offset := placed(ink, at), at.Sub(from)
			v.Custom0, v.Custom1 = float32(offset.Dot(along)), float32(offset.Dot(across))
			v.Custom2, v.Custom3 = float32(length), float32(half)
			v.SrcX, v.SrcY = deep, deep
			if i == 0 && !closed {
				v.SrcX = v.Custom0
			}
			if i+1 == last && !closed {
				v.SrcY = v.Custom2 - v.Custom0
			}
			return v
		}
		side := func(end int, outwards float64) (left, right ebiten.Vertex) {
			at := points[end]
			mitre, ok := joint(end)
			if !ok {
				at, mitre = at.Add(along.Mul(outwards)), across.Mul(reach)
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
