package scenario

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

// fill gives every field a value that is not zero, and every plain int a different one.
func fill(t *testing.T, v reflect.Value, count *int64) {
	switch {
	case v.Type() == reflect.TypeFor[sim.Number]():
		v.Set(reflect.ValueOf(sim.Float(0.5)))
	case v.Type() == reflect.TypeFor[sim.Grid]():
		v.Set(reflect.ValueOf(sim.Grid{Width: 3, Height: 2}))
	case v.Type() == reflect.TypeFor[dataset.Digits]():
		v.Set(reflect.ValueOf(dataset.Digits{Positive: 4, Negative: 7}))
	case v.Type() == reflect.TypeFor[[]sim.Detector](): // They follow from the points.
	case v.Type() == reflect.TypeFor[int]():
		*count++
		v.SetInt(*count)
	case v.CanInt() || v.CanUint() || v.CanFloat():
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString("text")
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(t, v.Elem(), count)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fallthrough
	case v.Kind() == reflect.Array:
		fill(t, v.Index(v.Len()-1), count)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i), count)
		}
	default:
		t.Fatalf("cannot fill a %v", v.Type())
	}
}

func TestEveryFieldOfAScenarioIsSaved(t *testing.T) {
	var want Scenario
	fill(t, reflect.ValueOf(&want).Elem(), new(int64))
	want.Points = want.Digits.Examples() // A file that lists no points has these.
	head, err := want.head()
	if err != nil {
		t.Fatal(err)
	}
	if got, _, err := parse(head, nil); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%v: got\n%+v, want\n%+v", err, got, want)
	}
}

func TestANewConstantNeedsVersion2(t *testing.T) {
	released := constantsV2
	t.Cleanup(func() { constantsV2 = released })
	constantsV2 = append(slices.Clip(released), constant{"hebb", sim.Rule(99)})
	s := New(2)
	s.Rule = 99
	head, _ := s.head()
	if got, version, err := parse(head, nil); err != nil || version != 2 || got.Rule != s.Rule {
		t.Errorf("%s came back as version %d with %v, %v", head, version, got.Rule, err)
	}
	_, _, err := parse([]byte(`{"version": 1, "rule": "hebb"}`), nil)
	if err == nil || !strings.HasSuffix(err.Error(), "is not one of: plus-minus, zero-one") {
		t.Errorf("version 1 gave %v", err)
	}
}
