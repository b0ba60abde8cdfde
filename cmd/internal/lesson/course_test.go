package lesson

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/perceptron/assets"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/view"
)

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, id string, at int, language *locale.Locale) *Session {
	t.Helper()
	l, err := Load(id, lab.Options{})
	ok(t, err)
	s, err := Start(l, at, language)
	ok(t, err)
	return s
}

// toQuestion goes past any explanations.
func toQuestion(t *testing.T, s *Session) *Session {
	t.Helper()
	for !s.step().asks() {
		ok(t, s.Next())
	}
	return s
}

func scriptOf(t *testing.T, messages ...commandtest.Message) (commands script) {
	t.Helper()
	data, _ := json.Marshal(messages)
	ok(t, json.Unmarshal(data, &commands))
	return commands
}

func wellWorded(t *testing.T, shown any) {
	t.Helper()
	data, _ := json.Marshal(shown)
	text := strings.NewReplacer(`{"`, "", `"}`, "").Replace(string(data))
	if strings.ContainsAny(text, "⟦{") || strings.Contains(text, " ?") {
		t.Errorf("a text or a figure is missing: %s", data)
	}
}

// play takes a session to its end, by way of every wrong answer that it foresees.
func play(t *testing.T, s *Session) {
	t.Helper()
	language := s.lab.Locale()
	for at := range s.lesson.steps {
		if !s.step().asks() {
			wellWorded(t, s.Card())
			for i := range s.step().Buttons {
				ok(t, s.Press(i))
			}
			ok(t, s.Next())
			continue
		}
		heard := map[string]bool{}
		refused := func(err error) {
			t.Helper()
			ok(t, err)
			ok(t, s.Follow())
			card := s.Card()
			if card.Passed || card.CanNext || s.Next() == nil || card.Reply == "" {
				t.Fatalf("step %d lets a wrong answer by: %+v", at+1, card)
			}
			heard[card.Reply] = true
			wellWorded(t, card)
		}
		replies := map[string]bool{"hint": true}
		switch step := s.step(); {
		case step.Number != nil:
			refused(s.Check("12345"))
			for _, slip := range step.Number.Slips {
				value, _ := s.lesson.value(slip.Value, nil)
				refused(s.Check(language.Full(value)))
				replies[slip.Reply.in(language)] = true
			}
			answer, _ := s.lesson.value(step.Number.Answer, nil)
			ok(t, s.Check(language.Full(answer)))
		case step.Task != nil:
			refused(s.Check(""))
			ok(t, perform(s.lab, step.Task.Solution))
			s.lab.Settle()
			ok(t, s.Check(""))
		default:
			clear(replies)
			for i, choice := range step.Choices {
				if !choice.Right {
					refused(s.Choose(i))
					replies[choice.Text.in(language)] = true
				}
			}
			ok(t, s.Choose(slices.IndexFunc(step.Choices, func(c choice) bool { return c.Right })))
		}
		if len(heard) != len(replies) {
			t.Errorf("step %d has %d different replies for %d wrong answers", at+1, len(heard), len(replies))
		}
		card := s.Card()
		if card.Tone != "right" || card.At != at || card.Last != (at == len(s.lesson.steps)-1) || heard[card.Reply] {
			t.Fatalf("step %d does not pass: %+v", at+1, card)
		}
		wellWorded(t, card)
		ok(t, s.Next())
	}
	if s.Reached() != s.lesson.Sections() {
		t.Errorf("reached %d of %d", s.Reached(), s.lesson.Sections())
	}
}

// Load does not check a built-in lesson, so this does.
func TestEveryLessonPassesTheChecksOfAFile(t *testing.T) {
	for _, id := range IDs() {
		l, err := Load(id, lab.Options{Clock: stopped, Views: view.Names()})
		ok(t, err)
		if err := l.check(); err != nil {
			t.Errorf("%s: %v", id, err)
		}
	}
}

func stopped() time.Time { return time.Time{} }

