package task

// Job is sliced work whose progress is on show, such as an import. The zero Job is idle.
type Job struct {
	// Share is how much of the work is done, from 0 to 1. The work sets it if it can tell.
	Share float64

	task   *Task
	shown  float64
	finish func()
}

// Start cancels what is under way and begins work. The work must change nothing
// that others read. It returns a function that does so, which runs in a frame of its own.
func (j *Job) Start(work func(proceed func() bool) (finish func())) {
	j.Cancel()
	j.task = Start(func(proceed func() bool) { j.finish = work(proceed) })
}

// Cancel ends the work without finishing it.
func (j *Job) Cancel() {
	j.task.Cancel()
	*j = Job{}
}

// Advance does one slice of the job, and reports whether there is news to show.
// Progress is news only once in each tenth, because news redraws the stage.
func (j *Job) Advance(late Deadline) bool {
	if finish := j.finish; finish != nil {
		*j = Job{}
		finish()
		return true
	}
	if j.task == nil {
		return false
	}
	j.task.Run(late)
	news := j.Share >= j.shown+0.1
	if news {
		j.shown = j.Share
	}
	return news
}

// Progress returns the share to show as done, or nil if the job is idle.
func (j *Job) Progress() *float64 {
	if j.task == nil {
		return nil
	}
	return new(j.shown)
}
