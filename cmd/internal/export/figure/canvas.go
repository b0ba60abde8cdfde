package figure

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// MostPixels is the longest side of a PNG or GIF.
const MostPixels = 8192

// rgb is an opaque pixel, as 0xRRGGBB.
type rgb uint32

func opaque(c color.NRGBA) rgb { return rgb(c.R)<<16 | rgb(c.G)<<8 | rgb(c.B) }

func (c rgb) bytes() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// under returns c with ink laid over it, at this coverage.
func (c rgb) under(ink color.NRGBA, cover uint8) rgb {
	share := (rgb(ink.A)*rgb(cover)*257 + 1<<15) >> 16
	share += share >> 7 // of 256
	top := opaque(ink)
	redBlue := (top&0xff00ff)*share + (c&0xff00ff)*(256-share) + 0x800080
	green := (top&0xff00)*share + (c&0xff00)*(256-share) + 0x8000
	return redBlue>>8&0xff00ff | green>>8&0xff00
}

// canvas paints pictures into pixels.
type canvas struct {
	*pace
	width, height int
	scale         float64
	pixels        []rgb
	cover         []uint8 // of the shape in hand; zero between shapes
	spans         []span  // where cover may not be zero
	points        []shape.Point
	sprites       map[pixel.Sprite]*image.RGBA
}

func newCanvas(p *shape.Picture, scale float64, pace *pace) (*canvas, error) {
	width, height := math.Round(p.Width*scale), math.Round(p.Height*scale)
	if fits := min(width, height) >= 1 && max(width, height) <= MostPixels; !fits {
		return nil, fmt.Errorf("a picture of %g × %g pixels cannot be made: each side must be from 1 to %d", width, height, MostPixels)
	}
	c := &canvas{pace: pace, width: int(width), height: int(height), scale: scale, sprites: map[pixel.Sprite]*image.RGBA{}}
	c.pixels, c.cover = make([]rgb, c.width*c.height), make([]uint8, c.width*c.height)
	return c, nil
}

func (c *canvas) row(y int) []rgb { return c.pixels[y*c.width:][:c.width] }

func (c *canvas) paint(p *shape.Picture) {
	for x := range c.width {
		c.pixels[x] = opaque(p.Background)
	}
	for y := range c.height {
		copy(c.row(y), c.row(0))
		c.spend(c.width / 8)
	}
	for _, s := range p.Shapes {
		switch s := s.(type) {
		case shape.Fill:
			c.fill(s)
		case shape.Stroke:
			c.stroke(s)
		case shape.Marks:
			c.marks(s)
		case shape.Text:
			c.text(s)
		}
	}
}

func (c *canvas) marks(m shape.Marks) {
	sprite := c.sprite(pixel.Mark(m, c.scale))
	for _, at := range m.At {
		c.stamp(sprite, pixel.Round(at, c.scale), m.Color, m.Rim)
	}
}

func (c *canvas) text(t shape.Text) {
	for letter, at := range pixel.Letters(t, c.scale) {
		c.stamp(c.sprite(letter), at, t.Color, color.NRGBA{})
	}
}

func (c *canvas) sprite(form pixel.Sprite) *image.RGBA {
	if c.sprites[form] == nil {
		c.sprites[form] = form.Render()
		c.spend(2000 + len(c.sprites[form].Pix))
	}
	return c.sprites[form]
}

func (c *canvas) stamp(sprite *image.RGBA, at image.Point, ink, rim color.NRGBA) {
	box := sprite.Rect.Add(at).Intersect(image.Rect(0, 0, c.width, c.height))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row, cover := c.row(y)[box.Min.X:box.Max.X], sprite.Pix[sprite.PixOffset(box.Min.X-at.X, y-at.Y):]
		for x := range row {
			if cover[4*x+3] > 0 {
				row[x] = row[x].under(rim, cover[4*x+3]).under(ink, cover[4*x])
			}
		}
	}
	c.spend(8 + box.Dx()*box.Dy())
}
