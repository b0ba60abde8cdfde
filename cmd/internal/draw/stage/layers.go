package stage

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/shape"
)

const (
	// leastInLayer is how many marks repay a layer, which costs a pass over the whole screen.
	leastInLayer = 1500
	// leastTracked is the size below which a Marks is not worth remembering.
	leastTracked = 200
)

// marksKey identifies a Marks. Its pointer keeps the slice alive, so the address is not reused.
type marksKey struct {
	first      *shape.Point
	count      int
	glyph      shape.Glyph
	radius     float64
	color, rim color.NRGBA
}

// layerKey identifies a layer: an image of marks that last from frame to frame.
type layerKey struct {
	marks  [4]marksKey // enough for two classes of training and test points
	bounds image.Rectangle
	ratio  float64
}

// A frame records what one painting of the screen used.
type frame struct {
	marks    map[marksKey]bool
	layers   map[layerKey]*ebiten.Image
	textures map[*color.NRGBA]*ebiten.Image // by the first cell of a Raster
}

// beginFrame frees the layers and the textures that the last frame had no use for.
func (p *painter) beginFrame() {
	for key, layer := range p.previous.layers {
		if p.current.layers[key] == nil {
			layer.Deallocate()
		}
	}
	for key, texture := range p.previous.textures {
		if p.current.textures[key] == nil {
			texture.Deallocate()
		}
	}
	p.previous = p.current
	p.current = frame{map[marksKey]bool{}, map[layerKey]*ebiten.Image{}, map[*color.NRGBA]*ebiten.Image{}}
}

// layered paints from a layer those leading shapes that are many marks and were
// in the previous frame too. It returns how many shapes it painted.
func (p *painter) layered(shapes []shape.Shape) (painted int) {
	key := layerKey{bounds: p.target.Bounds(), ratio: p.ratio}
	count := 0
	for i, s := range shapes[:min(len(shapes), len(key.marks))] {
		m, ok := s.(shape.Marks)
		if !ok || len(m.At) < leastTracked {
			break
		}
		marks := marksKey{&m.At[0], len(m.At), m.Glyph, m.Radius, m.Color, m.Rim}
		p.current.marks[marks] = true
		if !p.previous.marks[marks] {
			break
		}
		key.marks[i] = marks
		count += len(m.At)
		painted++
	}
	if count < leastInLayer {
		return 0
	}
	p.flush()
	layer := p.previous.layers[key]
	if layer == nil {
		screen := p.target
		layer = ebiten.NewImageWithOptions(key.bounds, &ebiten.NewImageOptions{Unmanaged: true})
		p.target = layer
		for _, s := range shapes[:painted] {
			p.marks(s.(shape.Marks))
		}
		p.flush()
		p.target = screen
	}
	p.current.layers[key] = layer
	p.target.DrawImage(layer, nil)
	return painted
}
