package app

import (
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

// WindowControls are the sliders that go with pictures.
type WindowControls struct {
	Side      Range  `json:"side"`      // 0 stands for no window.
	Detectors string `json:"detectors"` // It counts them, and gives their limit.
	Width     *Range `json:"width"`     // It is nil unless the figures can be made wider.
}

// Range is a slider over whole numbers.
type Range struct {
	Slider
	Least int `json:"least"`
	Most  int `json:"most"`
}

// windowControls returns nil for a scenario that has no grid.
func windowControls(l *lab.Lab) *WindowControls {
	n, examples := explain.Of(l), l.Split().Training
	s := n.Setup
	if s.Grid == (sim.Grid{}) {
		return nil
	}
	whole := max(s.Grid.Width, s.Grid.Height)
	c := &WindowControls{Side: Range{Slider{At: min(s.Window, whole), Text: n.T("window.none")}, 0, whole}}
	if s.Window > 0 {
		c.Side.Text = n.WindowSize()
		c.Detectors = n.T("window.detectors", "detectors", examples.Dim(), "limit", sim.DetectorLimit(examples.Len()))
	}
	if preset.HasFigures(s) {
		c.Width = &Range{Slider{At: s.Grid.Width, Text: n.Count(s.Grid.Width)}, dataset.MinFigureWidth, sim.MaxGridSide}
	}
	return c
}
