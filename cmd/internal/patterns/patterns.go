// Package patterns compares what the two classes show to a window, place by place.
package patterns

import (
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
)

// Counts holds a number of training pictures for each class.
type Counts struct{ Positive, Negative int }

// Of returns the count of the class with a label.
func (c Counts) Of(label int) int {
	if label > 0 {
		return c.Positive
	}
	return c.Negative
}

func (c *Counts) add(label int) {
	if label > 0 {
		c.Positive++
	} else {
		c.Negative++
	}
}

// A Pattern is a detector, and how many pictures fire it.
type Pattern struct {
	sim.Detector
	Counts
	Feature int
}

// A Place is one position of the window, with all that the training pictures show there.
type Place struct {
	Column, Row int // The window's top left cell is here, counted from 0.
	Patterns    []Pattern
	Same        bool   // Both classes have pictures, and each pattern is shown by the same share of either.
	Only        Counts // So many patterns are shown by that class alone.
}

// A Census holds every place of a window, row by row.
type Census struct {
	Places        []Place
	Across, Down  int // There are so many places in each direction.
	Width, Height int // This is the window, cut to the grid.
	Pictures      Counts
	Different     int // At so many places the classes are not the Same.
	MostPatterns  int // No place has more.
}

// Count takes the census of examples that are seen through a window.
func Count(examples *sim.Space) *Census {
	detectors := examples.Detectors()
	last := detectors[len(detectors)-1]
	c := &Census{Across: last.Column + 1, Down: last.Row + 1, Width: last.Width, Height: last.Height}
	fired := make([]Counts, len(detectors))
	for i := range examples.Len() {
		c.Pictures.add(examples.Label(i))
		for j, output := range examples.Features(i) {
			if output != 0 {
				fired[j].add(examples.Label(i))
			}
		}
	}
	c.Places = make([]Place, c.Across*c.Down)
	for j, d := range detectors {
		p := &c.Places[d.Row*c.Across+d.Column]
		p.Column, p.Row, p.Patterns = d.Column, d.Row, append(p.Patterns, Pattern{d, fired[j], j})
	}
	for k := range c.Places {
		p := &c.Places[k]
		p.compare(c.Pictures)
		if !p.Same {
			c.Different++
		}
		c.MostPatterns = max(c.MostPatterns, len(p.Patterns))
	}
	return c
}

func (p *Place) compare(pictures Counts) {
	p.Same = pictures.Positive > 0 && pictures.Negative > 0
	for _, pattern := range p.Patterns {
		p.Same = p.Same && pattern.Positive*pictures.Negative == pattern.Negative*pictures.Positive
		switch {
		case pattern.Positive > 0 && pattern.Negative == 0:
			p.Only.Positive++
		case pattern.Negative > 0 && pattern.Positive == 0:
			p.Only.Negative++
		}
	}
}

// Recall counts examples only once, however often they are drawn or described.
func Recall(l *lab.Lab, examples *sim.Space) *Census {
	return lab.Recall(l, examples, func() *Census { return Count(examples) })
}

// Of returns the census of a lab that has a window.
func Of(l *lab.Lab) *Census { return Recall(l, l.Split().Training) }

// At returns the place that is nearest to a column and a row, as scenario.View holds them.
func (c *Census) At(place [2]int) Place {
	return c.Places[min(c.Down-1, max(0, place[1]))*c.Across+min(c.Across-1, max(0, place[0]))]
}

// Whole reports whether the window covers the whole picture.
func (c *Census) Whole() bool { return len(c.Places) == 1 }
