package app

import (
	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/locale"
)

// The commands that change how the lab is shown and handled, and not what it holds.
var (
	SetTool       = command.Define("tool", readTool, (*App).setTool)
	SetLanguage   = command.Define("language", command.Name, (*App).setLanguage)
	ChangeDisplay = command.Define("display", command.Patch[Display], (*App).changeDisplay)
	Present       = command.Simple("present", func(a *App) { a.display.Presenting = !a.display.Presenting })
	_             = command.Define("show-point", command.Index, func(a *App, index int) error { return a.controller().ShowPoint(index) })
	zoomIn        = command.Bare("zoom-in", func(a *App) error { return a.controller().Zoom(1.5) })
	zoomOut       = command.Bare("zoom-out", func(a *App) error { return a.controller().Zoom(1 / 1.5) })
)

// Display is how the host shows the lab. It is not part of a scenario.
type Display struct {
	Dark       bool `json:"dark"`
	Still      bool `json:"still"` // The user has asked for reduced motion.
	Touch      bool `json:"touch"` // The main pointer is a finger.
	Presenting bool `json:"presenting"`
	Typing     bool `json:"typing"` // A weight's field has the focus.
	// CaptionsApart means that the host shows the plot's captions itself.
	CaptionsApart bool `json:"captionsApart"`
	// The rest say which of the larger parts of Contents are on show.
	Trace       bool `json:"trace"`
	Points      bool `json:"points"`
	CellNumbers bool `json:"cellNumbers"` // The table of pictures lists the value of each cell too.
	PointsFrom  int  `json:"pointsFrom"`
	InputsFrom  int  `json:"inputsFrom"`
	WeightsFrom int  `json:"weightsFrom"`
}

// Display returns how the lab is being shown.
func (a *App) Display() Display { return a.display }

func (a *App) changeDisplay(change func(*Display)) error {
	change(&a.display)
	return nil
}

func readTool(m command.Message) (control.Tool, error) { return control.Tool(m.Name), nil }

func (a *App) setTool(tool control.Tool) error {
	if !tool.Valid() {
		return command.BadValue(tool)
	}
	a.control.SetTool(tool)
	return nil
}

func (a *App) setLanguage(code string) error {
	a.own.SetLocale(locale.Match(code))
	a.lab.SetLocale(a.own.Locale())
	return nil
}
