// Bare is the baseline for frames and loading: an Ebiten page that only clears its canvas.
package main

import (
	"image/color"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ frames int }

func (*game) Update() error { return nil }

func (*game) Layout(width, height int) (int, int) { return width, height }

func (g *game) Draw(screen *ebiten.Image) {
	g.frames++
	if g.frames == 1 {
		js.Global().Call("labReady", nil)
	}
	screen.Fill(color.Gray{Y: uint8(g.frames)})
}

func main() {
	if err := ebiten.RunGame(&game{}); err != nil {
		panic(err)
	}
}
