package pasted

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"example.com/perceptron/cmd/internal/locale"
)

// A Quantity is what a column holds. Each language lists its headings under "check.words.QUANTITY".
type Quantity string

// The quantities.
const (
	Unknown   Quantity = ""
	Step      Quantity = "step"
	Epoch     Quantity = "epoch"
	Count     Quantity = "count" // It numbers the rows, as "iteration" does, and does not say of what.
	Example   Quantity = "example"
	Input     Quantity = "input"
	Label     Quantity = "label"
	Y         Quantity = "y" // Some courses write y for the label, and others for the output.
	Score     Quantity = "score"
	Products  Quantity = "products" // It is w·x, with the bias or without.
	Signed    Quantity = "signed"   // It is the label times the score.
	Output    Quantity = "output"
	Error     Quantity = "error"
	Mistake   Quantity = "mistake"
	Mistakes  Quantity = "mistakes" // It counts them in an epoch.
	Update    Quantity = "update"
	Rate      Quantity = "rate"
	Weight    Quantity = "weight"
	Bias      Quantity = "bias"
	Threshold Quantity = "threshold"
)

// named are the quantities that a word can name. Of two in one heading the earlier counts, so "desired output" is a label.
var named = []Quantity{Label, Error, Output, Score, Bias, Threshold, Rate, Weight, Input, Epoch, Step, Example, Count, Update, Mistake, Y, Mistakes}

// A Moment says whether weights are those before a step or after it, or are what the step adds.
type Moment string

// The moments.
const (
	Unsaid Moment = ""
	Before Moment = "before"
	After  Moment = "after"
	Change Moment = "change"
)

// A Name is what a heading says.
type Name struct {
	Quantity Quantity
	Index    int // It is the number in a heading such as w1, or NoIndex.
	Moment   Moment
	// In a network these say which unit or weight is meant. The Subscript has a space between its numbers.
	Layer     Layer
	Subscript string
}

// NoIndex is the Index of a heading that has no number.
const NoIndex = -1

// IsWeight reports whether the name is that of a weight or of the bias, in any notation.
func (n Name) IsWeight() bool {
	return n.Quantity == Weight || n.Quantity == Bias || n.Quantity == Threshold
}

func (n Name) isVector() bool {
	return (n.Quantity == Weight || n.Quantity == Input) && n.Index == NoIndex
}

// IsCounter reports whether the name is that of a column that numbers the rows.
func (n Name) IsCounter() bool {
	return n.Quantity == Step || n.Quantity == Epoch || n.Quantity == Count
}

// wordLists joins the lists of all languages, since a table need not be in the language of the page.
var wordLists = sync.OnceValue(func() map[string][]string {
	const prefix = "check.words."
	lists := map[string][]string{}
	for _, l := range locale.All() {
		for id, text := range l.Texts(prefix) {
			for entry := range strings.SplitSeq(text, ", ") {
				lists[id[len(prefix):]] = append(lists[id[len(prefix):]], strings.Join(words(entry), ""))
			}
		}
	}
	return lists
})

var plainLetters = strings.NewReplacer(
	"ă", "a", "â", "a", "à", "a", "î", "i", "ì", "i", "ș", "s", "ş", "s", "ț", "t", "ţ", "t", "è", "e", "é", "e", "ò", "o", "ù", "u",
	"ŷ", "yhat", "y\u0302", "yhat", `\hat`, "hat", "δ", "delta ", "∆", "delta ", "θ", "theta", "ϑ", "theta", "η", "eta", "α", "alpha", "σ", "sum",
	"'", " new", "′", " new", "#", " nr ", "✓", "yes", "✔", "yes", "✗", "no", "✘", "no")

// words splits a heading into words in lower case with no accents, and numbers. "Δw₁" gives "delta", "w" and "1".
func words(heading string) []string {
	var text strings.Builder
	var last rune
	for _, r := range plainLetters.Replace(strings.ToLower(heading)) {
		if r >= '₀' && r <= '₉' {
			r += '0' - '₀'
		}
		if unicode.Is(unicode.Mn, r) {
			continue
		}
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		if unicode.IsDigit(r) != unicode.IsDigit(last) {
			text.WriteByte(' ')
		}
		text.WriteRune(r)
		last = r
	}
	return strings.Fields(text.String())
}

