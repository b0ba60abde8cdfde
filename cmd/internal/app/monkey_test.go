package app

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim/scenario"
)

type monkey struct{ *rand.Rand }

func oneOf[T any](m monkey, values ...T) T { return values[m.IntN(len(values))] }

func (m monkey) number() float64 {
	if m.IntN(12) == 0 {
		return oneOf(m, 0, 1e-320, 1e-300, -1e-17, 1e9+0.1, 1e154, -1e300, math.MaxFloat64)
	}
	return float64(m.IntN(101)-50) / 10
}

// edit returns a command that can be undone, unless it is refused.
func (m monkey) edit() commandtest.Message {
	c := commandtest.Message{Index: m.IntN(9) - 1, Input: m.IntN(3), X: []float64{m.number(), m.number()}, Label: oneOf(m, 1, -1)}
	c.Type = oneOf(m, "add", "add", "add", "move", "set-input", "relabel", "erase", "reorder", "rate", "rate-up", "rate-down", "rule", "order",
		"learner", "arithmetic", "scale", "use-bias", "seed", "hold-out", "lift", "hidden", "unit", "weights", "weight", "zero-weights",
		"random-weights", "reset", "text", oneOf(m, "rule", "loss", "activation", "network"), oneOf(m, "preset", "preset", "generate", "clear"))
	c.Value = map[string]any{
		"rule": oneOf(m, "plus-minus", "plus-minus", "zero-one", "zero-one", "delta", "logistic"),
		"loss": oneOf(m, "log", "squared"), "activation": oneOf(m, "step", "sigmoid", "tanh", "relu"),
		"order":   oneOf(m, "cyclic", "cyclic", "shuffled", "random-mistake"),
		"learner": oneOf(m, "perceptron", "pocket", "averaged"), "arithmetic": oneOf(m, "exact", "float64", "float64"),
		"scale": oneOf(m, "none", "centre", "standardise"), "use-bias": m.IntN(3) > 0, "hold-out": oneOf(m, 0, 0.3),
		"lift": []string{"x1*x2", "x1^2", "x2^2"}[m.IntN(4):], "hidden": m.IntN(4), "seed": m.IntN(9), "reorder": m.IntN(9), "text": "<b>{x}",
		"generate": map[string]any{"count": 2 + m.IntN(40), "noise": oneOf(m, 0, 0.2), "seed": m.IntN(9)},
	}[c.Type]
	if c.Value == nil || m.IntN(30) == 0 && c.Type != "text" { // A title of NaN would be shown, and rightly.
		c.Value = oneOf[any](m, m.number(), m.number(), m.number(), "0,5", "NaN", nil, true)
	}
	c.Name = map[string]string{"preset": oneOf(m, preset.Names()...), "generate": oneOf(m, "blobs", "xor", "rings"), "text": oneOf(m, "title", "input")}[c.Type]
	if c.Type == "weights" || c.Type == "unit" {
		c.X = append(c.X, m.number())
	}
	return c
}

// move returns a command that leaves the history alone.
func (m monkey) move() commandtest.Message {
	shown := map[string]any{"panel": oneOf(m, append(view.Names(), "", "", "")...), "race": oneOf(m, setting.Races()...),
		"proof": m.IntN(2) == 0, "stretch": m.IntN(4) == 0, "turning": m.IntN(2) == 0, "hideStep": m.IntN(9) == 0, "hideVerdict": m.IntN(9) == 0}
	return oneOf(m, commandtest.Message{Type: oneOf(m, "step", "step", "step", "back", "epoch", "mistake")},
		commandtest.Message{Type: oneOf(m, "step", "toggle", "fit", "reveal", "zoom-in", "zoom-out", "present")},
		commandtest.Message{Type: oneOf(m, "seek", "epochs", "go-to-epoch", "speed"), Value: m.IntN(11)},
		oneOf(m, commandtest.Message{Type: "view", Value: shown}, commandtest.Message{Type: "language", Name: oneOf(m, locale.All()...).Code},
			commandtest.Message{Type: "display", Value: map[string]any{"trace": m.IntN(2) == 0, "points": m.IntN(2) == 0, "pointsFrom": m.IntN(60) - 9}}))
}

