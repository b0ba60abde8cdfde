package pad

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// scripts has four model-written ways to write each digit. A way is strokes with "|" between them. A stroke is points
// "x,y" in a box of 100 × 100, y downwards, through which the pen curves. A point given twice is a corner.
// The first two ways of each digit were used to tune the constants, and the last two only to measure.
var scripts = [10][4]string{
	{
		"50,0 24,18 18,52 28,88 52,100 76,82 82,46 72,12 50,0",
		"58,2 32,10 24,50 32,92 54,98 72,72 74,30 60,4 42,8",
		"46,0 16,24 12,62 34,98 66,96 88,60 80,20 54,2",
		"62,6 44,0 28,28 26,72 44,100 66,86 76,44 68,12 54,0",
	}, {
		"50,0 50,50 50,100",
		"32,24 56,0 56,0 55,50 54,100",
		"54,0 51,40 47,100",
		"34,18 52,0 52,0 52,100 | 30,100 74,100",
	}, {
		"22,22 38,2 64,4 74,28 54,62 20,100 20,100 82,100",
		"26,14 50,0 70,16 60,56 34,94 20,90 32,78 56,92 84,98",
		"20,12 48,0 72,14 66,44 40,74 22,98 22,98 52,95 80,96",
		"28,28 32,6 56,0 68,24 56,58 26,92 26,92 46,100 84,92",
	}, {
		"22,12 48,0 72,14 66,38 42,48 42,48 72,58 78,82 52,100 20,90",
		"24,0 74,0 74,0 44,40 44,40 70,48 78,76 54,100 22,92",
		"26,18 42,2 66,4 70,26 48,46 48,46 70,54 76,78 60,98 36,98 22,82",
		"28,4 58,0 72,18 56,40 36,46 36,46 62,48 80,70 64,94 26,100",
	}, {
		"58,0 16,66 16,66 86,66 | 64,30 62,100",
		"26,0 20,54 20,54 80,54 | 68,0 66,100",
		"64,100 64,0 64,0 14,68 14,68 86,68",
		"44,0 28,34 18,62 18,62 50,62 84,58 | 66,22 58,100",
	}, {
		"76,0 30,0 30,0 26,44 26,44 56,38 78,62 64,94 22,94",
		"32,2 28,46 28,46 58,42 74,68 54,100 24,90 | 32,2 80,0",
		"78,2 34,4 34,4 24,40 24,40 60,44 76,72 56,98 26,98",
		"30,0 28,50 28,50 50,38 74,50 76,82 48,100 20,84 | 30,0 74,2",
	}, {
		"66,0 36,24 22,64 34,96 64,96 78,72 58,52 24,66",
		"72,8 50,0 28,28 24,74 48,100 74,82 68,54 44,52 26,70",
		"56,0 32,36 26,78 48,100 74,88 74,62 50,60 34,86",
		"74,2 42,12 22,52 28,90 56,100 78,76 62,48 24,56",
	}, {
		"18,0 80,0 80,0 58,50 40,100",
		"20,2 76,0 76,0 44,100 | 32,52 82,50",
		"20,16 22,2 22,2 80,2 80,2 60,44 48,100",
		"22,4 50,4 74,0 74,0 62,48 42,100 | 30,50 84,46",
	}, {
		"70,12 48,0 28,16 40,40 66,60 74,84 50,100 26,84 36,60 62,38 70,12",
		"50,0 28,12 30,36 50,46 70,36 72,12 50,0 | 50,46 24,60 24,88 50,100 76,88 76,60 50,46",
		"66,6 40,2 26,22 48,46 70,72 58,98 32,96 28,72 52,44 76,12",
		"50,48 30,28 36,4 62,2 72,24 50,48 24,70 32,96 64,98 78,74 50,48",
	}, {
		"74,14 50,0 26,16 28,42 54,46 74,20 74,20 74,64 60,96 26,94",
		"72,8 44,0 24,22 38,46 62,38 74,8 74,8 70,56 66,100",
		"70,24 56,2 30,8 26,36 50,48 72,30 72,30 76,68 56,100 24,86",
		"72,30 44,44 22,26 40,2 68,6 76,36 66,72 44,100",
	},
}

// scribble returns a script's strokes as a hand might draw them: from 35% to 90% of the pad's height, a quarter narrower
// or wider, anywhere on the pad, slanting from 11° to the left to 17° to the right, with each point out of place and a tremor.
func scribble(script string, r *rand.Rand) (strokes []Stroke) {
	between := func(low, high float64) float64 { return low + (high-low)*r.Float64() }
	noise := func(size float64) shape.Point { return shape.Pt(r.NormFloat64(), r.NormFloat64()).Mul(size) }
	height, width, slant := between(0.35, 0.9), between(0.75, 1.25), between(-0.2, 0.3)
	centre := shape.Pt(0.5+between(-0.5, 0.5)*(0.9-height), 0.5+between(-0.5, 0.5)*(0.9-height))
	moved := map[string]shape.Point{} // Strokes that meet at a point still meet.
	for text := range strings.SplitSeq(script, "|") {
		var knots []shape.Point
		for _, pair := range strings.Fields(text) {
			if _, known := moved[pair]; !known {
				across, down, _ := strings.Cut(pair, ",")
				x, _ := strconv.ParseFloat(across, 64)
				y, _ := strconv.ParseFloat(down, 64)
				p := shape.Pt(x/100-0.5, y/100-0.5).Add(noise(0.03))
				moved[pair] = centre.Add(shape.Pt(p.X*width-slant*p.Y, p.Y).Mul(height))
			}
			knots = append(knots, moved[pair])
		}
		path := curve(knots)
		for i := range path {
			path[i] = path[i].Add(noise(0.004))
		}
		strokes = append(strokes, Stroke{Path: path})
	}
	return strokes
}

// curve returns points on the Catmull–Rom spline through some knots.
func curve(knots []shape.Point) (path []shape.Point) {
	knot := func(i int) shape.Point { return knots[min(len(knots)-1, max(0, i))] }
	for i := range len(knots) - 1 {
		a, b, c, d := knot(i-1), knot(i), knot(i+1), knot(i+2)
		for t := 0.0; t < 1 && b != c; t += 0.125 {
			square, cube := t*t, t*t*t
			path = append(path, a.Mul(2*square-cube-t).Add(b.Mul(3*cube-5*square+2)).Add(c.Mul(4*square-3*cube+t)).Add(d.Mul(cube-square)).Mul(0.5))
		}
	}
	return append(path, knot(len(knots)))
}
