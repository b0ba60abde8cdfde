// Package task slices long work between frames. WebAssembly has one thread and
// no preemption, so work that does not give way freezes the page.
package task

import "time"

// Clock tells the time. The nil Clock is the real one, and tests give one that they move themselves.
type Clock func() time.Time

// Now returns the time.
func (c Clock) Now() time.Time {
	if c == nil {
		return time.Now()
	}
	return c()
}

// Deadline reports whether the time for a slice of work is used up.
type Deadline func() bool

// In returns the deadline that is so long from now.
func (c Clock) In(budget time.Duration) Deadline {
	end := c.Now().Add(budget)
	return func() bool { return c.Now().After(end) }
}

// Task is work that runs only inside calls of Run, and so needs no locks.
// It uses a goroutine, because iter.Pull cannot be resumed from a thread other
// than the one to which Ebiten locks the main goroutine.
type Task struct {
	resume chan bool // Sending false cancels the work.
	paused chan struct{}
	late   Deadline
	done   bool
}

// Start returns a Task for work, which must call proceed every millisecond or
// so and return soon after it gives false. Run it to its end, or Cancel it.
func Start(work func(proceed func() bool)) *Task {
	t := &Task{resume: make(chan bool), paused: make(chan struct{})}
	go func() {
		if alive := <-t.resume; alive {
			work(func() bool {
				if alive && t.late() {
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
func (t *Task) Run(late Deadline) bool {
	t.late = late
	t.signal(true)
	return t.done
}

// Cancel ends the work. It does nothing on a nil Task.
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
