package pasted

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Only a rule with a slope has these quantities.
const (
	Activation Quantity = "activation" // It is a unit's output before any threshold: h, or p.
	Loss       Quantity = "loss"
	Delta      Quantity = "delta"
	Slope      Quantity = "slope" // It is the derivative of the activation.
)

// A Layer is the part of a network that a heading names, as "net_h1" does.
type Layer string

// The layers. Each language lists their words under "check.words.LAYER".
const (
	HiddenLayer Layer = "hidden-layer"
	OutputLayer Layer = "output-layer"
)

const functionName = `^\\?(?:[fgσφ]|(?i:sigma|sigmoid|tanh|relu))_?\{?(\d?)\}? ?`

var (
	// These match σ(s₁); f′(s₁), p(1 − p) and 1 − h²; and t − p, in either order.
	activationFormula = regexp.MustCompile(functionName + `(?:\(|$)`)
	slopeFormula      = regexp.MustCompile(functionName + `['′]|^\pL[\d₀-₉]?[ *·×]*\(1 ?[-−] ?\pL[\d₀-₉]?\)$|^1 ?[-−]`)
	differenceFormula = regexp.MustCompile(`^\(?(?:(?:[tdy]|target) ?[-−] ?(?:[yoŷapsz]|net|out|output)|[oŷapsz] ?[-−] ?[tdy])\)?$`)
	unitNumber        = regexp.MustCompile(`\pL_?\{?([\d₀-₉])`)
)

// parseSlopeName is parseName for a run with a slope. In a network, it keeps what says which unit a column is about.
func parseSlopeName(heading string, network bool) Name {
	symbol, _, _ := strings.Cut(heading, "=")
	symbol = strings.TrimSpace(symbol)
	name := Name{Index: NoIndex}
	switch unit := strings.Join(words(unitNumber.FindString(symbol)), " "); {
	case slopeFormula.MatchString(symbol):
		name.Quantity, name.Subscript = Slope, unit[strings.IndexByte(unit+" ", ' '):]
	case activationFormula.MatchString(symbol):
		name.Quantity, name.Subscript = Activation, unit[strings.IndexByte(unit+" ", ' '):]
	case differenceFormula.MatchString(symbol):
		name.Quantity = Error
	default:
		name = parseUnitName(symbol, network)
	}
	name.Subscript = strings.TrimSpace(name.Subscript)
	plain := parseName(heading)
	switch q := name.Quantity; {
	case network && !slices.Contains([]Quantity{Score, Products, Signed}, plain.Quantity), network && q != Unknown:
		return name
	case q == Activation || q == Loss || q == Delta || q == Slope || q == Error:
		return Name{Quantity: q, Index: NoIndex}
	case q == Unknown && !plain.IsWeight() && slices.Contains(words(symbol), "delta"): // It is a product, such as η × δ.
		return Name{Index: NoIndex}
	}
	return plain
}

// parseUnitName reads a heading as a quantity with a layer, a subscript and a moment, any of which may be missing.
func parseUnitName(heading string, network bool) Name {
	name := Name{Index: NoIndex}
	heading = strings.ToLower(heading)
	if strings.Contains(timeIndex.FindString(heading), "+") {
		name.Moment = After
	}
	var letters, numbers []string
	var layers []Layer
	for _, word := range unglued(words(stepIndex.ReplaceAllString(timeIndex.ReplaceAllString(heading, ""), "$1"))) {
		moment := slices.IndexFunc(moments, func(m Moment) bool { return isListed(word, string(m)) })
		switch number, err := strconv.Atoi(word); {
		case err == nil:
			name.Index, numbers = number, append(numbers, word)
		case moment >= 0:
			name.Moment = moments[moment]
		case isListed(word, string(HiddenLayer)) && network:
			layers = append(layers, HiddenLayer)
		case isListed(word, string(OutputLayer)):
			layers = append(layers, OutputLayer)
		default:
			letters = append(letters, word)
		}
	}
	name.Subscript = strings.Join(numbers, " ")
	if slices.Contains(layers, HiddenLayer) {
		name.Layer = HiddenLayer
	} else if len(layers) > 1 || len(layers) == 1 && (letters != nil || name.Moment == Change) {
		name.Layer = OutputLayer
	}
	switch whole := strings.Join(letters, ""); {
	case name.Moment == Change && (whole == "" || whole == "y"), network && whole == "d" && (numbers != nil || layers != nil):
		name.Quantity, name.Moment = Delta, Unsaid
	case whole == "" && layers != nil:
		name.Quantity = Output
	case network && whole == "v":
		name.Quantity, name.Layer = Weight, OutputLayer
	case network && whole == "c":
		name.Quantity, name.Layer = Bias, OutputLayer
	case network && (whole == "i" || whole == "in") && numbers != nil:
		name.Quantity = Score
	default:
		name.Quantity = slopeQuantityOf(letters)
	}
	if name.Moment != Unsaid && !name.IsWeight() || len(numbers) > 1 && name.Quantity != Weight {
		return Name{Index: NoIndex}
	}
	if name.Quantity != Weight && name.Quantity != Input {
		name.Index = NoIndex
	}
	return name
}

func isListed(word, list string) bool { return slices.Contains(wordLists()[list], word) }

func slopeQuantityOf(letters []string) Quantity {
	for _, q := range []Quantity{Loss, Slope, Activation} {
		if isListed(strings.Join(letters, ""), string(q)) {
			return q
		}
	}
	q, _ := quantityOf(letters)
	return q
}

var glued = regexp.MustCompile(`^(?:d([wvb])|(net|out|err|delta|[wbszad])([ho]))$`)

// unglued parts the words that programs write as one, such as "dv" and "neth".
func unglued(words []string) (parted []string) {
	for _, word := range words {
		switch m := glued.FindStringSubmatch(word); {
		case m == nil:
			parted = append(parted, word)
		case m[1] != "":
			parted = append(parted, "delta", m[1])
		default:
			parted = append(parted, m[2], m[3])
		}
	}
	return parted
}
