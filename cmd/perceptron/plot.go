package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/export/figure"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/cmd/internal/view"
	"example.com/perceptron/sim/scenario"
)

type plotFlags struct {
	out               optional[string]
	size              optional[shape.Point]
	zoom              optional[float64]
	theme, view, race optional[string]
	region            optional[[4]float64]
	step              optional[int]
	stretch, proof    toggle
}

func plotCommand(c console) *cobra.Command {
	var f plotFlags
	cmd := &cobra.Command{
		Use: "plot --out FILE [INPUT]", Short: "Draw the end of the run as SVG or PNG, or the whole of it as a GIF",
		Example: `  perceptron plot --preset welcome --out run.gif
  perceptron plot --preset xor --proof --theme dark --out xor.svg`,
		PreRunE: func(*cobra.Command, []string) error {
			if !f.out.given {
				return badUsage("give --out FILE, ending in .svg, .png or .gif")
			}
			return nil
		},
	}
	f.out.define(cmd, "out", "FILE", "the picture to write: .svg, .png or .gif", parsePicturePath)
	f.size.define(cmd, "size", "WxH", "the picture's size in pixels (default 800x600, or 1100x600 with a view)", parseSize)
	f.zoom.define(cmd, "zoom", "NUMBER", "how many times larger type and lines are (default 1)", parseZoom)
	f.theme.define(cmd, "theme", "NAME", "light (default) or dark", oneOf("light", "dark"))
	f.step.define(cmd, "step", "N", "stop after this step, instead of at --epochs", english.ParseCount)
	f.region.define(cmd, "region", "LIST", "what to keep in view: fit, or the least and greatest x1, then x2", parseRegion)
	f.stretch.define(cmd, "stretch", "give each axis its own scale")
	f.proof.define(cmd, "proof", "draw the verdict's evidence")
	f.view.define(cmd, "view", "NAME", "beside the plot: none, "+strings.Join(view.Names(), ", "), oneOf(append(view.Names(), "none")...))
	f.race.define(cmd, "race", "NAME", "race a run that differs in: "+strings.Join(setting.Races(), ", "), oneOf(setting.Races()...))
	return withInput(c, cmd, func(in *loaded) error {
		if err := in.checkOutput(f.out.value); err != nil {
			return err
		}
		if len(in.Points) > lab.MaxPoints {
			return fmt.Errorf("a picture holds at most %s", counted(lab.MaxPoints, "point"))
		}
		if in.Inputs() > 2 {
			c.note("The plot shows the first two of the %d features. For a picture with a line, choose two with --features.", in.Inputs())
		}
		f.applyView(&in.View)
		untrained := in.Scenario
		if !f.step.given {
			if err := in.train(c); err != nil { // an overflow gets its message, not a picture
				return err
			}
		}
		bar := c.progress("Drawing")
		defer bar.close()
		return f.draw(untrained, func() bool { return bar.show(0) })
	})
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func parsePicturePath(path string) (string, error) {
	if _, err := oneOf(".svg", ".png", ".gif")(extension(path)); err != nil {
		return "", errors.New("the name must end in .svg, .png or .gif")
	}
	return path, nil
}

func parseSize(text string) (shape.Point, error) {
	sides, _ := setting.ParseList(strings.NewReplacer("×", "x", "X", "x").Replace(text), "x", strconv.Atoi)
	if len(sides) != 2 || min(sides[0], sides[1]) < figure.LeastSide || max(sides[0], sides[1]) > figure.MostSide {
		return shape.Point{}, fmt.Errorf("give a width and a height from %d to %d, such as 1280x720", figure.LeastSide, figure.MostSide)
	}
	return shape.Pt(float64(sides[0]), float64(sides[1])), nil
}

func parseZoom(text string) (float64, error) {
	zoom, err := english.ParseFloat(text)
	if err == nil && (zoom < 0.5 || zoom > 4) {
		err = errors.New("give a number from 0.5 to 4")
	}
	return zoom, err
}

func parseRegion(text string) ([4]float64, error) {
	if text == "fit" {
		return [4]float64{}, nil
	}
	edges, _ := parseNumbers(text)
	if len(edges) != 4 || edges[0] >= edges[1] || edges[2] >= edges[3] {
		return [4]float64{}, errors.New("give fit, or the least and greatest x1 and then x2, such as -5,5,0,10")
	}
	return [4]float64(edges), nil
}

func (f *plotFlags) applyView(v *scenario.View) {
	f.region.override(&v.Region)
	f.stretch.override(&v.Stretch)
	f.proof.override(&v.Proof)
	v.HideVerdict = v.HideVerdict && !f.proof.value
	if f.race.given {
		v.Race = f.race.value
		for _, candidate := range view.All() {
			if candidate.Offers("race") {
				v.Panel = candidate.Name
			}
		}
	}
	f.view.override(&v.Panel)
	if v.Panel == "none" {
		v.Panel = ""
	}
}

func (f *plotFlags) draw(s scenario.Scenario, proceed func() bool) error {
	o := figure.Options{Width: f.size.value.X, Height: f.size.value.Y, Scale: 1, Theme: shape.Light(), Proceed: proceed}
	if f.theme.value == "dark" {
		o.Theme = shape.Dark()
	}
	f.zoom.override(&o.Theme.Zoom)
	o.AtEnd = !f.step.given
	if f.step.given {
		o.Step = &f.step.value
	}
	return writeFile(f.out.value, func(w io.Writer) error { return figure.Export(w, extension(f.out.value)[1:], s, o) })
}