func TestEveryLessonPlaysToItsEndInEveryLanguage(t *testing.T) {
	if len(IDs()) != 12 || len(locale.All()) < 3 {
		t.Fatalf("lessons %v, in %d languages", IDs(), len(locale.All()))
	}
	for _, id := range IDs() {
		for _, language := range locale.All() {
			t.Run(id+"/"+language.Code, func(t *testing.T) { play(t, start(t, id, 0, language)) })
		}
	}
}

func TestTranslationsQuoteTheSameFigures(t *testing.T) {
	figures := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	for _, prefix := range []string{"lesson.", "practice.", "page.lessons", "page.practice", "homework.", "page.homework"} {
		for id, english := range locale.English().Texts(prefix) {
			for _, language := range locale.All() {
				if text := language.T(id); !language.Has(id) || !slices.Equal(figures(text), figures(english)) || strings.ContainsAny(text, "şţŞŢ") {
					t.Errorf("%s in %s: %q", id, language.Code, text)
				}
			}
		}
	}
}

func TestEveryTextOfTheCourseIsUsed(t *testing.T) {
	data, err := assets.Files.ReadFile("lang/en/lesson-course.json")
	ok(t, err)
	var unused map[string]string
	ok(t, json.Unmarshal(data, &unused))
	for _, id := range IDs() {
		l := start(t, id, 0, locale.English()).lesson
		used := []text{l.title, l.credit, {id: "lesson." + id + ".summary"}}
		for _, s := range l.steps {
			used = append(used, s.texts()...)
		}
		for _, text := range used {
			delete(unused, text.id)
		}
	}
	if len(unused) > 0 {
		t.Errorf("never shown: %v", unused)
	}
}

// The texts' grammar, Romanian's "de" above all, is written for these values.
func TestFiguresAreTheKnownOnes(t *testing.T) {
	for id, want := range map[string]string{
		"neuron":     "{start.score4} = 0.5",
		"correction": "{after.score} {after.w1} {after.w2} {after.b} {after.new-score} = −0.3 0.7 −0.2 0.3 1.1",
		"rate":       "{nudged.new-score} {one.updates} {tenth.w1} {rounded.updates} = −0.16 18 0.3 8",
		"belt": "{early.updates} {early.correct} {known.bound} {fence.own-bound} {end.epochs} {end.updates} {end.b} {centred.bound}" +
			" = 454 4 1,355,101.6 2,633,550 11,976 29,870 3,772 23.4544",
		"staircase": "{plain.wrong} {jumped.wrong} = 3 7",
		"xor":       "{late.correct} {late.updates} = 2 4,000",
		"bending":   "{cut.epochs} {units.places} = 12 3",
		"see":       "{start.features} {start.examples} {end.updates} {read.examples} {read.test-correct} {read.test-examples} = 25 12 7 286 70 71",
		"blind":     "{mended.features} {end.window-column} {whole.window} {whole.features} = 126 7 9 4",
		"slope":     "{after.delta} {after.w1} {start.loss} {after.loss} {after.new-score} {crossed.output} = 1.3 0.76 0.845 0.1352 1.52 0.5",
		"backprop": "{after.unit1-output} {after.unit2-output} {after.score} {after.delta} {after.unit1-slope} {after.unit1-delta} {after.unit1-w1} {after.unit2-b}" +
			" = 0.5 0.90025 1.3995 −0.802105 0.25 −0.601579 0.379684 0.714406",
	} {
		written, want, _ := strings.Cut(want, " = ")
		l := start(t, id, 0, locale.English()).lesson
		if got := l.fill(text{inline: map[string]string{"en": written}}, locale.English(), nil, 0); got != want {
			t.Errorf("%s: %s, want %s", id, got, want)
		}
	}
}

func TestPointsThatTextsNameAreThere(t *testing.T) {
	for _, c := range []struct {
		id, scene string
		x         []float64
		label     int
	}{
		{"line", "pinned", []float64{2, 1}, 1}, {"line", "pinned", []float64{6, 3}, -1}, {"line", "slid", []float64{6, 8}, 1},
		{"correction", "start", []float64{2, 3}, 1}, {"bending", "flat", []float64{1, 1}, -1},
		{"slope", "start", []float64{2, 3}, 1}, {"backprop", "start", []float64{2, 1}, -1},
	} {
		found := false
		for _, p := range start(t, c.id, 0, locale.English()).lesson.situations[c.scene].settled.Setup().Points {
			found = found || slices.Equal(p.X, c.x) && p.Label == c.label
		}
		if !found {
			t.Errorf("%+v is not there", c)
		}
	}
}

