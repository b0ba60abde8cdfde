package app

// transfers are the imports and exports under way.
type transfers struct{}

var transferCommands = map[string]command{}

// workOnTransfers does a frame's share of them.
func (a *App) workOnTransfers() { _ = a.transfers }

func (a *App) transferView() any { return nil }
