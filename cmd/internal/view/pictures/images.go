package pictures

import (
	"image/color"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// An album is what the figure needs to know of all the pictures. It is worked out once for a table.
type album struct {
	darkest float64           // A cell with this value is solid ink.
	byClass map[int][]int     // These are the points of each label, in order.
	average map[int][]float64 // This is each label's mean training picture. It is nil if the label has none.
}

func albumOf(l *lab.Lab) *album {
	return lab.Recall(l, l.Split().Training, func() *album {
		a := &album{byClass: map[int][]int{}, average: map[int][]float64{}}
		points, split, counts := l.Setup().Points, l.Split(), map[int]int{}
		for i, point := range points {
			a.darkest = max(a.darkest, cells.Largest(point.X))
			a.byClass[point.Label] = append(a.byClass[point.Label], i)
		}
		for i := range split.Training.Len() {
			counts[split.Training.Label(i)]++
		}
		for i := range split.Training.Len() {
			point := points[split.Point(i)]
			a.average[point.Label] = addTo(a.average[point.Label], 1/float64(counts[point.Label]), point.X)
		}
		return a
	})
}

// addTo adds a multiple of some values to a sum, which may be nil at first.
func addTo(sum []float64, times float64, values []float64) []float64 {
	if sum == nil {
		sum = make([]float64, len(values))
	}
	for j, value := range values {
		sum[j] += times * value
	}
	return sum
}

// floats returns numbers in a range that can be shaded.
func floats(numbers []sim.Number) []float64 {
	values := make([]float64, len(numbers))
	for j, number := range numbers {
		values[j] = scene.Bounded(number.Float())
	}
	return values
}

// ink returns a picture in one colour, shaded on the scale of all the pictures.
func ink(c *scene.Canvas, values []float64, colour color.NRGBA) cells.Image {
	return cells.Ink(c.Theme, c.Setup.Grid, values, albumOf(c.Lab).darkest, colour)
}

// signed returns values in the colours of the two classes, shaded on a scale of their own.
func signed(c *scene.Canvas, values []float64) cells.Image {
	return cells.Signed(c.Theme, c.Setup.Grid, values, cells.Largest(values))
}

// keptImages bounds the images that are kept of examples. It is more than any screen shows.
const keptImages = 1000

// imageOf returns a point in plain ink. It gives the same image in every frame, so that the stage can keep its texture.
func imageOf(c *scene.Canvas, point int) cells.Image {
	type key struct {
		examples *sim.Space
		ink      color.NRGBA
	}
	images := lab.Recall(c.Lab, key{c.Lab.Split().Training, c.Ink}, func() map[int]cells.Image { return map[int]cells.Image{} })
	if len(images) > keptImages {
		clear(images)
	}
	if _, made := images[point]; !made {
		images[point] = ink(c, c.Setup.Points[point].X, c.Ink)
	}
	return images[point]
}

// drawGlyph draws a class's mark at the size of a letter.
func drawGlyph(c *scene.Canvas, at shape.Point, label int) {
	colour, glyph := c.Theme.Class(label)
	c.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph, Radius: 0.33 * c.TextSize(), Color: colour})
}

// outline returns a line round a box, with round corners.
func outline(box shape.Rect, width float64, colour color.NRGBA) shape.Stroke {
	return shape.Line(width, colour, shape.Closed(box.Rounded(min(4, box.Width()/4, box.Height()/4)))...)
}
