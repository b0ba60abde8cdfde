package scene

import (
	"image/color"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
)

// GateShapes draws an activation function's curve in a box, and its mark if it has one.
func GateShapes(g *explain.Gate, box shape.Rect, thickness float64, ink, mark color.NRGBA) []shape.Shape {
	at := func(place []float64) shape.Point {
		return box.Min.Add(shape.Pt(place[0]*box.Width(), place[1]*box.Height()))
	}
	var curve []shape.Point
	for _, place := range g.Curve {
		curve = append(curve, at(place[:]))
	}
	shapes := []shape.Shape{shape.Line(thickness, ink, curve...)}
	if g.Mark != nil {
		shapes = append(shapes, shape.Marks{At: []shape.Point{at(g.Mark)}, Glyph: shape.Disc, Radius: 0.17 * box.Width(), Color: mark})
	}
	return shapes
}
