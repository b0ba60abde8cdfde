// Package released_test holds today's code to what each release did. It uses
// only the command line and the exported packages, so that the rest can change
// under it. Each folder of testdata belongs to one release and is never edited.
package released_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"flag"
	"io"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var record = flag.Bool("record", false, "fill in the results and API files that are still empty")

// eachSample runs a subtest for each file, of any release, that fits the pattern.
func eachSample(t *testing.T, pattern string, test func(t *testing.T, path string)) {
	paths, err := filepath.Glob(filepath.Join("testdata", "*", pattern))
	check(t, err)
	if len(paths) == 0 {
		t.Fatalf("no sample fits %s", pattern)
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), func(t *testing.T) { test(t, path) })
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

// parseJSON keeps numbers as text, since a float64 would round a large seed.
func parseJSON(t *testing.T, text string) any {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	check(t, decoder.Decode(&value))
	return value
}

// expectEqual compares JSON numbers by their exact value, however they are spelt.
func expectEqual(t *testing.T, want, got any) {
	t.Helper()
	byValue := cmp.Comparer(func(a, b json.Number) bool {
		x, _ := new(big.Rat).SetString(a.String())
		y, _ := new(big.Rat).SetString(b.String())
		return x.Cmp(y) == 0
	})
	if diff := cmp.Diff(want, got, byValue); diff != "" {
		t.Errorf("(-released +now)\n%s", diff)
	}
}

func expectSameText(t *testing.T, want, got string) {
	t.Helper()
	expectEqual(t, want, got)
}

func expectSameJSON(t *testing.T, want, got string) {
	t.Helper()
	expectEqual(t, parseJSON(t, want), parseJSON(t, got))
}

// expectSameLink compares unpacked links, since zlib may pack the same text in another way.
func expectSameLink(t *testing.T, want, got string) {
	t.Helper()
	expectEqual(t, unpack(t, want), unpack(t, got))
}

// unpack returns a link's address and JSON value, without the help of the code under test.
func unpack(t *testing.T, link string) []any {
	t.Helper()
	address, fragment, _ := strings.Cut(strings.TrimSpace(link), "#s=")
	packed, err := base64.RawURLEncoding.DecodeString(fragment)
	check(t, err)
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	check(t, err)
	text, err := io.ReadAll(reader)
	check(t, err)
	return []any{address, parseJSON(t, string(text))}
}