var (
	timeIndex = regexp.MustCompile(`\^?\( ?[a-z]( ?\+ ?1)? ?\)`) // It matches the brackets of w(t) and w(t+1).
	stepIndex = regexp.MustCompile(`([\d₀-₉])\^?\(\d+\)`)        // It matches those of w1(3).
	// These match formulas, with their signs and spaces left out.
	scoreFormula    = regexp.MustCompile(`^((wt?x|xw|(w\dx\d|x\dw\d)+)(b|w0|theta)|(b|w0)(wt?x|(w\dx\d)+))$`)
	productsFormula = regexp.MustCompile(`^(sum)?(wt?x|xw|wixi|(w\dx\d|x\dw\d){2,})$`)
	signedFormula   = regexp.MustCompile(`^y(s|z|net|score?|wt?xb?)$`)
	errorFormula    = regexp.MustCompile(`^[tdy] ?[-−] ?[yoŷa]$`)
)

// name returns what a heading says, which may be nothing.
func (r reader) name(heading string) Name {
	name, known := r.names[heading]
	if !known {
		name = parseName(heading)
		// A feature may be called "weight". The name is then the feature's unless it has a number too.
		j, isInput := r.inputs[strings.Join(words(heading), " ")]
		if isInput && heading != "" && (name.Quantity == Unknown || len(heading) > 2 && name.Index == NoIndex) {
			name = Name{Quantity: Input, Index: j + 1}
		} else if r.Slope {
			name = parseSlopeName(heading, r.Network)
		}
		r.names[heading] = name
	}
	return name
}

func parseName(heading string) Name {
	name := Name{Index: NoIndex}
	heading, _, _ = strings.Cut(strings.ToLower(strings.TrimSpace(heading)), "=")
	if strings.Contains(timeIndex.FindString(heading), "+") {
		name.Moment = After
	}
	var rest []string
	for _, word := range words(stepIndex.ReplaceAllString(timeIndex.ReplaceAllString(heading, ""), "$1")) {
		moment := slices.IndexFunc(moments, func(m Moment) bool { return slices.Contains(wordLists()[string(m)], word) })
		switch {
		case word == "dw" || word == "db":
			name.Moment, rest = Change, append(rest, word[1:])
		case moment >= 0:
			name.Moment = moments[moment]
		default:
			rest = append(rest, word)
		}
	}
	whole := strings.Join(rest, "")
	switch {
	case scoreFormula.MatchString(whole):
		name.Quantity = Score
	case productsFormula.MatchString(whole):
		name.Quantity = Products
	case signedFormula.MatchString(whole):
		name.Quantity = Signed
	case errorFormula.MatchString(strings.TrimSpace(heading)):
		name.Quantity = Error
	default:
		name.Quantity, name.Index = quantityOf(rest)
	}
	if name.Quantity == Score && name.Moment == After { // This is the score that the new weights give.
		name.Quantity = Unknown
	}
	if name.Quantity == Threshold && name.Index != NoIndex { // Some courses call the weights θ₀, θ₁ and θ₂.
		name.Quantity = Weight
	}
	if !name.IsWeight() {
		name.Moment = Unsaid
	}
	if name.Quantity != Weight && name.Quantity != Input {
		name.Index = NoIndex
	}
	return name
}

var moments = []Moment{Before, After, Change}

// quantityOf looks for the whole heading in the lists, and then for each of its words. A heading
// with two single letters or two numbers, such as w1×x1, is a formula, whose letters name nothing.
func quantityOf(words []string) (q Quantity, index int) {
	index = NoIndex
	var letters []string
	symbols := 0
	for _, word := range words {
		number, err := strconv.Atoi(word)
		switch {
		case err != nil:
			letters = append(letters, word)
			if len(word) == 1 {
				symbols++
			}
		case index != NoIndex:
			return Unknown, NoIndex
		default:
			index = number
		}
	}
	whole := strings.Join(letters, "")
	if i := slices.IndexFunc(named, func(q Quantity) bool { return slices.Contains(wordLists()[string(q)], whole) }); i >= 0 {
		return named[i], index
	}
	for _, q := range named {
		for _, word := range letters {
			if (len(word) > 1 || symbols == 1) && slices.Contains(wordLists()[string(q)], word) {
				return q, index
			}
		}
	}
	return Unknown, NoIndex
}
