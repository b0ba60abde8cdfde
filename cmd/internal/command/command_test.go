package command

import (
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/locale"
)

type dial struct{ value float64 }

var turn = Define("turn", Number, func(d *dial, value float64) error {
	d.value = value
	return nil
}, Edits, Jumps)

func init() {
	Simple("zero", func(d *dial) { d.value = 0 })
	Define("count", Count, func(d *dial, count int) error { return turn(float64(count)).Run(d) })
}

func TestJSONGivesWhatTheConstructorGives(t *testing.T) {
	for message, want := range map[string]float64{
		`{"type":"turn","value":1.234}`: 1.234, `{"type":"turn","value":"1,234"}`: 1.234, `{"type":"turn","value":-1e-300}`: -1e-300,
		`{"type":"count","value":2e15}`: 2e15, `{"type":"count","value":"1.234"}`: 1234, `"zero"`: 0, `{"type":"zero"}`: 0,
	} {
		c, err := Decode([]byte(message), locale.Match("it"))
		d := dial{9}
		if err != nil || c.(For[*dial]).Run(&d) != nil || d.value != want {
			t.Errorf("%s gives %v, want %v: %v", message, d.value, want, err)
		}
	}
	c, _ := Decode([]byte(`{"type":"turn","value":1,"gesture":"drag"}`), locale.English())
	if got := c.(For[*dial]); got.Gesture != "drag" || got.Traits != turn(1).Traits || !c.Is(Jumps) || c.Is(Steps) {
		t.Errorf("%+v", got)
	}
}

func TestBadMessagesNameTheirCause(t *testing.T) {
	for message, want := range map[string]string{
		`"fly"`: "no command “fly”", `[1]`: "the value [1]", `{"type":"turn"}`: "the value null", `{"type":"turn","index":"a"}`: `"index":"a"`,
		`{"type":"turn","value":{"a":1}}`: `the value {"a":1}`, `{"type":"count","value":1.234}`: "not a whole number",
	} {
		if _, err := Decode([]byte(message), locale.English()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", message, err, want)
		}
	}
}
