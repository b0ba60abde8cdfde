package pictures

import (
	"math"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// These are the sizes of the words under a unit, in type sizes.
const (
	tileWordsHeight = 4.1
	tileWordsWidth  = 5.5
)

// A tile is a picture in the row of a network, with up to three lines under it.
type tile struct {
	term
	change string // This says what the step adds to a unit's weights.
}

// tilesOf returns the picture that the network is looking at, if there is one, and then the weights of each hidden unit.
// The units share a scale, so that a weak one looks weak.
func tilesOf(f *scene.Figure) (tiles []tile) {
	point, model, step := f.Chosen, f.Settled, (*learn.Step)(nil)
	if shown := shownStep(f); point < 0 && shown != nil {
		point, model = f.Split.Point(shown.Example), shown.From
		step = f.Update
	}
	var outputs []float64
	if point >= 0 {
		tiles = append(tiles, tile{term: pictureTerm(f, point, f.Example)})
		tiles[0].name = "x: " + tiles[0].name
		forward := model.Forward(f.Split.Training)(f.Setup.Points[point].X)
		posed := f.Chosen < 0 && f.Lab.Posed() != nil // The class is to work the outputs out.
		if !posed && math.Abs(forward.Score) <= math.MaxFloat64 {
			outputs, tiles[0].change = forward.Features, f.T("pictures.output", "output", f.Brief(forward.Output, 3))
		}
	}
	first, full := len(tiles), 0.0
	for k, unit := range f.Model.Units().Hidden {
		t := tile{term: term{values: floats(unit.W), ink: f.Positive, name: f.Feature(k)}}
		t.detail = f.Weight(k) + " = " + f.Brief(f.Settled.Units().Output.W[k].Float(), 3)
		if outputs != nil {
			t.name += " = " + f.Brief(outputs[k], 3)
		}
		if step != nil {
			t.change = f.Signed(step.Rate*step.Slope.Hidden[k].Delta) + " × x"
		}
		tiles, full = append(tiles, t), max(full, cells.Largest(t.values))
	}
	for k := first; k < len(tiles); k++ {
		tiles[k].full = full
	}
	return tiles
}

// tileLayout returns the columns and rows that give so many pictures, and their words, the most room in an area.
func tileLayout(f *scene.Figure, area shape.Rect, count int) (best sim.Grid) {
	size, aspect := f.TextSize(), float64(f.Setup.Grid.Width)/float64(f.Setup.Grid.Height)
	widest := math.Inf(-1)
	for rows := 1; rows <= 3; rows++ {
		columns := (count + rows - 1) / rows
		pitch := area.Width() / float64(columns)
		width := min(pitch-size, (area.Height()/float64(rows)-tileWordsHeight*size)*aspect) - 2*max(0, tileWordsWidth*size-pitch)
		if width > widest {
			best, widest = sim.Grid{Width: columns, Height: rows}, width
		}
	}
	return best
}

// drawNetwork draws each hidden unit's weights as a picture. The first place is kept for the example, so that the units stay put.
func drawNetwork(f *scene.Figure, area shape.Rect) {
	size, tiles, count := f.TextSize(), tilesOf(f), len(f.Setup.Hidden)+1
	layout := tileLayout(f, area, count)
	if len(tiles) < count {
		tiles = append([]tile{{term: term{name: "x"}}}, tiles...)
	}
	for i, t := range tiles {
		place := cells.Cell(layout, area, i%layout.Width, i/layout.Width)
		box := cells.Fit(f.Setup.Grid, place.Trim(size/2, 0, size/2, tileWordsHeight*size))
		f.Add(t.image(f).Framed(f.Theme, box)...)
		room := place.Width() - 0.7*size
		if i > 0 && shape.TextWidth(t.name, leastType) > room { // Part of a number would mislead.
			t.name = f.Feature(i - 1)
		}
		if i > 0 && shape.TextWidth(t.detail, leastType) > room {
			t.detail = ""
		}
		drawWords(f, t.term, box, place, room)
		colour := f.Correction
		if i == 0 {
			colour = f.Ink
		}
		if shape.TextWidth(t.change, leastType) <= room {
			f.Write(shape.Pt(box.Centre().X, box.Max.Y+3.3*size), t.change, size, room, colour, shape.Middle)
		}
	}
}
