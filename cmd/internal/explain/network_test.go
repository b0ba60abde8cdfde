package explain_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/lab/labtest"
	"example.com/perceptron/cmd/internal/locale"
)

// hanAndKamber sets up the example of backpropagation in their textbook, on the preset "worked".
const hanAndKamber = `{"type":"inputs","value":3}, {"type":"move","index":0,"x":[1,0,1]}, {"type":"rule","value":"logistic"},
	{"type":"loss","value":"squared"}, {"type":"rate","value":0.9}, {"type":"hidden","value":2},
	{"type":"unit","index":0,"x":[0.2,0.4,-0.5,-0.4]}, {"type":"unit","index":1,"x":[-0.3,0.1,0.2,0.2]}, {"type":"weights","x":[-0.3,-0.2,0.1]}`

func phase(name string) string { return fmt.Sprintf(`, {"type":"phase","value":%q}`, name) }

func weight(unit, input int) string {
	return fmt.Sprintf(`, {"type":"choose-weight","index":%d,"input":%d}`, unit, input)
}

// neuronTab returns all that the Neuron tab and the rule's formula show, with each equation in one piece.
func neuronTab(t *testing.T, l *lab.Lab) string {
	t.Helper()
	var shown any = explain.Arithmetic(l)
	if network := explain.NetworkOf(l, nil, false); network != nil {
		shown = network
	}
	all, err := json.Marshal([]any{shown, explain.Of(l).Formula(l.Model().Units().Output.B)})
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer("\u00a0", " ", `","result":"`, " ", `\u003c`, "<", `\u003e`, ">").Replace(string(all))
}

