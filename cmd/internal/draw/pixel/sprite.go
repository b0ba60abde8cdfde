package pixel

import (
	"image"
	"image/color"
	"iter"
	"math"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// A Sprite is the form of a mark or a letter. Equal sprites have equal pixels, so it can key a cache.
type Sprite interface {
	// Render returns its pixels about the origin. Red is the coverage of the
	// form, and alpha that of the form with its rim. It is never empty.
	Render() *image.RGBA
}

// Round returns the nearest corner of a pixel, where a sprite's origin goes.
func Round(p shape.Point, ratio float64) image.Point {
	return image.Pt(int(math.Floor(p.X*ratio+0.5)), int(math.Floor(p.Y*ratio+0.5)))
}

type mark struct {
	glyph       shape.Glyph
	radius, rim float64
}

// Mark returns the form of these marks.
func Mark(m shape.Marks, ratio float64) Sprite {
	s := mark{glyph: m.Glyph, radius: math.Round(4*m.Radius*ratio) / 4}
	if m.Rim.A > 0 {
		s.rim = shape.RimWidth * ratio
	}
	return s
}

func (m mark) Render() *image.RGBA {
	body, rim := m.glyph.Outline(m.radius, 0), m.glyph.Outline(m.radius, m.rim)
	half := 1.0
	for _, corner := range rim[0] {
		half = max(half, math.Ceil(math.Abs(corner.X)), math.Ceil(math.Abs(corner.Y)))
	}
	sprite := image.NewRGBA(image.Rectangle{}.Inset(-int(half)))
	coverage := func(contours [][]shape.Point) []uint8 {
		raster := vector.NewRasterizer(2*int(half), 2*int(half))
		for _, contour := range contours {
			raster.MoveTo(float32(contour[0].X+half), float32(contour[0].Y+half))
			for _, corner := range contour[1:] {
				raster.LineTo(float32(corner.X+half), float32(corner.Y+half))
			}
			raster.ClosePath()
		}
		mask := image.NewAlpha(sprite.Rect)
		raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		return mask.Pix
	}
	ofRim := coverage(rim)
	for i, ofBody := range coverage(body) {
		sprite.Pix[4*i], sprite.Pix[4*i+3] = ofBody, max(ofBody, ofRim[i])
	}
	return sprite
}

// phases is how many places a letter can take within a pixel.
const phases = 4

type letter struct {
	char    rune
	phase   int
	size    float64
	upright bool
}

// Letters yields a text's sprites and their origins. The baseline is put on a whole pixel, to be sharp.
func Letters(t shape.Text, ratio float64) iter.Seq2[Sprite, image.Point] {
	offset := shape.Pt(-float64(t.Anchor)*shape.TextWidth(t.Text, t.Size), shape.Baseline*t.Size)
	forward := image.Pt(1, 0)
	if t.Upright {
		offset, forward = offset.Perp().Mul(-1), image.Pt(0, -1)
	}
	start := Round(t.At.Add(offset), ratio)
	size := max(1, math.Round(8*t.Size*ratio)/8)
	return func(yield func(Sprite, image.Point) bool) {
		along := 0.0
		for _, char := range t.Text {
			place := int(phases*along + 0.5)
			if char != ' ' && !yield(letter{shape.StandIn(char), place % phases, size, t.Upright}, start.Add(forward.Mul(place/phases))) {
				return
			}
			along += shape.TextWidth(string(char), t.Size*ratio)
		}
	}
}

func (l letter) Render() *image.RGBA {
	face, _ := opentype.NewFace(shape.Font(), &opentype.FaceOptions{Size: l.size, DPI: 72}) // it never fails
	box, mask, corner, _, _ := face.Glyph(fixed.Point26_6{X: fixed.I(l.phase) / phases}, l.char)
	coverage, drawn := mask.(*image.Alpha)
	if !drawn || box.Empty() {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	bounds := box
	if l.upright {
		bounds = image.Rect(box.Min.Y, -box.Max.X, box.Max.Y, -box.Min.X)
	}
	sprite := image.NewRGBA(bounds)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			at := image.Pt(x, y)
			a := coverage.AlphaAt(corner.X+x-box.Min.X, corner.Y+y-box.Min.Y).A
			if l.upright {
				at = image.Pt(y, -x-1)
			}
			sprite.SetRGBA(at.X, at.Y, color.RGBA{R: a, A: a})
		}
	}
	return sprite
}
