package dataset

// Text returns a file's text as [Read] sees it, or says why the bytes are not text.
// The encoding is as in [Options].
func Text(data []byte, encoding string) (string, error) { return decode(data, encoding, always) }

// Number reads one cell as [Read] does. It may be a fraction, and may have a true minus
// sign. A single point or comma is its decimal mark.
func Number(cell string) (value float64, ok bool) {
	n, ok := parseNumber(cell)
	return n.value, ok
}
