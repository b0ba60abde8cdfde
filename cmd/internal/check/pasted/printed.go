package pasted

import (
	"regexp"
	"slices"
	"strings"

	"example.com/perceptron/sim/dataset"
)

// isPrinted reports whether the lines give their weights by name, and not under a line of headings.
func (r reader) isPrinted(sample []line, separator rune) bool {
	printed := false
	for i, l := range sample {
		texts := r.cells(l.text, separator)
		if len(texts) > 1 && r.isHeading(texts) && r.rowFollows(sample[i+1:], separator) {
			return false
		}
		printed = printed || !isComment(l.text) && slices.ContainsFunc(r.fields(l.text), field.holdsWeights)
		r.Proceed()
	}
	return printed
}

// rowFollows reports whether a row with no names comes soon. Rules and a row for the start may come first.
func (r reader) rowFollows(lines []line, separator rune) bool {
	return slices.ContainsFunc(lines[:min(len(lines), 4)], func(l line) bool {
		return r.isRow(r.values(split(l.text, separator)), separator) && !slices.ContainsFunc(r.fields(l.text), field.holdsWeights)
	})
}

func (f field) holdsWeights() bool { return f.name.IsWeight() && f.cells[0].IsNumber() }

// token matches a number, so that the e of 1e-3 is not taken for a name, or else a name of one or more words.
var token = regexp.MustCompile(`\d[\d.]*(?:[eE][-+−]?\d+)?|(?i:nan|inf)\b|[\pL∆][\pL\pN_'′]*(?:\[\d+\]=|\^?\([a-z+\d]+\)|[ *×·][\pL][\pL\pN_'′]*)*`)

var notFinite = regexp.MustCompile(`(?i)\b(nan|inf)\b`)

var arrows = strings.NewReplacer("->", "→", "=>", "→", "|", " ", `"`, " ", "':", " ")

// fields cuts a printed line into names, each with the numbers that follow it.
func (r reader) fields(text string) (fields []field) {
	text = arrows.Replace(unwrap(text))
	heading, from := "", 0
	for _, at := range token.FindAllStringIndex(text, -1) {
		if text[at[0]] >= '0' && text[at[0]] <= '9' || notFinite.MatchString(text[at[0]:at[1]]) {
			continue
		}
		fields = append(fields, r.namedValues(heading, text[from:at[0]])...)
		heading, from = strings.TrimSuffix(text[at[0]:at[1]], "="), at[1]
	}
	if len(fields) > 0 && fields[0].name.IsCounter() && !slices.ContainsFunc(fields, field.holdsWeights) && (Cell{Text: heading}).Says("same") {
		return append(fields, field{"", Name{Quantity: Update, Index: NoIndex}, r.readValues(heading)}) // The line is like "step 4: no change".
	}
	return append(fields, r.namedValues(heading, text[from:])...)
}

var leadingCount = regexp.MustCompile(`^[ :=#(\[]*(\d+)(?:/\d+)?[)\]]?(?:$|[ \t:,;.]+)`)

// namedValues reads the text after a name. A counter takes one number, as in "weights after epoch 3: [1 2]",
// and an arrow stands between the values before and after a step.
func (r reader) namedValues(heading, text string) (fields []field) {
	lastWord := heading[strings.LastIndexByte(heading, ' ')+1:]
	name := r.name(lastWord)
	if count := leadingCount.FindStringSubmatch(text); count != nil && (name.IsCounter() || name.Quantity == Update) {
		fields = []field{{lastWord, name, []Cell{readCell(count[1])}}}
		heading, text = strings.TrimSpace(strings.TrimSuffix(heading, lastWord)), text[len(count[0]):]
	}
	name = r.name(heading)
	if name.Moment != Change { // The order in a line says which weights are which, and "initial w" belongs under "w".
		name.Moment = Unsaid
	}
	for part := range strings.SplitSeq(text, "→") {
		part = strings.TrimRight(strings.TrimLeft(part, " \t:=,;"), " \t:=,;-—*'")
		if strings.ContainsAny(part, "0123456789") || notFinite.MatchString(part) {
			f := field{heading, name, r.readValues(strings.TrimSuffix(part, "."))}
			if len(f.cells) > 1 { // In "w₃ = (1, 2)" the 3 counts the updates.
				f.name.Index = NoIndex
			}
			fields = append(fields, f)
		}
	}
	return fields
}

// readPrinted reads lines of names and values. A row may go on over several lines.
func (r reader) readPrinted(lines []line) (records []record, skipped []int, err error) {
	cells := 0
	for _, l := range lines {
		if !r.Proceed() {
			return nil, nil, dataset.ErrStopped
		}
		fields := r.fields(l.text)
		for _, f := range fields {
			cells += len(f.cells)
		}
		last := len(records) - 1
		switch {
		case cells > MaxCells, len(fields) > MaxColumns, last >= 0 && len(records[last].fields) > MaxColumns:
			return nil, nil, ErrTooLarge
		case len(fields) == 0:
		case isComment(l.text) || isSummary(l.text) || !slices.ContainsFunc(fields, field.isKnown):
			skipped = append(skipped, l.number)
		case last >= 0 && records[last].goesOnWith(fields):
			if !slices.ContainsFunc(records[last].fields, field.isResult) {
				records[last].line = l.number
			}
			records[last].fields = append(records[last].fields, fields...)
		default:
			records = append(records, record{l.number, fields})
		}
	}
	records = slices.DeleteFunc(records, func(r record) bool { return !slices.ContainsFunc(r.fields, field.isResult) })
	return records, skipped, nil
}

func (f field) isKnown() bool { return f.name.Quantity != Unknown }

// isResult reports whether a field is something that a step works out. A row needs one.
func (f field) isResult() bool {
	return f.name.IsWeight() || f.name.Quantity == Score || f.name.Quantity == Output || f.name.Quantity == Activation || f.cells[0].Stays
}

// isSummary reports whether a line begins as "Final weights" does, and so repeats the last row.
func isSummary(text string) bool {
	all := words(text)
	return slices.ContainsFunc(all[:min(len(all), 2)], func(word string) bool { return slices.Contains(wordLists()["final"], word) })
}

// goesOnWith reports whether a line's fields belong to the same row. A counter begins a row, and the weights end one.
func (r record) goesOnWith(fields []field) bool {
	repeats := func(f field) bool {
		return f.isKnown() && slices.ContainsFunc(r.fields, func(old field) bool { return old.name == f.name })
	}
	switch first := fields[0].name; {
	case slices.ContainsFunc(fields, repeats):
		return false
	case first.IsCounter():
		return !slices.ContainsFunc(r.fields, func(f field) bool { return !f.name.IsCounter() })
	default:
		return first.IsWeight() || !slices.ContainsFunc(r.fields, field.holdsWeights)
	}
}
