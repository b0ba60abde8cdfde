package app

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

func (u user) sendAll(messages ...string) {
	u.t.Helper()
	for _, message := range messages {
		if err := u.Send([]byte(message)); err != nil {
			u.t.Fatal(message, err)
		}
		u.lab.Settle()
	}
}

func TestAScreenReaderHearsOnceThatAllAreCorrect(t *testing.T) {
	u := newUser(t, "xor-network")
	u.sendAll(`"play"`)
	var heard []string
	for serial := u.announcement.Serial; u.lab.Progress().Epochs < 100; serial = u.announcement.Serial {
		if u.Tick(100 * time.Millisecond); u.announcement.Serial != serial {
			heard = append(heard, u.announcement.Text)
		}
	}
	if len(heard) != 1 || !strings.Contains(heard[0], "Epoch 22") || !strings.Contains(heard[0], "The loss is") {
		t.Errorf("heard %q", heard)
	}
}

func TestTheTimelineShowsTheLossUnderASlope(t *testing.T) {
	u := newUser(t, "delta")
	u.sendAll(`{"type":"epochs","value":5}`)
	line, marks := u.Contents().Timeline, u.lab.Timeline().Marks
	for i, share := range line.Updates {
		want := 0.0
		if i%4 == 3 {
			want = marks[i/4].Loss / marks[0].Loss
		}
		if fmt.Sprintf("%.2f", share) != fmt.Sprintf("%.2f", want) {
			t.Errorf("the bar at step %d is %g, want %g", i+1, share, want)
		}
	}
	if len(line.Updates) != 20 || !strings.Contains(line.Key, "loss") {
		t.Errorf("%+v", line)
	}
}

func TestSettingsFollowTheRule(t *testing.T) {
	u := newUser(t, "xor")
	control := func(name string) *Setting {
		controls := u.Contents().Settings
		if i := slices.IndexFunc(controls, func(s Setting) bool { return s.Name == name }); i >= 0 {
			return &controls[i]
		}
		return nil
	}
	if c := u.Contents(); control("loss") != nil || control("activation") != nil || !c.CanMatch || c.Rate.Stops[0] != 0.001 {
		t.Errorf("the perceptron has %+v", c.Settings)
	}
	u.sendAll(`{"type":"learner","value":"pocket"}`, `"network"`, `{"type":"loss","value":"squared"}`)
	c := u.Contents()
	if control("loss") == nil || control("activation") == nil || c.CanMatch || !slices.Contains(c.Rate.Stops, 0.0001) || !c.Hidden.Learns {
		t.Errorf("a network has %+v", c.Settings)
	}
	if note := control("rule").Note; !strings.Contains(note, "pocket") {
		t.Errorf("the rule's note is %q", note)
	}
	if note := control("learner").Note; !strings.HasPrefix(note, "Set aside: the best so far (pocket). ") {
		t.Errorf("the pocket's note is %q", note)
	}
	for _, want := range []string{"Loss: squared error", "Activation: tanh", "Set aside under this rule: Arithmetic (exact"} {
		if !strings.Contains(c.Rule, want) {
			t.Errorf("%q lacks %q", c.Rule, want)
		}
	}
}

func TestRestartIsOneEditAndRefusesBadSettings(t *testing.T) {
	u := newUser(t, "belt-delta")
	u.sendAll(`"finish"`)
	before := u.lab.Progress()
	for _, value := range []string{`{"rate":"0"}`, `{"rate":"0.1","pace":"2"}`, `{"arithmetic":"exact"}`, `3`} {
		if u.Send([]byte(`{"type":"restart","value":`+value+`}`)) == nil || u.lab.Progress() != before {
			t.Errorf("%s is taken", value)
		}
	}
	if u.sendAll(`{"type":"restart","value":{"scale":"centre","rate":"0.002"}}`); u.State().Steps != 0 || u.State().Rate != 0.002 {
		t.Errorf("%+v", u.State())
	}
	if u.sendAll(`"undo"`); u.lab.Progress() != before || u.State().Rate != 0.01 {
		t.Errorf("after Undo: %+v", u.State())
	}
}

func TestNothingOnShowPromisesWhatOnlyThePerceptronDoes(t *testing.T) {
	claim := regexp.MustCompile(`(?i)[^"]{0,60}(converge|impossible|cycl(e|ing)|no update|at most|must stop|⟦)[^"]{0,60}`)
	for _, name := range []string{"and", "xor", "belt-delta", "iris-4", "letters", "connected", "xor-network", "xor-stuck"} {
		for _, rule := range []string{"delta", "logistic"} {
			u := newUser(t, name)
			u.display.Trace = true
			u.sendAll(`{"type":"view","value":{"proof":true}}`, `{"type":"rule","value":"`+rule+`"}`)
			for _, move := range []string{`"reset"`, `"step"`, `{"type":"epochs","value":45}`} {
				u.sendAll(move)
				c := u.Contents()
				shown, _ := json.Marshal([]any{c.Headline, c.About, c.Captions, c.Status, c.Accuracy, c.Neuron, c.Formula, c.Rule,
					c.Verdict, c.Advice, c.Fence, c.Description, c.Pad, c.Timeline, c.Hidden, c.Trace, c.Announcement})
				if found := claim.FindAll(shown, 3); found != nil {
					t.Errorf("%s under %s, after %s: %q", name, rule, move, found)
				}
			}
		}
	}
}
