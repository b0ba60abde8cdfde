package strip

import (
	"cmp"
	"image/color"
	"math"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/scene"
)

// Up to mostMarks points get a mark each. Of more, a histogram counts them all and sampledMarks are drawn.
const mostMarks, sampledMarks = 2000, 400

// A strip has the scores from left to right, with 0 in the middle, and a lane for each class.
type strip struct {
	*scene.Figure
	scores
	frame  shape.Rect
	lanes  [2]shape.Rect
	limit  float64   // is the score at the right end of a lane
	depths []float64 // say how far down its lane each point is, from 0 to 1
	stride int       // One point in so many has a mark.
	radius float64
}

// Draw draws a figure's score strip in a part of its area.
func Draw(f *scene.Figure, area shape.Rect) {
	s := newStrip(f, area)
	s.drawAxis(area, s.drawScore(area))
	if s.stride > 1 {
		s.drawHistogram()
		f.Captions = append(f.Captions, f.T("strip.sampled", "stride", s.stride))
	} else if len(s.of) > 0 {
		f.Captions = append(f.Captions, f.T("strip.key"))
	}
	if f.Split.Test.Len() > 0 {
		f.Captions = append(f.Captions, f.T("plot.held"))
	}
	f.Add(shape.Line(2.5*f.Zoom, f.Ink, shape.Pt(s.x(0), s.frame.Min.Y), shape.Pt(s.x(0), s.frame.Max.Y)))
	s.drawMargin()
	s.drawPoints()
	s.drawChosen()
}

func newStrip(f *scene.Figure, area shape.Rect) strip {
	s := strip{Figure: f, scores: shownScores(f), frame: area, stride: 1}
	size, heading := f.TextSize(), 0.0
	if !f.Wordless {
		s.frame = area.Trim(0, 0, 0, 1.7*size)
		heading = 1.4 * size
	}
	s.limit = max(s.reach(), scene.Bounded(f.Setup.Margin))
	if f.Update != nil {
		s.limit = max(s.limit, math.Abs(scene.Bounded(f.Update.Score.Float())))
	}
	s.limit = max(cmp.Or(s.limit, 1), 1/scene.MaxValue)
	marks := len(s.of)
	if marks > mostMarks {
		s.stride, marks = scene.Stride(marks, sampledMarks), sampledMarks
	}
	inner := s.frame.Trim(1.3*size, heading+0.8*size, 1.3*size, 0.8*size)
	s.lanes = [2]shape.Rect{inner.Trim(0, 0, 0, inner.Height()/2+0.5*size), inner.Trim(0, inner.Height()/2+0.5*size, 0, 0)}
	s.radius = min(7.5*f.Zoom, max(2.2, 0.11*math.Sqrt(inner.Width()*inner.Height()/float64(marks+1))))

	// Points keep their order from top to bottom, so that a change of the weights moves them only sideways.
	var above [2]int
	s.depths = make([]float64, len(s.of))
	for i, point := range f.Setup.Points {
		k := lane(point.Label)
		s.depths[i] = (float64(above[k]) + 0.5) / float64(s.counts[k])
		above[k]++
	}
	return s
}

func (s strip) x(score float64) float64 {
	return s.frame.Centre().X + score/s.limit*s.lanes[0].Width()/2
}

func (s strip) at(point int) shape.Point {
	box := s.lanes[lane(s.Setup.Points[point].Label)]
	return shape.Pt(s.x(s.of[point]), box.Min.Y+s.depths[point]*box.Height())
}

