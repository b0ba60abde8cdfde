package stage

import (
	"errors"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// painter turns pictures into triangles. It is given CSS pixels, and works in device pixels.
type painter struct {
	batch
	ratio             float64
	flat, antiAlias   *ebiten.Shader
	glyph, texture    *ebiten.Shader
	shading           *ebiten.Shader
	sprites           map[pixel.Sprite]sprite
	previous, current frame
}

func newPainter() (*painter, error) {
	p := &painter{sprites: map[pixel.Sprite]sprite{}}
	var errs [5]error
	const prelude = "//kage:unit pixels\npackage main\n"
	p.flat, errs[0] = ebiten.NewShader([]byte(prelude + flatShader))
	p.antiAlias, errs[1] = ebiten.NewShader([]byte(prelude + antiAliasShader))
	p.glyph, errs[2] = ebiten.NewShader([]byte(prelude + glyphShader))
	p.texture, errs[3] = ebiten.NewShader([]byte(prelude + textureShader))
	p.shading, errs[4] = ebiten.NewShader([]byte(prelude + shadeShader))
	return p, errors.Join(errs[:]...)
}

func (p *painter) paint(screen *ebiten.Image, picture *shape.Picture, ratio float64) {
	p.ratio = ratio
	p.target = screen
	screen.Fill(picture.Background)
	p.beginFrame()
	for rest := picture.Shapes; len(rest) > 0; {
		painted := 0
		switch s := rest[0].(type) {
		case shape.Fill:
			p.fill(s)
		case shape.Stroke:
			p.stroke(s)
		case shape.Raster:
			p.raster(s)
		case shape.Shade:
			p.shade(s, picture.Background)
		case shape.Text:
			p.text(s)
		case shape.Marks:
			painted = p.layered(rest)
			if painted == 0 {
				p.marks(s)
			}
		}
		rest = rest[max(1, painted):]
	}
	p.flush()
}

// mostVertices keeps a batch well within 16-bit indices.
const mostVertices = 1 << 14

// batch gathers triangles for as long as they can go in one call.
type batch struct {
	target   *ebiten.Image
	shader   *ebiten.Shader
	options  ebiten.DrawTrianglesShaderOptions
	vertices []ebiten.Vertex
	indices  []uint16
}

func (b *batch) use(shader *ebiten.Shader, source *ebiten.Image) {
	if shader != b.shader || source != b.options.Images[0] {
		b.flush()
		b.shader, b.options = shader, ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{source}}
	}
}

// fan adds a convex polygon of a few corners.
func (b *batch) fan(corners ...ebiten.Vertex) {
	if len(b.vertices)+len(corners) > mostVertices {
		b.flush()
	}
	first := uint16(len(b.vertices))
	b.vertices = append(b.vertices, corners...)
	for i := uint16(2); int(i) < len(corners); i++ {
		b.indices = append(b.indices, first, first+i-1, first+i)
	}
}

func (b *batch) flush() {
	if len(b.indices) > 0 {
		b.target.DrawTrianglesShader(b.vertices, b.indices, b.shader, &b.options)
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

func premultiplied(c color.NRGBA) (r, g, b, a float32) {
	a = float32(c.A) / 255
	return float32(c.R) / 255 * a, float32(c.G) / 255 * a, float32(c.B) / 255 * a, a
}

// colourVertex returns a vertex of this colour, yet to be placed.
func colourVertex(c color.NRGBA) (v ebiten.Vertex) {
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = premultiplied(c)
	return v
}

func placed(v ebiten.Vertex, at shape.Point) ebiten.Vertex {
	v.DstX, v.DstY = float32(at.X), float32(at.Y)
	return v
}
