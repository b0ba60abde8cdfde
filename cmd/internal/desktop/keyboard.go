//go:build !js

package desktop

import (
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/desktop/toolbar"
)

// Ebiten polls keys once a frame. GLFW keeps a press until it has
// been polled, so none is too short, but two presses of one key within a
// frame count as one. Characters come in a queue.

// namedKeys are those that type no character, by their names in the DOM.
var namedKeys = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "ArrowLeft", ebiten.KeyArrowRight: "ArrowRight", ebiten.KeyArrowUp: "ArrowUp", ebiten.KeyArrowDown: "ArrowDown",
	ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown", ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter",
	ebiten.KeyDelete: "Delete", ebiten.KeyBackspace: "Backspace", ebiten.KeyTab: "Tab", ebiten.KeyEscape: "Escape",
}

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

type keyboard struct {
	arrow    ebiten.Key // the last arrow pressed, which repeats while it is held
	repeatIn time.Duration
}

func (k *keyboard) poll(t *toolbar.Toolbar, elapsed time.Duration) {
	shift, alt := ebiten.IsKeyPressed(ebiten.KeyShift), ebiten.IsKeyPressed(ebiten.KeyAlt)
	// AltGr, which types [ and ] in many layouts, reads as Ctrl and Alt on Windows.
	control := (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !alt
	shortcuts := ""
	pressed := inpututil.AppendJustPressedKeys(nil)
	for _, key := range pressed {
		if control && namedKeys[key] == "" {
			shortcuts += ebiten.KeyName(key)
		}
	}
	for _, char := range ebiten.AppendInputChars(nil) {
		if !strings.ContainsRune(shortcuts, char) { // Some systems also type a shortcut's letter.
			t.Key(app.Key{Name: string(char), Shift: shift})
		}
	}
	k.repeatIn -= elapsed
	if k.repeatIn <= 0 && namedKeys[k.arrow] != "" && inpututil.KeyPressDuration(k.arrow) > 2 {
		k.repeatIn = repeatInterval
		t.Key(app.Key{Name: namedKeys[k.arrow], Shift: shift})
	}
	for _, key := range pressed {
		if name := namedKeys[key]; name != "" && !alt {
			t.Key(app.Key{Name: name, Shift: shift})
		}
		if strings.HasPrefix(namedKeys[key], "Arrow") {
			k.arrow, k.repeatIn = key, repeatDelay
		}
	}
	for _, char := range shortcuts {
		t.Key(app.Key{Name: string(char), Shift: shift, Control: true})
	}
}
