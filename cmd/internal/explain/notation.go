// Package explain puts steps, statuses and verdicts into words and formulas, in
// the reader's language and the notation of the chosen rule.
package explain

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Notation writes one scenario's symbols and numbers.
type Notation struct {
	*locale.Locale
	Setup scenario.Scenario
}

// Of returns the notation of a lab's scenario.
func Of(l *lab.Lab) Notation { return Notation{l.Locale(), l.Setup()} }

// Row is a label and the lines that stand beside it.
type Row struct {
	Label string   `json:"label"`
	Lines []string `json:"lines"`
}

// maxTerms keeps a sum over many features readable.
const maxTerms = 8

// terms returns a text for each of so many features, or for the first few and "…".
func terms(count int, term func(j int) string) []string {
	var texts []string
	for j := range min(count, maxTerms) {
		texts = append(texts, term(j))
	}
	if count > maxTerms {
		texts = append(texts, "…")
	}
	return texts
}

// withBias adds the bias's text to those of the weights, unless the bias is off.
func (n Notation) withBias(texts []string, bias string) []string {
	if n.Setup.NoBias {
		return texts
	}
	return append(texts, bias)
}

// byRule returns the version of a text that belongs to the rule in use.
func (n Notation) byRule(id string, args ...any) string {
	return n.T(id+"."+n.Setup.Rule.String(), args...)
}

// join puts spaces between those of the sentences that are not empty.
func join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(text string) bool { return text == "" }), " ")
}

// Updates writes a bound as the whole number of updates that it allows.
func (n Notation) Updates(bound float64) string { return n.Measure(wholeUpdates(bound)) }

// wholeUpdates rounds a bound down, but not from just under a whole number, where rounding may have put it.
func wholeUpdates(bound float64) float64 { return math.Floor(bound * (1 + 1e-12)) }

// Choice is an entry of a menu: a value, and the words for it.
type Choice struct {
	Value string `json:"value"`
	Text  string `json:"text"`
}

// Subscript writes n in subscript digits.
func Subscript(n int) string {
	return strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, strconv.Itoa(n))
}

// Feature returns a feature's symbol, such as "x₁", "x₁×x₂" or "h₁".
func (n Notation) Feature(j int) string {
	switch inputs := n.Setup.Inputs(); {
	case n.Setup.Window > 0:
		return "d" + Subscript(j+1)
	case len(n.Setup.Hidden) > 0:
		return "h" + Subscript(j+1)
	case j < inputs:
		return "x" + Subscript(j+1)
	default:
		p := n.Setup.Lift[j-inputs]
		if p[0] == p[1] {
			return n.Feature(p[0]) + "²"
		}
		return n.Feature(p[0]) + "×" + n.Feature(p[1])
	}
}

// Weight returns a weight's symbol. The index after the last weight's gives the bias.
func (n Notation) Weight(j int) string {
	if j == n.Setup.Dim(n.Setup.Inputs()) {
		return n.BiasSymbol()
	}
	return n.WeightLetter() + Subscript(j+1)
}

// WeightLetter returns the letter of the output unit's weights. It is v where the hidden units learn, whose weights are then w.
func (n Notation) WeightLetter() string {
	if n.Setup.HiddenLearns() {
		return "v"
	}
	return "w"
}

// Input returns an input's name or, failing that, its symbol.
func (n Notation) Input(j int) string {
	if j < n.Setup.Inputs() && n.Setup.Names.Inputs[j] != "" {
		return n.Setup.Names.Inputs[j]
	}
	return "x" + Subscript(j+1)
}

// Label writes a label as the rule in use does: +1 and −1, or 1 and 0.
func (n Notation) Label(label int) string {
	if n.Setup.Rule == sim.ZeroOne || n.Setup.Rule == sim.Logistic {
		return strconv.Itoa((label + 1) / 2)
	}
	return signed(label)
}

// Glyph returns the sign by which a class is drawn.
func Glyph(label int) string {
	if label > 0 {
		return "●"
	}
	return "▲"
}

// Class names a class and its label: "apple (1)" or "class +1".
func (n Notation) Class(label int) string {
	if name := n.ShortClass(label); name != n.Label(label) {
		return name + " (" + n.Label(label) + ")"
	}
	return n.T("class.unnamed", "label", n.Label(label))
}

