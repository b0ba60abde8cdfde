package app

import (
	"time"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view"
)

// drawing is the last picture and what it was drawn from.
type drawing struct {
	picture  *shape.Picture
	area     shape.Rect
	revision Revision
	unseen   bool // Picture has not returned it yet.
	age      time.Duration
}

// calmInterval is the least time between pictures of a fast run under reduced motion.
const calmInterval = 500 * time.Millisecond

// Theme returns the colours and the weight of lines that the display asks for.
func (a *App) Theme() shape.Theme {
	theme := shape.Light()
	if a.display.Dark {
		theme = shape.Dark()
	}
	if a.display.Presenting {
		theme.Zoom = 1.7
	}
	return theme
}

// Picture returns the stage's picture for an area, and whether it differs from
// the last one returned. The caller must not change it.
func (a *App) Picture(area shape.Rect) (picture *shape.Picture, changed bool) {
	d := &a.drawing
	if area != d.area {
		d.area, d.picture = area, nil
	}
	resting := a.display.Still && a.lab.Fast() && d.age < calmInterval
	if d.picture == nil || !resting {
		a.draw()
	}
	changed, d.unseen = d.unseen, false
	return d.picture, changed
}

func (a *App) draw() {
	if d := &a.drawing; d.picture == nil || d.revision != a.Revision() {
		d.picture = a.scene.Draw(a.lab, scene.Options{Area: d.area, Theme: a.Theme(), Still: a.display.Still, Pointer: a.control.Pointer(),
			CaptionsApart: a.display.CaptionsApart, View: view.Beside(a.lab.Setup()), Main: view.Main(a.lab.Setup())})
		d.revision, d.unseen, d.age = a.Revision(), true, 0
	}
}

// controller returns the controller, with a scene that is up to date for its hit tests.
func (a *App) controller() *control.Controller {
	a.draw()
	return &a.control
}

// captions returns those of the picture as it is now, if the host shows them apart.
func (a *App) captions() []string {
	if !a.display.CaptionsApart {
		return nil
	}
	if !a.display.Still || !a.lab.Fast() { // Otherwise Picture decides when to draw.
		a.draw()
	}
	return a.scene.Captions()
}

// pointsOutOfSight looks at a sample of a large table, which is enough to notice a plot that has been moved away.
func (a *App) pointsOutOfSight() bool {
	points, camera := a.lab.Setup().Points, a.scene.Camera()
	for i := 0; i < len(points) && a.drawing.picture != nil && a.scene.HasPlane(); i += 1 + len(points)/500 {
		if !camera.Frame.Contains(camera.Screen(scene.PlaceOf(points[i]))) {
			return true
		}
	}
	return false
}

// Camera returns the transform between the plane and the stage.
func (a *App) Camera() scene.Camera { return a.controller().Scene.Camera() }
