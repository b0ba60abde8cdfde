package explain

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// Finding is the verdict in words.
type Finding struct {
	// Kind is "separable", "inseparable", "undecided", "pending", "hidden" or, with no points, "".
	Kind     string   `json:"kind"`
	Headline string   `json:"headline"`
	Lead     string   `json:"lead"`    // It says in a sentence or two what the picture proves.
	Demands  []Row    `json:"demands"` // For XOR, these are the inequalities that its four points ask for.
	Clash    string   `json:"clash"`
	Brief    string   `json:"brief"` // It says what follows for the run.
	Facts    []Row    `json:"facts"`
	Reasons  []string `json:"reasons"`
	Serial   int      `json:"serial"` // The app changes it whenever the verdict is a new one.
}

// Verdict says whether a line exists, and why.
func Verdict(l *lab.Lab) Finding {
	n, v := Of(l), l.Verdict()
	switch {
	case len(n.Setup.Points) == 0:
		return Finding{}
	case l.VerdictHidden():
		return Finding{Kind: "hidden", Headline: n.T("verdict.hidden")}
	case v == nil:
		return Finding{Kind: "pending", Headline: n.T("verdict.pending")}
	case v.Outcome == proof.Undecided:
		return Finding{Kind: "undecided", Headline: n.T("verdict.undecided"), Lead: n.T("verdict.undecided-why")}
	}
	if n.Setup.HiddenLearns() {
		n.Setup.NoBias, n.Setup.FixedBias = false, false // The verdict is about any flat boundary.
	}
	var f Finding
	switch {
	case v.Outcome == proof.Inseparable:
		f = n.inseparable(l, v)
	case v.FixedBias:
		facts := factsOf(l)
		f = Finding{Kind: "separable", Lead: n.T(facts.First(leads)), Brief: n.T(facts.First(Bounds)), Facts: []Row{{n.T("verdict.solution"), n.separator(v)}}}
	default:
		f = n.separable(l, v)
	}
	f.Headline = n.T("verdict."+f.Kind+"."+n.question(v), "bias", n.Bias(l.Model().Units().Output.B), "size", n.WindowSize())
	if v.Outcome == proof.Separable && n.HasPictures() && n.Setup.Straight() {
		f.Lead = join(n.T("verdict.template"), f.Lead)
	}
	if n.Setup.HiddenLearns() {
		f.Lead = join(f.Lead, n.T("verdict.about-inputs"))
	}
	if l.Split().Test.Len() > 0 {
		f.Reasons = append(f.Reasons, n.T("verdict.training-only"))
	}
	if n.RoundsSigma() {
		f.Reasons = append(f.Reasons, n.T("page.scale.rounded"))
	}
	return f
}

// separator writes the verdict's weights. They are one unit's, so their letter is w even beside a network.
func (n Notation) separator(v *proof.Verdict) []string {
	return n.withBias([]string{"w = " + n.Tuple(v.Separator.W...)}, n.Bias(v.Separator.B))
}

// question names the kind of boundary that the verdict is about, as the last part of a text's id.
func (n Notation) question(v *proof.Verdict) string {
	switch {
	case n.Setup.HiddenLearns():
		return "inputs"
	case v.FixedBias:
		return "fixed"
	case !n.learnsBias():
		return "origin"
	case n.Setup.Window > 0:
		return "window"
	case !n.Setup.Straight():
		return "features"
	case n.HasPictures():
		return "template"
	case n.Setup.Inputs() == 1:
		return "threshold"
	case n.Setup.Inputs() == 3:
		return "box"
	case n.Setup.Inputs() > 3:
		return "hyperplane"
	}
	return "plane"
}

func (n Notation) separable(l *lab.Lab, v *proof.Verdict) Finding {
	p, facts := l.Progress(), factsOf(l)
	f := Finding{Kind: "separable", Lead: n.T(facts.First(leads)), Facts: []Row{
		{n.T("verdict.radius"), []string{n.Measure(v.Radius)}},
		{n.T("verdict.margin"), []string{n.Measure(v.Margin)}},
		{n.T("verdict.bound", "formula", n.BoundFormula()), []string{n.Measure(v.Bound)}},
		{n.T("verdict.updates"), []string{n.Count(p.Updates)}},
		{n.T("verdict.best"), n.separator(v)},
		{n.T("verdict.support"), []string{n.pointList(l, v.Support)}},
	}}
	if hasSlope(facts) {
		f.Facts = slices.Concat(f.Facts[1:2], f.Facts[4:]) // The others are there for Novikoff's bound.
	}
	if v.Band != nil {
		f.Facts = append(f.Facts, Row{n.T("verdict.band"), []string{n.T("verdict.band-reach", "reach", n.Digits(v.Band.Reach, 5))}})
	}
	f.Brief = n.T(facts.First(Bounds), "bound", n.Updates(v.Bound), "updates", p.Updates)
	f.Reasons = []string{n.T("verdict.novikoff")}
	if margin(facts) {
		f.Reasons = append(f.Reasons, n.T("verdict.bound-margin", "margin", n.Setup.Margin))
	}
	if batch(facts) {
		f.Reasons = append(f.Reasons, n.T("verdict.bound-batch", "size", facts.Examples.Len()))
	}
	if freeBias(facts) {
		f.Reasons = append(f.Reasons, n.T("verdict.margin-is"))
	}
	if l.Fast() || l.Model().Units().Output.IsZero() || l.Measurement() == nil {
		return f
	}
	m := l.Measurement()
	own := n.T("verdict.own-line", "margin", n.Measure(m.Margin), "bound", n.Measure(m.Bound))
	if !m.Separates {
		id := "verdict.own-line-fails"
		if manyInputs(facts) || !straight(facts) { // There is no line to drag.
			id = "verdict.own-weights-fail"
		}
		own = n.T(id, "point", l.Split().Point(m.Worst)+1)
	}
	f.Reasons = slices.Insert(f.Reasons, 0, own)
	return f
}

