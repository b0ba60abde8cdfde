package app

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/app/finder"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func (d *desk) find(typed string) finder.Status {
	d.t.Helper()
	d.do("match", "", typed)
	for d.finder.Progress() != nil {
		d.Tick(0)
	}
	return d.Contents().Match
}

func (d *desk) apply(card finder.Card) {
	d.t.Helper()
	if err := d.applyFind(card.Index); err != nil {
		d.t.Fatal(err)
	}
	d.finish()
}

func TestEachMatchShowsTheBooksAnswerAndCanBeUndone(t *testing.T) {
	for _, typed := range []string{"2, 1, -2", "0.3, 0.2, -0.4", "3, 2, -4", "1, 1, 0"} {
		d := newDesk(t, "and")
		d.do("steps", "", 2)
		d.do("seek", "", 1)
		before := d.saved()
		count := len(d.find(typed).Matches)
		if count == 0 {
			t.Errorf("%s has no match", typed)
		}
		for i := range count {
			d.apply(d.find(typed).Matches[i])
			w := d.lab.Model().Units().Output
			if got := strings.ReplaceAll(locale.English().Tuple(append(slices.Clip(w.W), w.B)...), "−", "-"); got != "("+typed+")" {
				t.Errorf("match %d of %s shows %s", i, typed, got)
			}
			if d.do("undo", "", nil); d.saved() != before {
				t.Errorf("Undo does not take match %d of %s back", i, typed)
			}
		}
	}
}

func TestAFlippedBiasIsThenShownAsAThreshold(t *testing.T) {
	d := newDesk(t, "and")
	d.apply(d.find("3, 2, 4").Near[0])
	if d.lab.Setup().Notation != scenario.Threshold || d.lab.Progress().Status != sim.Converged {
		t.Errorf("the notation is %v, at %+v", d.lab.Setup().Notation, d.lab.Progress())
	}
	if found := d.find("3, 2, 4"); len(found.Matches) == 0 || !strings.HasSuffix(found.Label, "w₁, w₂, θ") {
		t.Errorf("the same answer now gives %+v", found)
	}
}

func TestAnEditOutdatesTheMatches(t *testing.T) {
	d := newDesk(t, "and")
	card := d.find("2, 1, -2").Matches[0]
	d.do("clear", "", nil)
	if err := d.applyFind(card.Index); locale.ID(err) != "match.outdated" || d.Contents().Match.Headline != "" {
		t.Errorf("got %v and %+v", err, d.Contents().Match)
	}
	if said := d.find("2, 1, -2").Headline; !strings.Contains(said, "no points") {
		t.Errorf("with no points it says %q", said)
	}
}

func TestAMatchWithASlopeChangesTheRule(t *testing.T) {
	d := newDesk(t, "worked")
	d.apply(d.find("0.615, -0.328, 0.257").Matches[0])
	if got := locale.English().Tuple(d.lab.Model().Units().Output.W...); d.lab.Setup().Rule != sim.Logistic || got != "(0.614889, −0.327667)" {
		t.Errorf("the rule is %v, and the weights are %s", d.lab.Setup().Rule, got)
	}
}

func TestHomeworkUnderASlopeTakesTheRuleWithTheSameLabels(t *testing.T) {
	if offer := newDesk(t, "xor-network").offer(); offer.Conventions["rule"] != "zero-one" || !strings.Contains(offer.Rule, "has a slope") {
		t.Errorf("the offer is %+v", offer)
	}
}
