package figure

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// mostPixels is the longest side of a PNG or GIF.
const mostPixels = 8192

// A canvas is an opaque image on which pictures are painted.
type canvas struct {
	*workMeter
	width, height int
	scale         float64
	levels        int // of each colour of a shade
	pixels        []rgb
	coverage      []uint8  // of the shape being painted; zero between shapes
	spans         [][2]int // the ranges of coverage that may not be zero
	sprites       map[pixel.Sprite]*image.RGBA
}

func newCanvas(p *shape.Picture, scale float64, meter *workMeter) (*canvas, error) {
	width, height := math.Round(p.Width*scale), math.Round(p.Height*scale)
	if !(min(width, height) >= 1 && max(width, height) <= mostPixels) {
		return nil, fmt.Errorf("a picture of %g × %g pixels cannot be made: each side must be from 1 to %d", width, height, mostPixels)
	}
	return &canvas{
		workMeter: meter, width: int(width), height: int(height), scale: scale, levels: smoothLevels, sprites: map[pixel.Sprite]*image.RGBA{},
		pixels: make([]rgb, int(width*height)), coverage: make([]uint8, int(width*height)),
	}, nil
}

func (c *canvas) paint(p *shape.Picture) {
	background := slices.Repeat([]rgb{opaque(p.Background)}, c.width)
	for row := range slices.Chunk(c.pixels, c.width) {
		copy(row, background)
		c.spend(c.width / 8)
	}
	for _, s := range p.Shapes {
		switch s := s.(type) {
		case shape.Fill:
			c.fill(s)
		case shape.Stroke:
			c.stroke(s)
		case shape.Marks:
			mark := pixel.Mark(s, c.scale)
			for _, at := range s.At {
				c.stamp(mark, pixel.Round(at, c.scale), s.Color, s.Rim)
			}
		case shape.Raster:
			c.raster(s)
		case shape.Shade:
			c.shade(s)
		case shape.Text:
			for letter, at := range pixel.Letters(s, c.scale) {
				c.stamp(letter, at, s.Color, color.NRGBA{})
			}
		}
	}
}

// raster gives each pixel the colour of the cell under its centre, as the stage does.
func (c *canvas) raster(r shape.Raster) {
	whole := image.Rectangle{Min: pixel.Round(r.Box.Min, c.scale), Max: pixel.Round(r.Box.Max, c.scale)}
	box := whole.Intersect(c.Bounds())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := r.Cells[(2*(y-whole.Min.Y)+1)*r.Rows()/(2*whole.Dy())*r.Columns:]
		for x := box.Min.X; x < box.Max.X; x++ {
			c.pixels[y*c.width+x] = c.pixels[y*c.width+x].under(row[(2*(x-whole.Min.X)+1)*r.Columns/(2*whole.Dx())], 255)
		}
		c.spend(box.Dx())
	}
}

func (c *canvas) stamp(form pixel.Sprite, at image.Point, ink, rim color.NRGBA) {
	sprite := c.sprites[form]
	if sprite == nil {
		sprite = form.Render()
		c.sprites[form] = sprite
		c.spend(2000 + len(sprite.Pix))
	}
	box := sprite.Rect.Add(at).Intersect(c.Bounds())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			coverage := sprite.RGBAAt(x-at.X, y-at.Y)
			c.pixels[y*c.width+x] = c.pixels[y*c.width+x].under(rim, coverage.A).under(ink, coverage.R)
		}
	}
	c.spend(8 + box.Dx()*box.Dy())
}

// rgb is an opaque colour, as 0xRRGGBB. With color.RGBA, a GIF takes half as long again.
type rgb uint32

func opaque(c color.NRGBA) rgb { return rgb(c.R)<<16 | rgb(c.G)<<8 | rgb(c.B) }

func (c rgb) RGBA() (r, g, b, a uint32) {
	return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255}.RGBA()
}

// under returns c with ink laid over so many 255ths of it. One product mixes red and blue together.
func (c rgb) under(ink color.NRGBA, coverage uint8) rgb {
	share := (rgb(ink.A)*rgb(coverage)*257 + 1<<15) >> 16
	share += share >> 7 // now out of 256
	top := opaque(ink)
	redBlue := (top&0xff00ff)*share + (c&0xff00ff)*(256-share) + 0x800080
	green := (top&0xff00)*share + (c&0xff00)*(256-share) + 0x8000
	return redBlue>>8&0xff00ff | green>>8&0xff00
}
