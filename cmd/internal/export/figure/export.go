package figure

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"example.com/perceptron/cmd/internal/draw/shape"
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
	// Width and Height are in CSS pixels. The default is 800 × 600, or 1100 × 600 with a view beside the plot.
	Width, Height float64
	Scale         float64        // A PNG has so many pixels to each CSS pixel. The default is 2.
	Theme         shape.Theme    // The default is the light one.
	Locale        *locale.Locale // The default is English.
	Proceed       func() bool    // It is called often, and stops the export by returning false.
	Chosen        lab.Edge       // A network's staircase changes this weight.

	// A picture shows the saved place, and an animation the whole run, unless these say otherwise.
	Step  *int // This is the step to show, or to end on.
	AtEnd bool // The picture shows the run's end, or its epoch limit.
}

// Formats lists what Export can write.
func Formats() []string { return []string{"svg", "png", "gif"} }

// Export writes a scenario's picture at its saved place or, as "gif", its run.
func Export(w io.Writer, format string, s scenario.Scenario, o Options) error {
	o = o.withDefaults(s)
	if !slices.Contains(Formats(), format) {
		return locale.Fail("figure.format", "format", format, "formats", strings.Join(Formats(), ", "))
	}
	fits := min(o.Width, o.Height) >= LeastSide && max(o.Width, o.Height) <= MostSide
	if !fits {
		return locale.Fail("figure.size", "width", o.Width, "height", o.Height, "least", LeastSide, "most", MostSide)
	}
	return stoppable(o.Proceed, func(meter *workMeter) error {
		if format == "gif" {
			var failure error
			err := GIF(w, func(yield func(*shape.Picture, time.Duration) bool) { failure = animate(s, o, meter, yield) }, o.Proceed)
			return cmp.Or(failure, err)
		}
		r, err := newRenderer(s, o, meter)
		if err != nil {
			return err
		}
		defer r.Close()
		if o.AtEnd || o.Step != nil {
			r.goToEnd(epochLimit(s))
		}
		picture := r.draw(0)
		if format == "png" {
			return PNG(w, picture, o.Scale, o.Proceed)
		}
		title := view.DescribeMain(r.Lab)
		if name := r.Setup().Title; name != "" {
			title = name + " — " + title
		}
		return writeSVG(w, picture, title, meter)
	})
}

func (o Options) withDefaults(s scenario.Scenario) Options {
	if view.Beside(s) != nil {
		o.Width = cmp.Or(o.Width, 1100)
	}
	o.Width, o.Height, o.Scale = cmp.Or(o.Width, 800), cmp.Or(o.Height, 600), cmp.Or(o.Scale, 2)
	o.Theme, o.Locale = cmp.Or(o.Theme, shape.Light()), cmp.Or(o.Locale, locale.English())
	return o
}

// A renderer draws a lab that belongs to the export, so that the user's is left alone.
type renderer struct {
	*lab.Lab
	options Options
	meter   *workMeter
	scene   scene.Scene
	lapse   bool // The frames are whole epochs apart, so none shows a step.
}

func newRenderer(s scenario.Scenario, o Options, meter *workMeter) (*renderer, error) {
	l, err := lab.New(s, lab.Options{Language: o.Locale})
	if err != nil {
		return nil, err
	}
	_ = l.Do(lab.ChooseWeight(o.Chosen)) // Only a network has a weight to choose.
	r := &renderer{Lab: l, options: o, meter: meter}
	r.settle()
	return r, nil
}

// settle finishes a jump, a replay or the verdict, a frame's share at a time.
func (r *renderer) settle() {
	r.meter.ask()
	for r.Busy() {
		r.Tick(0)
		r.meter.ask()
	}
}

// draw returns the picture, with a strip of this height left clear at the bottom for a caption.
// Only an animation's frames have one.
func (r *renderer) draw(footer float64) *shape.Picture {
	o := r.options
	picture := r.scene.Draw(r.Lab, scene.Options{Area: shape.Box(0, 0, o.Width, o.Height-footer), Theme: o.Theme, Legend: true,
		Snapshot: footer == 0, Lapse: r.lapse, View: view.Beside(r.Setup()), Main: view.Main(r.Setup())})
	picture.Height = o.Height
	r.meter.ask()
	return picture
}