// wantSound fails on anything that should never reach the screen.
func (u user) wantSound(area shape.Rect) {
	picture, _ := u.Picture(area)
	near := area.Inset(-200)
	check := func(s shape.Shape, lists ...[]shape.Point) {
		for _, list := range lists {
			for _, p := range list {
				if !near.Contains(p) {
					u.t.Fatalf("%v is not near the picture, in %T", p, s)
				}
			}
		}
	}
	words, err := json.Marshal([]any{u.Contents(), u.State()})
	for _, item := range picture.Shapes {
		switch s := item.(type) {
		case shape.Fill:
			check(s, s.Polygons...)
		case shape.Stroke:
			check(s, s.Lines...)
		case shape.Marks:
			check(s, s.At)
		case shape.Raster:
			check(s, s.Box.Corners())
		case shape.Shade:
			check(s, s.Box.Corners())
			for _, value := range s.Values {
				check(s, []shape.Point{{X: value / shape.MaxShade}})
			}
		case shape.Text:
			check(s, []shape.Point{s.At})
			if s.Text != "?" || u.lab.Posed() == nil { // A posed step's result is drawn as a question mark.
				words = append(words, " "+s.Text...)
			}
		}
	}
	// "?" is how the locale would write a NaN.
	text := strings.NewReplacer("“NaN”", "", "„NaN”", "", "«NaN»", "").Replace(string(words))
	for _, bad := range []string{"NaN", "⟦", " ?", "(?", "%!"} {
		if at := strings.Index(text, bad); at >= 0 || err != nil {
			u.t.Fatalf("%v: %s", err, text[max(0, at-80):min(len(text), at+80)])
		}
	}
}

// reached counts what a monkey has got to, so that a test fails if its commands do nothing.
type reached map[string]int

// send counts a command that was carried out.
func (r reached) send(u user, m commandtest.Message) bool {
	err := send(u.App, m)
	if err == nil {
		r[m.Type]++
	}
	return err == nil
}

// look counts the state that the lab is in.
func (r reached) look(u user) {
	s := u.lab.Setup()
	r["status "+u.lab.Progress().Status.String()]++
	r["rule "+s.Rule.String()]++
	r["view "+s.View.Panel]++
	r["language "+u.lab.Locale().Code]++
	for _, row := range setting.Changed(s, scenario.New(2)) {
		r["setting "+row.Name]++
	}
	for name, holds := range map[string]bool{
		"edited midway": u.lab.Progress().Amended, "rewound": u.lab.StepCount() < u.lab.Timeline().End, "playing": u.lab.Playing(),
		"a network": s.HiddenLearns(), "an edited network": s.HiddenLearns() && u.lab.Progress().Amended, "set aside": s.Aside != scenario.Aside{},
		"posed": u.lab.Posed() != nil, "no points": len(s.Points) == 0, "holding a point": u.control.Pointer().Active.Kind == scene.OnPoint,
	} {
		if holds {
			r[name]++
		}
	}
}

func (r reached) want(t *testing.T, prefix string, names ...string) {
	t.Helper()
	for _, name := range names {
		if r[prefix+name] < 5 {
			t.Errorf("the monkey got to “%s%s” only %d times", prefix, name, r[prefix+name])
		}
	}
}

var editTypes = []string{"add", "move", "set-input", "relabel", "erase", "reorder", "rate", "rate-up", "rate-down", "rule", "order", "learner",
	"arithmetic", "scale", "use-bias", "seed", "hold-out", "lift", "hidden", "unit", "weights", "weight", "zero-weights", "random-weights",
	"reset", "text", "preset", "generate", "clear", "loss", "activation", "network"}

func TestAMonkeyBreaksNothing(t *testing.T) {
	r := reached{}
	for seed := range uint64(10) {
		m, u := monkey{rand.New(rand.NewPCG(seed, 4))}, newUser(t, "welcome")
		area := oneOf(m, shape.Box(0, 0, 860, 520), shape.Box(0, 0, 344, 316), shape.Box(0, 0, 344, 600))
		for i := range 3000 {
			switch m.IntN(10) {
			case 0, 1, 2:
				r.send(u, m.edit())
			case 3, 4, 5:
				r.send(u, m.move())
			case 6:
				u.Key(Key{Name: oneOf(m, "ArrowLeft", "ArrowUp", "Enter", "Delete", "l", "j", "k", "z", "y", "1", "2", "3", "4"), Control: m.IntN(4) == 0, InPlot: m.IntN(4) > 0})
			case 7:
				u.Tick(time.Duration(m.IntN(300)) * time.Millisecond)
			default:
				u.Pointer(control.Event{Type: oneOf(m, "down", "down", "move", "move", "move", "up", "up", "cancel", "leave", "wheel"), ID: m.IntN(6) / 4,
					X: m.Float64() * area.Width(), Y: m.Float64() * area.Height(), Touch: m.IntN(5) == 0, Secondary: m.IntN(5) == 0, Scroll: m.number()})
			}
			if i%3 == 0 {
				u.wantSound(area)
				r.look(u)
			}
		}
	}
	r.want(t, "", editTypes...)
	r.want(t, "", "edited midway", "rewound", "playing", "posed", "no points", "holding a point")
	r.want(t, "status ", "running", "converged", "cycling", "overflow", "diverged")
	r.want(t, "", "rule delta", "rule logistic", "a network", "an edited network", "set aside")
	r.want(t, "view ", view.Names()...)
	r.want(t, "language ", "en", "ro", "it")
	r.want(t, "setting ", "rule", "scale", "use-bias", "arithmetic", "order", "learner", "hold-out", "lift", "hidden", "weights", "loss", "activation")
}

