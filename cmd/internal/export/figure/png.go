package figure

import (
	"image"
	"image/color"
	"image/png"
	"io"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// PNG writes p with scale pixels to each of its own. Unless it is nil, proceed
// is asked after every millisecond or so of work, and false stops with ErrStopped.
func PNG(w io.Writer, p *shape.Picture, scale float64, proceed func() bool) error {
	return stoppable(proceed, func(meter *workMeter) error {
		c, err := newCanvas(p, scale, meter)
		if err != nil {
			return err
		}
		c.paint(p)
		return png.Encode(w, c)
	})
}

func (*canvas) ColorModel() color.Model   { return color.RGBAModel }
func (*canvas) Opaque() bool              { return true }
func (c *canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height) }

// At counts the encoder's work by the pixels that it reads. Returning a pointer spares an allocation for each.
func (c *canvas) At(x, y int) color.Color {
	c.spend(6)
	return &c.pixels[y*c.width+x]
}