func weights(x ...float64) commandtest.Message { return commandtest.Message{Type: "weights", X: x} }

// drawing inks these cells of a pad of 5 × 5.
func drawing(inked ...int) commandtest.Message {
	x := make([]float64, 25)
	for _, cell := range inked {
		x[cell] = 1
	}
	return commandtest.Message{Type: "pad-set", X: x}
}

func TestTasksAnswerWhatTheStudentDid(t *testing.T) {
	step, rate := commandtest.Message{Type: "step"}, func(r float64) commandtest.Message { return commandtest.Message{Type: "rate", Value: r} }
	for _, c := range []struct {
		id   string
		at   int
		did  []commandtest.Message
		want string
	}{
		{"neuron", 1, []commandtest.Message{{Type: "finish"}}, "changed the weights for you"},
		{"neuron", 1, []commandtest.Message{weights(1, 1, 0)}, "b must be below 0"},
		{"neuron", 1, []commandtest.Message{weights(1, 1, -3)}, "its score is −1."},
		{"neuron", 1, []commandtest.Message{{Type: "relabel", Index: 2}}, "The points have changed"},
		{"line", 2, []commandtest.Message{weights(2, -1, -6)}, "points at the apples"},
		{"line", 2, nil, "No vertical line"},
		{"line", 4, []commandtest.Message{{Type: "epoch"}}, "bias is still off"},
		{"correction", 4, []commandtest.Message{rate(1), step}, "learning rate has changed"},
		{"rate", 1, []commandtest.Message{rate(0.02), step}, "too small: the score is −0.02."},
		{"rate", 1, []commandtest.Message{rate(0.1), step}, "too large: the score is 1.1."},
		{"rate", 1, []commandtest.Message{step, step, step}, "more than one update"},
		{"belt", 3, []commandtest.Message{{Type: "scale", Value: "centre"}, {Type: "finish"}}, "scaling or the features"},
		{"staircase", 1, []commandtest.Message{weights(-1, 1, 3)}, "oranges are on the apple side"},
		{"xor", 0, []commandtest.Message{weights(-1, -1, 0.5)}, "Only one is correct"},
		{"see", 4, []commandtest.Message{drawing(0, 1, 2, 3, 4, 7, 12)}, "It scores 10, so it says T"},
		{"see", 4, []commandtest.Message{drawing(24)}, "at least four cells"},
		{"see", 5, []commandtest.Message{drawing(10, 11, 12, 16, 21)}, "not among the examples"},
		{"see", 5, []commandtest.Message{drawing(10, 11, 12, 16, 21), {Type: "pad-add", Label: 1}}, "has not converged"},
		{"see", 5, []commandtest.Message{drawing(10, 11, 12, 16, 21), {Type: "pad-add", Label: -1}, {Type: "finish"}}, "was added as ▲ L"},
		{"see", 5, []commandtest.Message{drawing(10, 11, 12, 16, 21), {Type: "pad-add", Label: -1}}, "was added as ▲ L"},
		{"see", 4, []commandtest.Message{drawing(0, 5, 10, 15, 20, 21, 22, 23, 24)}, "not a T"},
		{"see", 5, []commandtest.Message{drawing(0, 5, 10, 15, 20, 21, 22, 23, 24), {Type: "pad-add", Label: 1}}, "No weights fit"},
		{"blind", 1, []commandtest.Message{{Type: "window", Value: 1}}, "one cell at a time"},
		{"blind", 1, []commandtest.Message{{Type: "window", Value: 3}, {Type: "finish"}}, "A smaller window"},
		{"blind", 4, []commandtest.Message{{Type: "window", Value: 8}}, "What must one window see"},
		{"blind", 4, []commandtest.Message{{Type: "figure-width", Value: 3}}, "width has changed"},
		{"blind", 5, []commandtest.Message{{Type: "figure-width", Value: 7}}, "still sees both ends"},
		{"blind", 5, []commandtest.Message{{Type: "window", Value: 3}}, "window has changed"},
		{"slope", 0, nil, "The slope was −2.93: downhill is to the right."},
		{"slope", 0, []commandtest.Message{weights(-1, 1, 3)}, "The slope was +2.57: downhill is to the left."},
		{"slope", 0, []commandtest.Message{weights(0, 1, -5)}, "change only b"},
		{"slope", 0, []commandtest.Message{weights(-1, 2, -5)}, "change only b"},
		{"slope", 4, []commandtest.Message{{Type: "epochs", Value: 1000}}, "Lower the rate"},
		{"slope", 4, []commandtest.Message{{Type: "epochs", Value: 1000}, rate(0.1), step}, "threw the weights far away"},
		{"slope", 4, []commandtest.Message{rate(0.001), {Type: "finish"}}, "The smaller the rate"},
		{"backprop", 9, nil, "press “Start with 4”"},
		{"backprop", 9, []commandtest.Message{{Type: "reset"}, {Type: "unit", Index: 1, X: []float64{0.9, 1, -0.8}}, {Type: "finish"}}, "right with 2 units"},
		{"backprop", 9, []commandtest.Message{{Type: "hidden", Value: 4}, {Type: "zero-weights"}, {Type: "finish"}}, "start with 4 again"},
	} {
		s := toQuestion(t, start(t, c.id, c.at, locale.English()))
		ok(t, perform(s.lab, scriptOf(t, c.did...)))
		s.lab.Settle()
		ok(t, s.Follow())
		ok(t, s.Check(""))
		if card := s.Card(); card.Passed || !strings.Contains(card.Reply, c.want) {
			t.Errorf("%s %d after %v: %q, want %q", c.id, c.at+1, c.did, card.Reply, c.want)
		}
	}
}

