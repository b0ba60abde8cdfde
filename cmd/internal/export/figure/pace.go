// Package figure paints pictures as SVG, PNG and animated GIF, with no display.
package figure

import "errors"

// ErrStopped is returned when proceed says not to.
var ErrStopped = errors.New("the export was stopped")

// pixelsPerSlice is about a millisecond of work in a browser.
const pixelsPerSlice = 1 << 15

// pace asks whether to proceed each time a slice of work is done.
type pace struct {
	proceed func() bool
	spent   int
}

type stopped struct{}

// spend counts work, in pixels.
func (p *pace) spend(pixels int) {
	if p.spent += pixels; p.spent >= pixelsPerSlice {
		p.ask()
	}
}

// ask panics to stop, since image/png offers no other way out.
func (p *pace) ask() {
	if p.spent = 0; p.proceed != nil && !p.proceed() {
		panic(stopped{})
	}
}

// paced runs work, and turns a stop into ErrStopped.
func paced(proceed func() bool, work func(*pace) error) (err error) {
	defer func() {
		if cause := recover(); cause == (stopped{}) {
			err = ErrStopped
		} else if cause != nil {
			panic(cause)
		}
	}()
	return work(&pace{proceed: proceed})
}
