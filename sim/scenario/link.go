package scenario

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"example.com/perceptron/sim/internal/fault"
)

const (
	linkMark = "#s="
	// maxLink is what mail and course platforms still pass on whole.
	maxLink = 16000
	// maxLinkJSON keeps a small link from unpacking into a huge scenario.
	maxLinkJSON = 2 << 20
	// maxLinkValues is more than could fit, and spares packing a large table to find that out.
	maxLinkValues = 20000
)

// ErrTooLong is what Link returns for a scenario that should travel as a file.
var ErrTooLong = fault.New("fault.link-long", "this is too much for a link of {limit} characters: share it as a file", "limit", maxLink)

// Link returns base with the whole scenario in its fragment: the file's JSON,
// packed by zlib, in URL-safe base64.
func (s Scenario) Link(base string) (string, error) {
	if len(s.Points)*s.Inputs() > maxLinkValues {
		return "", ErrTooLong
	}
	var file, compact, packed bytes.Buffer
	if err := s.Write(&file); err != nil {
		return "", err
	}
	packer := zlib.NewWriter(&packed)
	err := json.Compact(&compact, file.Bytes())
	_, writeErr := packer.Write(compact.Bytes())
	if err := errors.Join(err, writeErr, packer.Close()); err != nil {
		return "", err
	}
	fragment := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(fragment) > maxLink || compact.Len() > maxLinkJSON {
		return "", ErrTooLong
	}
	base, _, _ = strings.Cut(base, "#")
	return base + linkMark + fragment, nil
}

// IsLink reports whether text looks like what Link returns.
func IsLink(text string) bool {
	base, _, found := strings.Cut(strings.TrimSpace(text), linkMark)
	return found && !strings.Contains(base, "\n")
}

// DecodeLink reads and checks a link, or its fragment from the "#" on.
func DecodeLink(link string) (Scenario, error) {
	_, fragment, _ := strings.Cut(link, linkMark)
	// Mail wraps long lines, and a sentence may end right after a link.
	fragment = strings.TrimRight(strings.Join(strings.Fields(fragment), ""), ".,;)>")
	oversized := fault.New("fault.link-size", "the link holds more than a link may: ask for the scenario as a file")
	if len(fragment) > maxLink {
		return Scenario{}, oversized
	}
	var data []byte
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(fragment)))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(unpacker, maxLinkJSON+1))
	}
	if err != nil {
		return Scenario{}, fault.New("fault.link-cut", "the link is cut off or damaged: copy the whole of it, or ask for the scenario as a file")
	}
	if len(data) > maxLinkJSON {
		return Scenario{}, oversized
	}
	return Decode(data, nil)
}
