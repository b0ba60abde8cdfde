package stage

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/vector"

	"example.com/perceptron/cmd/internal/shape"
)

// glyphShader colours a sprite whose red is the glyph's coverage and whose alpha is the rim's.
const glyphShader = `func Fragment(_ vec4, at vec2, ink vec4, rim vec4) vec4 {
	cover := imageSrc0UnsafeAt(at)
	body := ink * cover.r
	return body + rim*cover.a*(1-body.a)
}`

const mostSprites = 256

type spriteKey struct {
	glyph       shape.Glyph
	radius, rim float64
}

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
		x, y := float32(math.Floor(at.X*p.ratio+0.5))-size/2, float32(math.Floor(at.Y*p.ratio+0.5))-size/2
		for i := range quad {
			quad[i].DstX, quad[i].DstY = x+quad[i].SrcX, y+quad[i].SrcY
		}
		p.fan(quad[:]...)
	}
}

func (p *painter) sprite(m shape.Marks) *ebiten.Image {
	key := spriteKey{glyph: m.Glyph, radius: math.Round(4*m.Radius*p.ratio) / 4}
	if m.Rim.A > 0 {
		key.rim = shape.RimWidth * p.ratio
	}
	if p.sprites[key] == nil {
		if len(p.sprites) == mostSprites {
			p.flush()
			for _, sprite := range p.sprites {
				sprite.Deallocate()
			}
			clear(p.sprites)
		}
		p.sprites[key] = ebiten.NewImageFromImage(key.render())
	}
	return p.sprites[key]
}

func (k spriteKey) render() *image.RGBA {
	body, rim := k.glyph.Outline(k.radius, 0), k.glyph.Outline(k.radius, k.rim)
	half := 1.0
	for _, corner := range rim[0] {
		half = max(half, math.Ceil(math.Abs(corner.X)), math.Ceil(math.Abs(corner.Y)))
	}
	sprite := image.NewRGBA(image.Rect(0, 0, 2*int(half), 2*int(half)))
	coverage := func(contours [][]shape.Point) []uint8 {
		raster, mask := vector.NewRasterizer(2*int(half), 2*int(half)), image.NewAlpha(sprite.Rect)
		for _, contour := range contours {
			raster.MoveTo(float32(contour[0].X+half), float32(contour[0].Y+half))
			for _, corner := range contour[1:] {
				raster.LineTo(float32(corner.X+half), float32(corner.Y+half))
			}
			raster.ClosePath()
		}
		raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		return mask.Pix
	}
	rimCover := coverage(rim)
	for i, cover := range coverage(body) {
		sprite.Pix[4*i], sprite.Pix[4*i+3] = cover, max(cover, rimCover[i])
	}
	return sprite
}
