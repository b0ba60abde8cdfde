package lesson

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
)

// This sample is frozen too.
func sampleOfVersion2(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version-2.json")
	ok(t, err)
	return string(data)
}

func startFile(t *testing.T, file string, reached int) *Session {
	t.Helper()
	l, err := Decode([]byte(file), lab.Options{})
	ok(t, err)
	s, err := Start(l, reached, locale.English())
	ok(t, err)
	return s
}

func TestAVersion2FilePlays(t *testing.T) {
	play(t, startFile(t, sampleOfVersion2(t), 0))

	s := startFile(t, sampleOfVersion2(t), 0)
	if card := s.Card(); card.Kind != "explanation" || !card.CanNext || s.Reached() != 0 || s.lab.StepCount() != 1 {
		t.Errorf("%+v, after %d steps", card, s.lab.StepCount())
	}
	for range 2 {
		ok(t, s.Press(0))
		s.lab.Settle()
		if s.lab.StepCount() != 4 {
			t.Errorf("the demonstration ends after %d steps", s.lab.StepCount())
		}
	}
	ok(t, s.Next())
	if a := s.Allowed(); !slices.Equal(a.Controls, []string{"weights"}) || !slices.Equal(a.Gestures, []string{"turn"}) {
		t.Errorf("the task allows %v", a)
	}
	ok(t, perform(s.lab, s.step().Task.Solution))
	ok(t, s.Check(""))
	if a := s.Allowed(); !slices.Equal(a.Controls, []string{"weights", "proof"}) || s.Reached() != 1 || s.lesson.Sections() != 2 {
		t.Errorf("once passed it allows %v, and %d sections are done", a, s.Reached())
	}
}

func TestMistakesInAVersion2FileArePlaced(t *testing.T) {
	for _, c := range [][3]string{
		{`"version": 2`, `"version": 1`, "at “steps 1”: give exactly one of"},
		{`["neuron"]`, `["brain"]`, "at “steps 1 › controls 1”: “brain” is not one of play,"},
		{`["proof"]`, `["why"]`, "at “steps 2 › controlsAfter 1”"},
		{`["turn"]`, `["shake"]`, "at “steps 2 › gestures 1”"},
		{`"gestures"`, `"decimals": 9, "gestures"`, "at “steps 2 › decimals”: this must be a whole number from 1 to 4"},
		{`["epoch"]`, `["leap"]`, "at “steps 1 › buttons 1 › do 1”"},
		{`"gestures"`, `"buttons": [], "gestures"`, "at “steps 2”: a lesson has no key “buttons”"},
		{`{"say": "Every`, `{"ask": "Every`, "at “steps 3”: give exactly one of"},
		{`"Every logic gate can be built from NAND."`, `""`, "at “steps 3 › say”: this is missing"},
	} {
		_, err := Decode([]byte(strings.Replace(sampleOfVersion2(t), c[0], c[1], 1)), lab.Options{})
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %.40s: %v, want %s", c[1], err, c[2])
		}
	}
}

func TestAVersion1TaskGetsTheControlsThatItNeeds(t *testing.T) {
	for _, c := range []struct{ old, edited, want, unwanted string }{
		{"", "", "play step rate neuron data", "tools weights settings views points slide"},
		{`["rate"]`, `["points"]`, "play tools points", "rate slide"},
		{`["rate"]`, `["weights"]`, "weights slide turn", "tools points"},
		{`["rate"]`, `["bias"]`, "settings", "weights"},
		{"{page.play}", "{page.scale}", "settings", "views"},
		{"{page.play}", "{page.panel}", "views", "points"},
	} {
		allowed := startFile(t, strings.Replace(sample(t), c.old, c.edited, 1), 1).Allowed()
		has := func(name string) bool {
			return slices.Contains(slices.Concat(allowed.Controls, allowed.Gestures), name)
		}
		if slices.ContainsFunc(strings.Fields(c.unwanted), has) || len(slices.DeleteFunc(strings.Fields(c.want), has)) > 0 {
			t.Errorf("with %s: %v", c.edited, allowed)
		}
	}
}

func TestTheCourseOffersEveryControlThatItNames(t *testing.T) {
	for _, id := range IDs() {
		for _, s := range start(t, id, 0, locale.English()).lesson.steps {
			for _, name := range controlsNamed(&s) {
				if !slices.Contains(s.Controls, name) && !slices.Contains(s.ControlsAfter, name) {
					t.Errorf("%s %s names %s", id, s.ID, name)
				}
			}
		}
	}
}

// Browsers hold counts of these questions, so a new question needs a migration.
func TestStoredProgressResumesAtTheSameQuestion(t *testing.T) {
	for id, released := range map[string]string{
		"neuron": "score and or who", "line": "arrow bias part origin free", "correction": "score error weight bias step",
		"rate": "small tune zero binary", "belt": "run stuck bound finish race", "staircase": "nudge descend slope rule",
		"xor": "try loop later proof fraud", "bending": "lift cut hidden teach book",
	} {
		questions := strings.Fields(released)
		for passed, question := range questions {
			s := start(t, id, passed, locale.English())
			if s.at > 0 && !s.lesson.steps[s.at-1].asks() {
				t.Errorf("%s after %d skips an explanation", id, passed)
			}
			toQuestion(t, s)
			if s.step().ID != question || s.Card().CanNext {
				t.Errorf("%s after %d asks %s", id, passed, s.step().ID)
			}
		}
		if s := start(t, id, len(questions), locale.English()); s.at != 0 || s.Reached() != s.lesson.Sections() || s.Reached() != len(questions) {
			t.Errorf("%s is no longer finished", id)
		}
	}
}
