package lab

import (
	"slices"

	"example.com/perceptron/sim"
)

// pointList is the points in chunks that are never changed. An edit copies one
// chunk, so a thousand remembered edits of a large table share nearly all of it.
type pointList struct{ chunks [][]sim.Example }

const chunkSize = 512

func newPointList(points []sim.Example) *pointList {
	return &pointList{slices.Collect(slices.Chunk(points, chunkSize))}
}

func (p *pointList) flat() []sim.Example { return slices.Concat(p.chunks...) }

// splice returns the list with so many points (0 or 1) removed at an index, and
// others put there.
func (p *pointList) splice(index, remove int, insert ...sim.Example) *pointList {
	chunks, c := slices.Clone(p.chunks), 0
	if len(chunks) == 0 {
		chunks = append(chunks, nil)
	}
	for ; c < len(chunks)-1 && index >= len(chunks[c]); c++ {
		index -= len(chunks[c])
	}
	edited := slices.Concat(chunks[c][:index], insert, chunks[c][index+remove:])
	return &pointList{slices.Replace(chunks, c, c+1, slices.Collect(slices.Chunk(edited, chunkSize))...)}
}
