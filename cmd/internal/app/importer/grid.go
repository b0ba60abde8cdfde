package importer

import (
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/sorting"
	"example.com/perceptron/sim"
)

// gridsFor lists the grids of two or more rows and columns that have so many cells, the squarest first.
func gridsFor(cells int) (grids []sim.Grid) {
	for width := sim.MaxGridSide; width >= 2; width-- {
		if height := cells / width; width*height == cells && height >= 2 && height <= sim.MaxGridSide {
			grids = append(grids, sim.Grid{Width: width, Height: height})
		}
	}
	sorting.By(grids, func(g sim.Grid) int { return g.Width + g.Height })
	return grids
}

// grid returns the chosen grid, or none while it does not fit the ticked inputs.
func (f Form) grid() sim.Grid {
	for _, grid := range gridsFor(len(f.Inputs)) {
		if grid.String() == f.Grid {
			return grid
		}
	}
	return sim.Grid{}
}

// showGrids offers the grids that fit the ticked inputs, if any do.
func (f Form) showGrids(v *Preview, l *locale.Locale) {
	grids := gridsFor(len(f.Inputs))
	if grids == nil {
		return
	}
	v.Form.Grid = f.grid().String()
	v.Menus["grid"] = []choice{{Value: sim.Grid{}.String(), Text: l.T("import.grid.none")}}
	for _, g := range grids {
		v.Menus["grid"] = append(v.Menus["grid"], choice{Value: g.String(), Text: l.T("import.grid", "width", g.Width, "height", g.Height)})
	}
}
