// Package launch reads the desktop program's command line as soon as it is imported.
//
// With no display, Ebiten panics while it is being initialised, before main could answer --help.
// Go initialises first whichever ready package has the earliest import path, so this package
// precedes Ebiten as long as it needs nothing that is ready later. Cobra is too late, because it
// needs text/template. The window's tests check the order.
package launch
