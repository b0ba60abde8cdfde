package scenario

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"

	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/internal/fault"
)

const (
	linkMark = "#s="
	// maxLink is the most characters that mail and course platforms pass on whole.
	maxLink = 16000
	// maxLinkJSON keeps a small link from unpacking into a huge scenario.
	maxLinkJSON = 512 << 10
	// A table with more values than maxLinkValues cannot fit, so it is not even packed. Pictures may.
	maxLinkValues = 20000
)

// ErrTooLong is what Link returns for a scenario that should travel as a file.
var ErrTooLong = fault.New("fault.link-long", "this is too much for a link of {limit} characters: share it as a file", "limit", maxLink)

// Link returns base with the whole scenario in its fragment: the file's JSON,
// packed by zlib, in URL-safe base64.
func (s Scenario) Link(base string) (string, error) {
	if s.Grid.Cells() == 0 && s.Digits == (dataset.Digits{}) && len(s.Points)*s.Inputs() > maxLinkValues {
		return "", ErrTooLong
	}
	var packed bytes.Buffer
	packer := zlib.NewWriter(&limited{&packed, base64.RawURLEncoding.DecodedLen(maxLink)})
	if err := cmp.Or(s.write(&limited{packer, maxLinkJSON}, "", ""), packer.Close()); err != nil {
		return "", err
	}
	fragment := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	base, _, _ = strings.Cut(base, "#")
	return base + linkMark + fragment, nil
}

// limited is a Writer that fails once its room is used up, so that packing stops early.
type limited struct {
	io.Writer
	room int
}

func (l *limited) Write(data []byte) (int, error) {
	l.room -= len(data)
	if l.room < 0 {
		return 0, ErrTooLong
	}
	return l.Writer.Write(data)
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
	fragment = strings.Join(strings.Fields(fragment[:min(len(fragment), 2*maxLink)]), "")
	if end := strings.IndexAny(fragment, `.,;:!?&)]>"'”»`); end >= 0 {
		fragment = fragment[:end]
	}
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
