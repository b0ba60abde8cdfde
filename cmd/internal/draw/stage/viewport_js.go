package stage

import (
	"math"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

const inPage = true

var (
	window   = js.Global()
	document = window.Get("document")
)

// Ebiten reads devicePixelRatio once and sizes its canvas as that times the
// body's client size, so it blurs after a browser zoom. Here it is shown a
// ratio of 1, and a body that reports its size in device pixels.
func init() {
	object := window.Get("Object")
	ratio := object.Call("getOwnPropertyDescriptor", window, "devicePixelRatio")
	object.Call("defineProperty", window, "devicePixelRatio", map[string]any{"value": 1, "configurable": true})
	ebiten.Monitor().DeviceScaleFactor()
	object.Call("defineProperty", window, "devicePixelRatio", ratio)

	root := document.Get("documentElement")
	for property, side := range map[string]string{"clientWidth": "width", "clientHeight": "height"} {
		get := js.FuncOf(func(js.Value, []js.Value) any {
			return math.Round(root.Call("getBoundingClientRect").Get(side).Float() * pixelRatio())
		})
		object.Call("defineProperty", document.Get("body"), property, map[string]any{"get": get})
	}
}

func pixelRatio() float64 { return window.Get("devicePixelRatio").Float() }

var measured viewport

// measure also sizes the canvas, because a move to another monitor changes the ratio with no resize event.
func measure(width, height float64) viewport {
	now := viewport{width, height, pixelRatio()}
	if now != measured {
		measured = now
		canvas := document.Call("querySelector", "canvas")
		canvas.Set("width", width)
		canvas.Set("height", height)
	}
	return now
}
