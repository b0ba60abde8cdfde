package window

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
)

func drawn(l *lab.Lab, width, height, zoom float64) (*scene.Scene, *shape.Picture) {
	theme, s := shape.Light(), new(scene.Scene)
	theme.Zoom = zoom
	return s, s.Draw(l, scene.Options{Area: shape.Box(0, 0, width, height), Theme: theme, Still: true, Main: View, CaptionsApart: true})
}

func textsOf(picture *shape.Picture) (texts []shape.Text) {
	for _, item := range picture.Shapes {
		if text, ok := item.(shape.Text); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

func TestWhatIsDrawnAndReadOutFollowsTheExamples(t *testing.T) {
	const three, two = `{"type":"window","value":3}`, `{"type":"window","value":2}`
	for _, c := range []struct{ preset, commands, both, drawn, spoken string }{
		{"connected", three, "Wherever the window is put", "1/2", "d₂ looks for 1 1 1 / 1 0 0 / 1 1 1. It fires on 1/2 of ● and 1/2 of ▲, and has the weight 0."},
		{"connected", three + `, "step"`, "Window at column 1, row 1", "0→−1", "has the weight −1"},
		{"connected", three + `, {"type":"view","value":{"place":[31,31],"hideVerdict":true}}`, "Here ● and ▲ show the same patterns", "column 7, row 3", "column 7, row 3"},
		{"connected", `{"type":"window","value":9}`, "only looks one whole picture up", "w₄", "9\u00a0×\u00a05 cells"},
		{"connected", three + `, {"type":"relabel","index":0}`, "Patterns only in ●: 1. Only in ▲: 0.", "2/3", "2/3 of ● and 0/1 of ▲"},
		{"connected", three + `, {"type":"set-input","index":1,"input":4,"value":0}, {"type":"view","value":{"place":[0,2]}}`, "they differ: 3 of 21", "1/2", "the same patterns"},
		{"connected", three + `, "clear"`, "both classes need training pictures", "w₁", "0/0"},
		{"letters-moved", `{"type":"window","value":1}, {"type":"view","value":{"place":[1,0]}}`, "not equally often", "7/9", "2/9 of ● and 1/9 of ▲"},
		{"letters-moved", two + `, {"type":"view","value":{"place":[1,1]}}`, "Patterns only in ●: 3. Only in ▲: 2.", "w₄₈", "Patterns shown: 6 of 10."},
	} {
		l := labtest.Play(t, c.preset, c.commands)
		_, picture := drawn(l, 1200, 500, 1)
		written := ""
		for _, text := range textsOf(picture) {
			written += text.Text + " "
		}
		if spoken := describe(l); !strings.Contains(written, c.both) || !strings.Contains(written, c.drawn) || !strings.Contains(spoken, c.both) || !strings.Contains(spoken, c.spoken) {
			t.Errorf("%+v\nis drawn as %s\nand read out as %s", c, written, spoken)
		}
	}
}

func TestTheWindowIsDrawnOnEachPictureAtItsPlace(t *testing.T) {
	s, picture := drawn(labtest.Play(t, "connected", `{"type":"window","value":3}, {"type":"view","value":{"place":[4,1]}}`), 860, 430, 1)
	var points []int
	for _, item := range picture.Shapes {
		frame, ok := item.(shape.Stroke)
		if !ok || frame.Color != shape.Light().Proof {
			continue
		}
		if corners, pane := frame.Lines[0], s.PaneAt(frame.Lines[0][0]); pane != nil {
			points = append(points, pane.Point)
			if from, to := pane.Cells(corners[0]), pane.Cells(corners[2]); from.Sub(shape.Pt(4, 1)).Len()+to.Sub(shape.Pt(7, 4)).Len() > 1e-9 {
				t.Errorf("picture %d has a window from %v to %v", pane.Point, from, to)
			}
		}
	}
	if !slices.Equal(points, []int{1, 2, 0, 3}) {
		t.Errorf("the pictures with a window are %v", points)
	}
}

func TestNoTextIsCutOffTinyOrOnAnother(t *testing.T) {
	for preset, commands := range map[string]string{
		"connected":     `{"type":"figure-width","value":32}, {"type":"window","value":31}, "step"`,
		"letters-moved": `{"type":"window","value":2}, {"type":"view","value":{"place":[1,1]}}, "epoch", "mistake"`,
		"digits":        `{"type":"window","value":2}, {"type":"view","value":{"place":[3,3]}}, "epoch"`,
	} {
		l := labtest.Play(t, preset, commands)
		for _, language := range locale.All() {
			l.SetLocale(language)
			for _, size := range [][3]float64{{860, 430, 1}, {366, 460, 1}, {336, 288, 1}, {336, 192, 1}, {1880, 700, 1.7}, {980, 400, 1.7}} {
				_, picture := drawn(l, size[0], size[1], size[2])
				area, boxes := shape.Box(0, 0, size[0], size[1]).Inset(-0.5), []shape.Rect{}
				for _, text := range textsOf(picture) {
					width := shape.TextWidth(text.Text, text.Size)
					box := shape.Box(text.At.X-float64(text.Anchor)*width, text.At.Y-text.Size/2, width, text.Size)
					if !area.Contains(box.Min) || !area.Contains(box.Max) || text.Size < 7 || slices.ContainsFunc(boxes, box.Overlaps) {
						t.Errorf("%s, %s, %v: %q at %v, %.1f px", preset, language.Code, size, text.Text, text.At, text.Size)
					}
					boxes = append(boxes, box)
				}
			}
		}
	}
}