func TestADrawingGoesOnToTheNextStepOfItsScene(t *testing.T) {
	s, small := start(t, "see", 4, locale.English()), drawing(10, 11, 12, 16, 21)
	ok(t, perform(s.lab, scriptOf(t, small)))
	ok(t, s.Check(""))
	ok(t, s.Next())
	if !slices.Equal(s.lab.Drawing().X, small.X) || s.Card().Section != 5 {
		t.Errorf("section %d has %v on its pad", s.Card().Section, s.lab.Drawing().X)
	}
}

func TestACardsProgressCountsWhatItsPlaceDoes(t *testing.T) {
	if c := start(t, "blind", 4, locale.English()).Card(); c.Place != "5 of 9" || c.Section != 4 || c.Steps != 9 {
		t.Errorf("%q is section %d of %d", c.Place, c.Section, c.Steps)
	}
}

func TestAStepWithNoUpdateLeavesATaskDoneByHand(t *testing.T) {
	for id, section := range map[string][]int{"neuron": {1, 2}, "line": {2}, "staircase": {1}, "xor": {0}} {
		for _, at := range section {
			s := toQuestion(t, start(t, id, at, locale.English()))
			ok(t, perform(s.lab, slices.Concat(s.step().Task.Solution, script{lab.Step})))
			if p := s.lab.Progress(); p.Steps != 1 || p.Updates != 0 {
				t.Fatalf("%s %d: %+v", id, at+1, p)
			}
			ok(t, s.Check(""))
			if card := s.Card(); !card.Passed {
				t.Errorf("%s %d refuses right weights: %q", id, at+1, card.Reply)
			}
		}
	}
}

// A student can bring up texts that playing a lesson through never shows.
func TestNoTextOfALessonShowsARawKey(t *testing.T) {
	for _, id := range IDs() {
		s := toQuestion(t, start(t, id, 0, locale.English()))
		texts := []text{s.lesson.title, s.lesson.credit}
		for _, step := range s.lesson.steps {
			texts = append(texts, step.texts()...)
		}
		for _, language := range locale.All() {
			for _, text := range texts {
				if filled := s.lesson.fill(text, language, s.lab, 0); strings.ContainsAny(filled, "⟦{") {
					t.Errorf("%s in %s: %q", text.id, language.Code, filled)
				}
			}
		}
	}
}