func TestAStepWithASlopeReadsAsInTheTextbook(t *testing.T) {
	const logistic, delta, stepped = `{"type":"rule","value":"logistic"}`, `{"type":"rule","value":"delta"}`, hanAndKamber + `, "step"`
	for _, c := range []struct {
		preset, commands string
		says, not        []string
	}{
		{"worked", logistic + `, "step"`, []string{"p = 1/(1 + exp(−s)) = 1/(1 + exp(0.3)) = 0.425557", "δ = t − p = 1 − 0.425557 = 0.574443",
			"L = −ln(p) = −ln(0.425557) ≈ 0.854355", `["+ 0.0574443 × (2, 3, 1)","+0.114889","+0.172333","+0.0574443"],["after","0.614889","−0.327667","0.257444"]`,
			`"name":"sigmoid"`, `"output":"p = 0.426"`, "w ← w + η × δ × x", "falls from 0.854355"}, []string{"no update", "step function"}},
		{"worked", delta + `, "step"`, []string{"δ = y − s = 1 − (−0.3) = 1.3", "L = ½ × (y − s)² = ½ × (1 − (−0.3))² = 0.845", `["after","0.76","−0.11","0.33"]`, `"curve":[[0,1],[1,0]]`}, []string{"exp("}},
		{"worked", delta + `, {"type":"rate","value":1}, "step"`, []string{"rises from 0.845 to 142.805"}, nil},
		{"worked", delta + `, {"type":"notation","value":"theta"}, "step"`, []string{`["+ 0.13 × (2, 3, −1)","+0.26","+0.39","−0.13"]`, "θ ← θ − η × δ"}, nil},
		{"worked", delta + `, {"type":"fixed-bias","value":true}, "step"`, []string{`["+ 0.13 × (2, 3)","+0.26","+0.39","fixed"]`}, nil},
		{"worked", logistic + `, {"type":"weights","x":[0,0,-800]}, "step"`, []string{"ln(1 + exp(800)) = 800"}, []string{"ln(0)"}},
		{"worked", logistic + `, {"type":"weights","x":[0,0,16]}, "step"`, []string{"1 − 0.999999887"}, nil},

		{"worked", hanAndKamber, []string{`"phase":""`, "Press Step", `"name":"w₂₃","route":"x₃ → h₂","before":"","change":"","value":"0.2"`}, nil},
		{"worked", stepped, []string{`"name":"h₁","value":"0.332"`, `"name":"h₂","value":"0.525"`, `"name":"p","value":"0.474"`,
			"s₁ = 0.2 × 1 + 0.4 × 0 + (−0.5) × 1 + (−0.4) = −0.7", "h₁ = sigmoid(−0.7) = 0.331812"}, []string{"0.131", "0.192", "t = 1"}},
		{"worked", stepped + phase("error"), []string{"t − p = 1 − 0.473889 = 0.526111", "½ × (t − p)²"}, []string{"0.131", "0.192"}},
		{"worked", stepped + phase("backward"), []string{`"name":"δ","value":"0.1312"`, `"name":"δ₁","value":"−0.0087"`, `"name":"δ₂","value":"−0.0065"`,
			"δ₁ = δ × v₁ × h₁ × (1 − h₁) = 0.131169 × (−0.3) × 0.331812 × (1 − 0.331812)"}, []string{"0.192", "−0.26"}},
		{"worked", stepped + weight(0, 2), []string{`["× v₁","old weight to the output","−0.3"]`, "w₁₃ + Δw₁₃ = −0.5 + (−0.00785211) = −0.507852",
			`"−0.260829"`, `"−0.138025"`, `"0.218052"`, `"0.192148"`, `"−0.407852"`, `"−0.305888"`, `"0.194112"`}, nil},
		{"worked", stepped + weight(-1, 2), []string{`["× 1","constant input","1"]`, "b + Δb = 0.1 + 0.118052 = 0.218052"}, []string{"old weight to"}},
		{"worked", stepped + `, {"type":"notation","value":"theta"}` + weight(0, 3), []string{"θ₁ + Δθ₁ = 0.4 + 0.00785211 = 0.407852"}, nil},
		{"worked", hanAndKamber + `, {"type":"notation","value":"theta"}, {"type":"shown-unit","index":1,"input":3,"value":"2"}, {"type":"notation","value":"w0"}`,
			[]string{`"name":"w₂₀","route":"1 → h₂","before":"","change":"","value":"−2"`, `"name":"v₀"`}, nil},
		{"worked", hanAndKamber + `, {"type":"fixed-bias","value":true}, "step"` + weight(1, 3), []string{"b₂ = 0.2 stays fixed", `"change":"fixed"`}, []string{"Δb"}},
		{"worked", hanAndKamber + `, {"type":"view","value":{"hideStep":true}}, "step"`, []string{`"posed":true`}, []string{"0.33", "0.47"}},
		{"xor-network", `{"type":"hidden","value":8}, "step"` + weight(7, 1) + `, {"type":"hidden","value":2}, "step"`, []string{"Δb₁"}, nil},
		{"digits", logistic + `, {"type":"hidden","value":8}, "step", {"type":"choose-input","value":"64"}`, []string{"Δw₁,₆₄", "row 8, column 8", "61 more", `"name":"x₆₂"`}, nil},
		{"xor", logistic + `, {"type":"hidden","value":2}, {"type":"activation","value":"step"}, "step"`, []string{"Hidden unit 2: h₂ = ", "η × δ × h"}, []string{"δ₁"}},
		{"xor", `{"type":"hidden","value":2}, {"type":"activation","value":"tanh"}, "step"`, []string{"Hidden unit 2 (tanh): h₂ = "}, []string{"δ"}},
	} {
		got := neuronTab(t, labtest.Play(t, c.preset, c.commands))
		for _, want := range c.says {
			if !strings.Contains(got, want) {
				t.Errorf("%s after %s does not say %q:\n%s", c.preset, c.commands, want, got)
			}
		}
		for _, unwanted := range append(c.not, "⟦") {
			if strings.Contains(got, unwanted) {
				t.Errorf("%s after %s says %q", c.preset, c.commands, unwanted)
			}
		}
	}
}

