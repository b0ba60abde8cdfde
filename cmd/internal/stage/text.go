package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/opentype"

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
	size, at := t.Size*p.ratio, t.At.Mul(p.ratio)
	face := p.faces.sized(size)
	before, below := float64(t.Anchor)*shape.TextWidth(t.Text, size), shape.Baseline*size
	var options text.DrawOptions
	options.ColorScale.ScaleWithColor(t.Color)
	// The baseline starts on a whole pixel, so that glyphs are copied and not resampled.
	options.GeoM.Translate(0, -math.Floor(face.Metrics().HAscent))
	if t.Upright {
		options.GeoM.Rotate(-math.Pi / 2)
		options.GeoM.Translate(math.Round(at.X+below), math.Round(at.Y+before))
	} else {
		options.GeoM.Translate(math.Round(at.X-before), math.Round(at.Y+below))
	}
	text.Draw(p.target, t.Text, face, &options)
}
