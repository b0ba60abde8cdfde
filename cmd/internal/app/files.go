package app

import (
	"time"

	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/app/exporter"
	"example.com/perceptron/cmd/internal/app/importer"
	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/scenario"
)

// This file connects the importer, the exporter and the autosaver to the workspace.

func init() {
	command.Define("import-choose", command.Named, func(a *App, c command.NamedText) error { return a.incoming.Choose(c.Name, c.Text) })
	command.Bare("import-confirm", func(a *App) error { return a.incoming.Confirm() })
	command.Simple("import-cancel", func(a *App) { a.setImport(nil) })
	command.Define("export", readExport, func(a *App, r exporter.Request) error { return a.exporter.Export(a.lab, r) })
	command.Simple("export-cancel", func(a *App) { a.exporter.Stop(a.lab.Locale().T("export.cancelled")) })
	command.Simple("export-dismiss", func(a *App) { a.exporter.Stop("") })
}

// readScenario takes a scenario as an object, as the text of a file or as a link.
func readScenario(m command.Message) (scenario.Scenario, error) {
	data := m.Value
	if text, err := command.Value[string](m); err == nil {
		data = []byte(text)
	}
	if len(data) > importer.MaxBytes {
		return scenario.Scenario{}, importer.ErrTooLarge
	}
	return source.Scenario(source.Input{Data: data}, source.Options{MaxPoints: lab.MaxPoints, CheckSize: lab.CheckSize})
}

func readExport(m command.Message) (r exporter.Request, err error) {
	if m.HasValue() {
		r, err = command.Value[exporter.Request](m)
	}
	r.Format = m.Name
	return r, err
}

// DeliverTo says where exported files and the autosaved work go. Neither function may call back into the app.
func (a *App) DeliverTo(files func(exporter.File), work func(autosave.Work)) {
	a.exporter.Deliver, a.autosaver.Deliver = files, work
}

// Admit reports whether a file of this size may be read. If not, the preview says why.
func (a *App) Admit(name string, size int) bool {
	if size > importer.MaxBytes {
		a.setImport(importer.TooLarge(name))
	}
	return size <= importer.MaxBytes
}

// Receive begins to import a file or, with no name, pasted text.
func (a *App) Receive(name string, data []byte) {
	if a.Admit(name, len(data)) {
		a.setImport(importer.Start(name, data, a.lab.Locale(), a.openImport))
	}
}

func (a *App) setImport(in *importer.Import) {
	if a.incoming != nil {
		a.incoming.Cancel()
	}
	a.incoming = in
	a.changes++
}

func (a *App) openImport(s scenario.Scenario) error {
	if err := a.OpenOther(s); err != nil {
		return err
	}
	a.setImport(nil)
	a.say(&a.announcement, a.lab.Locale().T("import.loaded", "count", len(s.Points)))
	return nil
}

// workOnFiles does a frame's share of the import or else of the export, and then autosaves.
func (a *App) workOnFiles() {
	job := &a.exporter.Job
	if a.incoming != nil && a.incoming.Progress() != nil {
		job = &a.incoming.Job
	}
	if job.Advance(a.own.Options().Clock.In(12 * time.Millisecond)) {
		a.changes++
	}
	a.autosaver.Tick(a.own)
}

// Files is the name of the work on show, the import and the export, for the page.
type Files struct {
	Name   string            `json:"name"`
	Limits string            `json:"limits"`
	Import *importer.Preview `json:"import"`
	Export exporter.Status   `json:"export"`
}

func (a *App) files(language *locale.Locale) Files {
	limits := language.T("import.limits", "rows", lab.MaxPoints, "inputs", lab.MaxInputs, "values", lab.MaxValues, "megabytes", importer.MaxBytes>>20)
	return Files{autosave.Name(a.lab), limits, a.incoming.Preview(language), a.exporter.Status(a.lab)}
}