// ShortClass returns a class's name or, failing that, its label.
func (n Notation) ShortClass(label int) string {
	if label > 0 {
		return cmp.Or(n.Setup.Names.Positive, n.Label(label))
	}
	return cmp.Or(n.Setup.Names.Negative, n.Label(label))
}

// RoundsSigma reports whether each σ is rounded to six digits, which the user must be told.
func (n Notation) RoundsSigma() bool {
	return n.Setup.Scale == sim.Standardise && n.Setup.Arithmetic == sim.Exact
}

// Tuple writes the first few of a list of numbers, and "…" for any more.
func (n Notation) Tuple(values ...sim.Number) string {
	return "(" + n.Join(terms(len(values), func(j int) string { return n.Number(values[j]) })) + ")"
}

// Weights writes "w = (0.7, −0.2), b = 0.3".
func (n Notation) Weights(w sim.Weights) string {
	return n.Join(n.withBias([]string{n.WeightLetter() + " = " + n.Tuple(w.W...)}, n.Bias(w.B)))
}

// RuleName names the rule in use.
func (n Notation) RuleName() string { return n.T("page.rule." + n.Setup.Rule.String()) }

// Settings names the rule, and each setting with a control that is not at its default or is set aside.
func (n Notation) Settings() string {
	names := []string{n.T("page.rule") + ": " + n.RuleName()}
	for _, row := range setting.Changed(n.Setup, scenario.New(n.Setup.Inputs())) {
		if row.Group != "" && row.Name != "rule" && (row.Useful == nil || row.Useful(n.Setup)) {
			names = append(names, n.T("page."+row.Name)+": "+row.Shown(row.Of(n.Setup), n.Locale))
		}
	}
	return join(strings.Join(names, ". ")+".", n.SetAside())
}

// SetAside names the settings that the rule has set aside, or is empty.
func (n Notation) SetAside() string {
	var aside []string
	for _, a := range setting.SetAside(n.Setup) {
		aside = append(aside, n.T("page."+a.Setting.Name)+" ("+a.Setting.Shown(a.Value, n.Locale)+")")
	}
	if aside == nil {
		return ""
	}
	return n.T("setting.all-aside", "settings", strings.Join(aside, "; "))
}

// Number is Locale.Number, but short for the huge numbers of a run that diverges, whose last digits nobody checks.
func (n Notation) Number(value sim.Number) string {
	if size := math.Abs(value.Float()); n.Setup.Rule.HasSlope() && size >= 1e7 && !math.IsInf(size, 0) {
		return n.Scientific(value.Float(), 6)
	}
	return n.Locale.Number(value)
}

// boxed is Number for a box of the neuron's diagram, which has no room for six digits and a power of ten.
func (n Notation) boxed(value sim.Number) string {
	text := n.Number(value)
	if n.Setup.Rule.HasSlope() && strings.Contains(text, "e") {
		return n.Scientific(value.Float(), 3)
	}
	return text
}

// Factor brackets a negative number, for use after an operator.
func (n Notation) Factor(value sim.Number) string {
	if value.Sign() < 0 {
		return "(" + n.Number(value) + ")"
	}
	return n.Number(value)
}

// Share writes a point's share of a weighted average as a fraction if that is short, and as a decimal otherwise.
func (n Notation) Share(share sim.Number) string {
	if r := share.Rat(); r.Denom().BitLen() <= 14 {
		return r.RatString()
	}
	return n.Number(share)
}

func signed(value int) string {
	return map[int]string{-2: "−2", -1: "−1", 0: "0", 1: "+1", 2: "+2"}[value]
}

// Wording is what a view writes above and below its picture.
type Wording struct {
	Title string
	Notes []string
}

// Note adds a note.
func (w *Wording) Note(text string) { w.Notes = append(w.Notes, text) }

// Spoken returns the wording for a screen reader, with sentences that stand in for the picture.
func (w Wording) Spoken(sentences ...string) string {
	return join(slices.Concat([]string{w.Title + "."}, sentences, w.Notes)...)
}

// Product writes a weight times a feature, such as "0.5 × (−2)".
func (n Notation) Product(weight, feature sim.Number) string {
	return n.Number(weight) + " × " + n.Factor(feature)
}
