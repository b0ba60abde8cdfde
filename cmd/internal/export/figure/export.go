package figure

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim/scenario"
)

// The limits of an export's sides, in CSS pixels.
const (
	LeastSide = 200
	MostSide  = 4000
)

// Options say how to export. The zero value suits a slide.
type Options struct {
	// Width and Height are in CSS pixels: 800 × 600, or 1100 × 600 with a view beside the plot.
	Width, Height float64
	Scale         float64        // a PNG's pixels to each of those: 2
	Theme         shape.Theme    // light
	Locale        *locale.Locale // English
	Proceed       func() bool    // as for PNG

	// A still shows the saved place, and an animation the whole run, unless these say otherwise.
	Step  *int // the step to show, or to end on
	AtEnd bool // show the run's end, or its epoch limit
}

// Formats lists what Export can write.
func Formats() []string { return []string{"svg", "png", "gif"} }

// Export writes a scenario's picture at its saved place or, as "gif", its run.
func Export(w io.Writer, format string, s scenario.Scenario, o Options) error {
	o = o.withDefaults(s)
	if !slices.Contains(Formats(), format) {
		return locale.Fail("figure.format", "format", format, "formats", strings.Join(Formats(), ", "))
	}
	if fits := min(o.Width, o.Height) >= LeastSide && max(o.Width, o.Height) <= MostSide; !fits {
		return locale.Fail("figure.size", "width", o.Width, "height", o.Height, "least", LeastSide, "most", MostSide)
	}
	return stoppable(o.Proceed, func(meter *workMeter) error {
		if format == "gif" {
			return exportRun(w, s, o, meter)
		}
		studio, err := openStudio(s, o, meter)
		if err != nil {
			return err
		}
		defer studio.Close()
		studio.settle()
		if o.AtEnd || o.Step != nil {
			studio.goToEnd(epochLimit(s))
		}
		picture := studio.draw(0)
		if format == "png" {
			return PNG(w, picture, o.Scale, o.Proceed)
		}
		title := explain.Description(studio.Lab)
		if name := studio.Setup().Title; name != "" {
			title = name + " — " + title
		}
		return writeSVG(w, picture, title, meter)
	})
}

func (o Options) withDefaults(s scenario.Scenario) Options {
	if view.Named(s.View.Panel) != nil {
		o.Width = cmp.Or(o.Width, 1100)
	}
	o.Width, o.Height, o.Scale = cmp.Or(o.Width, 800), cmp.Or(o.Height, 600), cmp.Or(o.Scale, 2)
	o.Theme, o.Locale = cmp.Or(o.Theme, shape.Light()), cmp.Or(o.Locale, locale.English())
	return o
}

// A studio is a lab of the export's own, so that the user's is left alone.
type studio struct {
	*lab.Lab
	options Options
	meter   *workMeter
	scene   scene.Scene
}

func openStudio(s scenario.Scenario, o Options, meter *workMeter) (*studio, error) {
	l, err := lab.New(s, lab.Options{Language: o.Locale})
	return &studio{Lab: l, options: o, meter: meter}, err
}

// settle finishes a jump, a replay or the verdict, a frame's share at a time.
func (s *studio) settle() {
	for s.meter.ask(); s.Busy(); s.meter.ask() {
		s.Tick(0)
	}
}

// draw returns the picture, with a strip left clear along its foot.
func (s *studio) draw(foot float64) *shape.Picture {
	o := s.options
	picture := s.scene.Draw(s.Lab, scene.Options{Area: shape.Box(0, 0, o.Width, o.Height-foot), Theme: o.Theme, Legend: true,
		View: view.Named(s.Setup().View.Panel)})
	picture.Height = o.Height
	s.meter.ask()
	return picture
}
