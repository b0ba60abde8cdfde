package stage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/figure/pixel"
	"example.com/perceptron/cmd/internal/shape"
)

// glyphShader colours a sprite whose red is the glyph's coverage and whose alpha is the rim's.
const glyphShader = `func Fragment(_ vec4, at vec2, ink vec4, rim vec4) vec4 {
	cover := imageSrc0UnsafeAt(at)
	body := ink * cover.r
	return body + rim*cover.a*(1-body.a)
}`

const mostSprites = 256

func (p *painter) marks(m shape.Marks) {
	if len(m.At) == 0 {
		return
	}
	sprite := p.sprite(m)
	p.use(p.glyph, sprite)
	size := float32(sprite.Bounds().Dx())
	ink := inked(m.Color)
	ink.Custom0, ink.Custom1, ink.Custom2, ink.Custom3 = premultiplied(m.Rim)
	quad := [4]ebiten.Vertex{ink, ink, ink, ink}
	quad[1].SrcX, quad[2].SrcX, quad[2].SrcY, quad[3].SrcY = size, size, size, size
	for _, at := range m.At {
		centre := pixel.Round(at, p.ratio)
		x, y := float32(centre.X)-size/2, float32(centre.Y)-size/2
		for i := range quad {
			quad[i].DstX, quad[i].DstY = x+quad[i].SrcX, y+quad[i].SrcY
		}
		p.fan(quad[:]...)
	}
}

func (p *painter) sprite(m shape.Marks) *ebiten.Image {
	key := pixel.SpriteOf(m, p.ratio)
	if p.sprites[key] == nil {
		if len(p.sprites) == mostSprites {
			p.flush()
			for _, sprite := range p.sprites {
				sprite.Deallocate()
			}
			clear(p.sprites)
		}
		p.sprites[key] = ebiten.NewImageFromImage(key.Render())
	}
	return p.sprites[key]
}
