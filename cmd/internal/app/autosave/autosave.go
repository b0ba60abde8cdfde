// Package autosave hands the user's work to the browser's storage whenever it
// changes, and reads it back.
package autosave

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Work is a lab as it is stored. The points are apart because they seldom change,
// and are packed because a large table as JSON would not fit a browser's storage.
type Work struct {
	Scenario string // This is a scenario file with no points.
	// Points is base64. Each point is its values as little-endian float64, then
	// a signed byte for its label. It is nil if they are as in the last Work.
	Points []byte
	Label  string // It names the work in a list.
	Opened int    // It grows whenever a file or a link replaces the work.
}

// Autosaver remembers the last Work, so that it does nothing until something changes.
type Autosaver struct {
	Deliver func(Work) // If it is nil, nothing is saved.
	Opened  int        // It goes into each Work.

	lab      *lab.Lab
	revision int
	saved    time.Time
	file     string
	points   []sim.Example
	packing  *task.Task
}

// Tick saves a lab that is at rest, and a playing one only a few times a second.
func (a *Autosaver) Tick(l *lab.Lab) {
	if !l.Playing() || l.Options().Clock.Now().Sub(a.saved) > 250*time.Millisecond {
		a.Save(l, false)
	}
}

// Save delivers the lab's work if that has changed. Many points take several
// calls to pack, unless it is urgent.
func (a *Autosaver) Save(l *lab.Lab, urgent bool) {
	budget := 4 * time.Millisecond
	if urgent {
		budget = time.Hour
	}
	late := l.Options().Clock.In(budget)
	for a.Deliver != nil && (a.packing == nil || a.packing.Run(late)) {
		a.packing = nil
		if a.lab == l && a.revision == l.Revision() {
			return
		}
		a.begin(l)
	}
}

func (a *Autosaver) begin(l *lab.Lab) {
	s, language := l.Scenario(), l.Locale()
	points := s.Points
	s.Points = nil
	// A lab never changes a list of points in place, so the same memory means the same points.
	samePoints := a.lab != nil && len(points) == len(a.points) && (len(points) == 0 || &points[0] == &a.points[0])
	a.lab, a.revision = l, l.Revision()
	a.saved = l.Options().Clock.Now()
	var file strings.Builder
	if s.Write(&file) != nil || samePoints && file.String() == a.file {
		return
	}
	a.file, a.points = file.String(), points
	title := cmp.Or(locale.Shorten(s.Title, 80), language.T("autosave.untitled"))
	work := Work{Scenario: a.file, Label: language.T("autosave.label", "title", title, "count", len(points)), Opened: a.Opened}
	a.packing = task.Start(func(proceed func() bool) {
		if !samePoints {
			work.Points = pack(points, s.Inputs(), proceed)
		}
		a.Deliver(work)
	})
}

func pack(points []sim.Example, inputs int, proceed func() bool) []byte {
	packed := make([]byte, 0, base64.StdEncoding.EncodedLen(len(points)*(8*inputs+1)))
	var raw []byte
	for chunk := range slices.Chunk(points, 3*256) { // Base64 pads only what is not a multiple of three bytes.
		raw = raw[:0]
		for _, point := range chunk {
			for _, x := range point.X {
				raw = binary.LittleEndian.AppendUint64(raw, math.Float64bits(x))
			}
			raw = append(raw, byte(point.Label))
		}
		packed = base64.StdEncoding.AppendEncode(packed, raw)
		proceed()
	}
	return packed
}

// Open returns the scenario that was stored.
func (w Work) Open() (scenario.Scenario, error) {
	return scenario.DecodeWithPoints([]byte(w.Scenario), w.unpack)
}

func (w Work) unpack(inputs int) ([]sim.Example, error) {
	raw, err := base64.StdEncoding.AppendDecode(nil, w.Points)
	size := 8*inputs + 1
	if err != nil || len(raw)%size != 0 {
		return nil, locale.Fail("autosave.damaged")
	}
	points := make([]sim.Example, 0, len(raw)/size)
	for record := range slices.Chunk(raw, size) {
		x := make([]float64, inputs)
		for j := range x {
			x[j] = math.Float64frombits(binary.LittleEndian.Uint64(record[8*j:]))
		}
		points = append(points, sim.Example{X: x, Label: int(int8(record[size-1]))})
	}
	return points, nil
}
