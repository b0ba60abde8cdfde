package page

import (
	"strings"
	"syscall/js"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/app/exporter"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/scenario"
)

// offerFiles gives the bridge the methods that carry bytes in and out.
func (p *Page) offerFiles() {
	a := p.app
	p.offer("admit", func(args []js.Value) any { return a.Admit(args[0].String(), args[1].Int()) })
	p.offer("receive", func(args []js.Value) any {
		a.Receive(args[0].String(), bytesIn(args[1]))
		return nil
	})
	p.offer("open", func(args []js.Value) any {
		s, err := scenarioIn(args[0], a.Lab().Locale())
		if err != nil {
			return p.problem(err)
		}
		return p.problem(a.Open(s, decode[app.Opening](args[1])))
	})
	p.offer("workThumbnail", func(args []js.Value) any { return a.WorkThumbnail(workIn(args[0])) })
	p.offer("pointCount", func(args []js.Value) any {
		id := "status.points"
		if args[1].Truthy() {
			id += ".picture"
		}
		return a.Lab().Locale().T(id, "count", args[0].Int())
	})
	p.offer("retitle", func(args []js.Value) any {
		file, err := workIn(args[0]).Retitle(args[1].String())
		return map[string]any{"scenario": file, "problem": p.problem(err)}
	})
	p.offer("keep", func(args []js.Value) any {
		a.Autosave(args[0].Truthy())
		return nil
	})
	p.offer("scenario", func(args []js.Value) any {
		s := a.Lab().Scenario()
		if !args[0].Truthy() {
			s.History = nil // Scripts that do not ask for it rely on format 1.
		}
		var file strings.Builder
		_ = s.Write(&file) // A lab holds only what can be written.
		return file.String()
	})
	p.offer("link", func(args []js.Value) any {
		link, err := a.Link(args[0].String())
		return map[string]any{"link": link.Address, "caveats": encode(link.Caveats), "problem": p.problem(err)}
	})
	p.offer("deliverTo", func(args []js.Value) any {
		onFile, onWork := args[0], args[1]
		a.DeliverTo(
			func(f exporter.File) { onFile.Invoke(f.Name, f.MediaType, bytesOut(f.Data)) },
			func(w autosave.Work) { onWork.Invoke(workOut(w), w.Piece, w.Made) })
		return nil
	})
}

// scenarioIn opens autosaved work, a share link or a preset's name.
func scenarioIn(given js.Value, language *locale.Locale) (scenario.Scenario, error) {
	if given.Type() != js.TypeString {
		return workIn(given).Open()
	}
	in := source.Input{Preset: locale.Shorten(given.String(), 80)}
	if scenario.IsLink(given.String()) {
		in = source.Input{Address: given.String()}
	}
	return source.Scenario(in, source.Options{Language: language})
}

func workIn(given js.Value) autosave.Work {
	return autosave.Work{Scenario: given.Get("scenario").String(), Points: []byte(given.Get("points").String())}
}

func workOut(w autosave.Work) map[string]any {
	work := map[string]any{"scenario": w.Scenario, "generator": w.Generator, "name": w.Name, "count": w.Count, "pictures": w.Pictures, "drawing": w.Drawing}
	if w.Points != nil {
		work["points"] = js.Global().Get("TextDecoder").New().Call("decode", bytesOut(w.Points))
	}
	return work
}

// bytesIn takes an ArrayBuffer. Go copies only from a Uint8Array of its own frame.
func bytesIn(buffer js.Value) []byte {
	array := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func bytesOut(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
