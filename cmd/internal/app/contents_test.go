package app

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func TestEachSettingsControlIsACommandOfTheSameName(t *testing.T) {
	u := newUser(t, "and")
	if len(u.Contents().Settings) < 8 {
		t.Fatalf("the controls are %+v", u.Contents().Settings)
	}
	for i, control := range u.Contents().Settings {
		values := map[setting.Control][]string{setting.Switch: {"false", "true"}, setting.Field: {"7"}}[control.Control]
		for _, choice := range control.Choices {
			values = append(values, choice.Value)
		}
		for _, value := range values {
			if err := send(u.App, commandtest.Message{Type: control.Name, Value: value}); err != nil || u.Contents().Settings[i].Value != value {
				t.Errorf("%s %s shows %q: %v", control.Name, value, u.Contents().Settings[i].Value, err)
			}
		}
		if err := send(u.App, commandtest.Message{Type: control.Name, Value: control.Value}); err != nil { // Some values rule others out.
			t.Fatal(err)
		}
	}
}

func TestAShareThatIsNotUsualJoinsItsMenu(t *testing.T) {
	u := newUser(t, "and")
	if err := send(u.App, commandtest.Message{Type: "hold-out", Value: 0.25}); err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, control := range u.Contents().Settings {
		for i := 0; control.Name == "hold-out" && i < len(control.Choices); i++ {
			texts = append(texts, control.Choices[i].Text)
		}
	}
	if !slices.Equal(texts, []string{"none", "10%", "20%", "25%", "30%", "50%"}) {
		t.Error(texts)
	}
}

func TestAnUnknownViewOrRaceIsRefused(t *testing.T) {
	u := newUser(t, "and")
	for key, want := range map[string]string{"panel": "“view.panel” has a value that it cannot take", "race": "“view.race” has a value that it cannot take"} {
		if err := send(u.App, commandtest.Message{Type: "view", Value: map[string]string{key: "unknown"}}); err == nil || err.Error() != want {
			t.Errorf("%s: %v", key, err)
		}
	}
}

func TestManyFeaturesAddLittleButTheirFieldsToTheContents(t *testing.T) {
	s, random := scenario.New(784), rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		x := make([]float64, s.Inputs())
		for j := range x {
			x[j] = random.Float64()
		}
		s.Points = append(s.Points, sim.Example{X: x, Label: 1 - 2*(i%2)})
	}
	u := newUser(t, "blank")
	if err := u.OpenOther(s); err != nil {
		t.Fatal(err)
	}
	u.display = Display{Trace: true, Points: true}
	_ = u.Do(lab.Seek(50))
	u.lab.Settle()
	contents := u.Contents()
	contents.Lessons.Menu, contents.Examples = nil, nil // They grow with the course and the gallery, not with the features.
	whole, _ := json.Marshal(contents)
	fields, _ := json.Marshal([]any{contents.Weights, contents.Points})
	t.Logf("%d bytes, of which the fields are %d", len(whole), len(fields))
	if len(contents.Trace.Rows) < traceRows || contents.WeightsPage.Total != 785 || len(fields) > 8_000 || len(whole)-len(fields) > 26_000 {
		t.Errorf("%d rows of trace and %d weights take too much, or are missing", len(contents.Trace.Rows), contents.WeightsPage.Total)
	}
}
