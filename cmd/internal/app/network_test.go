package app

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// diagram lists the numbers in the network's nodes, the label of the chosen weight, and the weights that are picked out.
func (u user) diagram() string {
	var parts []string
	network := u.Contents().Network
	for _, node := range slices.Concat(network.Columns[:]...) {
		if node.Kind != "constant" && node.Value != "" {
			parts = append(parts, node.Name+"="+node.Value)
		}
	}
	for _, unit := range network.Units {
		for _, weight := range unit.Weights {
			if weight.Chosen {
				parts = append(parts, weight.Name+":"+weight.Label)
			} else if weight.OnPath {
				parts = append(parts, weight.Name)
			}
		}
	}
	return strings.Join(parts, " ")
}

func TestAStepByHandFillsTheDiagramAsFarAsItIsAnswered(t *testing.T) {
	u := newUser(t, "and")
	u.sendAll(`{"type":"lesson","name":"backprop"}`)
	const next = `"lesson-next"`
	answer := func(typed string) string { return fmt.Sprintf(`{"type":"lesson-check","value":%q}`, typed) }
	for _, c := range []struct{ command, want string }{
		{next, ""},
		{next, " h₁=? w₁₁ w₁₂ b₁"},
		{answer("7"), " h₁=? w₁₁ w₁₂ b₁"},
		{answer("0.5"), " h₁=0.5 h₂=0.9"},
		{next, " h₁=0.5 h₂=0.9 s=? v₁ v₂ b"},
		{answer("1.4"), " h₁=0.5 h₂=0.9 p=0.8"},
		{next, " h₁=0.5 h₂=0.9 δ=?"},
		{answer("-0.8"), " h₁=0.5 h₂=0.9 δ=−0.8"},
		{next, " h₁=0.5 h₂=0.9 δ=−0.8"},
		{next, " δ₁=? h₂=0.9 δ=−0.8 v₁"},
		{answer("-0.6"), " δ₁=−0.6 δ₂=0.14 δ=−0.8"},
		{next, " δ₁=−0.6 δ₂=0.14 δ=−0.8 w₁₁:0.5 → ?"},
		{answer("0.38"), " δ₁=−0.6 δ₂=0.14 δ=−0.8 w₁₁:0.5 → 0.38"},
		{`"lesson-back"`, " δ₁=? h₂=0.9 δ=−0.8 v₁"},
	} {
		u.sendAll(c.command)
		if got, want := u.diagram(), "x₁=2 x₂=1"+c.want; got != want {
			t.Fatalf("after %s the diagram has %q, want %q", c.command, got, want)
		}
	}
}

func TestTheUpdateOpensOnAWeightThatMovedUntilOneIsChosen(t *testing.T) {
	u := newUser(t, "xor-network")
	for _, c := range []struct{ command, want string }{
		{`"step"`, ""}, {`{"type":"phase","value":"update"}`, "b₁:"}, {`"step"`, "w₁₂:"},
		{`{"type":"choose-weight","index":0,"input":0}`, "w₁₁:"},
	} {
		if u.sendAll(c.command); !strings.Contains(u.diagram(), c.want) {
			t.Errorf("after %s the diagram has %q, want %q", c.command, u.diagram(), c.want)
		}
	}
}

func TestARaceSaysSoIfItBeginsTheRunAgain(t *testing.T) {
	for edit, restarts := range map[string]bool{`"step"`: false, `{"type":"add","x":[0.5,0.5],"label":1}`: true} {
		u := newUser(t, "xor-network")
		u.sendAll(`"epoch"`, edit, `{"type":"view","value":{"panel":"race"}}`)
		if notice := u.Notice().Text; strings.Contains(notice, "begun again") != restarts || (u.lab.StepCount() == 0) != restarts {
			t.Errorf("after %s the run is at step %d, and the notice is %q", edit, u.lab.StepCount(), notice)
		}
		if race := u.Contents().Races.Value; race != "rule" {
			t.Errorf("the race is about %q", race)
		}
	}
}

func TestADivergingRunsNumbersAreShort(t *testing.T) {
	u := newUser(t, "belt-delta")
	u.sendAll(`"epoch"`)
	if detail := u.Contents().Headline.Detail; !regexp.MustCompile(`loss \d\.\d{1,3}e\d+ `).MatchString(detail) {
		t.Errorf("the counter is %q", detail)
	}
	u.sendAll(`{"type":"preset","name":"delta"}`, `{"type":"rate","value":3}`, `{"type":"epochs","value":5}`)
	if detail := u.Contents().Headline.Detail; strings.Contains(detail, "0000") {
		t.Errorf("the counter is %q", detail)
	}
	u.sendAll(`{"type":"preset","name":"belt-delta"}`, `"finish"`)
	if neuron := u.Contents().Neuron; neuron.Sum != "−1.54e308" || neuron.Wires[0].Weight != "−7.55e305" {
		t.Errorf("the diagram has the sum %s and the wires %v", neuron.Sum, neuron.Wires)
	}
	if whole := u.exporter.Status(u.lab).Whole; !strings.HasPrefix(whole, "For ") {
		t.Errorf("an export of the whole run goes on %q", whole)
	}
}

func TestATypedWeightLeavesTheOthersAsTheyAreShown(t *testing.T) {
	for _, phase := range []string{"forward", "backward", "update"} {
		for unit, place := range map[int]int{0: 1, -1: 7} {
			u := newUser(t, "xor-network")
			fields := func() (values []string) {
				for _, unit := range u.Contents().Network.Units {
					for _, weight := range unit.Weights {
						values = append(values, weight.Value)
					}
				}
				return values
			}
			u.sendAll(`"epoch"`, fmt.Sprintf(`{"type":"phase","value":%q}`, phase))
			before, want := fields(), fields()
			want[place] = "7"
			u.sendAll(`{"type":"display","value":{"typing":true}}`, fmt.Sprintf(`{"type":"shown-unit","index":%d,"input":1,"value":"7"}`, unit))
			if got := fields(); !slices.Equal(got, want) {
				t.Errorf("%s: the fields hold %q, want %q", phase, got, want)
			}
			if u.sendAll(`"undo"`); !slices.Equal(fields(), before) {
				t.Errorf("%s: after Undo the fields hold %q, want %q", phase, fields(), before)
			}
		}
	}
}

func TestAnOfferStandsAsideForAStepButARemedyDoesNot(t *testing.T) {
	for preset, aside := range map[string]bool{"logistic": true, "xor-zeros": false} {
		u := newUser(t, preset)
		u.sendAll(`"step"`)
		if advice := u.Contents().Advice; advice.Text == "" || advice.Aside != aside {
			t.Errorf("%s: the advice is %+v", preset, advice)
		}
	}
}

func TestOnlyASolidSpaceIsOfferedATurn(t *testing.T) {
	const space = `{"type":"view","value":{"panel":"space"}}`
	for _, c := range []struct {
		preset, change string
		turns          bool
	}{
		{"xor", `"pause"`, false},
		{"xor", `{"type":"lift","value":["x1*x2"]}`, true},
		{"xor-network", `"pause"`, false},
		{"xor-network", `{"type":"hidden","value":3}`, true},
		{"xor-network", `{"type":"hidden","value":4}`, false},
	} {
		u := newUser(t, c.preset)
		u.sendAll(c.change, space)
		if options := u.Contents().Options; slices.Contains(options, "orbit") != c.turns {
			t.Errorf("%s after %s has the options %q", c.preset, c.change, options)
		}
	}
}
