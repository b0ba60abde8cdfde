package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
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
	out, theme string
	size       shape.Point
	zoom       float64
	step       int
	view       scenario.View
	given      func(name string) bool
}

func plotCommand(c console) *cobra.Command {
	f := plotFlags{zoom: 1}
	cmd := &cobra.Command{
		Use: "plot --out FILE [INPUT]", Short: "Draw the end of the run as SVG or PNG, or the whole of it as a GIF",
		Example: `  perceptron plot --preset welcome --out run.gif
  perceptron plot --preset xor --proof --theme dark --out xor.svg`,
		PreRunE: func(*cobra.Command, []string) error {
			if f.out == "" {
				return badUsage("give --out FILE, ending in .svg, .png or .gif")
			}
			return nil
		},
	}
	f.given = cmd.Flags().Changed
	defineFlag(cmd, &f.out, "out", "FILE", "the picture to write: .svg, .png or .gif", parsePicturePath)
	defineFlag(cmd, &f.size, "size", "WxH", "the picture's size in pixels (default 800x600, or 1100x600 with a view)", parseSize)
	defineFlag(cmd, &f.zoom, "zoom", "NUMBER", "how many times larger type and lines are (default 1)", parseZoom)
	defineFlag(cmd, &f.theme, "theme", "NAME", "light (default) or dark", oneOf("light", "dark"))
	defineFlag(cmd, &f.step, "step", "N", "stop after this step, instead of at --epochs", english.ParseCount)
	defineFlag(cmd, &f.view.Region, "region", "LIST", "what to keep in view: fit, or the least and greatest x1, then x2", parseRegion)
	cmd.Flags().BoolVar(&f.view.Stretch, "stretch", false, "give each axis its own scale")
	cmd.Flags().BoolVar(&f.view.Proof, "proof", false, "draw the verdict's evidence")
	defineFlag(cmd, &f.view.Panel, "view", "NAME", "beside the plot: none, "+strings.Join(view.Names(), ", "), oneOf(append(view.Names(), "none")...))
	defineFlag(cmd, &f.view.Race, "race", "NAME", "race a run that differs in: "+strings.Join(setting.Races(), ", "), oneOf(setting.Races()...))
	return withInput(c, cmd, func(in *loaded) error {
		if err := c.checkOutput(f.out, cmd.Flags().Arg(0)); err != nil {
			return err
		}
		if len(in.Points) > lab.MaxPoints {
			return fmt.Errorf("a picture holds at most %s", counted(lab.MaxPoints, "point"))
		}
		f.applyView(&in.View)
		if err := f.checkView(c, in.Scenario); err != nil {
			return err
		}
		untrained := in.Scenario
		if !f.given("step") {
			// Training first reports an overflow, in place of a picture of it.
			if err := in.train(c); err != nil {
				return err
			}
			in.noteDivergence(c)
		}
		bar := c.progress("Drawing")
		defer bar.close()
		return f.draw(untrained, func() bool { return bar.show(0) })
	})
}

// checkView refuses a race that --race asks for and that cannot be run. It notes any other view that will hold only the reason why it is empty.
func (f *plotFlags) checkView(c console, s scenario.Scenario) error {
	if s.View.Panel == "bound" && s.Rule.HasSlope() {
		c.note("%s", english.T("view.bound.slope"))
	}
	conflict := setting.RaceConflict(s)
	switch {
	case conflict == nil || s.View.Panel != "race":
	case f.given("race"):
		return badUsage("--race " + f.view.Race + " has no rival: " + english.Error(conflict))
	default:
		c.note("The race has no rival: %s.", english.Error(conflict))
	}
	return nil
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func parsePicturePath(path string) (string, error) {
	if !slices.Contains([]string{".svg", ".png", ".gif"}, extension(path)) {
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
	if f.given("region") {
		v.Region = f.view.Region
	}
	if f.given("stretch") {
		v.Stretch = f.view.Stretch
	}
	if f.given("proof") {
		v.Proof = f.view.Proof
	}
	v.HideVerdict = v.HideVerdict && !f.view.Proof
	if f.view.Race != "" {
		v.Race = f.view.Race
		for _, candidate := range view.All() {
			if candidate.Offers("race") {
				v.Panel = candidate.Name
			}
		}
	}
	v.Panel = cmp.Or(f.view.Panel, v.Panel)
	if v.Panel == "none" {
		v.Panel = ""
	}
}

func (f *plotFlags) draw(s scenario.Scenario, proceed func() bool) error {
	o := figure.Options{Width: f.size.X, Height: f.size.Y, Scale: 1, Theme: shape.Light(), Proceed: proceed}
	if f.theme == "dark" {
		o.Theme = shape.Dark()
	}
	o.Theme.Zoom = f.zoom
	o.AtEnd = !f.given("step")
	if f.given("step") {
		o.Step = &f.step
	}
	return writeFile(f.out, func(w io.Writer) error { return figure.Export(w, extension(f.out)[1:], s, o) })
}
