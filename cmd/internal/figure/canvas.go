package figure

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"example.com/perceptron/cmd/internal/figure/pixel"
	"example.com/perceptron/cmd/internal/shape"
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
}

func newCanvas(p *shape.Picture, scale float64, pace *pace) (*canvas, error) {
	width, height := math.Round(p.Width*scale), math.Round(p.Height*scale)
	if fits := min(width, height) >= 1 && max(width, height) <= MostPixels; !fits {
		return nil, fmt.Errorf("a picture of %g × %g pixels cannot be made: each side must be from 1 to %d", width, height, MostPixels)
	}
	c := &canvas{pace: pace, width: int(width), height: int(height), scale: scale}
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

func (c *canvas) blend(x, y int, ink color.NRGBA, cover uint8) {
	if cover > 0 && x >= 0 && x < c.width && y >= 0 && y < c.height {
		under := &c.pixels[y*c.width+x]
		*under = under.under(ink, cover)
	}
}

func (c *canvas) marks(m shape.Marks) {
	if len(m.At) == 0 {
		return
	}
	sprite := pixel.SpriteOf(m, c.scale).Render()
	side := sprite.Rect.Dx()
	for _, at := range m.At {
		corner := pixel.Round(at, c.scale).Sub(image.Pt(side/2, side/2))
		for y := range side {
			for x := range side {
				if cover := sprite.Pix[4*(y*side+x):]; cover[3] > 0 {
					c.blend(corner.X+x, corner.Y+y, m.Rim, cover[3])
					c.blend(corner.X+x, corner.Y+y, m.Color, cover[0])
				}
			}
		}
		c.spend(side * side)
	}
}

func (c *canvas) text(t shape.Text) {
	face, _ := opentype.NewFace(shape.Font(), &opentype.FaceOptions{Size: t.Size * c.scale, DPI: 72, Hinting: font.HintingNone}) // it never fails
	origin, dot := pixel.TextOrigin(t, c.scale), fixed.Point26_6{}
	for _, r := range t.Text {
		box, mask, corner, advance, _ := face.Glyph(dot, r)
		dot.X += advance
		cover, drawn := mask.(*image.Alpha)
		if !drawn {
			continue
		}
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				at := image.Pt(x, y)
				if t.Upright {
					at = image.Pt(y, -x-1)
				}
				c.blend(origin.X+at.X, origin.Y+at.Y, t.Color, cover.AlphaAt(corner.X+x-box.Min.X, corner.Y+y-box.Min.Y).A)
			}
		}
		c.spend(1000 + 2*box.Dx()*box.Dy())
	}
}
