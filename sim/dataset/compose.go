//go:build !js

package dataset

import "golang.org/x/text/unicode/norm"

// compose joins each letter to an accent that was typed after it.
func compose(text string) string { return norm.NFC.String(text) }
