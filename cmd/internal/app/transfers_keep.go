package app

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
	"time"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/task"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// Work is the user's own lab, for autosave. The points are apart, since they
// seldom change, and packed, since as JSON a large table would not fit into a
// browser's storage.
type Work struct {
	Scenario string // a scenario file with no points
	// Points is base64. Each point is its values as little-endian float64, then
	// a signed byte for its label. It is nil if they are as in the last Work.
	Points []byte
	Label  string // names the work in a list
	Opened int    // grows when a file or a link has replaced the work
}

// keepInterval spaces the autosaves of a run that is playing.
const keepInterval = 250 * time.Millisecond

// keeper remembers the last Work, so that nothing is done until something changes.
type keeper struct {
	lab      *lab.Lab
	revision int
	last     time.Time
	work     Work
	points   []sim.Example
	packing  *task.Task
}

// Keep hands the user's own work to the outlet, if it has changed. Many points
// take several calls to pack, unless it is urgent.
func (a *App) Keep(urgent bool) {
	if a.transfers.outlet.Work == nil {
		return
	}
	k, budget := &a.transfers.keeper, 4*time.Millisecond
	if urgent {
		budget = time.Hour
	}
	for deadline := time.Now().Add(budget); ; {
		if k.packing != nil && !k.packing.Run(deadline) {
			return
		}
		if k.packing = nil; k.lab == a.own && k.revision == a.own.Revision() {
			return
		}
		a.beginKeeping()
	}
}

func (a *App) beginKeeping() {
	k, s, l := &a.transfers.keeper, a.own.Scenario(), a.own.Locale()
	points := s.Points
	// A lab never changes a list of points: it makes another.
	samePoints := k.lab != nil && len(points) == len(k.points) && (len(points) == 0 || &points[0] == &k.points[0])
	k.lab, k.revision, k.last = a.own, a.own.Revision(), time.Now()
	var file bytes.Buffer
	if s.Points = nil; s.Write(&file) != nil || samePoints && file.String() == k.work.Scenario {
		return
	}
	label := l.T("autosave.label", "title", cmp.Or(clip(s.Title), l.T("autosave.untitled")), "count", len(points))
	k.work, k.points = Work{Scenario: file.String(), Label: label, Opened: a.transfers.opened}, points
	work, deliver := k.work, a.transfers.outlet.Work
	if samePoints {
		deliver(work)
		return
	}
	k.packing = task.Start(func(proceed func() bool) {
		work.Points = packPoints(points, s.Inputs(), proceed)
		deliver(work)
	})
}

func packPoints(points []sim.Example, inputs int, proceed func() bool) []byte {
	packed := make([]byte, 0, base64.StdEncoding.EncodedLen(len(points)*(8*inputs+1)))
	var raw []byte
	for chunk := range slices.Chunk(points, 3*256) { // threes need no padding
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

var errDamaged = locale.Fail("autosave.damaged")

func (w Work) unpack() (scenario.Scenario, error) {
	// scenario.Decode would refuse a run's place without its points. The lab checks the whole.
	var file struct {
		Version int
		scenario.Scenario
	}
	if json.Unmarshal([]byte(w.Scenario), &file) != nil || file.Version != 1 {
		_, err := scenario.Decode([]byte(w.Scenario), nil)
		return file.Scenario, cmp.Or(err, errDamaged)
	}
	s := file.Scenario
	raw, err := base64.StdEncoding.AppendDecode(nil, w.Points)
	inputs := s.Inputs()
	size := 8*inputs + 1
	if err != nil || len(raw)%size != 0 {
		return s, errDamaged
	}
	s.Points = make([]sim.Example, len(raw)/size)
	values := make([]float64, len(s.Points)*inputs)
	for i := range s.Points {
		x, record := values[i*inputs:][:inputs:inputs], raw[i*size:]
		for j := range x {
			x[j] = math.Float64frombits(binary.LittleEndian.Uint64(record[8*j:]))
		}
		s.Points[i] = sim.Example{X: x, Label: int(int8(record[size-1]))}
	}
	return s, nil
}

// Reopen opens earlier work. With afresh, as after a reload, there is nothing to
// undo and a lesson stays on show.
func (a *App) Reopen(w Work, afresh bool) error {
	s, err := w.unpack()
	if err != nil {
		return err
	}
	return a.adopt(s, afresh)
}

// OpenAddress is Reopen for a share link, or else a preset's name.
func (a *App) OpenAddress(source string, afresh bool) error {
	s, err := preset.Load(clip(source), a.own.Locale())
	if scenario.IsLink(source) {
		s, err = scenario.DecodeLink(source)
	}
	if err != nil {
		return err
	}
	return a.adopt(s, afresh)
}

func (a *App) adopt(s scenario.Scenario, afresh bool) error {
	if !afresh {
		return a.openForeign(s)
	}
	own, err := lab.New(s, a.own.Locale())
	if err != nil {
		return err
	}
	if a.own.Close(); a.lab == a.own {
		a.show(own)
		a.announced = a.milestone()
	}
	a.own = own
	return nil
}