func TestEachWarningOfAChangeIsWellWorded(t *testing.T) {
	changes := map[string]commandtest.Message{
		"points": {Type: "add", X: []float64{1, 1}, Label: 1}, "features": {Type: "scale", Value: "centre"}, "rate": {Type: "rate", Value: 3},
		"bias": {Type: "use-bias", Value: false}, "weights": weights(1, 2, 3), "settings": {Type: "order", Value: "shuffled"},
		"window": {Type: "window", Value: 2}, "figure-width": {Type: "figure-width", Value: 7},
	}
	for _, part := range parts {
		for _, language := range locale.All() {
			s := toQuestion(t, start(t, "correction", 0, language))
			if part == "window" || part == "figure-width" {
				s = toQuestion(t, start(t, "blind", 3, language))
			}
			ok(t, perform(s.lab, scriptOf(t, changes[part])))
			if card := s.Card(); s.spoilt() != part || !strings.Contains(card.Spoilt, language.T("page.lessons.again")) {
				t.Errorf("%s in %s: %q", part, language.Code, card.Spoilt)
			}
			wellWorded(t, s.Card())
		}
	}
}

func TestAWreckedSceneCanBeSetAgain(t *testing.T) {
	s := toQuestion(t, start(t, "rate", 0, locale.English()))
	ok(t, perform(s.lab, scriptOf(t, commandtest.Message{Type: "clear"})))
	if got := s.Card().Spoilt; got != "The points have changed. “Start again” puts them back." {
		t.Errorf("the card says %q", got)
	}
	ok(t, s.Again())
	if s.Card().Spoilt != "" || len(s.lab.Setup().Points) != 1 || s.lab.CanUndo() {
		t.Error("the scene is not as it was")
	}
	ok(t, s.lab.Do(lab.Step)) // a peek must not make it two steps
	ok(t, s.Check("−0,16"))
	if !s.Card().Passed || s.lab.Progress().Steps != 1 {
		t.Errorf("%+v after %d steps", s.Card(), s.lab.Progress().Steps)
	}
	ok(t, s.Next())
	ok(t, s.Back())
	if card := s.Card(); card.At != 1 || card.Passed || !card.CanNext {
		t.Errorf("going back gives %+v", card)
	}
}

func TestHelpComesAfterTwoTries(t *testing.T) {
	s := start(t, "neuron", 0, locale.English())
	for _, want := range []string{"The answer is 0.5.", "That is AND"} {
		toQuestion(t, s)
		for range missesBeforeHelp {
			if s.Show() == nil {
				t.Fatal("the answer is on offer too soon")
			}
			ok(t, s.Check("7"))
		}
		ok(t, s.Show())
		if !strings.HasPrefix(s.Card().Reply, want) || s.Card().Tone != "" {
			t.Errorf("%q, want %q", s.Card().Reply, want)
		}
		if s.step().Task != nil && s.lab.Tally().Current != 4 {
			t.Error("the task was not done")
		}
		ok(t, s.Next())
	}
}

func TestScenesAreNamedInTheStudentsLanguage(t *testing.T) {
	for _, language := range locale.All() {
		for at := range 5 {
			if got, want := start(t, "line", at, language).lab.Setup().Names.Positive, language.T("preset.fruit.positive"); got != want {
				t.Errorf("step %d in %s: %q, want %q", at+1, language.Code, got, want)
			}
		}
	}
}

func TestAnAnswerDuringAnExplanationGoesToTheQuestionAfterIt(t *testing.T) {
	question := toQuestion(t, start(t, "line", 0, locale.English()))
	s := start(t, "line", 0, locale.English())
	if s.step().asks() {
		t.Fatal("the lesson does not begin with an explanation")
	}
	if question.step().Choices != nil {
		ok(t, s.Choose(0))
	} else {
		ok(t, s.Check("1"))
	}
	if s.at != question.at || s.replies == 0 {
		t.Errorf("at step %d with %d replies, and the question is step %d", s.at, s.replies, question.at)
	}
}
