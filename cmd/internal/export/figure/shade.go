package figure

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

// A shade has so many strengths of each colour. A GIF has few, because it grows with every pixel that changes.
const (
	smoothLevels = 100
	gifLevels    = 8
)

// svgShadePixel is the side of a pixel of the image that an SVG has for a shade. The viewer enlarges it smoothly.
const svgShadePixel = 4

// coloursOf returns a shade's colours, from the strongest negative to the strongest positive.
func coloursOf(s shape.Shade, levels int) (colours []color.NRGBA) {
	for level := -levels; level <= levels; level++ {
		colours = append(colours, s.AtStrength(float64(level)/float64(levels)))
	}
	return colours
}

// shadeRow sets each pixel in a row of an image, of so many rows, to the index of its colour in coloursOf.
func shadeRow(s shape.Shade, levels int, row []uint8, y, rows int) {
	level, low, high := 0.0, 0.0, 0.0 // Neighbours mostly share a level, and so tanh is seldom needed.
	for x := range row {
		value := s.At(s.Box.Min.Add(shape.Pt(s.Box.Width()*(float64(x)+0.5)/float64(len(row)), s.Box.Height()*(float64(y)+0.5)/float64(rows))))
		if value <= low || value >= high {
			level = math.Round(math.Tanh(value) * float64(levels))
			low, high = math.Atanh(max(-1, (level-0.5)/float64(levels))), math.Atanh(min(1, (level+0.5)/float64(levels)))
		}
		row[x] = uint8(int(level) + levels)
	}
}

func (c *canvas) shade(s shape.Shade) {
	whole := image.Rectangle{Min: pixel.Round(s.Box.Min, c.scale), Max: pixel.Round(s.Box.Max, c.scale)}
	box, colours, row := whole.Intersect(c.Bounds()), coloursOf(s, c.levels), make([]uint8, whole.Dx())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		shadeRow(s, c.levels, row, y-whole.Min.Y, whole.Dy())
		for x := box.Min.X; x < box.Max.X; x++ {
			c.pixels[y*c.width+x] = c.pixels[y*c.width+x].under(colours[row[x-whole.Min.X]], 255)
		}
		c.spend(6 * len(row))
	}
}

// shade writes a small image, because SVG's gradients are only straight or round.
func (s *svg) shade(shade shape.Shade) {
	box := shade.Box
	small := image.NewPaletted(image.Rect(0, 0, int(box.Width()/svgShadePixel)+1, int(box.Height()/svgShadePixel)+1), nil)
	for _, colour := range coloursOf(shade, smoothLevels) {
		small.Palette = append(small.Palette, colour)
	}
	for y := range small.Rect.Dy() {
		shadeRow(shade, smoothLevels, small.Pix[y*small.Stride:][:small.Stride], y, small.Rect.Dy())
		s.spend(12 * small.Stride)
	}
	var file bytes.Buffer
	_ = png.Encode(&file, small) // An image with pixels cannot fail to go into a buffer.
	s.printf(`<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" xlink:href="data:image/png;base64,%s"/>`+"\n",
		number(box.Min.X), number(box.Min.Y), number(box.Width()), number(box.Height()), base64.StdEncoding.EncodeToString(file.Bytes()))
}
