package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressDelay is how long work may last before a progress bar appears.
const progressDelay = 400 * time.Millisecond

// progress is a bar that appears only on a terminal, and only for long work.
type progress struct {
	terminal io.Writer // nil if notes go elsewhere
	title    string
	due      time.Time
	bar      *progressbar.ProgressBar
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (c console) progress(title string) *progress {
	p := &progress{title: title, due: time.Now().Add(progressDelay)}
	if isTerminal(c.notes) {
		p.terminal = c.notes
	}
	return p
}

// proceed shows that so many parts of a total are done.
func (p *progress) proceed(done, total int) bool {
	return p.show(float64(done) / float64(max(1, total)))
}

// show shows the share that is done. If that is still 0 when the bar is due, it
// shows a spinner instead. It never stops the work.
func (p *progress) show(share float64) bool {
	if p.terminal == nil || time.Now().Before(p.due) {
		return true
	}
	const whole = 1000
	p.due = time.Now().Add(progressDelay / 4)
	if p.bar == nil {
		length := whole
		if share == 0 {
			length = -1
		}
		p.bar = progressbar.NewOptions(length, progressbar.OptionSetWriter(p.terminal), progressbar.OptionSetDescription(p.title),
			progressbar.OptionClearOnFinish(), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	// A bar that cannot be drawn is no reason to stop.
	_ = p.bar.Set(min(whole-1, int(whole*share)))
	return true
}

func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
