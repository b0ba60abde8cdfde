package app

import (
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
)

// Key is a key press. Name is as in the DOM's KeyboardEvent.key.
type Key struct {
	Name    string `json:"name"`
	Control bool   `json:"control"` // or Command
	Shift   bool   `json:"shift"`
	InPlot  bool   `json:"inPlot"` // the plot has the keyboard's focus
}

// A binding's id names its text, "key.ID". It does what its first command says,
// or, given a key that is not the first, the command at that key's place.
type binding struct {
	id       string
	keys     []string
	commands []lab.Command
}

func bind(id string, keys []string, types ...string) binding {
	b := binding{id: id, keys: keys}
	for _, t := range types {
		kind, name, _ := strings.Cut(t, " ")
		b.commands = append(b.commands, lab.Command{Type: kind, Name: name})
	}
	return b
}

var bindings = []binding{
	bind("toggle", []string{" "}, "toggle"),
	bind("step", []string{"s", "ArrowRight"}, "step"),
	bind("back", []string{"b", "ArrowLeft"}, "back"),
	bind("epoch", []string{"e"}, "epoch"),
	bind("mistake", []string{"m"}, "mistake"),
	bind("epochs", []string{"n"}, "epochs"),
	bind("finish", []string{"g"}, "finish"),
	bind("reset", []string{"r"}, "reset"),
	bind("speed", []string{"-", "+"}, "slower", "faster"),
	bind("rate", []string{"[", "]"}, "rate-down", "rate-up"),
	bind("tool", []string{"1", "2", "3", "4"}, "tool positive", "tool negative", "tool relabel", "tool erase"),
	bind("zoom", []string{"i", "o"}, "zoom-in", "zoom-out"),
	bind("fit", []string{"f"}, "fit"),
	bind("reveal", []string{"v"}, "reveal"),
	bind("undo", []string{"Ctrl+z", "Ctrl+y"}, "undo", "redo"),
	bind("present", []string{"p"}, "present"),
}

// clicker holds the keys that presentation remotes send.
var clicker = bind("clicker", []string{"PageDown", "PageUp", "."}, "step", "back", "toggle")

// Key acts on a key, and reports whether it was one of the lab's.
func (a *App) Key(k Key) bool {
	name := k.Name
	if len(name) == 1 {
		name = strings.NewReplacer("=", "+", "_", "-").Replace(strings.ToLower(name))
	}
	if k.Control {
		if name = "Ctrl+" + name; k.Shift && name == "Ctrl+z" {
			name = "Ctrl+y"
		}
	}
	if k.InPlot && a.plotKey(name, k.Shift) {
		a.announceCursor()
		return true
	}
	active := bindings
	if a.display.Presenting {
		active = append([]binding{clicker}, bindings...)
	}
	for _, b := range active {
		if i := slices.Index(b.keys, name); i >= 0 {
			a.Report(a.Do(b.commands[min(i, len(b.commands)-1)]))
			return true
		}
	}
	return false
}

var arrows = map[string]shape.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

func (a *App) plotKey(name string, fine bool) bool {
	c := a.controller()
	switch name {
	case "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown":
		a.Report(c.Nudge(arrows[name], fine))
	case "Enter":
		a.Report(c.Use(c.Tool))
	case "Delete", "Backspace":
		a.Report(c.Use(control.Erase))
	case "l":
		a.Report(c.Use(control.Relabel))
	case "j":
		a.Report(c.Visit(1))
	case "k":
		a.Report(c.Visit(-1))
	default:
		return false
	}
	return true
}

// FocusPlot shows or hides the keyboard's cursor.
func (a *App) FocusPlot(focused bool) {
	a.controller().Focus(focused)
	a.changes++
}

// KeyHelp is one line of the list under "?".
type KeyHelp struct {
	Keys   []string `json:"keys"`
	Does   string   `json:"does"`
	InPlot bool     `json:"inPlot"` // only while the plot has the focus
}

// KeyHelp lists the keys.
func (a *App) KeyHelp() []KeyHelp {
	l := a.lab.Locale()
	caps := strings.NewReplacer("ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", " ", l.T("key.space"), "-", "−")
	var help []KeyHelp
	add := func(b binding, inPlot bool) {
		line := KeyHelp{Does: l.T("key."+b.id, "count", a.display.Epochs), InPlot: inPlot}
		for _, key := range b.keys {
			if letter := strings.TrimPrefix(key, "Ctrl+"); len(letter) == 1 {
				key = strings.TrimSuffix(key, letter) + strings.ToUpper(letter)
			}
			line.Keys = append(line.Keys, caps.Replace(key))
		}
		help = append(help, line)
	}
	for _, b := range append(slices.Clone(bindings), clicker) {
		add(b, false)
	}
	add(bind("cursor", []string{"ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"}), true)
	add(bind("use", []string{"Enter"}), true)
	add(bind("visit", []string{"j", "k"}), true)
	add(bind("relabel", []string{"l"}), true)
	add(bind("erase", []string{"Delete"}), true)
	return help
}
