package shape

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font returns the one typeface of the stage and the figures.
var Font = sync.OnceValue(func() *sfnt.Font {
	parsed, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		panic(err)
	}
	return parsed
})

// StandIn returns the letter that is drawn for r: r itself or, for a few signs that the font lacks, a look-alike.
func StandIn(r rune) rune {
	switch r {
	case '◯':
		return '○'
	case '‖':
		return '║'
	}
	return r
}

// Baseline is how far a Text's baseline lies below its At, as a share of its Size.
const Baseline = 0.35

// advances holds the width of each rune at size 1, because the font is slow to ask.
var advances = struct {
	sync.Mutex
	of map[rune]float64
}{of: map[rune]float64{}}

// TextWidth returns the width of one line.
func TextWidth(text string, size float64) float64 {
	advances.Lock()
	defer advances.Unlock()
	width := 0.0
	for _, r := range text {
		advance, known := advances.of[r]
		if !known {
			const em = 2048
			glyph, _ := Font().GlyphIndex(nil, StandIn(r))
			units, _ := Font().GlyphAdvance(nil, glyph, fixed.I(em), font.HintingNone)
			advance = float64(units) / 64 / em
			advances.of[r] = advance
		}
		width += advance
	}
	return width * size
}

// Shorten returns text, with an ellipsis for its middle if it is wider than width. The end
// stays, because names often differ only there. A unit in brackets seldom does, so it goes first.
func Shorten(text string, size, width float64) string {
	if text == "" || TextWidth(text, size) <= width {
		return text
	}
	width -= TextWidth("…", size)
	if name, _, _ := strings.Cut(text, " ("); name != "" && TextWidth(name, size) > width+size {
		text = name
	}
	letters := []rune(text)
	head, tail := 0, len(letters)
	for {
		nextHead, nextTail, letter := head+1, tail, head
		if head > 2*(len(letters)-tail) {
			nextHead, nextTail, letter = head, tail-1, tail-1
		}
		width -= TextWidth(string(letters[letter]), size)
		if width < 0 || nextHead == nextTail {
			return string(letters[:head]) + "…" + string(letters[tail:])
		}
		head, tail = nextHead, nextTail
	}
}

// Wrap breaks text at spaces into lines no wider than width.
func Wrap(text string, size, width float64) []string {
	join := func(parts []string, together func(before, next string) bool) (joined []string) {
		for _, part := range parts {
			last := len(joined) - 1
			if last >= 0 && together(joined[last], part) && TextWidth(joined[last]+" "+part, size) <= width {
				joined[last] += " " + part
			} else {
				joined = append(joined, Shorten(part, size, width))
			}
		}
		return joined
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\n' })
	whole := strings.Join(words, " ")
	if whole != "" && TextWidth(whole, size) <= width {
		return []string{whole}
	}
	return join(join(words, oneFormula), func(_, _ string) bool { return true })
}

// oneFormula reports whether two words should share a line, as in "w = (1, 2)" or "called ▲".
func oneFormula(before, next string) bool {
	return next == "=" || strings.HasSuffix(before, " =") || strings.Count(before, "(") > strings.Count(before, ")") ||
		strings.IndexAny(next, "●▲") == 0
}
