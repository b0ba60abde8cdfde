package setting

import (
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// This file reads and writes the settings of pictures: the grid and the window.

// isNone reports whether a text leaves a setting out.
func isNone(text string, language *locale.Locale) bool {
	text = strings.TrimSpace(text)
	return text == "" || text == "none" || text == language.T("page.none")
}

func hasGrid(s scenario.Scenario) bool { return s.Grid != sim.Grid{} }

func couldBePictures(s scenario.Scenario) bool { return hasGrid(s) || s.Inputs() >= 2*2 }

func gridOf(s scenario.Scenario) string { return s.Grid.String() }

// parseGrid drops the window with the grid, because it would have nothing to look at.
func parseGrid(text string, language *locale.Locale) (set setter, err error) {
	var grid sim.Grid
	if !isNone(text, language) {
		err = grid.UnmarshalText([]byte(text))
	}
	return func(s *scenario.Scenario) error {
		s.Grid = grid
		if grid == (sim.Grid{}) {
			s.Window = 0
		}
		return nil
	}, err
}

func windowOf(s scenario.Scenario) string {
	if s.Window == 0 {
		return "none"
	}
	return strconv.Itoa(s.Window)
}

// parseWindow takes 0 for no window, which is where a slider begins.
func parseWindow(text string, language *locale.Locale) (set setter, err error) {
	side := 0
	if !isNone(text, language) {
		side, err = language.ParseCount(text)
	}
	if err != nil || side > sim.MaxGridSide {
		err = locale.Fail("setting.window", "limit", sim.MaxGridSide)
	}
	return func(s *scenario.Scenario) error {
		s.Window = side
		return nil
	}, err
}
