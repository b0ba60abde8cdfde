package stage

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// shadeShader is shape.Shade.Colour over the background. The clamp keeps the power finite.
const shadeShader = `var Background vec4

func Fragment(_ vec4, value vec2, positive vec4, negative vec4) vec4 {
	strength := 1 - 2/(1+exp(2*clamp(value.x, -8, 8)))
	ink := positive*max(strength, 0) - negative*min(strength, 0)
	return ink + Background*(1-ink.a)
}`

// shade paints a mesh with a vertex at each node. It needs no texture and no blending, which are slow without a graphics card.
func (p *painter) shade(s shape.Shade, background color.NRGBA) {
	p.use(p.shading, nil)
	r, g, b, a := premultiplied(background)
	p.options.Blend, p.options.Uniforms = ebiten.BlendCopy, map[string]any{"Background": []float32{r, g, b, a}}
	ink := colourVertex(s.Positive)
	ink.Custom0, ink.Custom1, ink.Custom2, ink.Custom3 = premultiplied(s.Negative)
	addRow := func(row int) {
		for column, value := range s.Values[row*s.Columns:][:s.Columns] {
			at := pixel.Round(s.Node(column, row), p.ratio)
			ink.DstX, ink.DstY, ink.SrcX = float32(at.X), float32(at.Y), float32(value)
			p.vertices = append(p.vertices, ink)
		}
	}
	for row := 1; row < s.Rows(); row++ {
		if row == 1 || len(p.vertices)+s.Columns > mostVertices {
			p.flush()
			addRow(row - 1)
		}
		addRow(row)
		for i := len(p.vertices) - s.Columns + 1; i < len(p.vertices); i++ {
			below, above := uint16(i), uint16(i-s.Columns)
			p.indices = append(p.indices, above-1, above, below, above-1, below, below-1)
		}
	}
}
