package autosave

import (
	"encoding/base64"
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// Work is a lab as it is stored. The points are apart because they seldom change,
// and are packed because a large table as JSON is slow to write.
type Work struct {
	Scenario string // This is a scenario file with no points, unless it names digits.
	// Points is base64. Each point is its values as little-endian float64, then
	// a signed byte for its label. It is nil if they are as in the last Work.
	Points    []byte
	Generator string // It is as in lab.Origin.
	Name      string // It is as Name returns it.
	Count     int    // The work has so many points.
	Pictures  bool   // The points are pictures.
	Drawing   string // It is as lab.StoredDrawing returns it.
	// Piece numbers the pieces of work. It changes when other work is opened, and changes back with Undo.
	Piece int
	// Made is false for an example or a link that has only been run and looked at, and so can be had again.
	Made bool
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

// Retitle returns the stored scenario with another title.
func (w Work) Retitle(title string) (string, error) {
	s, err := w.Open()
	if err != nil {
		return "", err
	}
	s.Title = title
	if err := s.Check(); err != nil {
		return "", err
	}
	return fileOf(s)
}

// pointsApart returns the points that are packed. Handwritten digits stay in the file, which only names them.
func pointsApart(s scenario.Scenario) []sim.Example {
	if s.Digits != (dataset.Digits{}) {
		return nil
	}
	return s.Points
}

// fileOf writes a scenario without the points that are apart.
func fileOf(s scenario.Scenario) (string, error) {
	if pointsApart(s) != nil {
		s.Points = nil
	}
	var file strings.Builder
	err := s.Write(&file)
	return file.String(), err
}
