package pictures

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view/strip"
	"example.com/perceptron/sim"
)

// These are widths, in type sizes.
const (
	nameWidth  = 5.2
	arrowWidth = 2.2
	usualTile  = 3.4
)

// A band is the part of the figure that shows a page of one class's examples.
type band struct {
	*scene.Figure
	label  int
	points []int // These are all the class's points.
	wrong  func(point int) bool
}

// DrawExamples draws a page of each class's pictures in a part of a figure's area, and lists them
// among its Spots. It draws nothing in an area with no height.
func DrawExamples(f *scene.Figure, area shape.Rect) {
	if area.Height() <= 0 || len(f.Setup.Points) == 0 {
		return
	}
	a, wrong, size := albumOf(f.Lab), strip.Misclassified(f), f.TextSize()
	half := area.Height() / 2
	most := max(len(a.byClass[1]), len(a.byClass[-1]))
	tiles := area.Trim(nameWidth*size, 0, 0, half)
	columns, rows := layOut(f, tiles, most)
	paged := columns*rows < most && !f.Exported
	if paged {
		tiles = tiles.Trim(arrowWidth*size, 0, arrowWidth*size, 0)
		columns, rows = layOut(f, tiles, most)
	}
	f.Pages.Size = columns * rows
	switch {
	case f.Lab.Chosen() >= 0 && (f.Step == nil || f.Lab.JustChosen() >= 0):
		f.Pages.Follow(f.Lab.Chosen(), f.Setup.Points)
	case f.Step != nil && !f.Lab.Playing():
		f.Pages.Follow(f.Split.Point(f.Step.Example), f.Setup.Points)
	}
	for k, label := range []int{1, -1} {
		b := band{f, label, a.byClass[label], wrong}
		down := float64(k) * half
		box := tiles.Trim(0, down, 0, -down)
		from, to := f.Pages.Range(label, len(b.points))
		b.drawName(shape.Box(area.Min.X, box.Min.Y, (nameWidth-0.3)*size, half), from, to)
		b.drawTiles(box, columns, rows, b.points[from:to])
		if paged {
			b.drawArrow(shape.Box(box.Min.X-arrowWidth*size, box.Min.Y, arrowWidth*size, half), -1, b.points[:from])
			b.drawArrow(shape.Box(box.Max.X, box.Min.Y, arrowWidth*size, half), 1, b.points[to:])
		}
	}
	if slices.ContainsFunc(a.byClass[1], wrong) || slices.ContainsFunc(a.byClass[-1], wrong) {
		f.Captions = append(f.Captions, f.T("pictures.wrong"))
	}
	if f.Split.Test.Len() > 0 {
		f.Captions = append(f.Captions, f.T("pictures.held"))
	}
}

// layOut returns the columns and the rows of the largest tiles of which a box holds so many. If those
// would be too small for a finger, it fills the box with tiles of about the usual size.
func layOut(f *scene.Figure, box shape.Rect, count int) (columns, rows int) {
	aspect := min(2.5, max(0.7, float64(f.Setup.Grid.Width)/float64(f.Setup.Grid.Height)))
	for rows = 1; ; rows++ {
		height := box.Height() / float64(rows)
		columns = max(1, int(box.Width()/(height*aspect)))
		squeezed := box.Width() / float64((count+rows-1)/rows)
		if squeezed >= min(height*aspect, 0.8*usualTile*f.TextSize()*aspect) {
			return max(columns, (count+rows-1)/rows), rows
		}
		if box.Height()/float64(rows+1) < 0.9*usualTile*f.TextSize() {
			return max(columns, int(box.Width()/(1.2*usualTile*f.TextSize()*aspect))), rows
		}
	}
}

