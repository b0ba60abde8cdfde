package control

import (
	"slices"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
)

// This file handles a figure whose examples are pictures, which can be chosen.

func (c *Controller) hasPictures() bool { return explain.Of(c.Lab).HasPictures() }

// CanPlace reports whether a place on the stage gives all of a point's inputs.
func (c *Controller) CanPlace() bool { return c.Lab.Setup().Inputs() <= 2 && !c.hasPictures() }

// ShownTool returns the tool that is at work. Where no point can be placed, a tool that adds points only probes.
func (c *Controller) ShownTool() Tool {
	if c.Tool.Adds() && !c.CanPlace() {
		return Probe
	}
	return c.Tool
}

// clickPictures turns a page or chooses a picture. A click on the chosen one, or on none, ends the choice.
func (c *Controller) clickPictures(handle scene.Handle) error {
	switch {
	case handle.Kind == scene.OnPageButton:
		c.Scene.Pages().Turn(handle.Index)
	case handle.Kind == scene.OnPoint && handle.Index != c.Lab.JustChosen():
		return c.Do(lab.Choose(handle.Index))
	case handle.Kind == scene.OnPoint || handle.Kind == scene.OnFigure:
		return c.Do(lab.Choose(-1))
	}
	return nil
}

// nudgePictures acts on an arrow key. Sideways it goes along a class, by one picture or by a page, and up or down it goes to the other class.
func (c *Controller) nudgePictures(way shape.Point, byPage bool) error {
	_, point, _ := c.Cursor()
	if point < 0 {
		return c.Visit(1)
	}
	points, classes := c.Lab.Setup().Points, map[int][]int{}
	for i, example := range points {
		classes[example.Label] = append(classes[example.Label], i)
	}
	class, by := classes[points[point].Label], int(way.X)
	if byPage {
		by *= max(1, c.Scene.Pages().Size)
	}
	rank := slices.Index(class, point) + by
	if other := classes[-int(way.Y)]; other != nil {
		class = other
	}
	point = class[min(len(class)-1, max(0, rank))]
	c.goToPoint(point)
	return c.Do(lab.Choose(point))
}

// Unchoose ends the choice of a picture, and reports whether there was one.
func (c *Controller) Unchoose() bool { return c.Lab.Chosen() >= 0 && c.Do(lab.Choose(-1)) == nil }
