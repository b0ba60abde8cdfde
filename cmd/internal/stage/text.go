package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/opentype"

	"example.com/perceptron/cmd/internal/figure/pixel"
	"example.com/perceptron/cmd/internal/shape"
)

const mostFaces = 24

// faces holds a face for each size in device pixels. Each bounds its own cache of glyphs.
type faces map[float64]*text.GoXFace

func (f faces) sized(size float64) *text.GoXFace {
	size = max(1, math.Round(8*size)/8)
	if f[size] == nil {
		if len(f) == mostFaces {
			clear(f)
		}
		face, _ := opentype.NewFace(shape.Font(), &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
		f[size] = text.NewGoXFace(face)
	}
	return f[size]
}

func (p *painter) text(t shape.Text) {
	p.flush()
	face, origin := p.faces.sized(t.Size*p.ratio), pixel.TextOrigin(t, p.ratio)
	var options text.DrawOptions
	options.ColorScale.ScaleWithColor(t.Color)
	// The baseline starts on a whole pixel, so that glyphs are copied and not resampled.
	options.GeoM.Translate(0, -math.Floor(face.Metrics().HAscent))
	if t.Upright {
		options.GeoM.Rotate(-math.Pi / 2)
	}
	options.GeoM.Translate(float64(origin.X), float64(origin.Y))
	text.Draw(p.target, t.Text, face, &options)
}
