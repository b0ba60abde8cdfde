package stage

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// glyphShader colours a sprite whose red is the glyph's coverage and whose alpha is the rim's.
const glyphShader = `func Fragment(_ vec4, at vec2, ink vec4, rim vec4) vec4 {
	coverage := imageSrc0UnsafeAt(at)
	body := ink * coverage.r
	return body + rim*coverage.a*(1-body.a)
}`

// mostSprites bounds the cache of sprites. A busy window needs about a thousand.
const mostSprites = 3000

type sprite struct {
	image *ebiten.Image
	box   image.Rectangle // about its origin
}

func (p *painter) marks(m shape.Marks) {
	if len(m.At) == 0 {
		return
	}
	ink := colourVertex(m.Color)
	ink.Custom0, ink.Custom1, ink.Custom2, ink.Custom3 = premultiplied(m.Rim)
	box := p.useSprite(pixel.Mark(m, p.ratio))
	for _, at := range m.At {
		p.stamp(ink, box.Add(pixel.Round(at, p.ratio)))
	}
}

func (p *painter) text(t shape.Text) {
	for letter, at := range pixel.Letters(t, p.ratio) {
		p.stamp(colourVertex(t.Color), p.useSprite(letter).Add(at))
	}
}

// useSprite makes a sprite the one that stamp paints, and returns its box.
func (p *painter) useSprite(form pixel.Sprite) image.Rectangle {
	s, known := p.sprites[form]
	if !known {
		if len(p.sprites) == mostSprites {
			p.flush()
			for _, old := range p.sprites {
				old.image.Deallocate()
			}
			clear(p.sprites)
		}
		pixels := form.Render()
		s = sprite{textureOf(pixels), pixels.Rect}
		p.sprites[form] = s
	}
	p.use(p.glyph, s.image)
	return s.box
}

func (p *painter) stamp(ink ebiten.Vertex, box image.Rectangle) {
	quad := [4]ebiten.Vertex{ink, ink, ink, ink}
	width, height := float32(box.Dx()), float32(box.Dy())
	quad[1].SrcX, quad[2].SrcX, quad[2].SrcY, quad[3].SrcY = width, width, height, height
	for i := range quad {
		quad[i].DstX, quad[i].DstY = float32(box.Min.X)+quad[i].SrcX, float32(box.Min.Y)+quad[i].SrcY
	}
	p.fan(quad[:]...)
}
