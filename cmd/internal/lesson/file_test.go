package lesson

import (
	"os"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
)

// The sample is frozen: teachers keep their files, and every release must read them.
func sample(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version-1.json")
	ok(t, err)
	return string(data)
}

func TestAVersion1FilePlays(t *testing.T) {
	l, err := Decode([]byte(sample(t)), lab.Options{})
	ok(t, err)
	for code, title := range map[string]string{"en": "Three points", "it": "Tre punti", "ro": "Three points"} {
		s, err := Start(l, 0, locale.Match(code))
		ok(t, err)
		if got := s.Card().Title; got != title {
			t.Errorf("%s: %q", code, got)
		}
		play(t, s)
	}
	s, err := Start(l, 1, locale.English())
	ok(t, err)
	ok(t, s.Press(0))
	s.lab.Settle()
	ok(t, s.Follow())
	if got := s.Card().Reply; got != "It took 7 updates." || l.Key() != "file:three-points" {
		t.Errorf("%q, kept as %q", got, l.Key())
	}
}

func TestMistakesInAFileAreNamedAndPlaced(t *testing.T) {
	for _, c := range [][3]string{
		{`"id": "three-points",`, `"id": "three-points"`, "line 4 of the lesson file"},
		{"\"version\": 1,\n", `"version": 3, "novelty": 1,`, "format version 3"},
		{`"hint"`, `"controls": [], "hint"`, "“controls” needs “version”: 2"},
		{`"hint"`, `"decimals": 2, "hint"`, "“decimals” needs “version”: 2"},
		{`{first.w1}`, `{first.loss}`, "at “steps 1 › done”: “loss” needs “version”: 2"},
		{`"steps"`, `"points"`, "this is not a lesson"},
		{`"credit"`, `"credits"`, "no key “credits”"},
		{`"three-points"`, `"Three points"`, "at “id”"},
		{`Tre punti`, "Tr\xe9 punti", "not UTF-8"},
		{`Tre punti`, strings.Repeat("a", MaxBytes), "at most 1 MB"},
		{`"hint"`, `"hnit"`, "at “steps 1”: a lesson has no key “hnit”"},
		{`"watch": true`, `"watch": "yes"`, "at “steps 2 › task › watch”: this value is of the wrong kind"},
		{`"label": -1`, `"label": 5`, "at “scenes › start › scenario”"},
		{`"nand"`, `"nor"`, "at “scenes › gate”: there is no preset “nor”"},
		{`"from": "start", "do": ["step"]`, `"from": "first"`, "at “scenes › first”: this scene comes from itself"},
		{`{"from": "start", "do": ["step"]}`, `null`, "exactly one of preset, scenario, from"},
		{`"do": ["step"]`, `"do": ["step", "leap"]`, "at “scenes › first › do 2”: there is no command “leap”"},
		{`"do": ["step"]`, `"do": ["play"]`, "must stand still"},
		{`"scene": "gate"`, `"scene": "gates"`, "at “steps 3 › scene”: there is no scene “gates”"},
		{`{first.w1}`, `{first.w3}`, "at “steps 1 › done”: the scene “first” has no value for “w3”"},
		{`{now.updates}`, `{now.update}`, "at “steps 2 › task › slips 1 › reply”: there is no reading “update”"},
		{`{page.play}`, `{page.start}`, "no label “page.start”"},
		{`"first.w1"`, `"w1"`, "as in SCENE.w1"},
		{`"value": 0`, `"value": 3`, "this slip is the right answer"},
		{`"end.b = -3"`, `"end.b = 3"`, "at “steps 2 › facts 1”: “end.b = 3” is not true"},
		{`"converged = 1"`, `"converged=1"`, "is not a condition"},
		{`"converged = 1"`, `"converged = 0"`, "before the student does anything"},
		{`"solution": ["finish"]`, `"solution": ["step"]`, "do not reach the goal"},
		{`"solution": ["finish"]`, `"solution": [{"type": "erase"}, "finish"]`, "this changes “points”"},
		{`["rate"]`, `["speed"]`, "at “steps 2 › task › change 1”"},
		{`, "right": true`, ``, "no choice is marked as right"},
		{`, "reply": "Try cutting off one corner."`, ``, "at “steps 3 › choices 2 › reply”: this is missing"},
		{`"ask": "Can a line do NAND?",`, `"ask": "?", "number": {"answer": 1},`, "exactly one of choices, number, task"},
	} {
		_, err := Decode([]byte(strings.Replace(sample(t), c[0], c[1], 1)), lab.Options{})
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %.40s: %v, want %s", c[1], err, c[2])
		}
	}
}

func TestARunPastTheDeadlineIsRefused(t *testing.T) {
	var now time.Time
	slow := lab.Options{Clock: func() time.Time {
		now = now.Add(time.Second)
		return now
	}}
	if _, err := Decode([]byte(sample(t)), slow); err == nil || !strings.Contains(err.Error(), "more than 5 seconds") {
		t.Error(err)
	}
}

func TestTheManualsExamplePlays(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/lessons.md")
	ok(t, err)
	_, example, _ := strings.Cut(string(manual), "```json")
	example, _, _ = strings.Cut(example, "```")
	l, err := Decode([]byte(example), lab.Options{})
	ok(t, err)
	s, err := Start(l, 0, locale.English())
	ok(t, err)
	play(t, s)
}

func TestEveryControlThatVersion1CouldNameIsKnown(t *testing.T) {
	names, err := os.ReadFile("testdata/version-1-controls.txt")
	ok(t, err)
	for name := range strings.FieldsSeq(string(names)) {
		if !locale.English().Has(controlID(name)) {
			t.Errorf("a lesson file that quotes {%s} would be refused", name)
		}
	}
}
