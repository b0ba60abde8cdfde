package stage

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// glyphShader colours a sprite whose red is the glyph's coverage and whose alpha is the rim's.
const glyphShader = `func Fragment(_ vec4, at vec2, ink vec4, rim vec4) vec4 {
	cover := imageSrc0UnsafeAt(at)
	body := ink * cover.r
	return body + rim*cover.a*(1-body.a)
}`

// mostSprites keeps memory flat. A busy window needs about a thousand.
const mostSprites = 3000

type sprite struct {
	image *ebiten.Image
	box   image.Rectangle // about its origin
}

func (p *painter) marks(m shape.Marks) {
	if len(m.At) == 0 {
		return
	}
	ink := inked(m.Color)
	ink.Custom0, ink.Custom1, ink.Custom2, ink.Custom3 = premultiplied(m.Rim)
	quad, box := [4]ebiten.Vertex{ink, ink, ink, ink}, p.take(pixel.Mark(m, p.ratio))
	for _, at := range m.At {
		p.stamp(&quad, box.Add(pixel.Round(at, p.ratio)))
	}
}

func (p *painter) text(t shape.Text) {
	ink := inked(t.Color)
	quad := [4]ebiten.Vertex{ink, ink, ink, ink}
	for letter, at := range pixel.Letters(t, p.ratio) {
		p.stamp(&quad, p.take(letter).Add(at))
	}
}

// take makes a sprite the one that is stamped, and returns its box.
func (p *painter) take(form pixel.Sprite) image.Rectangle {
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
		s = sprite{ebiten.NewImageFromImage(pixels), pixels.Rect}
		p.sprites[form] = s
	}
	p.use(p.glyph, s.image)
	return s.box
}

func (p *painter) stamp(quad *[4]ebiten.Vertex, box image.Rectangle) {
	width, height := float32(box.Dx()), float32(box.Dy())
	quad[1].SrcX, quad[2].SrcX, quad[2].SrcY, quad[3].SrcY = width, width, height, height
	for i := range quad {
		quad[i].DstX, quad[i].DstY = float32(box.Min.X)+quad[i].SrcX, float32(box.Min.Y)+quad[i].SrcY
	}
	p.fan(quad[:]...)
}
