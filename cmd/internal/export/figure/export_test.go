package figure

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/gif"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func load(t testing.TB, name string) scenario.Scenario {
	t.Helper()
	s, err := preset.Load(name, locale.English())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// after returns a scenario saved after so many steps, perhaps with a new rate from there.
func after(t *testing.T, s scenario.Scenario, steps int, amended bool) scenario.Scenario {
	t.Helper()
	split, run, err := s.Open()
	if err != nil {
		t.Fatal(err)
	}
	if run.Advance(steps); amended {
		s.Rate /= 2
		if run, err = run.Amend(split.Training, s.Settings, run.Weights()); err != nil {
			t.Fatal(err)
		}
	}
	s.Run = new(run.State())
	return s
}

func export(t *testing.T, format string, s scenario.Scenario, o Options) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := Export(&file, format, s, o); err != nil {
		t.Fatal(err)
	}
	return &file
}

func TestStillShowsTheSavedPlace(t *testing.T) {
	s := after(t, load(t, "worked"), 1, false)
	s.Title, s.Names.Inputs[0] = "<script>", "a & b"
	var got struct {
		Title string   `xml:"title"`
		Text  []string `xml:"text"`
	}
	if err := xml.Unmarshal(export(t, "svg", s, Options{}).Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(got.Title, "<script>") || !strings.Contains(got.Title, "w = (0.7, −0.2), b = 0.3") || !slices.Contains(got.Text, "a & b →") {
		t.Errorf("the SVG reads %q", got)
	}
}

func TestStillWaitsForTheVerdict(t *testing.T) {
	s := load(t, "belt")
	plain := export(t, "svg", s, Options{}).String()
	s.View.Proof = true
	proof := paint("stroke", shape.Light().Proof)
	if strings.Contains(plain, proof) || !strings.Contains(export(t, "svg", s, Options{}).String(), proof) {
		t.Error("the best line should be drawn if, and only if, the view asks for it")
	}
}

func TestPNGTakesSizeAndTheme(t *testing.T) {
	m, err := png.Decode(export(t, "png", load(t, "xor"), Options{Width: 300, Height: 200, Theme: shape.Dark()}))
	if err != nil {
		t.Fatal(err)
	}
	size := m.Bounds().Size()
	if size.X != 600 || size.Y != 400 || gap(m.At(0, 0), shape.Dark().Paper) > 0 {
		t.Errorf("the PNG is %v on %v", size, m.At(0, 0))
	}
}

func TestAnimationsSpanTheRun(t *testing.T) {
	const mostFrames = 450
	limited := load(t, "belt")
	limited.Epochs = 3
	racing := load(t, "belt")
	racing.View.Panel = "race"
	endless := after(t, load(t, "xor"), 1, false)
	endless.Order, endless.Run.Steps, endless.Run.Epochs, endless.Run.Position, endless.Run.Kept = sim.Shuffled, 4e15, 1e15, 0, nil
	const edits = `"step", {"type": "rate", "value": 2}, "finish", {"type": "relabel", "index": 1}, "finish"`
	edited, rewound := labtest.Play(t, "and", edits), labtest.Play(t, "and", edits+`, {"type": "seek", "value": 0}`)
	for name, c := range map[string]struct {
		scenario    scenario.Scenario
		first, last string
		least       int // frames
	}{
		"no points":   {load(t, "blank"), "0 points", "0 points", 2},
		"one lap":     {load(t, "xor"), "4 points", "1 epoch done · 4 updates", 4 * 16},
		"thinned":     {load(t, "belt"), "8 points", "11,976 epochs done · 29,870 updates", sampledFrames},
		"race":        {racing, "8 points", "11,976 epochs", sampledFrames},
		"epoch limit": {limited, "8 points", "3 epochs", 24},
		"saved":       {after(t, limited, 10, false), "8 points", "3 epochs", 24},
		"past limit":  {after(t, limited, 35, false), "8 points", "5 epochs", 40},
		"amended":     {after(t, limited, 10, true), "Epoch 2 · point 2 of 8", "3 epochs", 14},
		"edited":      {edited.Scenario(), "4 points", explain.Counter(edited), 100},
		"endless":     {endless, "", "1,000,000,000,000,000 epochs", 2},
		"rewound":     {rewound.Scenario(), "4 points", explain.Counter(edited), 100},
	} {
		var captions []string
		err := animate(c.scenario, Options{}.withDefaults(c.scenario), &workMeter{}, func(p *shape.Picture, _ time.Duration) bool {
			captions = append(captions, p.Shapes[len(p.Shapes)-1].(shape.Text).Text)
			return true
		})
		if err != nil {
			t.Fatal(err)
		}
		first, last := captions[0], captions[len(captions)-1]
		if !strings.HasPrefix(first, c.first) || !strings.HasPrefix(last, c.last) || len(captions) < c.least || len(captions) > mostFrames {
			t.Errorf("%s: %d frames from %q to %q", name, len(captions), first, last)
		}
	}
}

func TestAnUpdateSwings(t *testing.T) {
	g, err := gif.DecodeAll(export(t, "gif", load(t, "worked"), Options{Width: 320, Height: 240}))
	if err != nil {
		t.Fatal(err)
	}
	moving := 0
	for _, frame := range g.Image[1:] {
		moving += min(1, frame.Rect.Dy()/40)
	}
	if moving < 8 {
		t.Errorf("only %d of %d frames move", moving, len(g.Image))
	}
}

func TestManyPicturesGetOneFrameForEachUpdate(t *testing.T) {
	s, frames := load(t, "digits"), 0
	err := animate(s, Options{}.withDefaults(s), &workMeter{}, func(*shape.Picture, time.Duration) bool {
		frames++
		return true
	})
	if updates := labtest.Play(t, "digits", `"finish"`).Progress().Updates; err != nil || frames != updates+2 {
		t.Errorf("%d updates have %d frames: %v", updates, frames, err)
	}
}

func TestExportRefusesAndStops(t *testing.T) {
	s := load(t, "xor")
	for _, o := range []Options{{Width: 10}, {Height: 1e9}, {Width: math.NaN()}} {
		if err := Export(io.Discard, "svg", s, o); err == nil || !strings.Contains(err.Error(), "from 200 to 4,000") {
			t.Errorf("%v × %v: %v", o.Width, o.Height, err)
		}
	}
	if err := Export(io.Discard, "jpeg", s, Options{}); err == nil || !strings.Contains(err.Error(), "svg, png, gif") {
		t.Errorf("jpeg: %v", err)
	}
	for _, format := range Formats() {
		if err := Export(io.Discard, format, s, Options{Proceed: func() bool { return false }}); !errors.Is(err, ErrStopped) {
			t.Errorf("%s: %v", format, err)
		}
		broken := s
		broken.Points = []sim.Example{{X: []float64{1}, Label: 1}}
		var file bytes.Buffer
		if err := Export(&file, format, broken, Options{}); err == nil || file.Len() > 0 {
			t.Errorf("%s of a bad scenario: %d bytes, %v", format, file.Len(), err)
		}
	}
}

func TestANetworksAnimationIsSmallAndGoesEpochByEpoch(t *testing.T) {
	s := load(t, "xor-network")
	frames := 0
	err := animate(s, Options{}.withDefaults(s), &workMeter{}, func(picture *shape.Picture, _ time.Duration) bool {
		caption := picture.Shapes[len(picture.Shapes)-1].(shape.Text).Text
		if frames++; frames > 1 && !strings.Contains(caption, "done") {
			t.Errorf("frame %d is at %q", frames, caption)
		}
		return true
	})
	if size := export(t, "gif", s, Options{Width: 600, Height: 340}).Len(); err != nil || frames < 50 || size > 1_000_000 {
		t.Errorf("%d frames take %d bytes: %v", frames, size, err)
	}
}
