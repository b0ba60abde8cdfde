package pasted

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/dataset"
)

// The separators come in order of trust: a comma may be a decimal mark, and spaces occur in any table.
const separators = "|&\t;, "

// findSeparator returns the first separator that gives at least half as many rows as the best one.
func (r reader) findSeparator(sample []line) rune {
	var counts [len(separators)]int
	for _, l := range sample {
		for i, separator := range separators {
			splits := strings.ContainsRune(l.text, separator) && !isComment(l.text) && (separator != ',' || !hasDecimalCommas(l.text))
			if splits && r.isRow(r.values(split(l.text, separator)), separator) {
				counts[i]++
			}
		}
		r.Proceed()
	}
	most := slices.Max(counts[:])
	if most == 0 {
		return ' '
	}
	return rune(separators[slices.IndexFunc(counts[:], func(count int) bool { return 2*count >= most })])
}

var wideGap = regexp.MustCompile(`\s{2,}|\t`)

// cells cuts a line into its cells. Headings that are aligned with spaces may have single spaces within them, as in "weight 1".
func (r reader) cells(text string, separator rune) []string {
	if separator == ' ' && strings.ContainsFunc(text, unicode.IsLetter) {
		headings := wideGap.Split(strings.TrimSpace(text), -1)
		if len(headings) > 1 && r.isHeading(headings) && !slices.ContainsFunc(headings, holdsValue) {
			return headings
		}
	}
	return split(text, separator)
}

// holdsValue tells "w1: 0" and "b 0.5" from a heading such as "weight 1".
var holdsValue = regexp.MustCompile(`[=:\[]|[-−.,]\d|\d \d|^(?i:b|bias|w\d) \d`).MatchString

// split cuts a line at each separator that is outside brackets and quotes.
func split(text string, separator rune) []string {
	text = unwrap(text)
	if separator == '|' {
		text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
	}
	var cells []string
	from, depth, quoted := 0, 0, false
	hasPairs := strings.Count(text, `"`)%2 == 0 && separator != '\t' && separator != '|'
	for at, r := range text + string(separator) {
		switch {
		case at == len(text), r == separator && !quoted && (depth <= 0 || separator == '\t'), r == '\t' && separator == ' ' && depth <= 0:
			cell := strings.Trim(text[from:at], " \t\"")
			if cell == "" && strings.Count(text[from:at], `"`)%2 == 1 || text[from:at] == `""""` { // This is a ditto mark, and no quotation.
				cell = `"`
			}
			if last := len(cells) - 1; separator == ' ' && last >= 0 && belongTogether(cells[last], cell) {
				cells[last] += " " + cell
			} else if cell != "" || separator != ' ' {
				cells = append(cells, cell)
			}
			from = at + 1
		case r == '"':
			quoted = !quoted && hasPairs && (separator != ' ' || !strings.HasPrefix(text[at:]+" ", `" `))
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		}
	}
	return cells
}

// belongTogether reports whether the space between two texts is within a cell, as in "-1 < 0" and "no change".
func belongTogether(first, second string) bool {
	isComparison := func(text string) bool { return text != "" && text != "=" && strings.Trim(text, "<>≤≥=") == "" }
	if second == "" || isComparison(second) || isComparison(first[strings.LastIndexByte(first, ' ')+1:]) {
		return second != ""
	}
	return strings.IndexFunc(first, unicode.IsLetter) == 0 && strings.IndexFunc(second, unicode.IsLetter) == 0 && Cell{Text: first + second}.Says("same")
}

func (r reader) values(texts []string) [][]Cell {
	values := make([][]Cell, len(texts))
	for i, text := range texts {
		values[i] = r.readValues(text)
	}
	return values
}

// tally counts a line's numbers, and its other cells that are not blank.
func tally(values [][]Cell) (numbers, others int) {
	for _, cells := range values {
		if cells[0].IsNumber() {
			numbers += len(cells)
		} else if cells[0].Text != "" && !cells[0].IsBlank() {
			others++
		}
	}
	return numbers, others
}

// isRow reports whether a line is mostly numbers.
func (r reader) isRow(values [][]Cell, separator rune) bool {
	numbers, others := tally(values)
	return numbers > others && (separator == ' ' || len(values) > 1)
}

