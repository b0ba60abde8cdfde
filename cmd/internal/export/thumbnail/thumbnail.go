// Package thumbnail makes the small pictures by which examples, views and
// saved work are chosen, and the one that sums up a proof.
package thumbnail

import (
	"cmp"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/export/figure"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/cmd/internal/view/pictures"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// SVG returns the picture with an id: "preset/NAME", "generator/SHAPE", "view/NAME", "view/" for
// the plain plot, or "proof". Only the last reads the lab, and it is "" if there is nothing true to draw.
func SVG(id string, l *lab.Lab, theme shape.Theme) (string, error) {
	return asSVG(draw(id, l, theme))
}

// mostPoints is the most points that Scenario draws as they are. Of more it draws a sample.
const mostPoints = 150

// Scenario returns the picture of a scenario's plot at its saved step. A large
// table gives only a sample of its points, because a run does not fit a sample.
func Scenario(s scenario.Scenario, theme shape.Theme) (string, error) {
	s.View.Panel, theme.Zoom = "", 0.75
	sketch := scene.Sketch{Width: 240, Height: 150, Theme: theme, Main: view.Main}
	paint := func(l *lab.Lab) *shape.Picture { return sketch.View(l, nil) }
	if view.Main(s) != nil && s.Grid.Cells() > 0 {
		s, sketch.Main = fewPictures(s), func(scenario.Scenario) *scene.View { return pictures.View }
	}
	if len(s.Points) > mostPoints {
		sample := scenario.New(s.Inputs())
		for chunk := range slices.Chunk(s.Points, scene.Stride(len(s.Points), mostPoints)) {
			sample.Points = append(sample.Points, chunk[len(sample.Points)%len(chunk)]) // Classes often take turns.
		}
		s, paint = sample, sketch.Data
	}
	l, err := lab.New(s, lab.Options{})
	if err != nil {
		return "", err
	}
	defer l.Close()
	return asSVG(paint(l), nil)
}

// fewPictures returns a scenario with the first pictures of each class. It starts from the saved weights, if they are those of the cells.
func fewPictures(s scenario.Scenario) scenario.Scenario {
	few, counts := scenario.New(s.Inputs()), map[int]int{}
	few.Grid, few.Arithmetic, few.View.HideVerdict = s.Grid, s.Arithmetic, true
	for _, point := range s.Points {
		counts[point.Label]++
		if counts[point.Label] <= 6 {
			few.Points = append(few.Points, point)
		}
	}
	switch {
	case s.HiddenLearns():
		few.Rule, few.Activation, few.Hidden, few.Start = s.Rule, s.Activation, s.Hidden, s.Start
		if s.Run != nil {
			few.Hidden = s.Run.Hidden
		}
	case s.Straight() && s.Run != nil:
		few.Start = s.Run.Weights
	case s.Straight():
		few.Start = s.Start
	}
	return few
}

func asSVG(picture *shape.Picture, err error) (string, error) {
	if picture == nil {
		return "", err
	}
	var out strings.Builder
	err = figure.SVG(&out, picture, "")
	return out.String(), err
}

func draw(id string, l *lab.Lab, theme shape.Theme) (*shape.Picture, error) {
	theme.Zoom = 1
	if id == "proof" && (view.Main(l.Setup()) == pictures.View && l.Setup().Straight() || l.Setup().Window > 0) {
		return pictures.Proof(l, 400, 220, theme), nil
	}
	if id == "proof" {
		return scene.Sketch{Width: 400, Height: 220, Theme: theme, Main: view.Main}.Proof(l), nil
	}
	theme.Zoom = 0.9
	sketch := scene.Sketch{Width: 240, Height: 150, Theme: theme, Main: view.Main}
	kind, name, _ := strings.Cut(id, "/")
	switch {
	case kind == "preset":
		if s, err := preset.Load(name, locale.English()); err == nil && s.Rule.HasSlope() { // Its points may be another preset's, so it shows what is learnt.
			return show(scene.Showcase{Preset: name, Steps: s.Epochs * len(s.Points)}, "", sketch.Outputs)
		}
		return show(scene.Showcase{Preset: name, Adjust: func(s *scenario.Scenario) {
			if len(s.Points) > mostPoints {
				s.Points = s.Points[:mostPoints/2]
			}
		}}, "", sketch.Data)
	case kind == "generator":
		points, err := dataset.Generate(dataset.Recipe{Shape: name, Count: 56, Margin: 0.6, Seed: 1})
		if err != nil {
			return nil, err
		}
		return show(scene.Showcase{Preset: "blank", Adjust: func(s *scenario.Scenario) { s.Points = points }}, "", sketch.Data)
	case id == "view/" || kind == "view" && view.Named(name) != nil:
		v := view.Named(name)
		sketch.Theme.Zoom = 0.75
		return show(cmp.Or(v, &plainPlot).Showcase, name, func(l *lab.Lab) *shape.Picture { return sketch.View(l, v) })
	}
	return nil, locale.Fail("lab.unknown-name", "key", "thumbnail")
}

var plainPlot = scene.View{Showcase: scene.Showcase{Preset: "welcome", Steps: 40}}

// show sketches a showcase in a lab of its own, with a view open.
func show(c scene.Showcase, panel string, sketch func(*lab.Lab) *shape.Picture) (*shape.Picture, error) {
	s, err := preset.Load(c.Preset, locale.English())
	if err != nil {
		return nil, err
	}
	s.View.Panel = panel
	if c.Adjust != nil {
		c.Adjust(&s)
	}
	l, err := lab.New(s, lab.Options{})
	if err != nil {
		return nil, err
	}
	defer l.Close()
	if err := l.Do(lab.Seek(c.Steps)); err != nil {
		return nil, err
	}
	l.Settle()
	return sketch(l), nil
}
