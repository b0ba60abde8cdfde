// Package stage is the Ebiten game: once a frame it ticks a Source and, if
// anything changed, paints its picture at the display's own resolution.
package stage

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/draw/shape"
)

// Source is what the stage shows.
type Source interface {
	// Tick takes input and advances the simulation, once a frame. An error ends the game.
	Tick(elapsed time.Duration) error
	// Picture returns what to show at this size in CSS pixels, and whether it
	// differs from the last one. The stage keeps it until the next call. Nil
	// leaves the last picture in place.
	Picture(width, height float64) (picture *shape.Picture, changed bool)
}

// Run shows source until the window closes or Tick fails. It does not take the
// focus, which belongs to the page around it.
func Run(source Source) error {
	painter, err := newPainter()
	if err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetScreenClearedEveryFrame(false)
	game := &game{source: source, painter: painter, collectGarbage: startCollector(), lastTick: time.Now()}
	return ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{InitUnfocused: inPage})
}

// viewport is a size in device pixels, and how many of those make a CSS pixel.
type viewport struct{ width, height, ratio float64 }

type game struct {
	source            Source
	painter           *painter
	collectGarbage    func()
	lastTick          time.Time
	viewport, painted viewport // now, and at the last painting
	picture           *shape.Picture
}

func (g *game) Update() error {
	elapsed := time.Since(g.lastTick)
	g.lastTick = g.lastTick.Add(elapsed)
	g.collectGarbage()
	return g.source.Tick(elapsed)
}

func (g *game) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	g.viewport = measure(outsideWidth, outsideHeight)
	return max(1, g.viewport.width), max(1, g.viewport.height)
}

// Layout is never called, since there is a LayoutF.
func (g *game) Layout(width, height int) (int, int) { return width, height }

// Draw only tells Ebiten, by touching its buffer, that a frame is wanted.
// Painting that buffer would cost a copy of every pixel, which is most of a
// frame where there is no graphics card.
func (g *game) Draw(buffer *ebiten.Image) {
	picture, changed := g.source.Picture(g.viewport.width/g.viewport.ratio, g.viewport.height/g.viewport.ratio)
	if picture != nil {
		g.picture = picture
	}
	if changed || g.viewport != g.painted {
		g.painted = g.viewport
		buffer.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).Clear()
	}
}

func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if g.picture != nil {
		g.painter.paint(screen.(*ebiten.Image), g.picture, g.viewport.ratio)
	}
}
