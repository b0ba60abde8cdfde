package page

import (
	"strings"
	"syscall/js"

	"example.com/perceptron/cmd/internal/app"
)

// offerTransfers gives the bridge the methods that carry bytes in and out.
func (p *Page) offerTransfers() {
	a := p.app
	p.offer("admit", func(args []js.Value) any { return a.Admit(args[0].String(), args[1].Int()) })
	p.offer("receive", func(args []js.Value) any {
		a.Receive(args[0].String(), bytesIn(args[1]))
		return nil
	})
	p.offer("open", func(args []js.Value) any {
		if args[0].Type() == js.TypeString {
			return p.problem(a.OpenAddress(args[0].String(), args[1].Truthy()))
		}
		return p.problem(a.Reopen(workIn(args[0]), args[1].Truthy()))
	})
	p.offer("keep", func(args []js.Value) any {
		a.Keep(args[0].Truthy())
		return nil
	})
	p.offer("scenario", func([]js.Value) any {
		var file strings.Builder
		_ = a.Lab().Scenario().Write(&file) // a lab holds only what can be written
		return file.String()
	})
	p.offer("link", func(args []js.Value) any {
		link, err := a.Lab().Scenario().Link(args[0].String())
		return map[string]any{"link": link, "problem": p.problem(err)}
	})
	p.offer("deliverTo", func(args []js.Value) any {
		a.SetOutlet(outlet(args[0], args[1]))
		return nil
	})
}

// outlet calls the page's functions for an exported file and for the work to autosave.
func outlet(onFile, onWork js.Value) app.Outlet {
	return app.Outlet{
		File: func(f app.File) { onFile.Invoke(f.Name, f.MediaType, bytesOut(f.Data)) },
		Work: func(w app.Work) {
			work := map[string]any{"scenario": w.Scenario, "label": w.Label}
			if w.Points != nil {
				work["points"] = js.Global().Get("TextDecoder").New().Call("decode", bytesOut(w.Points))
			}
			onWork.Invoke(work, w.Opened)
		},
	}
}

func workIn(work js.Value) app.Work {
	return app.Work{Scenario: work.Get("scenario").String(), Points: []byte(work.Get("points").String())}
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