// hasDecimalCommas reports whether the commas of a line are decimal marks, as in "0,1 0,2".
var hasDecimalCommas = regexp.MustCompile(`^[^(\["]*\d,\d+ +[-−+]?\d|^[^(\[",]*\d +[-−+]?\d+,\d`).MatchString

// isHeading reports whether a line has no numbers, and a name that is known.
func (r reader) isHeading(texts []string) bool {
	numbers, others := tally(r.values(texts))
	return numbers == 0 && others > 0 && slices.ContainsFunc(texts, func(text string) bool { return r.name(text).Quantity != Unknown })
}

// isComment reports whether a line begins with # and a space, as in Python and in the lab's own CSV.
func isComment(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, " "), "# ") || strings.HasPrefix(text, "##")
}

// headingsFor returns a line's headings if there is one for each of a row's cells or for each of its numbers.
func (r reader) headingsFor(text string, separator rune, row [][]Cell) []string {
	ways := [][]string{r.cells(text, separator), split(text, separator), split(strings.TrimLeft(text, "# "), separator)}
	for _, headings := range ways {
		if numbers, _ := tally(r.values(headings)); numbers > 0 {
			continue
		}
		if len(headings) == len(row) || len(headings) == len(slices.Concat(row...)) || separator != ' ' && len(headings) > len(row) {
			return headings
		}
	}
	if r.isHeading(ways[0]) && len(ways[0]) == len(row)-1 && separator != ',' && !slices.ContainsFunc(slices.Concat(row...), Cell.IsBlank) { // R and pandas give the rows' numbers no heading.
		return append([]string{""}, ways[0]...)
	}
	return nil
}

// maxAbove is how many lines above the first row its headings may stand.
const maxAbove = 4

// A block is a stretch of rows under one line of headings.
type block struct {
	above []string // These are the lines since the last row that may be its headings.
	lines []int
	rows  [][][]Cell
}

