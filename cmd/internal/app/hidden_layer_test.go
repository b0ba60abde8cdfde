package app

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
)

func TestLettingALayerLearnOpensItsSpaceUntilUndo(t *testing.T) {
	u := newUser(t, "xor")
	u.sendAll(`"network"`)
	cards := viewCards(explain.Of(u.lab))
	if open := cards[slices.IndexFunc(cards, func(c Card) bool { return c.Chosen })]; open.Title != "Hidden space" {
		t.Errorf("the open view is %+v", open)
	}
	if u.sendAll(`"undo"`); u.lab.Setup().View.Panel != "" {
		t.Errorf("Undo left the view %q", u.lab.Setup().View.Panel)
	}
	u.sendAll(`{"type":"view","value":{"panel":"epochs"}}`, `"network"`, `{"type":"epochs","value":100}`)
	if panel, advice := u.lab.Setup().View.Panel, explain.Advise(u.lab); panel != "epochs" || !strings.Contains(advice.Text, "space of the hidden units") {
		t.Errorf("the view is %q, and the advice %q", panel, advice.Text)
	}
}

func TestOneHiddenUnitOnXORIsOfferedOnlyAnother(t *testing.T) {
	u := newUser(t, "xor-network")
	u.sendAll(`{"type":"hidden","value":1}`, `{"type":"epochs","value":500}`)
	if advice := explain.Advise(u.lab); len(advice.Actions) != 1 || advice.Actions[0].Type != "hidden" || advice.Actions[0].Value != 2 {
		t.Errorf("the advice is %+v", advice)
	}
	if brief := explain.Verdict(u.lab).Brief; !strings.Contains(brief, "cannot bend") {
		t.Errorf("the proof says %q", brief)
	}
}

func TestTheSeparatorIsNotNamedAfterANetworksOutputWeights(t *testing.T) {
	u := newUser(t, "and")
	u.sendAll(`"network"`)
	if best := explain.Verdict(u.lab).Facts[1]; !strings.HasPrefix(best.Lines[0], "w = (") {
		t.Errorf("the separator is %+v", best)
	}
}
