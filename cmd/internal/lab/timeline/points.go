package timeline

import (
	"slices"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Points is a list of points in chunks that never change. An edit copies one
// chunk, so a thousand remembered edits of a large table share nearly all of it.
type Points struct{ chunks [][]sim.Example }

const chunkSize = 512

// NewPoints returns the list of these points, which the caller must not change.
func NewPoints(points []sim.Example) *Points {
	return &Points{slices.Collect(slices.Chunk(points, chunkSize))}
}

// Flat returns the points as one new list.
func (p *Points) Flat() []sim.Example { return slices.Concat(p.chunks...) }

// Change returns the list after some changes, or ErrFalsePast if one of them does not fit it.
func (p *Points) Change(changes ...scenario.PointChange) (*Points, error) {
	for _, c := range changes {
		if !p.has(c.Index, c.Old) {
			return nil, ErrFalsePast
		}
		if c.Old != nil {
			p = p.Splice(c.Index, 1)
		}
		if c.New != nil {
			p = p.Splice(c.Index, 0, *c.New)
		}
	}
	return p, nil
}

// has reports whether a point is at an index or, given nil, whether one can be put there.
func (p *Points) has(index int, point *sim.Example) bool {
	if index < 0 {
		return false
	}
	for _, chunk := range p.chunks {
		if index < len(chunk) {
			return point == nil || SamePoint(chunk[index], *point)
		}
		index -= len(chunk)
	}
	return index == 0 && point == nil
}

// SamePoint reports whether two points have the same values and label.
func SamePoint(a, b sim.Example) bool { return a.Label == b.Label && slices.Equal(a.X, b.X) }

// Splice returns the list with 0 or 1 points removed at an index, and others put there.
func (p *Points) Splice(index, remove int, insert ...sim.Example) *Points {
	chunks := slices.Clone(p.chunks)
	if len(chunks) == 0 {
		chunks = append(chunks, nil)
	}
	c := 0
	for ; c < len(chunks)-1 && index >= len(chunks[c]); c++ {
		index -= len(chunks[c])
	}
	edited := slices.Concat(chunks[c][:index], insert, chunks[c][index+remove:])
	return &Points{slices.Replace(chunks, c, c+1, NewPoints(edited).chunks...)}
}
