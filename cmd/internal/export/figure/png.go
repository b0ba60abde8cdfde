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
	return paced(proceed, func(pace *pace) error {
		c, err := newCanvas(p, scale, pace)
		if err != nil {
			return err
		}
		c.paint(p)
		return png.Encode(w, &pacedImage{canvas: c})
	})
}

// pacedImage counts the encoder's work by the pixels that it reads.
type pacedImage struct {
	*canvas
	read color.RGBA // returned by address, to spare an allocation a pixel
}

func (*pacedImage) ColorModel() color.Model   { return color.RGBAModel }
func (*pacedImage) Opaque() bool              { return true }
func (m *pacedImage) Bounds() image.Rectangle { return image.Rect(0, 0, m.width, m.height) }

func (m *pacedImage) At(x, y int) color.Color {
	m.spend(6)
	r, g, b := m.pixels[y*m.width+x].bytes()
	m.read = color.RGBA{r, g, b, 255}
	return &m.read
}
