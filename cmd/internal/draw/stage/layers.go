package stage

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/shape"
)

const (
	// A layer costs a pass over the screen, which fewer marks than this do not repay.
	leastInLayer = 1500
	// Fewer marks than this are painted afresh and not tracked.
	leastTracked = 200
	mostLayers   = 6
)

// marksKey is the identity of a Marks. Its pointer keeps the slice alive, so the address is not reused.
type marksKey struct {
	first      *shape.Point
	count      int
	glyph      shape.Glyph
	radius     float64
	color, rim color.NRGBA
}

// layers keeps images of the crowds of marks that last from one frame to the next.
type layers struct {
	bounds      image.Rectangle
	ratio       float64
	frame       int
	born, alive map[marksKey]int // the frame that first showed each: of the last frame, and of this one
	kept        []*layer
}

type layer struct {
	keys  []marksKey
	image *ebiten.Image
	used  int
}

func (l *layers) begin(bounds image.Rectangle, ratio float64) {
	l.frame++
	l.born, l.alive = l.alive, map[marksKey]int{}
	if bounds != l.bounds || ratio != l.ratio {
		l.bounds, l.ratio, l.born = bounds, ratio, nil
	}
}

func (l *layers) end() {
	l.kept = slices.DeleteFunc(l.kept, func(kept *layer) bool {
		if kept.used != l.frame {
			kept.image.Deallocate()
		}
		return kept.used != l.frame
	})
}

// lasting returns the leading crowds of shapes that first showed together in an
// earlier frame. Those are likely to go together too, so they share a layer.
func (l *layers) lasting(shapes []shape.Shape) (keys []marksKey, count int) {
	for _, s := range shapes {
		m, ok := s.(shape.Marks)
		if !ok || len(m.At) < leastTracked {
			break
		}
		key := marksKey{&m.At[0], len(m.At), m.Glyph, m.Radius, m.Color, m.Rim}
		born, seen := l.born[key]
		if !seen {
			l.alive[key] = l.frame
			break
		}
		l.alive[key] = born
		if len(keys) > 0 && born != l.born[keys[0]] {
			break
		}
		keys, count = append(keys, key), count+len(m.At)
	}
	return keys, count
}

// layered paints as many of the leading shapes as it can from a layer, and returns how many.
func (p *painter) layered(shapes []shape.Shape) int {
	l := &p.layers
	keys, count := l.lasting(shapes)
	if count < leastInLayer {
		return 0
	}
	p.flush()
	i := slices.IndexFunc(l.kept, func(kept *layer) bool { return slices.Equal(kept.keys, keys) })
	if i < 0 {
		if i = len(l.kept); i == mostLayers {
			return 0
		}
		screen := p.target
		p.target = ebiten.NewImageWithOptions(l.bounds, &ebiten.NewImageOptions{Unmanaged: true})
		l.kept = append(l.kept, &layer{keys: keys, image: p.target})
		for _, s := range shapes[:len(keys)] {
			p.marks(s.(shape.Marks))
		}
		p.flush()
		p.target = screen
	}
	l.kept[i].used = l.frame
	p.target.DrawImage(l.kept[i].image, nil)
	return len(keys)
}
