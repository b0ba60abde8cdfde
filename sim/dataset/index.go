package dataset

import (
	"regexp"
	"slices"
)

var (
	// unnamed lists what R and pandas call a column of row names.
	unnamed = []string{"", "Unnamed: 0", "...1"}
	// indexName matches what people call a column that numbers the rows, in English, Romanian and Italian.
	indexName = regexp.MustCompile(`^(?i:id|idx|index|indice|indx|#|n[or°º]\.?|s\.? ?no\.?|nr\.? ?crt\.?|row|riga|rând|` +
		`row[ _.]?(names?|id|no\.?|number)|serial[ _]?(no\.?|number)|.+[ _.-]id|id[ _.-].+)$|\p{Ll}I[Dd]$`)
)

// isIndex reports whether a column under this header holds row names. It must count up
// by 1, unless it is the first and has no name, when sorting or sampling may have mixed it.
func (t *columnStats) isIndex(name string, first bool) bool {
	if slices.Contains(unnamed, name) {
		return !t.fractions && (first || t.numbers > 2 && !t.jumps)
	}
	return t.numbers > 0 && t.words == 0 && !t.fractions && !t.jumps && indexName.MatchString(name)
}
