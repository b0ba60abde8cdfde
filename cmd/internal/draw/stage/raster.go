package stage

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/pixel"
	"example.com/perceptron/cmd/internal/draw/shape"
)

const textureShader = `func Fragment(_ vec4, at vec2, _ vec4) vec4 { return imageSrc0At(at) }`

// raster stretches a texture with a pixel for each cell, so that a large grid costs no more triangles than a small one.
func (p *painter) raster(r shape.Raster) {
	key := &r.Cells[0]
	texture := cmp.Or(p.current.textures[key], p.previous.textures[key])
	if texture == nil {
		pixels := image.NewRGBA(image.Rect(0, 0, r.Columns, r.Rows()))
		for i, c := range r.Cells {
			red, green, blue, _ := c.RGBA()
			copy(pixels.Pix[4*i:], []uint8{uint8(red >> 8), uint8(green >> 8), uint8(blue >> 8), c.A})
		}
		texture = textureOf(pixels)
	}
	p.current.textures[key] = texture
	p.use(p.texture, texture)
	from, to := pixel.Round(r.Box.Min, p.ratio), pixel.Round(r.Box.Max, p.ratio)
	corner := func(x, y, column, row int) ebiten.Vertex {
		return ebiten.Vertex{DstX: float32(x), DstY: float32(y), SrcX: float32(column), SrcY: float32(row)}
	}
	p.fan(corner(from.X, from.Y, 0, 0), corner(to.X, from.Y, r.Columns, 0), corner(to.X, to.Y, r.Columns, r.Rows()), corner(from.X, to.Y, 0, r.Rows()))
}

// textureOf does what ebiten.NewImageFromImage does, without adding every other kind of image to the download.
func textureOf(pixels *image.RGBA) *ebiten.Image {
	texture := ebiten.NewImage(pixels.Rect.Dx(), pixels.Rect.Dy())
	texture.WritePixels(pixels.Pix)
	return texture
}