func TestWeightsAtTheEndOfTheRangeBreakNothing(t *testing.T) {
	r := reached{}
	for seed := range uint64(18) {
		start := "welcome"
		if seed >= 12 {
			start = []string{"delta", "logistic", "xor-network"}[seed%3]
		}
		m, u := monkey{rand.New(rand.NewPCG(seed, 6))}, newUser(t, start)
		for range 150 {
			huge := oneOf(m, 1e308, -1.7e308, 1e-320)
			r.send(u, oneOf(m, m.move(), m.move(), commandtest.Message{Type: oneOf(m, "step", "back", "undo", "reset")},
				commandtest.Message{Type: oneOf(m, "weight", "weight", "rate"), Index: m.IntN(3), Value: huge},
				oneOf(m, commandtest.Message{Type: "learner", Value: "averaged"}, commandtest.Message{Type: "arithmetic", Value: oneOf(m, "exact", "float64")},
					commandtest.Message{Type: "view", Value: map[string]any{"panel": "weights"}})))
			u.wantSound(shape.Box(0, 0, 860, 520))
			r.look(u)
			if w, b := u.lab.Model().Units().Output.Floats(); max(math.Abs(w[0]), math.Abs(w[1]), math.Abs(b)) >= 1e308 {
				r["huge weights"]++
			}
			var file bytes.Buffer
			if err := u.lab.Scenario().Write(&file); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if _, err := scenario.Decode(file.Bytes(), nil); err != nil {
				t.Fatalf("seed %d: what was saved does not open: %v", seed, err)
			}
		}
	}
	r.want(t, "", "huge weights", "status overflow", "status diverged", "view weights", "setting learner", "setting arithmetic")
}

func TestUndoRestoresEachEarlierStateAndRedoEachLaterOne(t *testing.T) {
	r := reached{}
	for seed := range uint64(20) {
		m, u := monkey{rand.New(rand.NewPCG(seed, 5))}, newUser(t, "welcome")
		work := func() scenario.Scenario {
			s := u.lab.Scenario()
			s.View, s.Points = scenario.View{}, append(s.Points[:0:0], s.Points...)
			if len(s.Points) == 0 {
				s.Points = nil
			}
			return s
		}
		var before []scenario.Scenario
		for range 250 {
			_ = send(u.App, commandtest.Message{Type: oneOf(m, "step", "step", "epoch", "back", "mistake")})
			u.lab.Settle()
			was, segment := work(), u.lab.Segment()
			accepted := r.send(u, m.edit())
			// An edit that changes nothing leaves nothing to undo.
			if changed := u.lab.Segment() != segment || !reflect.DeepEqual(work(), was); changed && !accepted {
				t.Fatalf("seed %d: a refused command changed the lab", seed)
			} else if changed {
				before = append(before, was)
			}
			r.look(u)
		}
		before = append(before, work())
		for i := len(before) - 2; i >= 0; i-- {
			if u.press(false, "Ctrl+z"); !reflect.DeepEqual(work(), before[i]) {
				t.Fatalf("seed %d, undo to %d:\n%+v\n%+v", seed, i, work(), before[i])
			}
		}
		for i, want := range before[1:] {
			if u.press(false, "Ctrl+y"); !reflect.DeepEqual(work(), want) {
				t.Fatalf("seed %d, redo to %d:\n%+v\n%+v", seed, i+1, work(), want)
			}
		}
	}
	r.want(t, "", editTypes...)
	r.want(t, "", "edited midway", "status converged")
}
