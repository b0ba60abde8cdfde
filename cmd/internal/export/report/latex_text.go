package report

import (
	"fmt"
	"strings"
	"unicode"
)

// longestWord is how many letters stand together before a line may break between them.
const longestWord = 20

// latexText writes any text so that pdflatex prints it within the margins, and obeys none of it.
func latexText(text string) string {
	var out strings.Builder
	letters, unbroken := []rune(oneLine(text)), 0
	for i := 0; i < len(letters); i++ {
		r := letters[i]
		written, known := latexLetter(r)
		unbroken++
		if r == ' ' {
			unbroken = 0
		} else if unbroken > longestWord || !known {
			out.WriteString(`\allowbreak{}`)
			unbroken = 0
		}
		if i+1 < len(letters) {
			switch next := letters[i+1]; {
			case latexAccents[next] != "" && r < unicode.MaxASCII && unicode.IsLetter(r):
				written = latexAccents[next] + "{" + written + "}"
				i++
			case next == r && strings.ContainsRune("-,'", r): // TeX would join the pair into one sign.
				written += "{}"
			}
		}
		out.WriteString(written)
	}
	return out.String()
}

// latexLetter writes one character. For one that LaTeX's standard fonts lack, it gives the number in Unicode.
func latexLetter(r rune) (written string, known bool) {
	latin := r < 0x180 && !strings.ContainsRune("ĦħĸĿŀŉŦŧſ", r)
	switch {
	case latexEscapes[r] != "":
		return latexEscapes[r], true
	case latexMaths[r] != "":
		return "$" + latexMaths[r] + "$", true
	case r >= '₀' && r <= '₉':
		return fmt.Sprintf("$_%d$", r-'₀'), true
	case r >= '⁴' && r <= '⁹' || r == '⁰':
		return fmt.Sprintf("$^%d$", r-'⁰'), true
	case latin || strings.ContainsRune("ȘșȚț–—‘’‚“”„‹›…•†‰€™", r):
		return string(r), true
	}
	return fmt.Sprintf("{[}%U{]}", r), false
}

var latexEscapes = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '$': `\$`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`,
	'^': `\textasciicircum{}`, '~': `\textasciitilde{}`, '`': `\textasciigrave{}`, '[': "{[}", ']': "{]}",
	'<': `\textless{}`, '>': `\textgreater{}`, '\u2009': `\,`, '\u202f': `\,`,
}

// latexAccents has the accents that some systems store apart from their letters.
var latexAccents = map[rune]string{
	'\u0300': "\\`", '\u0301': `\'`, '\u0302': `\^`, '\u0303': `\~`, '\u0306': `\u`, '\u0308': `\"`,
	'\u030c': `\v`, '\u0326': `\textcommabelow`, '\u0327': `\c`,
}

var latexMaths = map[rune]string{
	'α': `\alpha`, 'β': `\beta`, 'γ': `\gamma`, 'δ': `\delta`, 'ε': `\varepsilon`, 'ζ': `\zeta`, 'η': `\eta`, 'θ': `\theta`,
	'ι': `\iota`, 'κ': `\kappa`, 'λ': `\lambda`, 'μ': `\mu`, 'ν': `\nu`, 'ξ': `\xi`, 'ο': `o`, 'π': `\pi`,
	'ρ': `\rho`, 'ς': `\varsigma`, 'σ': `\sigma`, 'τ': `\tau`, 'υ': `\upsilon`, 'φ': `\varphi`, 'χ': `\chi`, 'ψ': `\psi`,
	'ω': `\omega`, 'ϕ': `\phi`, 'ϵ': `\epsilon`,

	'Α': `A`, 'Β': `B`, 'Γ': `\Gamma`, 'Δ': `\Delta`, 'Ε': `E`, 'Ζ': `Z`, 'Η': `H`, 'Θ': `\Theta`,
	'Ι': `I`, 'Κ': `K`, 'Λ': `\Lambda`, 'Μ': `M`, 'Ν': `N`, 'Ξ': `\Xi`, 'Ο': `O`, 'Π': `\Pi`,
	'Ρ': `P`, 'Σ': `\Sigma`, 'Τ': `T`, 'Υ': `\Upsilon`, 'Φ': `\Phi`, 'Χ': `X`, 'Ψ': `\Psi`, 'Ω': `\Omega`,

	'−': `-`, '×': `\times`, '⋅': `\cdot`, '≥': `\geq`, '≤': `\leq`, '≠': `\neq`, '≈': `\approx`, '∞': `\infty`,
	'√': `\surd`, '∑': `\Sigma`, '∆': `\Delta`, '\u2126': `\Omega`, '∂': `\partial`, '∈': `\in`, '‖': `\|`, '′': `'`,
	'∧': `\wedge`, '∨': `\vee`, '⊕': `\oplus`, '⁻': `^-`, '⁺': `^+`, 'ℓ': `\ell`,
	'←': `\leftarrow`, '→': `\rightarrow`, '↑': `\uparrow`, '↓': `\downarrow`, '↔': `\leftrightarrow`, '⇒': `\Rightarrow`,

	'●': `\bullet`, '○': `\circ`, '▲': `\blacktriangle`, '△': `\triangle`, '▼': `\blacktriangledown`,
	'■': `\blacksquare`, '□': `\square`, '◆': `\blacklozenge`, '★': `\bigstar`, '✓': `\checkmark`,
}
