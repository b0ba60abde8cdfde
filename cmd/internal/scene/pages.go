package scene

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
)

// Pages says which part of each class a figure shows, if it shows the examples one by one. It lasts from one drawing to the next.
type Pages struct {
	Size    int          // The view sets how many examples a page holds. It is 0 if the figure has no pages.
	Buttons []PageButton // The view lists here the buttons that it draws.

	rank     [2]int // For each class, the page that holds the example with this rank is on show.
	followed int    // This is 1 more than the point that the pages last went to.
}

// A PageButton turns the pages of one class.
type PageButton struct {
	Box        shape.Rect
	Label, Way int // Each is +1 or −1.
}

// Follow goes to the page that holds a point. After that the user may turn away, until there is another point to follow.
func (p *Pages) Follow(point int, points []sim.Example) {
	if p.followed == point+1 {
		return
	}
	label, rank := points[point].Label, 0
	for _, earlier := range points[:point] {
		if earlier.Label == label {
			rank++
		}
	}
	p.followed, p.rank[(1-label)/2] = point+1, rank
}

// Range returns the ranks that are on show, of a class that has so many examples.
func (p *Pages) Range(label, count int) (from, to int) {
	rank := &p.rank[(1-label)/2]
	*rank = max(0, min(*rank, count-1))
	from = *rank / p.Size * p.Size
	return from, min(count, from+p.Size)
}

// Pages returns the pages of the last drawing's figure.
func (s *Scene) Pages() *Pages { return &s.pages }

// Turn presses the button with an index.
func (p *Pages) Turn(button int) {
	if button < len(p.Buttons) {
		p.rank[(1-p.Buttons[button].Label)/2] += p.Buttons[button].Way * p.Size
	}
}