// drawScore writes the score of the user's point, or else of the step's, under the frame, where it covers no point.
// It returns the room that this takes.
func (s strip) drawScore(area shape.Rect) shape.Rect {
	point, colour := s.Picked, s.Ink
	if point < 0 && s.Chosen < 0 && s.Step != nil && s.Lab.Posed() == nil { // The class is to work a posed score out.
		point, colour = s.Split.Point(s.Step.Example), s.Example
	}
	if point < 0 || point == s.Chosen { // A chosen picture's score stands under its products.
		return shape.Rect{}
	}
	size, text := s.TextSize(), s.T("strip.point", "point", point+1, "score", scoreText(s.Notation, s.of[point]))
	width := min(area.Width(), shape.TextWidth(text, size))
	beside := (width+shape.TextWidth(s.T("strip.zero"), size))/2 + size // So far from the middle, it leaves the tick at 0 in sight.
	offset := min(max(math.Abs(s.at(point).X-s.x(0)), beside), (area.Width()-width)/2)
	at := shape.Pt(s.x(0)+math.Copysign(offset, s.of[point]), area.Max.Y-0.85*size)
	s.Write(at, text, size, width, colour, shape.Middle)
	return shape.Around(at, size/2).Trim(-width/2, 0, -width/2, 0)
}

// drawAxis tints and names the side of each output, and writes the ticks under the frame where the room is not taken.
func (s strip) drawAxis(area, taken shape.Rect) {
	frame, size, half := s.frame, s.TextSize(), s.frame.Width()/2
	for _, label := range []int{1, -1} {
		colour, _ := s.Theme.Class(label)
		side := shape.HalfPlane{Normal: shape.Pt(float64(label), 0), Offset: -float64(label) * s.x(0)}
		s.Add(shape.Polygon(shape.Fade(colour, 0.12), side.Clip(frame.Rounded(0.75*size))...))
		name := s.T("confusion.output", "glyph", explain.Glyph(label)) + " " + s.ShortClass(label)
		at := shape.Pt(s.x(0)+float64(label)*half/2, frame.Min.Y+size)
		s.Add(shape.Text{At: at, Text: shape.Shorten(name, size, half-size), Size: size, Color: s.Ink, Anchor: shape.Middle})
	}
	between := s.lanes[0].Max.Y/2 + s.lanes[1].Min.Y/2
	grid := shape.Line(1, shape.Fade(s.Faint, 0.16), shape.Pt(frame.Min.X, between), shape.Pt(frame.Max.X, between))
	spacing := max(4.6*size, shape.TextWidth(s.Digits(-s.limit, 1), size)+2*size)
	step := scene.RoundStep(spacing*s.limit/(s.lanes[0].Width()/2), 1, 2, 5)
	last := int(s.limit / step.Times(1))
	for k := -last; k <= last; k++ {
		x, text, colour := s.x(step.Times(k)), s.Full(step.Times(k)), s.Faint
		if k == 0 {
			text, colour = s.T("strip.zero"), s.Ink
		}
		grid.Lines = append(grid.Lines, []shape.Point{{X: x, Y: s.lanes[0].Min.Y - 0.3*size}, {X: x, Y: frame.Max.Y}})
		at, reach := shape.Pt(x, area.Max.Y-0.85*size), shape.TextWidth(text, size-1)/2
		if math.Abs(x-s.x(0))+reach <= half && !taken.Inset(-reach).Contains(at) {
			s.Add(shape.Text{At: at, Text: text, Size: size - 1, Color: colour, Anchor: shape.Middle})
		}
	}
	s.Add(grid)
}

// drawMargin marks in each lane the score that a point must pass to cause no update.
func (s strip) drawMargin() {
	margin := scene.Bounded(s.Setup.Margin)
	if margin == 0 {
		return
	}
	for k, box := range s.lanes {
		x := s.x(float64(1-2*k) * margin)
		s.Add(shape.Line(1.5*s.Zoom, s.Ink, shape.Pt(x, box.Min.Y), shape.Pt(x, box.Max.Y)).Dashed(6))
	}
	s.Captions = append(s.Captions, s.T("strip.margin", "margin", s.Setup.Margin))
}

