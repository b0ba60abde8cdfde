package dataset

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"example.com/perceptron/sim/internal/fault"
	"example.com/perceptron/sim/internal/text"
)

type codePage struct {
	name     string
	aliases  []string // in lower case, with no punctuation
	encoding encoding.Encoding
}

// As in browsers, latin1 means Windows-1252, which has all of its letters.
var codePages = []codePage{
	{"utf-8", []string{"", "utf8", "utf8sig", "utf16"}, encoding.Nop},
	{"windows-1252", []string{"windows1252", "cp1252", "1252", "latin1", "iso88591"}, charmap.Windows1252},
	{"windows-1250", []string{"windows1250", "cp1250", "1250"}, charmap.Windows1250},
	{"macintosh", []string{"macintosh", "macroman", "mac"}, charmap.Macintosh},
}

// Encodings lists the values of [Options].Encoding, the default first.
func Encodings() []string {
	names := make([]string, len(codePages))
	for i, page := range codePages {
		names[i] = page.name
	}
	return names
}

// decode returns the table's text, or says why the bytes are not text.
func decode(data []byte, name string, proceed func(done int) bool) (string, error) {
	alias := strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(name))
	page := slices.IndexFunc(codePages, func(page codePage) bool { return slices.Contains(page.aliases, alias) })
	if page < 0 {
		return "", fault.New("fault.table-encoding-name", "“{value}” is not one of the encodings: {choices}",
			"value", excerpt(name), "choices", strings.Join(Encodings(), ", "))
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", fault.New("fault.table-workbook",
			"this is a workbook or an archive, not text: open it in your spreadsheet and save the sheet as CSV")
	}
	decoded, err := text.Decode(data, codePages[page].encoding, proceed)
	nul := strings.IndexByte(decoded, 0)
	switch {
	case errors.Is(err, text.ErrStopped):
		return "", ErrStopped
	case nul >= 0:
		return "", fault.New("fault.table-binary",
			"line {line} holds a NUL byte, so this is not plain text in a known encoding: save the table as CSV in UTF-8",
			"line", lineAt(decoded, nul))
	case err != nil:
		return "", fault.New("fault.table-encoding",
			"line {line} is not UTF-8 text: choose the file's encoding ({choices}), or save it as CSV in UTF-8",
			"line", lineAt(decoded, len(decoded)), "choices", strings.Join(Encodings()[1:], ", "))
	}
	return decoded, nil
}

// lineAt returns the number, from 1, of the line that holds an offset.
func lineAt(text string, offset int) int {
	before := text[:offset]
	return 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
}

// excerpt makes a cell fit into a message: short, on one line, and with no
// control codes for a terminal to obey.
func excerpt(cell string) string {
	const most = 60
	var letters []rune
	for _, r := range cell {
		if len(letters) == most {
			return string(letters) + "…"
		}
		if r < ' ' || r >= 0x7f && r < 0xa0 {
			r = '�'
		}
		letters = append(letters, r)
	}
	return string(letters)
}
