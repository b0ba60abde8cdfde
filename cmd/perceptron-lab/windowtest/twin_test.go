//go:build window

package windowtest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/desktop/toolbar"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/export/figure"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/scenario"
)

// A twin is the same program with no window, given the same input. It knows
// where the controls are, and what the window should look like.
type twin struct {
	*window
	app     *app.App
	toolbar *toolbar.Toolbar
	size    shape.Point
}

func (w *window) twin(s scenario.Scenario, l *locale.Locale) *twin {
	a := must(app.New(s, lab.Options{Language: l}))
	return &twin{window: w, app: a, toolbar: toolbar.New(a, func() {}), size: shape.Pt(1180, 700)}
}

func (t *twin) picture() *shape.Picture {
	for l := t.app.Lab(); l.Busy() || l.Motion().Moving() || l.Playing(); {
		t.app.Tick(time.Second)
	}
	picture, _ := t.toolbar.Picture(t.size.X, t.size.Y)
	return picture
}

// agree waits until the window shows what the figures would paint of the twin.
func (t *twin) agree(what string) {
	t.Helper()
	var file bytes.Buffer
	if err := figure.PNG(&file, t.picture(), 1, nil); err != nil {
		t.Fatal(err)
	}
	want, shot := must(png.Decode(bytes.NewReader(file.Bytes()))), []byte(nil)
	defer func() {
		if t.Failed() { // go test -artifacts keeps these
			_ = os.WriteFile(filepath.Join(t.ArtifactDir(), "want.png"), file.Bytes(), 0o644)
			_ = os.WriteFile(filepath.Join(t.ArtifactDir(), "got.png"), shot, 0o644)
		}
	}()
	t.until("the window shows "+what, func() bool {
		shot = must(exec.Command("import", "-silent", "-window", t.id, "png24:-").Output())
		return alike(must(png.Decode(bytes.NewReader(shot))), want)
	})
}

// alike allows for the two painters' differences in anti-aliasing, and for less than one wrong letter.
func alike(a, b image.Image) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	const tolerance, mostWrong = 64 << 8, 12
	apart := func(p, q uint32) uint32 { return max(p, q) - min(p, q) }
	wrong, total := 0, 0
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			gap := max(apart(r1, r2), apart(g1, g2), apart(b1, b2))
			if total += int(gap >> 8); gap > tolerance {
				wrong++
			}
		}
	}
	return wrong <= mostWrong && total < 3*a.Bounds().Dx()*a.Bounds().Dy()/2 // the faint tints count too
}

func (t *twin) pointer(kind string, at shape.Point, secondary bool) {
	t.picture()
	t.toolbar.Pointer(control.Event{Type: kind, X: float64(int(at.X)), Y: float64(int(at.Y)), Secondary: secondary})
}

// clickAt presses and releases a button with no time between.
func (t *twin) clickAt(at shape.Point, button int) {
	t.Helper()
	t.xdo("mousemove --window %s %d %d mousedown %d mouseup %[4]d", t.id, int(at.X), int(at.Y), button)
	for _, kind := range []string{"move", "down", "up"} {
		t.pointer(kind, at, button == 3)
	}
	t.agree("a click")
}

func (t *twin) place(id string) shape.Rect {
	t.Helper()
	t.picture()
	box, shown := t.toolbar.Place(id)
	if !shown {
		t.Fatalf("%s is not shown", id)
	}
	return box
}

func (t *twin) click(ids ...string) {
	t.Helper()
	for _, id := range ids {
		t.clickAt(t.place(id).Centre(), 1)
	}
}

func (t *twin) drag(from, to shape.Point) {
	t.Helper()
	t.xdo("mousemove --window %s %d %d mousedown 1", t.id, int(from.X), int(from.Y))
	t.pointer("move", from, false)
	t.pointer("down", from, false)
	t.agree("a press")
	t.xdo("mousemove --window %s %d %d", t.id, int(to.X), int(to.Y))
	t.pointer("move", to, false)
	t.agree("a drag")
	t.xdo("mouseup 1")
	t.pointer("up", to, false)
	t.agree("a release")
}

// press sends keys with no time between: by X's names to the window, and the DOM's to the twin.
func (t *twin) press(keysyms string, keys ...app.Key) {
	t.Helper()
	t.xdo("key --delay 0 %s", keysyms)
	for _, key := range keys {
		t.picture()
		t.toolbar.Key(key)
	}
	t.agree(keysyms)
}
