package page

import (
	"encoding/json"
	"syscall/js"
	"time"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
)

// Page is the stage's source in a browser. The page around the frame sends it
// commands and input as JSON, and is sent the app's Contents when they change.
type Page struct {
	app     *app.App
	bridge  js.Value
	started bool
	refused error // This is why the last command that failed was refused.

	shown      app.Revision
	shownJSON  string
	sinceShown time.Duration
}

// refreshInterval is the least time between two updates of the page's texts. They cost
// a browser more to draw than the stage does, and nobody can read them during a fast run.
func (p *Page) refreshInterval() time.Duration {
	if p.app.Lab().Fast() {
		return 250 * time.Millisecond
	}
	return 70 * time.Millisecond
}

// New returns the Page for an app.
func New(a *app.App) *Page {
	p := &Page{app: a, bridge: js.Global().Get("Object").New()}
	p.offer("send", func(args []js.Value) any { return p.problem(a.Send([]byte(args[0].String()))) })
	p.offer("refusal", func([]js.Value) any { return encode(p.refusal()) })
	p.offer("state", func([]js.Value) any { return encode(a.State()) })
	p.offer("contents", func([]js.Value) any { return p.changedContents() })
	p.offer("keyHelp", func([]js.Value) any { return encode(a.KeyHelp()) })
	p.offer("glossary", func([]js.Value) any { return encode(explain.Glossary(a.Lab().Locale())) })
	p.offer("thumbnail", func(args []js.Value) any { return a.Thumbnail(args[0].String()) })
	p.offer("paper", func(args []js.Value) any { return a.Paper(args[0].String()) })
	p.offer("locate", func(args []js.Value) any {
		if a.Lab().Setup().Inputs() > 2 {
			return "null"
		}
		at := a.Camera().Screen(decode[scene.Place](args[0]))
		return encode(map[string]float64{"x": at.X, "y": at.Y})
	})
	p.offer("key", func(args []js.Value) any { return a.Key(decode[app.Key](args[0])) })
	p.offer("pointer", func(args []js.Value) any { return encode(a.Pointer(decode[control.Event](args[0]))) })
	p.offer("focus", func(args []js.Value) any {
		a.FocusPlot(args[0].Truthy())
		return nil
	})
	p.offerFiles()
	return p
}

// offer gives the bridge a method.
func (p *Page) offer(name string, method func(args []js.Value) any) {
	p.bridge.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return method(args) }))
}

// problem returns an error as a sentence for the page, or null.
func (p *Page) problem(err error) any {
	if err == nil {
		return nil
	}
	p.refused = err
	return p.app.Lab().Locale().Sentence(err)
}

// refusal returns the last problem by language, so that a complaint on the page can follow a change of language.
func (p *Page) refusal() map[string]string {
	sentences := map[string]string{}
	for _, l := range locale.All() {
		if p.refused != nil {
			sentences[l.Code] = l.Sentence(p.refused)
		}
	}
	return sentences
}

func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only NaN and infinity would fail, and the lab never holds them.
	}
	return string(data)
}

// decode reads JSON from the page's own scripts. Malformed JSON gives the zero value.
func decode[T any](text js.Value) (value T) {
	_ = json.Unmarshal([]byte(text.String()), &value)
	return value
}

// changedContents returns the Contents as JSON, or null if the page has them already.
func (p *Page) changedContents() any {
	if p.shown == p.app.Revision() {
		return nil
	}
	contents := encode(p.app.Contents())
	p.shown = p.app.Revision()
	p.sinceShown = 0
	if contents == p.shownJSON {
		return nil
	}
	p.shownJSON = contents
	return contents
}

// Tick advances the app, and tells the page when there are new contents to fetch.
func (p *Page) Tick(elapsed time.Duration) error {
	p.app.Tick(elapsed)
	p.sinceShown += elapsed
	if p.started && p.sinceShown >= p.refreshInterval() && p.shown != p.app.Revision() {
		p.bridge.Call("onChange")
	}
	return nil
}

// Picture draws the app. The page is handed the bridge just before the first
// picture, when the stage's size is known, so that it opens on the right scenario.
func (p *Page) Picture(width, height float64) (*shape.Picture, bool) {
	area := shape.Box(0, 0, width, height)
	if !p.started {
		p.started = true
		p.app.Picture(area)
		js.Global().Call("labReady", p.bridge)
		picture, _ := p.app.Picture(area)
		return picture, true
	}
	return p.app.Picture(area)
}
