//go:build !js

package desktop

import (
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/desktop/document"
	"example.com/perceptron/cmd/internal/desktop/toolbar"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
)

// The window opens at this size, if the monitor has room.
const (
	windowWidth  = 1180
	windowHeight = 700
)

// Desktop runs the app in a window. It gives the stage its pictures.
type Desktop struct {
	app     *app.App
	toolbar *toolbar.Toolbar
	saver   document.Saver
	table   source.Table // for files that are dropped
	reading chan dropped // nil unless a dropped file is being read

	mouse      mouse
	keyboard   keyboard
	presenting bool
}

type dropped struct {
	document.Document
	err error
}

// newDesktop sets up the window for an app that was made from a document.
// Ctrl+S writes to target or, if that is empty, to a new file.
func newDesktop(a *app.App, from document.Document, table source.Table, target string) *Desktop {
	d := &Desktop{app: a, table: table, saver: document.Saver{Target: target}}
	d.toolbar = toolbar.New(a, d.save)
	d.opened(from)
	width, height := ebiten.Monitor().Size()
	ebiten.SetWindowTitle("Perceptron Lab")
	ebiten.SetWindowSize(max(toolbar.MinWidth, min(windowWidth, width)), max(toolbar.MinHeight, min(windowHeight, height-60)))
	ebiten.SetWindowSizeLimits(toolbar.MinWidth, toolbar.MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return d
}

// Tick takes the frame's input and advances the app.
func (d *Desktop) Tick(elapsed time.Duration) error {
	d.mouse.poll(d.toolbar)
	d.keyboard.poll(d.toolbar, elapsed)
	d.takeDrop()
	d.app.Tick(elapsed)
	d.saver.Watch(d.app.Lab().Setup())
	if presenting := d.app.Display().Presenting; presenting != d.presenting {
		d.presenting = presenting
		ebiten.SetFullscreen(presenting)
	}
	return nil
}

// Picture draws the window.
func (d *Desktop) Picture(width, height float64) (*shape.Picture, bool) {
	return d.toolbar.Picture(width, height)
}

func (d *Desktop) locale() *locale.Locale { return d.app.Lab().Locale() }

func (d *Desktop) save() {
	path, err := d.saver.Save(d.app.Lab().Scenario())
	d.app.Report(err)
	if err == nil {
		d.toolbar.Say(d.locale().T("desktop.saved", "file", path), false)
	}
}

func (d *Desktop) opened(from document.Document) {
	d.saver.Opened(from)
	d.toolbar.Say(from.Report, false)
}

// takeDrop reads a dropped file while the window goes on. A later drop supersedes it.
func (d *Desktop) takeDrop() {
	if files := ebiten.DroppedFiles(); files != nil {
		path, err := onlyPath(files)
		if err != nil {
			d.app.Report(err)
			return
		}
		reading, l := make(chan dropped, 1), d.locale()
		d.reading = reading
		d.toolbar.Say(l.T("desktop.reading"), false)
		go func() {
			from, err := document.Open(path, d.table, l)
			reading <- dropped{from, err}
		}()
	}
	select {
	case drop := <-d.reading:
		d.reading = nil
		if drop.err == nil {
			drop.err = d.app.OpenOther(drop.Scenario)
		}
		d.app.Report(drop.err)
		if drop.err == nil {
			d.opened(drop.Document)
		}
	default:
	}
}

// onlyPath returns the path of the one file that was dropped. Ebiten gives no path,
// but the file that it opens is an os.File, which knows its own.
func onlyPath(files fs.FS) (string, error) {
	if entries, err := fs.ReadDir(files, "."); err == nil && len(entries) == 1 {
		if file, err := files.Open(entries[0].Name()); err == nil {
			defer file.Close()
			if named, ok := file.(interface{ Name() string }); ok {
				return named.Name(), nil
			}
		}
	}
	return "", locale.Fail("desktop.drop-one")
}
