package window

import (
	"image/color"
	"slices"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
)

// A tiling lays pictures of one size out in rows.
type tiling struct {
	count, across int
	cell          float64 // This is the side of a cell.
}

// tile returns the tiling with the largest cells in which so many pictures fit a band.
func (s sight) tile(band shape.Rect, count int) (best tiling) {
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		cell := min((band.Width()/float64(across)-s.gap())/float64(s.Setup.Grid.Width), (band.Height()/float64(down)-s.gap())/float64(s.Setup.Grid.Height))
		if cell > best.cell {
			best = tiling{count, across, cell}
		}
	}
	return best
}

// gap leaves room for two rings round each picture.
func (s sight) gap() float64 { return 0.8 * s.size }

// mostPictures is as many of a class as are ever drawn.
const mostPictures = 18

// drawPictures gives each class a band. It draws as many training pictures as fit at a size at which the window can be seen.
func (s sight) drawPictures(area shape.Rect) {
	var bands [2]shape.Rect
	bands[0], bands[1] = cut(area, area.Height()/2)
	for k := 0; k < len(bands) && !s.Wordless; k++ {
		var heading shape.Rect
		heading, bands[k] = cut(bands[k], 1.3*s.size)
		s.drawClass(heading, labels[k])
	}
	t := s.tile(bands[0], min(mostPictures, max(s.census.Pictures.Positive, s.census.Pictures.Negative)))
	for count := t.count; count > 2 && t.cell < 0.42*s.size; count-- {
		t = s.tile(bands[0], count-1)
	}
	width, height := t.cell*float64(s.Setup.Grid.Width), t.cell*float64(s.Setup.Grid.Height)
	drawn, answers := 0, s.Model.Answers(s.Split.Training)
	for k, band := range bands {
		for i, example := range s.examples(labels[k], t.count) {
			box := shape.Box(band.Min.X+float64(i%t.across)*(width+s.gap())+s.gap()/2, band.Min.Y+float64(i/t.across)*(height+s.gap())+s.gap()/2, width, height)
			s.drawPicture(box, example, answers(example) != labels[k])
			drawn++
		}
	}
	if all := s.Split.Training.Len(); drawn < all {
		s.Captions = append(s.Captions, s.T("window.some-pictures", "shown", drawn, "pictures", all))
	}
}

func (s sight) drawClass(heading shape.Rect, label int) {
	colour, glyph := s.Theme.Class(label)
	at := shape.Pt(heading.Min.X+0.8*s.size, heading.Centre().Y)
	s.Add(shape.Marks{At: []shape.Point{at}, Glyph: glyph, Radius: 0.4 * s.size, Color: colour},
		shape.Text{At: at.Add(shape.Pt(0.8*s.size, 0)), Text: shape.Shorten(s.ShortClass(label), s.size, heading.Width()-2*s.size), Size: s.size, Color: s.Ink})
}

// examples returns the first so many of a class. The marked example takes the last one's place if it is not among them.
func (s sight) examples(label, most int) (list []int) {
	space := s.Split.Training
	for i := 0; i < space.Len() && len(list) < most; i++ {
		if space.Label(i) == label {
			list = append(list, i)
		}
	}
	if s.marked >= 0 && len(list) > 0 && space.Label(s.marked) == label && !slices.Contains(list, s.marked) {
		list[len(list)-1] = s.marked
	}
	return list
}

// drawPicture draws the cells that count as ink. They are faint outside the window.
func (s sight) drawPicture(box shape.Rect, example int, wrong bool) {
	grid, point := s.Setup.Grid, s.Split.Point(example)
	ink := make([]float64, grid.Cells())
	for j, value := range s.Setup.Points[point].X {
		column, row := j%grid.Width-s.place.Column, j/grid.Width-s.place.Row
		switch {
		case !s.Split.Training.Inked(value):
		case column >= 0 && column < s.census.Width && row >= 0 && row < s.census.Height:
			ink[j] = 1
		default:
			ink[j] = 0.35
		}
	}
	s.Add(cells.Ink(s.Theme, grid, ink, 1, s.Ink).Framed(s.Theme, box)...)
	if wrong && !s.Wordless {
		s.ring(box, 0.2*s.size, 1.5, s.Mistake)
	}
	if example == s.marked {
		s.ring(box, 0.38*s.size, 2.2, s.Example)
	}
	window := shape.Rect{
		Min: cells.Cell(grid, box, s.place.Column, s.place.Row).Min,
		Max: cells.Cell(grid, box, s.place.Column+s.census.Width, s.place.Row+s.census.Height).Min,
	}
	width := min(3, 1+box.Width()/float64(grid.Width)/8)
	s.ring(window, 0, width+1.5, s.Paper)
	s.ring(window, 0, width, s.Proof)
	s.Panes = append(s.Panes, scene.Pane{Point: point, Grid: grid, Box: box})
}

func (s sight) ring(box shape.Rect, gap, width float64, colour color.NRGBA) {
	s.Add(shape.Line(width*s.Zoom, colour, shape.Closed(box.Inset(-gap).Corners())...))
}
