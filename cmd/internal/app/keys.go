package app

import (
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
)

// Key is a key press. Name is as in the DOM's KeyboardEvent.key.
type Key struct {
	Name    string `json:"name"`
	Control bool   `json:"control"` // On a Mac, this is the Command key.
	Shift   bool   `json:"shift"`
	InPlot  bool   `json:"inPlot"` // The plot has the keyboard's focus.
}

// A binding is one line of the help, whose text is "key.ID". Each of its keys gives
// the command at the same place, or the last command if there are fewer.
type binding struct {
	id       string
	keys     []string
	commands []command.Command
}

func bind(id string, keys []string, commands ...command.Command) binding {
	return binding{id, keys, commands}
}

var bindings = []binding{
	bind("toggle", []string{" "}, lab.Toggle),
	bind("step", []string{"s", "ArrowRight"}, lab.Step),
	bind("back", []string{"b", "ArrowLeft"}, lab.Back),
	bind("epoch", []string{"e"}, lab.Epoch),
	bind("mistake", []string{"m"}, lab.NextMistake),
	bind("epochs", []string{"n"}, lab.Epochs(lab.AsBefore)),
	bind("finish", []string{"g"}, lab.Finish),
	bind("reset", []string{"r"}, lab.Reset),
	bind("speed", []string{"-", "+"}, lab.Slower, lab.Faster),
	bind("rate", []string{"[", "]"}, lab.RateDown, lab.RateUp),
	bind("tool", []string{"1", "2", "3", "4", "5"}, SetTool(control.Positive), SetTool(control.Negative), SetTool(control.Relabel), SetTool(control.Erase), SetTool(control.Probe)),
	bind("zoom", []string{"i", "o"}, zoomIn, zoomOut),
	bind("fit", []string{"f"}, lab.Fit),
	bind("reveal", []string{"v"}, lab.Reveal),
	bind("undo", []string{"Ctrl+z", "Ctrl+y"}, lab.Undo, lab.Redo),
	bind("present", []string{"p"}, Present),
}

// clicker holds the keys that presentation remotes send.
var clicker = bind("clicker", []string{"PageDown", "PageUp", "."}, lab.Step, lab.Back, lab.Toggle)

// Key acts on a key, and reports whether it was one of the lab's.
func (a *App) Key(k Key) bool {
	name := k.Name
	if len(name) == 1 {
		name = strings.NewReplacer("=", "+", "_", "-").Replace(strings.ToLower(name))
	}
	if k.Control {
		name = "Ctrl+" + name
	}
	if k.Shift && name == "Ctrl+z" {
		name = "Ctrl+y"
	}
	if k.InPlot && a.plotKey(name, k.Shift) {
		if _, arrow := arrows[name]; arrow && a.control.MovesWindow() {
			a.say(&a.announcement, explain.Sight(a.lab))
		} else {
			a.announceCursor()
		}
		return true
	}
	active := bindings
	if a.display.Presenting {
		active = append([]binding{clicker}, bindings...)
	}
	for _, b := range active {
		if i := slices.Index(b.keys, name); i >= 0 && a.lessons.allowsKey(b.id, i) {
			a.Report(a.Do(b.commands[min(i, len(b.commands)-1)]))
			if k.InPlot {
				a.controller().FollowPoints()
			}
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
	case "Escape":
		return c.PutDown() || c.Unchoose()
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
	InPlot bool     `json:"inPlot"` // It works only while the plot has the focus.
}

// KeyHelp lists the keys.
func (a *App) KeyHelp() []KeyHelp {
	l := a.lab.Locale()
	caps := strings.NewReplacer("ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", " ", l.T("key.space"), "-", "−", "Escape", "Esc")
	var help []KeyHelp
	add := func(b binding, inPlot bool) {
		line := KeyHelp{Does: l.T("key."+b.id, "count", a.epochsPerJump), InPlot: inPlot}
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
	add(bind("put-down", []string{"Escape"}), true)
	add(bind("visit", []string{"j", "k"}), true)
	add(bind("relabel", []string{"l"}), true)
	add(bind("erase", []string{"Delete"}), true)
	return help
}
