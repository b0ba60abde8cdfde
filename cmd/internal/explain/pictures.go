package explain

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// HasPictures reports whether the examples are shown as pictures. A grid of one cell or two still has its number line or its plane.
func (n Notation) HasPictures() bool { return n.Setup.Grid.Cells() > 2 }

// T is Locale.T. Where the examples are pictures it prefers the text "ID.picture", which says the same of pictures as ID does of points.
// Under a rule with a slope it first prefers "ID.slope", where ID is true only of the perceptron.
func (n Notation) T(id string, args ...any) string {
	if n.Setup.Rule.HasSlope() && n.Has(id+".slope") {
		id += ".slope"
	}
	if n.HasPictures() && n.Has(id+".picture") {
		id += ".picture"
	}
	return n.Locale.T(id, args...)
}

// markedClass writes a class's glyph and its name, with no article, so that it fits any sentence.
func (n Notation) markedClass(label int) string { return Glyph(label) + "\u00a0" + n.ShortClass(label) }

// scoreOf returns the score and the output of a point, held out or not. The output is 0 if the score is too large for float64.
func (n Notation) scoreOf(split scenario.Split, m learn.Model, point int) (score sim.Number, output int) {
	one, err := split.Training.Over(n.Setup.Points[point : point+1])
	if err != nil {
		return score, 0
	}
	score = m.Score(one, 0)
	if math.IsNaN(score.Float()) || math.IsInf(score.Float(), 0) {
		return score, 0
	}
	return score, m.Answers(one)(0)
}

// PictureScore says how a point's products and the bias add up to its score under a model of one unit, and what the output then is.
func (n Notation) PictureScore(split scenario.Split, m learn.Model, point int) (sum, outcome string) {
	score, output := n.scoreOf(split, m, point)
	if output == 0 {
		return n.T("pictures.too-large"), ""
	}
	weights := m.Units().Output
	products, _ := n.scoreOf(split, m.With(learn.Units{Output: sim.Weights{W: weights.W}}), point)
	return n.T("pictures.products", "sum", products),
		n.T("pictures.score", "sum", n.plusBias("Σ", n.BiasSymbol()), "score", score, "class", n.markedClass(output))
}

func (n Notation) spokenScore(l *lab.Lab, point int) string {
	score, output := n.scoreOf(l.Split(), cmp.Or(l.Result(), l.Model()), point)
	if output == 0 {
		return ""
	}
	return n.T("pictures.describe.score", "score", score, "class", n.markedClass(output))
}

// DescribePictures is the figure of pictures in words, for a screen reader.
func DescribePictures(l *lab.Lab) string {
	n, model := Of(l), cmp.Or(l.Result(), l.Model())
	grid := n.Setup.Grid
	texts := []string{n.T("pictures.describe", "width", grid.Width, "height", grid.Height), Classes(l)}
	if !n.Setup.Straight() {
		return join(append(texts, Status(l))...)
	}
	weights, _ := model.Units().Output.Floats()
	for _, extreme := range []struct {
		label  int
		weight float64
	}{{1, slices.Max(weights)}, {-1, slices.Min(weights)}} {
		if j := slices.Index(weights, extreme.weight); j >= 0 && extreme.weight*float64(extreme.label) > 0 {
			texts = append(texts, n.T("pictures.describe.weight", "class", n.Class(extreme.label), "weight", model.Units().Output.W[j], "row", j/grid.Width+1, "column", j%grid.Width+1))
		}
	}
	if point := l.JustChosen(); point >= 0 {
		texts = append(texts, n.T("pictures.describe.chosen", "point", point+1), n.spokenScore(l, point))
	}
	return join(append(texts, Status(l))...)
}

// spokenRows is the height of the tallest picture that is read out row by row.
const spokenRows = 10

// DescribePicture says of a point what class it has, whether it is held out, and where its ink is.
func DescribePicture(l *lab.Lab, point int) string {
	n, split := Of(l), l.Split()
	example, grid := n.Setup.Points[point], n.Setup.Grid
	texts := []string{n.T("pictures.describe.one", "point", point+1, "class", n.Class(example.Label))}
	if split.Held != nil && split.Held[point] {
		texts = append(texts, n.T("pictures.describe.held"))
	}
	texts = append(texts, n.spokenScore(l, point))
	half := slices.Max(example.X) / 2
	for row := 0; row < grid.Height && grid.Height <= spokenRows && half > 0; row++ {
		if runs := n.inkedColumns(example.X[row*grid.Width:][:grid.Width], half); runs != "" {
			texts = append(texts, n.T("pictures.describe.row", "row", row+1, "columns", runs))
		}
	}
	return join(texts...)
}

// inkedColumns lists the cells of a row that reach a level: "1–3, 5".
func (n Notation) inkedColumns(row []float64, level float64) string {
	var runs []string
	for from := 0; from < len(row); from++ {
		to := from
		for to < len(row) && row[to] >= level {
			to++
		}
		if to == from+1 {
			runs = append(runs, n.Count(to))
		} else if to > from {
			runs = append(runs, n.Count(from+1)+"–"+n.Count(to))
		}
		from = to
	}
	return strings.Join(runs, ", ")
}