// drawHistogram counts each class's scores in narrow columns. A column with any point in it can be seen.
func (s strip) drawHistogram() {
	width := 5 * s.Zoom
	middle := int(s.frame.Width()/2/width) + 1 // The columns meet at the score 0.
	counts := [2][]int{make([]int, 2*middle), make([]int, 2*middle)}
	tallest := 1
	for i, point := range s.Setup.Points {
		count := &counts[lane(point.Label)][middle+int(math.Floor((s.x(s.of[i])-s.x(0))/width))]
		*count++
		tallest = max(tallest, *count)
	}
	for k, box := range s.lanes {
		colour, _ := s.Theme.Class(1 - 2*k)
		columns := shape.Fill{Color: shape.Fade(colour, 0.35)}
		for column, count := range counts[k] {
			if count > 0 {
				height := max(3, box.Height()*float64(count)/float64(tallest))
				columns.Polygons = append(columns.Polygons, shape.Box(s.x(0)+float64(column-middle)*width, box.Max.Y-height, width, height).Corners())
			}
		}
		s.Add(columns)
	}
}

// drawPoints draws test points hollow, and rings the training points that are misclassified.
// Test pictures are ringed too, as their frames below the strip are red.
func (s strip) drawPoints() {
	var places [4][]shape.Point // test points by lane, and then training points
	wrong := shape.Marks{Glyph: shape.Ring, Radius: 1.75 * s.radius, Color: s.Mistake}
	misclassified := Misclassified(s.Figure)
	for i, point := range s.Setup.Points {
		kind, held := lane(point.Label), s.Split.Held != nil && s.Split.Held[i]
		if !held {
			kind += 2
		}
		if i%s.stride != 0 {
			continue
		}
		at := s.at(i)
		places[kind] = append(places[kind], at)
		s.Spots = append(s.Spots, scene.Spot{Point: i, At: at})
		ringed := misclassified(i)
		if s.Swinging() && s.of[i] != 0 { // The ring comes or goes as the point crosses the score 0.
			ringed = s.of[i]*float64(point.Label) < 0
		}
		if ringed && (!held || s.HasPictures()) {
			wrong.At = append(wrong.At, at)
		}
	}
	s.Add(wrong)
	for kind, at := range places {
		marks := shape.Marks{At: at, Radius: s.radius}
		marks.Color, marks.Glyph = s.Theme.Class(1 - 2*(kind%2))
		if kind < 2 {
			marks.Glyph += shape.HollowDisc
		}
		if s.radius > 3 {
			marks.Rim = s.Paper
		}
		s.Add(marks)
	}
}

// drawChosen rings the points of the proof, of the step and of the user's choice. An
// update's point trails an arrow from the score that it had before.
func (s strip) drawChosen() {
	radius := max(8*s.Zoom, 2.3*s.radius)
	ring := func(point int, colour color.NRGBA) {
		class, glyph := s.Theme.Class(s.Setup.Points[point].Label)
		if s.stride > 1 { // The point may not be in the sample.
			s.Add(shape.Marks{At: []shape.Point{s.at(point)}, Glyph: glyph, Radius: s.radius, Color: class})
		}
		s.Add(shape.Marks{At: []shape.Point{s.at(point)}, Glyph: shape.Ring, Radius: radius, Color: colour})
	}
	for _, example := range s.Evidence {
		ring(s.Split.Point(example), s.Proof)
	}
	if s.Update != nil && s.Chosen < 0 {
		to := s.at(s.Split.Point(s.Update.Example))
		from := shape.Pt(s.x(scene.Bounded(s.Update.Score.Float())), to.Y)
		if to.Sub(from).Len() > radius+4 {
			s.Add(shape.Arrow(from, to.Add(from.Sub(to).Unit().Mul(radius)), 2.5*s.Zoom, s.Correction)...)
		}
	}
	if s.Chosen >= 0 {
		ring(s.Chosen, s.Example)
	} else if s.Step != nil {
		ring(s.Split.Point(s.Step.Example), s.Example)
	}
	if s.Picked >= 0 && s.Picked != s.Chosen {
		ring(s.Picked, s.Ink)
	}
}
