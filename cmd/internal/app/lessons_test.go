package app

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/scene"
)

// student is an app with some work of the user's own in it.
type student struct {
	*App
	t *testing.T
}

func newStudent(t *testing.T) student {
	t.Helper()
	opening, err := preset.Load("welcome", locale.English())
	if err != nil {
		t.Fatal(err)
	}
	a, err := New(opening, lab.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s := student{a, t}
	s.does(commandtest.Message{Type: "add", X: []float64{1, 1}, Label: 1}, commandtest.Message{Type: "step"})
	return s
}

func (s student) does(commands ...commandtest.Message) {
	s.t.Helper()
	for _, c := range commands {
		if err := send(s.App, c); err != nil {
			s.t.Fatalf("%v: %v", c, err)
		}
	}
}

func TestLeavingALessonGivesTheWorkBack(t *testing.T) {
	s := newStudent(t)
	before := s.Lab().Scenario()
	s.does(commandtest.Message{Type: "lesson", Name: "xor"}, commandtest.Message{Type: "clear"}, commandtest.Message{Type: "practice", Value: "3"})
	if v := s.lessonContents(); v.Card != nil || v.Sheet == nil || len(s.State().Points) != 4 {
		t.Errorf("the exercise is not on show: %+v", v)
	}
	for _, bad := range []commandtest.Message{{Type: "lesson", Name: "nope"}, {Type: "lesson-file", Value: "{"}, {Type: "lesson-next"}, {Type: "practice", Name: "other", Value: 1.0}} {
		if send(s.App, bad) == nil || s.lessonContents().Sheet == nil {
			t.Errorf("%v was taken, or ended the exercise", bad)
		}
	}
	s.does(commandtest.Message{Type: "lesson-leave"})
	if !reflect.DeepEqual(s.Lab().Scenario(), before) || !s.Lab().CanUndo() {
		t.Error("the work has changed")
	}
	s.does(commandtest.Message{Type: "lesson", Name: "xor"}, commandtest.Message{Type: "preset", Name: "and"})
	if s.lessonContents().Card != nil || s.own.Setup().Preset != "and" {
		t.Error("choosing other data does not end the lesson")
	}
}

func TestALessonResumesFollowsTheRunAndChangesLanguage(t *testing.T) {
	s := newStudent(t)
	s.does(commandtest.Message{Type: "lesson-progress", Value: map[string]achievement{"xor": {1, 5, 0}, "belt": {9, 5, 0}}},
		commandtest.Message{Type: "lesson", Name: "xor"}, commandtest.Message{Type: "play"})
	for range 40 {
		s.Tick(250 * time.Millisecond)
	}
	s.does(commandtest.Message{Type: "language", Name: "it"})
	v := s.lessonContents()
	if !v.Card.Passed || !strings.HasPrefix(v.Card.Reply, "I 4 aggiornamenti") || v.Following != "bending" ||
		!reflect.DeepEqual(v.Progress, map[string]achievement{"xor": {2, 5, 0}}) {
		t.Errorf("%+v, with %+v", v.Card, v.Progress)
	}
}

func TestAnExerciseResumesAfterAReload(t *testing.T) {
	exercise := commandtest.Message{Type: "practice", Value: 3}
	s := newStudent(t)
	s.does(exercise, commandtest.Message{Type: "practice-check", Value: []string{"99"}})
	key := s.lessons.practice.Exercise().In(s.Lab().Locale()).Key()
	for solved := range len(key) + 1 {
		before := s
		s = newStudent(t)
		s.does(commandtest.Message{Type: "lesson-progress", Value: before.lessonContents().Progress}, exercise)
		was, is := before.lessonContents().Sheet, s.lessonContents().Sheet
		if is.At != solved || !reflect.DeepEqual(is.Solved, was.Solved) || !reflect.DeepEqual(s.State(), before.State()) {
			t.Fatalf("after %d steps: %+v in %+v, want %+v", solved, is, s.State(), before.State())
		}
		if solved < len(key) {
			s.does(commandtest.Message{Type: "practice-check", Value: key[solved][3:]})
		}
	}
	if reply := s.lessonContents().Sheet.Reply; reply != "You did all steps, and corrected 1 mistake." {
		t.Errorf("the finished exercise says %q", reply)
	}
	s.does(commandtest.Message{Type: "practice", Name: "zero-one", Value: 3})
	if s.lessonContents().Sheet.At != 0 {
		t.Error("the other rule's exercise has been begun")
	}
	s.does(exercise, commandtest.Message{Type: "practice-again"})
	if v := s.lessonContents(); v.Sheet.At != 0 || v.Sheet.Reply != "" || len(v.Progress) != 0 || s.Lab().StepCount() != 0 {
		t.Errorf("starting again gives %+v, with %v", v.Sheet, v.Progress)
	}
}

func TestDraggingChangesNothingInAnExercise(t *testing.T) {
	s := newStudent(t)
	s.does(commandtest.Message{Type: "practice", Value: 3.0})
	before := s.State()
	for _, place := range []scene.Place{{3, -1}, {2, 1}, {1.5, -1.5}} { // a point, the line, the arrow's tip
		at := s.Camera().Screen(place)
		for i, kind := range []string{"down", "move", "move", "up"} {
			s.Pointer(control.Event{Type: kind, X: at.X + float64(20*i), Y: at.Y})
		}
	}
	s.Lab().Settle()
	if after := s.State(); !reflect.DeepEqual(after.Line, before.Line) || !reflect.DeepEqual(after.Points, before.Points) ||
		s.lessonContents().Sheet.Replies != 0 {
		t.Errorf("%+v, with %+v", after, s.lessonContents().Sheet)
	}
}

func TestAStepTakesOnlyItsOwnGesturesAndKeys(t *testing.T) {
	s := newStudent(t)
	stroke := func(from scene.Place, pixels float64, touch bool) {
		at := s.Camera().Screen(from)
		s.Pointer(control.Event{Type: "down", X: at.X, Y: at.Y, Touch: touch})
		s.Pointer(control.Event{Type: "up", X: at.X + pixels, Y: at.Y, Touch: touch})
	}
	// This is the task of making OR. Its line passes through (1.2, 0.3).
	s.does(commandtest.Message{Type: "lesson-progress", Value: map[string]achievement{"neuron": {2, 4, 0}}}, commandtest.Message{Type: "lesson", Name: "neuron"})
	before := s.State()
	for _, tool := range []string{"positive", "erase", "relabel", "probe"} {
		s.does(commandtest.Message{Type: "tool", Name: tool})
		for _, touch := range []bool{false, true} {
			stroke(scene.Place{0.3, 0.3}, 0, touch)
			stroke(scene.Place{0, 0}, 30, touch)
			stroke(scene.Place{0, 0}, 0, touch)
			if got := s.control.Probed(); !reflect.DeepEqual(got, []float64{0, 0}) {
				t.Errorf("a tap with %s probes %v", tool, got)
			}
		}
		for _, key := range []string{"j", "Enter", "ArrowUp", "Enter", "j", "l", "Delete", "s", "e", "g", "]", " "} {
			s.Key(Key{Name: key, InPlot: true})
		}
	}
	if after := s.State(); !reflect.DeepEqual(after.Points, before.Points) || s.Lab().CanUndo() || s.Lab().StepCount() != 0 || s.Lab().Busy() || s.Lab().Playing() {
		t.Errorf("the lab has changed: %+v", after)
	}
	stroke(scene.Place{1.2, 0.3}, -40, false)
	if reflect.DeepEqual(s.State().Line, before.Line) {
		t.Error("the line cannot be dragged")
	}
	s.does(commandtest.Message{Type: "lesson-leave"})
	if s.control.Locks != (control.Locks{}) || !s.Key(Key{Name: "s"}) {
		t.Error("the limits outlast the lesson")
	}
}

func TestPointingDoesNotWorkOutTheNumberThatIsAskedFor(t *testing.T) {
	s := newStudent(t)
	next := commandtest.Message{Type: "lesson-next"}
	hidden := func() string {
		at := s.Camera().Screen(scene.Place{2, 1})
		s.Pointer(control.Event{Type: "move", X: at.X, Y: at.Y})
		return s.Contents().Network.Columns[1][0].Value
	}
	s.does(commandtest.Message{Type: "lesson", Name: "backprop"}, next, next)
	if got := hidden(); got != "?" {
		t.Errorf("before the answer, h₁ shows %q", got)
	}
	s.does(commandtest.Message{Type: "lesson-check", Value: "0,5"})
	if got := hidden(); got != "0.5" {
		t.Errorf("after the answer, h₁ shows %q", got)
	}
}

func TestDraggingTheLineDownhillPassesItsTask(t *testing.T) {
	s := newStudent(t)
	next := commandtest.Message{Type: "lesson-next"}
	s.does(commandtest.Message{Type: "lesson", Name: "slope"}, next, next)
	from, to := s.Camera().Screen(scene.Place{7.5, 10}), s.Camera().Screen(scene.Place{7.5, 7.1})
	s.Pointer(control.Event{Type: "down", X: from.X, Y: from.Y})
	s.Pointer(control.Event{Type: "move", X: to.X, Y: to.Y})
	s.Pointer(control.Event{Type: "up", X: to.X, Y: to.Y})
	s.does(commandtest.Message{Type: "lesson-check"})
	if card := s.Contents().Lessons.Card; !card.Passed {
		t.Errorf("%q, at %+v", card.Reply, s.State().Line)
	}
}
