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
	if v := s.lessonContents(); v.Card != nil || v.Sheet == nil || v.Key != nil || len(s.State().Points) != 4 {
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
	s.does(commandtest.Message{Type: "lesson-progress", Value: map[string]achievement{"xor": {1, 5}, "belt": {9, 5}}},
		commandtest.Message{Type: "lesson", Name: "xor"}, commandtest.Message{Type: "play"})
	for range 40 {
		s.Tick(250 * time.Millisecond)
	}
	s.does(commandtest.Message{Type: "language", Name: "it"})
	v := s.lessonContents()
	if !v.Card.Passed || !strings.HasPrefix(v.Card.Reply, "Quattro punti, 4 aggiornamenti") || v.Following != "bending" ||
		!reflect.DeepEqual(v.Progress, map[string]achievement{"xor": {2, 5}}) {
		t.Errorf("%+v, with %+v", v.Card, v.Progress)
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
		s.lessonContents().Sheet.Replies != 3 {
		t.Errorf("%+v, with %+v", after, s.lessonContents().Sheet)
	}
}
