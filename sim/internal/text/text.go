// Package text turns the bytes of a file into text, and reads the names in it.
package text

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/perceptron/sim/internal/fault"
)

// ErrStopped is what Decode returns when it is told not to proceed.
var ErrStopped = errors.New("stopped")

// Decode reads data in an encoding, which a byte-order mark overrides. Every few
// kilobytes it tells proceed how many bytes are done. With an error it returns
// the text that came before it.
func Decode(data []byte, e encoding.Encoding, proceed func(done int) bool) (string, error) {
	source := bytes.NewReader(data)
	decoded := transform.NewReader(source, transform.Chain(unicode.BOMOverride(e.NewDecoder()), encoding.UTF8Validator))
	var text strings.Builder
	text.Grow(len(data))
	chunk := make([]byte, 4096)
	for proceed(len(data) - source.Len()) {
		n, err := decoded.Read(chunk)
		text.Write(chunk[:n])
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		} else if err != nil {
			return text.String(), err
		}
	}
	return text.String(), ErrStopped
}

var britishSpelling = strings.NewReplacer("center", "centre", "standardize", "standardise")

// Choose sets into to the index of a name, in either spelling, among the choices.
func Choose[T ~int](into *T, choices []string, name []byte) error {
	i := slices.Index(choices, britishSpelling.Replace(string(name)))
	if i < 0 {
		return fault.New("fault.choice", "“{value}” is not one of: {choices}",
			"value", string(name[:min(len(name), 40)]), "choices", strings.Join(choices, ", "))
	}
	*into = T(i)
	return nil
}