func TestANetworksProbeIsItsNextForwardPass(t *testing.T) {
	const setup = `{"type":"scale","value":"standardise"}`
	l := labtest.Play(t, "xor-network", setup)
	probed := explain.NetworkOf(l, l.Setup().Points[0].X, false)
	stepped := explain.NetworkOf(labtest.Play(t, "xor-network", setup+`, "step"`), nil, false)
	if got, want := fmt.Sprint(probed.Columns, probed.Equations), fmt.Sprint(stepped.Columns, stepped.Equations); got != want || len(probed.Equations) == 0 {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestADivergedRunCanStillBeShown(t *testing.T) {
	for _, hidden := range []string{``, `, {"type":"hidden","value":3}, {"type":"activation","value":"relu"}`} {
		for _, shown := range []string{"forward", "error", "backward", "update"} {
			l := labtest.Play(t, "belt", `{"type":"rule","value":"delta"}, {"type":"rate","value":0.01}`+hidden+`, "finish"`+phase(shown))
			if got := neuronTab(t, l); strings.Contains(got, "NaN") || l.LastStep() == nil {
				t.Error(got)
			}
		}
	}
}

var (
	asGo   = strings.NewReplacer("\u00a0", " ", "−", "-", "×", "*", "½", "0.5", "²", "[2]")
	folded = regexp.MustCompile(`\[\d+ more\]`)
)

// calculate works out a written sum, as a student with a calculator would.
func calculate(t *testing.T, text string) float64 {
	t.Helper()
	tree, err := parser.ParseExpr(asGo.Replace(folded.ReplaceAllString(text, "")))
	if err != nil {
		t.Fatal(text, err)
	}
	return valueOf(tree)
}

func valueOf(e ast.Expr) float64 {
	switch e := e.(type) {
	case *ast.BasicLit:
		value, _ := strconv.ParseFloat(e.Value, 64)
		return value
	case *ast.ParenExpr:
		return valueOf(e.X)
	case *ast.UnaryExpr:
		return -valueOf(e.X)
	case *ast.IndexExpr:
		return valueOf(e.X) * valueOf(e.X)
	case *ast.BinaryExpr:
		a, b := valueOf(e.X), valueOf(e.Y)
		return map[token.Token]float64{token.ADD: a + b, token.SUB: a - b, token.MUL: a * b, token.QUO: a / b}[e.Op]
	case *ast.CallExpr:
		x := valueOf(e.Args[0])
		return map[string]float64{"exp": math.Exp(x), "ln": math.Log(x), "tanh": math.Tanh(x), "sigmoid": 1 / (1 + math.Exp(-x)), "relu": max(0, x)}[fmt.Sprint(e.Fun)]
	}
	return math.NaN()
}

func TestEveryEquationHoldsAsItIsWritten(t *testing.T) {
	r, signs := rand.New(rand.NewPCG(14, 1)), map[string]int{}
	pick := func(values ...string) string { return values[r.IntN(len(values))] }
	check := func(commands, working, result string) {
		sign, number, _ := strings.Cut(asGo.Replace(result), " ")
		got, want := calculate(t, working[strings.LastIndex(working, "=")+1:]), calculate(t, number)
		signs[sign]++
		if equal := locale.English().Float(got) == locale.English().Float(want); equal != (sign == "=") || !(math.Abs(got-want) <= 1e-4*max(1, math.Abs(want))) {
			t.Errorf("%s %s, but it gives %v, after %s", working, result, got, commands)
		}
	}
	for range 150 {
		inputs, units := []int{1, 2, 3, 9}[r.IntN(4)], []int{0, 1, 2, 8}[r.IntN(4)]
		commands := pick(`{"type":"rule","value":"delta"}, {"type":"rate","value":0.003}`, `{"type":"rule","value":"logistic"}`, `{"type":"rule","value":"logistic"}, {"type":"loss","value":"squared"}`) +
			fmt.Sprintf(`, {"type":"notation","value":%q}, {"type":"hidden","value":%d}`, pick("b", "w0", "theta"), units) + pick(``, ``, `, {"type":"use-bias","value":false}`)
		if units > 0 {
			commands += fmt.Sprintf(`, {"type":"activation","value":%q}`, pick("sigmoid", "tanh", "relu"))
		}
		commands += strings.Repeat(`, "step"`, 1+r.IntN(12))
		if units == 0 {
			w := explain.Arithmetic(labtest.PlayOn(t, labtest.Table(6, inputs), commands))
			for _, e := range append(w.Equations[1:], *w.StepSize) {
				check(commands, e.Working, e.Result)
			}
			continue
		}
		commands += pick(phase("forward"), phase("error"), phase("backward"), weight(r.IntN(units), r.IntN(inputs)), weight(-1, r.IntN(units)))
		network := explain.NetworkOf(labtest.PlayOn(t, labtest.Table(6, inputs), commands), nil, false)
		if chain := network.Chain; chain != nil {
			network.Equations = chain.Equations
			last, product := len(chain.Factors)-1, "1"
			for _, row := range chain.Factors[:last] {
				product += " × (" + row[2] + ")"
			}
			check(commands, product, chain.Factors[last][2])
		}
		for _, e := range network.Equations {
			check(commands, e.Working, e.Result)
		}
	}
	if signs["="] < 100 || signs["≈"] < 20 {
		t.Errorf("too few equations were checked: %v", signs)
	}
}
