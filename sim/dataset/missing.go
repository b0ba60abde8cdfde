package dataset

import (
	"regexp"
	"slices"
	"strings"
)

var (
	missingWords = []string{"?", "na", "nan", "n/a", "n.a.", "n/d", "n.d.", "<na>", `\n`}
	// placeholders often stand for a missing value, but may also be the name of a class.
	placeholders = []string{"-", "--", "–", "—", "−", ".", "none", "null"}
	// errorValue matches what a spreadsheet shows for a failed formula, in any language, or for too narrow a cell.
	errorValue = regexp.MustCompile(`^(#N/[ADV]|#\pL[\pL/0_]*[!?]|Err:\d+|###+)$`)
)

// isMissing reports whether a cell stands for no value.
func isMissing(cell string) bool {
	if cell == "" {
		return true
	}
	// Nearly every cell is a number, so that case is settled first.
	if last := cell[len(cell)-1]; last >= '0' && last <= '9' && cell[0] != 'E' {
		return false
	}
	return isAmong(missingWords, cell) || isPlaceholder(cell) || (cell[0] == '#' || cell[0] == 'E') && errorValue.MatchString(cell)
}

func isPlaceholder(cell string) bool { return isAmong(placeholders, cell) }

func isAmong(words []string, cell string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return len(word) == len(cell) && strings.EqualFold(word, cell) })
}

// dropPlaceholders leaves a placeholder among the column's values only where it names a
// class: as the second of two, as “-” beside “+”, or as “None” among other names.
func (c *Column) dropPlaceholders() {
	others := slices.DeleteFunc(slices.Clone(c.Values), func(v Value) bool { return isPlaceholder(v.Text) })
	if len(others) == 1 && len(c.Values) == 2 {
		return
	}
	signs := c.find("+") >= 0
	names := len(others) > 0 && !c.Numeric &&
		!slices.ContainsFunc(others, func(v Value) bool { return slices.Contains(affirmatives, labelKey(v.Text)) })
	c.Values = slices.DeleteFunc(c.Values, func(v Value) bool {
		key := labelKey(v.Text)
		isClass := signs && key == "-" || names && key == "none"
		return isPlaceholder(v.Text) && !isClass
	})
}

// lacksLabel reports whether a cell of this column names no class.
func (c Column) lacksLabel(cell string) bool {
	return isMissing(cell) && (!isPlaceholder(cell) || c.find(cell) < 0)
}
