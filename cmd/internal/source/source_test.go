package source

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAScenarioOpensAlikeFromEveryKindOfInput(t *testing.T) {
	want := must(Scenario(Input{Preset: "worked"}, Options{}))
	link := must(want.Link("https://example.org/"))
	var file bytes.Buffer
	must(0, want.Write(&file))
	files := map[string][]byte{"worked.json": file.Bytes(), "link.txt": []byte(link + "\n")}
	for _, argument := range []string{link, "https://example.org/?preset=worked", "worked.json", "link.txt"} {
		in := must(Named(argument, func(name string) ([]byte, error) { return files[name], nil }))
		if got := must(Open(in, Options{})); !reflect.DeepEqual(got, Opened{Scenario: want}) {
			t.Errorf("%s gives %+v", argument, got)
		}
	}
	if _, err := Open(must(Named("https://example.org/a.csv", os.ReadFile)), Options{}); err == nil || !strings.Contains(err.Error(), "nothing is downloaded") {
		t.Errorf("an address that is no link: %v", err)
	}
}

func TestATableNamesItsInputsAndTheRest(t *testing.T) {
	o := Options{Language: locale.Match("it")}
	o.Table.Positive = "b"
	got := must(Open(Input{Data: []byte("1,2,a\n3,4,b\n5,6,c\n")}, o))
	if want := (scenario.Names{Inputs: []string{"x1", "x2"}, Positive: "b", Negative: "non b"}); !reflect.DeepEqual(got.Names, want) || got.Positives() != 1 {
		t.Errorf("%+v", got.Scenario)
	}
}

func TestOverridesKeepAmendOrDropASavedRun(t *testing.T) {
	saved := must(Scenario(Input{Preset: "and"}, Options{}))
	_, run, err := learners.Open(saved)
	must(0, err)
	run.Advance(5)
	saved = learn.Saved(saved, run)
	override := func(name, value string) scenario.Scenario {
		s, _, err := Override(saved, []setting.Change{setting.Named(name).To(value)})
		return must(s, err)
	}
	if s := override("epochs", "3"); s.Run != saved.Run {
		t.Errorf("a new limit gives %+v", s.Run)
	}
	if s := override("rate", "3"); s.Run == nil || s.Run.Steps != 5 || !s.Run.Amended {
		t.Errorf("a new rate gives %+v", s.Run)
	}
	if s := override("order", "shuffled"); s.Run != nil {
		t.Errorf("a new order gives %+v", s.Run)
	}
	_, _, err = Override(saved, []setting.Change{setting.Named("use-bias").To("false"), setting.Named("bias").To("1")})
	if !errors.As(err, new(Contradiction)) || err.Error() != "--no-bias and --bias contradict each other" {
		t.Error(err)
	}
}
