package figure

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
)

var (
	white, black = color.NRGBA{255, 255, 255, 255}, color.NRGBA{A: 255}
	red, blue    = color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	halfBlack    = color.NRGBA{A: 128}
	grey         = color.NRGBA{127, 127, 127, 255} // halfBlack on white
	pt           = shape.Pt
)

func picture(shapes ...shape.Shape) *shape.Picture {
	return &shape.Picture{Width: 100, Height: 80, Background: white, Shapes: shapes}
}

func render(t *testing.T, p *shape.Picture, scale float64) image.Image {
	t.Helper()
	var file bytes.Buffer
	if err := PNG(&file, p, scale, nil); err != nil {
		t.Fatal(err)
	}
	m, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func gap(a, b color.Color) int {
	p, q := color.NRGBAModel.Convert(a).(color.NRGBA), color.NRGBAModel.Convert(b).(color.NRGBA)
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(apart(p.R, q.R), apart(p.G, q.G), apart(p.B, q.B), apart(p.A, q.A))
}

// inkOn returns how many pixels' worth of black there is, and the box round it.
func inkOn(m image.Image) (area float64, box image.Rectangle) {
	for y := range m.Bounds().Dy() {
		for x := range m.Bounds().Dx() {
			dark := gap(m.At(x, y), white)
			if dark > 0 {
				area, box = area+float64(dark)/255, box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area, box
}

func TestShapesCoverTheirArea(t *testing.T) {
	for name, c := range map[string]struct {
		shape shape.Shape
		area  float64
	}{
		"slanted line":   {shape.Line(3, black, pt(10, 10), pt(70, 55)), 225},
		"hairline":       {shape.Line(0.25, black, pt(10, 10), pt(70, 55)), 18.75},
		"line past edge": {shape.Line(2, black, pt(-50, 40), pt(150, 40)), 200},
		"clockwise":      {shape.Polygon(black, pt(10, 10), pt(70.5, 10), pt(30, 50)), 1210},
		"anticlockwise":  {shape.Polygon(black, pt(10, 10), pt(30, 50), pt(70.5, 10)), 1210},
		"disc":           {shape.Marks{At: []shape.Point{{X: 50, Y: 40}}, Radius: 10, Color: black}, 100 * math.Pi},
		"disc at corner": {shape.Marks{At: []shape.Point{{}}, Radius: 10, Color: black}, 25 * math.Pi},
	} {
		for _, scale := range []float64{1, 2} {
			area, _ := inkOn(render(t, picture(c.shape), scale))
			want := c.area * scale * scale
			if math.Abs(area-want) > 0.02*want {
				t.Errorf("%s at scale %g covers %.1f pixels, want %.1f", name, scale, area, want)
			}
		}
	}
}

func TestPixels(t *testing.T) {
	m := render(t, picture(
		shape.Fill{Color: halfBlack, Polygons: [][]shape.Point{{pt(0, 0), pt(20, 0), pt(20, 20)}, {pt(0, 0), pt(20, 20), pt(0, 20)}}},
		shape.Line(6, halfBlack, pt(30, 10), pt(60, 10), pt(50, 30)),
		shape.Line(1, black, pt(0, 40.2), pt(100, 40.2)),
		shape.Marks{At: []shape.Point{pt(20, 60)}, Glyph: shape.HollowDisc, Radius: 10, Color: red, Rim: blue},
		shape.Line(2, black), shape.Line(2, black, pt(90, 70), pt(90, 70)), shape.Polygon(black), shape.Marks{},
	), 1)
	for name, c := range map[string]struct {
		x, y int
		want color.NRGBA
	}{
		"seam": {10, 10, grey}, "beside the fill": {20, 10, white},
		"joint": {58, 11, grey}, "past a line's end": {29, 10, white},
		"above a rule": {5, 39, white}, "rule": {5, 40, black}, "below a rule": {5, 41, white},
		"hole": {20, 60, white}, "glyph": {28, 60, red}, "rim": {30, 60, blue}, "line of no length": {90, 70, white},
	} {
		got := m.At(c.x, c.y)
		if gap(got, c.want) > 2 {
			t.Errorf("%s is %v, want %v", name, got, c.want)
		}
	}
}

func TestTextSitsOnItsAnchor(t *testing.T) {
	text := shape.Text{At: pt(50, 40), Text: "HHH", Size: 20, Color: black, Anchor: shape.End}
	width := int(shape.TextWidth(text.Text, text.Size))
	for upright, want := range map[bool]image.Rectangle{false: image.Rect(50-width, 33, 50, 47), true: image.Rect(43, 40, 57, 40+width)} {
		text.Upright = upright
		p := picture(text)
		p.Height = 100
		_, box := inkOn(render(t, p, 1))
		if !box.In(want.Inset(-2)) || !want.Inset(3).In(box) {
			t.Errorf("upright %v: the text fills %v, want about %v", upright, box, want)
		}
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	const typed, kept = "</text><b a='1'>&\"\x00\x1b\uffff\xff\nș", "</text><b a='1'>&\"\ufffd ș"
	var file bytes.Buffer
	err := SVG(&file, picture(
		shape.Line(1.5, halfBlack, pt(-0.001, 2), pt(3.14159, 4)),
		shape.Marks{At: []shape.Point{pt(1, 2), pt(3, 4)}, Glyph: shape.Diamond, Radius: 4, Color: red},
		shape.Text{At: pt(5, 5), Text: typed, Size: 10, Color: blue},
	), typed)
	if err != nil {
		t.Fatal(err)
	}
	type path struct {
		D       string `xml:"d,attr"`
		Opacity string `xml:"stroke-opacity,attr"`
	}
	var got struct {
		ViewBox string     `xml:"viewBox,attr"`
		Title   string     `xml:"title"`
		Text    []string   `xml:"text"`
		Line    path       `xml:"path"`
		Glyph   path       `xml:"defs>g>path"`
		Uses    []struct{} `xml:"use"`
	}
	if err := xml.Unmarshal(file.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	if got.ViewBox != "0 0 100 80" || got.Title != kept || !slices.Equal(got.Text, []string{kept}) ||
		got.Line != (path{"M0 2 3.14 4", "0.502"}) || got.Glyph.D != "M0 -5 5 0 0 5 -5 0z" || len(got.Uses) != 2 {
		t.Errorf("read %+v from %s", got, &file)
	}
}

func swinging(i int) *shape.Picture {
	theme, top := shape.Light(), pt(20+15*float64(i), 0)
	p := picture(shape.Fill{Color: shape.Fade(theme.Positive, 0.1), Polygons: [][]shape.Point{{pt(0, 0), top, pt(40, 60), pt(0, 60)}}})
	p.Add(shape.Line(2, theme.Ink, top, pt(40, 60)), shape.Text{At: pt(2, 70), Text: "Epoch", Size: 14, Color: theme.Mistake})
	p.Add(shape.Arrow(pt(10, 30), pt(90, 40), 3, theme.Correction)...)
	return p
}

func TestGIFShowsEachPicture(t *testing.T) {
	order := []int{0, 1, 1, 2, 0}
	var file bytes.Buffer
	err := GIF(&file, func(yield func(*shape.Picture, time.Duration) bool) {
		for n, i := range order {
			yield(swinging(i), time.Duration(n)*100*time.Millisecond)
		}
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(g.Delay, []int{2, 10, 20, 30, 40}) || g.LoopCount != 0 {
		t.Fatalf("delays %v, loops %d", g.Delay, g.LoopCount)
	}
	moved, still := g.Image[1].Rect, g.Image[2].Rect
	if moved.Dx() > 30 || still.Dx()*still.Dy() != 1 {
		t.Errorf("a small move takes %v, and none %v", moved, still)
	}
	screen := image.NewRGBA(image.Rect(0, 0, 100, 80))
	for n, frame := range g.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		want := render(t, swinging(order[n]), 1)
		for i := range 100 * 80 {
			x, y, allowed := i%100, i/100, 12
			if want.At(x, y) == want.At(1, 1) || want.At(x, y) == want.At(99, 79) {
				allowed = 0 // the flat tints
			}
			if gap(screen.At(x, y), want.At(x, y)) > allowed {
				t.Fatalf("frame %d at (%d, %d) is %v, want %v", n, x, y, screen.At(x, y), want.At(x, y))
			}
		}
	}
}

func writers(p *shape.Picture) map[string]func(io.Writer, func() bool) error {
	return map[string]func(io.Writer, func() bool) error{
		"png": func(w io.Writer, proceed func() bool) error { return PNG(w, p, 1, proceed) },
		"gif": func(w io.Writer, proceed func() bool) error {
			return GIF(w, func(yield func(*shape.Picture, time.Duration) bool) { yield(p, time.Second) }, proceed)
		},
	}
}

// A blank picture is nearly all encoding, which writes next to nothing as it goes.
func TestEncodingIsSlicedAndStops(t *testing.T) {
	for format, write := range writers(&shape.Picture{Width: 1000, Height: 1000, Background: white}) {
		asked := 0
		if err := write(io.Discard, func() bool { asked++; return true }); err != nil || asked < 1000*1000/pixelsPerSlice {
			t.Fatalf("%s: asked %d times, %v", format, asked, err)
		}
		left := asked - 5
		if err := write(io.Discard, func() bool { left--; return left > 0 }); !errors.Is(err, ErrStopped) || left != 0 {
			t.Errorf("%s: asked %d more times after a refusal, %v", format, -left, err)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestFailuresAreReported(t *testing.T) {
	all := writers(picture())
	all["svg"] = func(w io.Writer, _ func() bool) error { return SVG(w, picture(), "") }
	for format, write := range all {
		if err := write(fullDisk{}, nil); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s on a full disk: %v", format, err)
		}
	}
	for _, scale := range []float64{0, -1, 1e9, math.NaN()} {
		if PNG(io.Discard, picture(), scale, nil) == nil {
			t.Errorf("scale %g was accepted", scale)
		}
	}
	if GIF(io.Discard, func(func(*shape.Picture, time.Duration) bool) {}, nil) == nil {
		t.Error("an animation of no frames was accepted")
	}
}

func TestARasterHasTheSameCellsAsPixelsAndAsSVG(t *testing.T) {
	red, blue := color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}
	picture := &shape.Picture{Width: 40, Height: 30, Background: color.NRGBA{255, 255, 255, 255}}
	picture.Add(shape.Raster{Box: shape.Box(5, 5, 30, 20), Columns: 3, Cells: []color.NRGBA{red, {}, blue, {}, red, {}}})
	c, err := newCanvas(picture, 2, &workMeter{})
	if err != nil {
		t.Fatal(err)
	}
	c.paint(picture)
	for at, want := range map[[2]int]rgb{{9, 10}: 0xffffff, {10, 10}: 0xff0000, {29, 29}: 0xff0000, {30, 29}: 0xffffff, {30, 30}: 0xff0000, {69, 10}: 0x0000ff, {70, 10}: 0xffffff} {
		if got := c.pixels[at[1]*c.width+at[0]]; got != want {
			t.Errorf("the pixel at %v is %06x, not %06x", at, got, want)
		}
	}
	var out strings.Builder
	want := `transform="translate(5 5) scale(10 10)"><path fill="#ff0000" d="M0 0h1v1h-1zM1 1h1v1h-1z"/><path fill="#0000ff" d="M2 0h1v1h-1z"/></g>`
	if err := SVG(&out, picture, ""); err != nil || !strings.Contains(out.String(), want) {
		t.Errorf("%v: %s", err, out.String())
	}
}

func TestAShadeHasTheSameColoursAsPixelsAndAsSVG(t *testing.T) {
	shade := shape.Shade{Box: shape.Box(0, 0, 100, 80), Columns: 3, Values: []float64{-4, 0, 1, -2, 2, 3}, Positive: blue, Negative: red}
	pixels := render(t, picture(shade), 1)
	var out strings.Builder
	if err := SVG(&out, picture(shade), ""); err != nil {
		t.Fatal(err)
	}
	_, encoded, _ := strings.Cut(out.String(), "base64,")
	encoded, _, _ = strings.Cut(encoded, `"`)
	small, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	if err != nil {
		t.Fatal(err)
	}
	// The values at these pixels are about −2, 0.52 and 2, whose tanh is −0.96, 0.48 and 0.96.
	for at, want := range map[image.Point]color.NRGBA{{12, 40}: {255, 0, 0, 245}, {75, 0}: {0, 0, 255, 122}, {99, 40}: {0, 0, 255, 245}} {
		_, green, _, _ := pixels.At(at.X, at.Y).RGBA()
		got := color.NRGBAModel.Convert(small.At(at.X*small.Bounds().Dx()/100, at.Y*small.Bounds().Dy()/80)).(color.NRGBA)
		if math.Abs(255-float64(green>>8)-float64(want.A)) > 4 || got.B != want.B || math.Abs(float64(got.A)-float64(want.A)) > 10 {
			t.Errorf("at %v the pixel is %v and the SVG has %v, not %v", at, pixels.At(at.X, at.Y), got, want)
		}
	}
}
