package app

// lessons is the lesson or the exercise under way.
type lessons struct{}

var lessonCommands = map[string]command{}

// followLesson lets the lesson look at the lab after every change.
func (a *App) followLesson() { _ = a.lessons }

// leaveLesson gives the user's own work back.
func (a *App) leaveLesson() {}

func (a *App) lessonView() any { return nil }
