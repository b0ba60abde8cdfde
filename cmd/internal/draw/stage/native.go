//go:build !js

package stage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/shape"
)

const inPage = false

// startCollector has nothing to do where the runtime has threads to collect garbage on.
func startCollector() func() { return func() {} }

func pixelRatio() float64 {
	monitor := ebiten.Monitor()
	if monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

func measure(outsideWidth, outsideHeight float64) viewport {
	ratio := pixelRatio()
	return viewport{outsideWidth * ratio, outsideHeight * ratio, ratio}
}

// Cursor returns the place of the mouse in the picture.
func Cursor() shape.Point {
	x, y := ebiten.CursorPosition()
	return shape.Pt(float64(x), float64(y)).Mul(1 / pixelRatio())
}
