// Package figure paints pictures as SVG, PNG and animated GIF, with no display.
package figure

import "errors"

// ErrStopped is returned when an export's proceed function returns false.
var ErrStopped = errors.New("the export was stopped")

// pixelsPerSlice is about a millisecond of work in a browser.
const pixelsPerSlice = 1 << 15

// A workMeter counts an export's work, and asks after each slice whether to proceed.
type workMeter struct {
	proceed func() bool
	spent   int
}

// spend counts work that takes about as long as painting so many pixels.
func (m *workMeter) spend(pixels int) {
	m.spent += pixels
	if m.spent >= pixelsPerSlice {
		m.ask()
	}
}

// ask stops the export by a panic, because image/png offers no other way out.
func (m *workMeter) ask() {
	m.spent = 0
	if m.proceed != nil && !m.proceed() {
		panic(ErrStopped)
	}
}

// stoppable runs work, and returns ErrStopped if its meter stopped it.
func stoppable(proceed func() bool, work func(*workMeter) error) (err error) {
	defer func() {
		cause := recover()
		if cause == any(ErrStopped) {
			err = ErrStopped
		} else if cause != nil {
			panic(cause)
		}
	}()
	return work(&workMeter{proceed: proceed})
}
