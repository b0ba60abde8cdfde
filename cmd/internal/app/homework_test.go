package app

import (
	"maps"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/command/commandtest"
)

func TestTheMenuOffersTheCoursesRuleAndTheUsersPoints(t *testing.T) {
	s := newStudent(t)
	s.does(commandtest.Message{Type: "preset", Name: "and"}, commandtest.Message{Type: "rule", Value: "zero-one"}, commandtest.Message{Type: "tie", Value: "negative"})
	offer := s.offer()
	if !maps.Equal(offer.Conventions, map[string]string{"rule": "zero-one", "tie": "negative"}) || offer.Points != "0_0n0_1n1_0n1_1p" ||
		!strings.HasSuffix(offer.Rule, "A score of 0 is: negative.") {
		t.Errorf("%+v", offer)
	}
	s.does(commandtest.Message{Type: "preset", Name: "iris"})
	if offer := s.offer(); offer.Points != "" || offer.Unsuited != "An exercise takes 2 to 10 points, not 100." {
		t.Errorf("%+v", offer)
	}
	s.does(commandtest.Message{Type: "practice", Value: map[string]any{"exercise": 7, "margin": 0.125, "points": "1_1n3_2p"}})
	if offer := s.offer(); offer.Points != "1_1n3_2p" || offer.Conventions["margin"] != "0.125" || s.Lab().Setup().Margin != 0.125 {
		t.Errorf("during an exercise: %+v", offer)
	}
}

func TestAPlainNumberIgnoresTheUsersConventions(t *testing.T) {
	s := newStudent(t)
	s.does(commandtest.Message{Type: "tie", Value: "negative"}, commandtest.Message{Type: "practice", Value: 3})
	if id := s.lessons.practice.Exercise().ID(); id != "exercise:3:plus-minus" {
		t.Error(id)
	}
}

func TestWhatIsPrinted(t *testing.T) {
	s := newStudent(t)
	prints := func(sheets, keys int, messages ...commandtest.Message) {
		t.Helper()
		s.does(messages...)
		for s.homeworkStatus().Progress != nil {
			s.Tick(time.Millisecond)
		}
		if paper := s.Paper(""); strings.Count(paper, `class="sheet"`) != sheets || strings.Count(paper, "<article>") != keys {
			t.Errorf("%v prints %s", messages, paper)
		}
	}
	five := map[string]any{"exercise": 10, "sheets": 5}
	prints(0, 0)
	prints(5, 0, commandtest.Message{Type: "homework", Value: five})
	prints(0, 5, commandtest.Message{Type: "homework", Name: "key", Value: five})
	if outcome := s.homeworkStatus().Outcome; outcome != "5 sheets: exercises 10 to 14." {
		t.Error(outcome)
	}
	prints(0, 0, commandtest.Message{Type: "homework", Value: map[string]any{"exercise": 999_999, "sheets": 2}})
	if status := s.homeworkStatus(); status.Ready || !strings.Contains(status.Outcome, "past the last exercise") {
		t.Errorf("%+v", status)
	}
	prints(0, 0, commandtest.Message{Type: "homework", Value: five}, commandtest.Message{Type: "homework-dismiss"})
	prints(1, 0, commandtest.Message{Type: "practice", Value: 3})
	prints(0, 1, commandtest.Message{Type: "practice-key", Value: true})
}
