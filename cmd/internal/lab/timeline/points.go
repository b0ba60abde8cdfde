package timeline

import (
	"slices"

	"example.com/perceptron/sim"
)

// Points is a list of points in chunks that never change. An edit copies one
// chunk, so a thousand remembered edits of a large table share nearly all of it.
type Points struct{ chunks [][]sim.Example }

const chunkSize = 512

// NewPoints returns the list of these points, which the caller must not change.
func NewPoints(points []sim.Example) *Points {
	return &Points{slices.Collect(slices.Chunk(points, chunkSize))}
}

func (p *Points) flat() []sim.Example { return slices.Concat(p.chunks...) }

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
