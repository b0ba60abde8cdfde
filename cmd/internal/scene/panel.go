package scene

import "example.com/perceptron/cmd/internal/shape"

// panelCache holds what the views need not work out for every frame.
type panelCache struct{}

// drawPanel draws the view that is open, and returns the area left to the plot.
func (s *Scene) drawPanel(_ *canvas, plot, _ shape.Rect) shape.Rect { return plot }
