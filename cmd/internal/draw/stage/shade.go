package stage

import (
	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// shadeShader is shape.Shade.Colour. The clamp keeps the power finite.
const shadeShader = `func Fragment(_ vec4, value vec2, positive vec4, negative vec4) vec4 {
	strength := 1 - 2/(1+exp(2*clamp(value.x, -8, 8)))
	return positive*max(strength, 0) - negative*min(strength, 0)
}`

// shade paints a mesh with a vertex at each node. It needs no texture, which is slow to upload and to read without a graphics card.
func (p *painter) shade(s shape.Shade) {
	p.use(p.shading, nil)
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
