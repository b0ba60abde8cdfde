// Package task slices long work between frames. WebAssembly has one thread and
// no preemption, so work that does not give way freezes the page.
package task

import "time"

// Task is work that runs only inside calls of Run, and so needs no locks.
// It is not built on iter.Pull, which cannot be resumed from another thread
// than the one to which Ebiten locks the main goroutine.
type Task struct {
	resume   chan bool // false cancels
	paused   chan struct{}
	deadline time.Time
	done     bool
}

// Start returns a Task for work, which must call proceed every millisecond or
// so and return soon after it gives false. Run it to its end, or Cancel it.
func Start(work func(proceed func() bool)) *Task {
	t := &Task{resume: make(chan bool), paused: make(chan struct{})}
	go func() {
		if alive := <-t.resume; alive {
			work(func() bool {
				if alive && time.Now().After(t.deadline) {
					t.paused <- struct{}{}
					alive = <-t.resume
				}
				return alive
			})
		}
		t.done = true
		t.paused <- struct{}{}
	}()
	return t
}

// Run works until the deadline, and reports whether the work is done.
func (t *Task) Run(deadline time.Time) bool {
	t.deadline = deadline
	t.signal(true)
	return t.done
}

// Cancel ends the work. A nil Task has none.
func (t *Task) Cancel() {
	if t != nil {
		t.signal(false)
	}
}

func (t *Task) signal(alive bool) {
	if !t.done {
		t.resume <- alive
		<-t.paused
	}
}
