package scene

import (
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/sim"
)

// A Pane is a picture that a Figure has drawn with the window on it. The window can be moved there.
type Pane struct {
	Point int
	Grid  sim.Grid
	Box   shape.Rect
}

// Cells converts a place on the screen to columns and rows, counted from the picture's top left corner.
func (p Pane) Cells(at shape.Point) shape.Point {
	return at.Sub(p.Box.Min).Mul(float64(p.Grid.Width) / p.Box.Width())
}

// PaneAt returns the pane of the last drawing that is at a place, or nil.
func (s *Scene) PaneAt(at shape.Point) *Pane {
	if s.figure == nil {
		return nil
	}
	for _, pane := range s.figure.Panes {
		if pane.Box.Contains(at) {
			return &pane
		}
	}
	return nil
}
