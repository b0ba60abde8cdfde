package app

import (
	"strings"
	"testing"
)

func TestAScreenReaderHearsEachPhaseAndEachChosenWeight(t *testing.T) {
	u := newUser(t, "xor-network")
	for _, c := range [][2]string{
		{`"step"`, "The loss is"},
		{`{"type":"phase","value":"forward"}`, "h₁\u00a0=\u00a0tanh("},
		{`{"type":"phase","value":"backward"}`, "δ flows back"},
		{`{"type":"choose-weight","index":-1,"input":1}`, "Δv₂ change"},
	} {
		if err := u.Send([]byte(c[0])); err != nil {
			t.Fatal(err)
		}
		if heard := u.Contents().Announcement.Text; !strings.Contains(heard, c[1]) {
			t.Errorf("%s: %q lacks %q", c[0], heard, c[1])
		}
	}
}

func TestAPhaseOrAWeightThatDoesNotExistIsRefused(t *testing.T) {
	u := newUser(t, "xor-network")
	for message, want := range map[string]string{
		`{"type":"phase","value":"sideways"}`:           "“sideways” is not a phase",
		`{"type":"choose-weight","index":2}`:            "no weight with index 2 and input 0",
		`{"type":"choose-weight","index":-2}`:           "no weight with index −2",
		`{"type":"choose-weight","index":-1,"input":3}`: "and input 3",
		`{"type":"choose-input","value":3}`:             "from 1 to 2",
	} {
		if err := u.Send([]byte(message)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", message, err)
		}
	}
}