func (b band) drawName(box shape.Rect, from, to int) {
	size, at := b.TextSize(), shape.Pt(box.Min.X, box.Centre().Y)
	if to-from < len(b.points) {
		at.Y -= 0.6 * size
		text := b.T("control.range", "from", from+1, "to", to, "total", len(b.points))
		if shape.TextWidth(text, leastType*b.Zoom) > box.Width() {
			text = b.Count(from+1) + "–" + b.Count(to)
		}
		b.Write(at.Add(shape.Pt(0, 1.25*size)), text, size-2, box.Width(), b.Faint, shape.Start)
	}
	drawGlyph(&b.Canvas, at.Add(shape.Pt(0.4*size, 0)), b.label)
	width := box.Width() - 1.1*size
	b.Write(at.Add(shape.Pt(1.1*size, 0)), shape.Shorten(b.ShortClass(b.label), 0.75*size, width), size, width, b.Ink, shape.Start)
}

func (b band) drawTiles(box shape.Rect, columns, rows int, points []int) {
	layout := sim.Grid{Width: columns, Height: rows}
	frames := make([]shape.Shape, 0, len(points))
	for k, point := range points {
		tile := cells.Cell(layout, box, k%columns, k/columns)
		picture := cells.Fit(b.Setup.Grid, tile.Inset(min(7*b.Zoom, 0.13*tile.Height(), 0.13*tile.Width())))
		b.Add(imageOf(&b.Canvas, point).In(picture))
		frames = append(frames, b.framesOf(point, picture)...)
		b.Spots = append(b.Spots, scene.Spot{Point: point, At: tile.Centre(), Box: tile})
	}
	b.Add(frames...) // The stage paints shapes of one kind together if they follow each other.
}

// framesOf returns a frame that tells how the picture is classified and, if the picture is singled out, a second one round that.
func (b band) framesOf(point int, picture shape.Rect) []shape.Shape {
	frame := shape.Line(1, shape.Fade(b.Faint, 0.3), shape.Closed(picture.Inset(-2*b.Zoom).Corners())...)
	if b.wrong(point) {
		frame.Width, frame.Color = 2*b.Zoom, b.Mistake
	}
	if b.Split.Held != nil && b.Split.Held[point] {
		frame.Color.A = 255
		frame = frame.Dashed(4 * b.Zoom)
	}
	ring := outline(picture.Inset(-5.5*b.Zoom), 2.5*b.Zoom, b.Ink)
	switch {
	case point == b.Chosen, b.Chosen < 0 && b.Step != nil && point == b.Split.Point(b.Step.Example):
	case point == b.Picked, point == b.Lab.Chosen():
		ring.Width, ring.Color = 1.5*b.Zoom, b.Faint
	case slices.ContainsFunc(b.Evidence, func(example int) bool { return b.Split.Point(example) == point }):
		ring.Color = b.Proof
	default:
		return []shape.Shape{frame}
	}
	return []shape.Shape{frame, ring}
}

// drawArrow draws the button that turns a page towards some points. A red dot says that one of them is misclassified.
func (b band) drawArrow(box shape.Rect, way int, beyond []int) {
	size, colour := b.TextSize(), shape.Fade(b.Faint, 0.3)
	if len(beyond) > 0 {
		colour = b.Ink
		b.Add(shape.Polygon(shape.Fade(b.Faint, 0.1), box.Inset(0.2*size).Rounded(0.4*size)...))
	}
	b.Pages.Buttons = append(b.Pages.Buttons, scene.PageButton{Box: box, Label: b.label, Way: way})
	tip := box.Centre().Add(shape.Pt(0.2*size*float64(way), 0))
	back := tip.Add(shape.Pt(-0.4*size*float64(way), 0))
	b.Add(shape.Line(1.8*b.Zoom, colour, back.Add(shape.Pt(0, -0.4*size)), tip, back.Add(shape.Pt(0, 0.4*size))))
	if slices.ContainsFunc(beyond, b.wrong) {
		b.Add(shape.Marks{At: []shape.Point{box.Centre().Add(shape.Pt(0, -0.85*size))}, Glyph: shape.Disc, Radius: 0.2 * size, Color: b.Mistake})
	}
}