func (n Notation) pointList(l *lab.Lab, examples []int) string {
	return strings.Join(terms(len(examples), func(i int) string { return strconv.Itoa(l.Split().Point(examples[i]) + 1) }), ", ")
}

func (n Notation) inseparable(l *lab.Lab, v *proof.Verdict) Finding {
	space, pictures := l.Split().Training, n.HasPictures() && (n.Setup.Straight() || n.Setup.HiddenLearns())
	averages := map[int][]string{} // Each class has a weighted average of its points, and the two are equal.
	var witnesses []int
	for _, s := range v.Witness {
		var x []sim.Number
		for _, r := range space.Exact(s.Example) {
			x = append(x, sim.Fraction(r))
		}
		term := n.Tuple(x...)
		if pictures || n.Setup.Window > 0 && n.learnsBias() {
			term = n.T("pictures.picture", "point", l.Split().Point(s.Example)+1)
		}
		if share := n.Share(s.Share); share != "1" {
			term = share + " × " + term
		}
		label := space.Label(s.Example)
		averages[label] = append(averages[label], term)
		witnesses = append(witnesses, s.Example)
	}
	average := func(label int) string {
		if len(averages[label]) == 0 {
			return "0"
		}
		return strings.Join(terms(len(averages[label]), func(i int) string { return averages[label][i] }), " + ")
	}
	facts, meet := factsOf(l), n.Tuple(v.Meet...)
	f := Finding{Kind: "inseparable", Lead: n.T(facts.First(leads), "meet", meet), Brief: n.T(facts.First(prospects), "glyph", Glyph(n.Setup.Tie.Answer(sim.Number{}))),
		Facts: []Row{{n.T("verdict.blamed"), []string{n.pointList(l, witnesses)}}}}
	switch {
	case v.FixedBias && len(witnesses) == 1:
		f.Reasons = []string{n.T("verdict.witness-zero", "point", n.pointList(l, witnesses), "score", facts.Bias)}
	case v.FixedBias:
		f.Reasons = []string{n.T("verdict.witness-fixed", "positive", average(1), "negative", average(-1), "mean", WitnessMean(space, v, facts.Bias))}
	case !freeBias(facts):
		f.Reasons = []string{n.T("verdict.witness-origin", "positive", average(1), "negative", average(-1))}
	case windowed(facts):
		f.Reasons = []string{n.T("window.witness", "positive", average(1), "negative", average(-1)), n.T("window.any-units")}
	case !twins(facts) && pictures:
		f.Reasons = []string{n.T("verdict.witness-blend", "positive", average(1), "negative", average(-1))}
	case !twins(facts):
		f.Reasons = []string{n.T("verdict.witness", "positive", average(1), "negative", average(-1), "meet", meet)}
	}
	if isXOR(space) && freeBias(facts) {
		demand := func(x1, x2 float64, label int, sum string) Row {
			return Row{n.T("verdict.demand", "glyph", Glyph(label), "place", n.Point(x1, x2)), []string{sum + " " + n.Comparison(label) + " 0"}}
		}
		b := n.biasSign() + n.BiasSymbol()
		alone := strings.NewReplacer(" + ", "", " ", "").Replace(b)
		f.Demands = []Row{demand(0, 0, -1, alone), demand(0, 1, 1, "w₂"+b), demand(1, 0, 1, "w₁"+b), demand(1, 1, -1, "w₁ + w₂"+b)}
		both := n.plusBias("w₁ + w₂", "2"+n.BiasSymbol()) + " "
		f.Clash = n.T("verdict.xor-why", "positive", both+n.Comparison(1)+" 0", "negative", both+n.Comparison(-1)+" 0")
	}
	return f
}

// WitnessMean returns the weighted average of label × score over the witness of a verdict about
// a fixed bias b. The weights cancel out of it.
func WitnessMean(space *sim.Space, v *proof.Verdict, b sim.Number) sim.Number {
	sum := new(big.Rat)
	for _, s := range v.Witness {
		sum.Add(sum, new(big.Rat).Mul(s.Share.Rat(), big.NewRat(int64(space.Label(s.Example)), 1)))
	}
	return sim.Fraction(sum.Mul(sum, b.Rat()))
}

// isXOR reports whether the examples are XOR's four rows, in any order.
func isXOR(space *sim.Space) bool {
	if space.Dim() != 2 || space.Len() != 4 {
		return false
	}
	missing := [][3]float64{{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}
	for i := range space.Len() {
		x := space.Features(i)
		missing = slices.DeleteFunc(missing, func(row [3]float64) bool { return row == [3]float64{x[0], x[1], float64(space.Label(i))} })
	}
	return len(missing) == 0
}
