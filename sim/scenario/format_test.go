package scenario_test

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func decode(t *testing.T, text string) scenario.Scenario {
	t.Helper()
	s, err := scenario.Decode([]byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachVersionIsWrittenBackByteForByte(t *testing.T) {
	for _, sample := range []string{frozenEveryKey, frozenVersion2, frozenNetwork} {
		if got := string(file(t, decode(t, sample))); got != sample {
			t.Errorf("got\n%s\nwant\n%s", got, sample)
		}
	}
}

func TestAStartOfZerosIsLeftOut(t *testing.T) {
	if got := string(file(t, decode(t, frozenFile))); strings.Contains(got, `"start"`) {
		t.Error(got)
	}
}

func TestVersion1MigratesToTheSameScenario(t *testing.T) {
	for _, old := range []string{frozenFile, frozenEveryKey, `{"version": 1}`, `{"scale": "center", "seed": 0, "epochs": 0, "version": 1}`} {
		want := decode(t, strings.Replace(old, `"version": 1`, `"version": 2`, 1))
		if got := decode(t, old); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if got := decode(t, `{"version": 1}`); !reflect.DeepEqual(got, scenario.New(2)) {
		t.Errorf("the defaults are %+v", got)
	}
}

func TestVersion2IsWrittenOnlyWhenNeeded(t *testing.T) {
	for view, want := range map[scenario.View]string{
		{}:                              `"version": 1`,
		{Panel: "race", Race: "rule"}:   `"version": 1`,
		{Panel: "loss-3d"}:              `"version": 2`,
		{Race: strings.Repeat("a", 40)}: `"version": 2`,
	} {
		s := scenario.New(2)
		s.View = view
		if got := string(file(t, s)); !strings.Contains(got, want) {
			t.Errorf("want %s in %s", want, got)
		}
		link, _ := s.Link("")
		if got, err := scenario.DecodeLink(link); err != nil || got.View != view {
			t.Errorf("%+v came back as %+v, %v", view, got.View, err)
		}
	}
	s := scenario.New(2)
	s.View.Race = strings.Repeat("a", 41)
	wantError(t, "a long name", s.Check(), "view.race")
}

func TestWriteRefusesAValueWithNoName(t *testing.T) {
	s := scenario.New(2)
	s.Learner = -1
	wantError(t, "learner", s.Write(io.Discard), "Learner(-1)” is not one of: perceptron")
}

func TestDecodeWithPoints(t *testing.T) {
	want := decode(t, frozenVersion2)
	bare := want
	bare.Points = nil
	with := func(data []byte, points []sim.Example, err error) (scenario.Scenario, error) {
		return scenario.DecodeWithPoints(data, func(inputs int) ([]sim.Example, error) {
			if inputs != 2 {
				t.Errorf("asked for %d inputs", inputs)
			}
			return points, err
		})
	}
	if got, err := with(file(t, bare), want.Points, nil); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	_, err := with(file(t, bare), nil, errors.New("damaged"))
	wantError(t, "the callback's error", err, "damaged")
	_, err = with(file(t, bare), want.Points[:1], nil)
	wantError(t, "too few points", err, "counts do not fit")
	_, err = with([]byte(`{"version": 1}`), nil, nil)
	wantError(t, "no inputs", err, "at least one feature")
	_, err = with([]byte(`{"version": 1, "colour": 1}`), nil, nil)
	wantError(t, "an unknown key", err, `no key "colour"`)
}