// readDelimited reads a table with a separator between its cells.
func (r reader) readDelimited(lines []line, separator rune) (records []record, skipped []int, err error) {
	blocks, cells := []*block{{}}, 0
	for _, l := range lines {
		if !r.Proceed() {
			return nil, nil, dataset.ErrStopped
		}
		b, texts := blocks[len(blocks)-1], r.cells(l.text, separator)
		values := r.values(texts)
		numbers, _ := tally(values)
		fits := len(b.rows) > 0 && len(values) == len(b.rows[len(b.rows)-1]) && separator != ' '
		switch {
		case numbers > 0 && len(b.rows) > 0 && values[0][0].Says("final"):
			skipped = append(skipped, l.number)
		case !isComment(l.text) && (r.isRow(values, separator) || numbers > 0 && (fits || len(values) > 2 && separator != ' ' && r.followsHeadings(b, separator))):
			b.lines, b.rows = append(b.lines, l.number), append(b.rows, values)
			cells += max(numbers, len(values))
		case numbers > 0:
			skipped = append(skipped, l.number)
		case len(b.rows) == 0 && len(words(l.text)) > 0 && !strings.HasPrefix(l.text, `\`):
			b.above = append(b.above[max(0, len(b.above)-maxAbove+1):], l.text)
		case len(b.rows) > 0 && len(texts) > 1 && r.isHeading(texts) && r.name(texts[len(texts)-1]).Quantity != Unknown:
			blocks = append(blocks, &block{above: []string{l.text}})
		}
		if cells > MaxCells || len(b.rows) > MaxRows {
			return nil, nil, ErrTooLarge
		}
	}
	records, err = r.joinBlocks(blocks, separator)
	return records, skipped, err
}

func (r reader) followsHeadings(b *block, separator rune) bool {
	return len(b.above) > 0 && r.isHeading(split(b.above[len(b.above)-1], separator))
}

// joinBlocks puts blocks below each other. A block with other headings and the same first
// column goes beside the one before it, which is how a wide table is fitted to paper.
func (r reader) joinBlocks(blocks []*block, separator rune) (records []record, err error) {
	var headings, first []string
	for _, b := range blocks {
		if len(b.rows) == 0 {
			continue
		}
		for _, text := range b.above {
			if found := r.headingsFor(text, separator, b.usualRow()); found != nil {
				headings = found
			}
		}
		if headings == nil && r.followsHeadings(b, separator) && separator == ',' {
			return nil, commaError(b)
		}
		more, err := r.records(b, headings, separator)
		if err != nil {
			return nil, err
		}
		if first == nil {
			first = headings
		}
		beside := records[max(0, len(records)-len(more)):]
		sameRow := func(a, b record) bool { return a.fields[0].cells[0].Text == b.fields[0].cells[0].Text }
		if slices.Equal(headings, first) || !slices.EqualFunc(beside, more, sameRow) {
			records = append(records, more...)
			continue
		}
		for i := range more {
			beside[i].fields = append(beside[i].fields, more[i].fields[1:]...)
		}
	}
	return records, nil
}

// commaError refuses rows that have more cells than headings, which is what decimal commas do to a table with commas between its cells.
func commaError(b *block) error {
	want := len(split(b.above[len(b.above)-1], ','))
	i := max(0, slices.IndexFunc(b.rows, func(row [][]Cell) bool { return len(row) > want }))
	return locale.Fail("check.commas", "line", b.lines[i], "got", len(b.rows[i]), "want", want)
}

// isSideways reports whether each line that has numbers is one quantity's history, as in "w1 0 1 1 2".
func (r reader) isSideways(sample []line, separator rune) bool {
	seen := map[Name]bool{}
	for _, l := range sample {
		texts := split(l.text, separator)
		if numbers, _ := tally(r.values(texts)); numbers == 0 {
			continue
		}
		name := r.name(texts[0])
		if seen[name] || len(texts) < 3 || name.Quantity == Unknown || strings.ContainsAny(l.text, "=[(") {
			return false
		}
		seen[name] = true
	}
	return seen[Name{Quantity: Weight, Index: 1}] && len(seen) > 1
}

// usualRow returns a row with the commonest number of cells, or with the greater of two that are as common.
func (b *block) usualRow() [][]Cell {
	counts, usual := map[int]int{}, b.rows[0]
	for _, row := range b.rows {
		counts[len(row)]++
		if more := counts[len(row)] - counts[len(usual)]; more > 0 || more == 0 && len(row) >= len(usual) {
			usual = row
		}
	}
	return usual
}

// records gives each cell of a block its heading.
func (r reader) records(b *block, headings []string, separator rune) (records []record, err error) {
	usual := b.usualRow()
	width := max(len(usual), len(headings))
	for i, row := range b.rows {
		if len(headings) > len(usual) && len(headings) == len(slices.Concat(usual...)) {
			row = slices.Collect(slices.Chunk(slices.Concat(row...), 1))
		}
		for len(row) > width && row[len(row)-1][0].Text == "" {
			row = row[:len(row)-1]
		}
		missing := width - len(row)
		switch {
		case missing > 0 && row[len(row)-1][0].Stays: // One "no change" stands for the cells that are left.
		case missing > 0 && separator == ' ' && i == 0: // Spaces cannot show which cells a row for the start leaves blank.
			row = slices.Insert(row, startGap(row), slices.Repeat([][]Cell{{blank}}, missing)...)
		case missing < 0, missing > 0 && (separator == ' ' || headings == nil && separator != '\t'):
			return nil, locale.Fail("check.width", "line", b.lines[i], "got", len(row), "want", width)
		}
		records = append(records, record{b.lines[i], r.headed(row, headings)})
	}
	return records, nil
}

// headed names the cells of a row. A spreadsheet's merged heading, such as "w" over two columns, leaves the second with none.
func (r reader) headed(row [][]Cell, headings []string) (fields []field) {
	for j, cells := range row {
		heading := ""
		if headings != nil {
			heading = headings[j]
		}
		if last := len(fields) - 1; heading == "" && last >= 0 && fields[last].name.isVector() && len(fields[last].cells) < len(r.Inputs) {
			fields[last].cells = slices.Concat(fields[last].cells, cells)
			continue
		}
		fields = append(fields, field{heading, r.name(heading), cells})
	}
	return fields
}

// startGap returns where the blanks of a short first row go: after a word such as "start", or else before all its numbers.
func startGap(row [][]Cell) int {
	if row[0][0].IsNumber() {
		return 0
	}
	return 1
}
