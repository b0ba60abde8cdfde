package sim

import (
	"encoding/binary"
	"maps"
	"slices"

	"example.com/perceptron/sim/internal/fault"
)

// MaxDetectors is the most detectors that a window may make.
const MaxDetectors = 4096

// maxDetectorValues bounds pictures times detectors, each of which takes a float64.
const maxDetectorValues = 4_000_000

// DetectorLimit returns the most detectors that a window may make for so many training pictures.
func DetectorLimit(pictures int) int { return min(MaxDetectors, maxDetectorValues/max(1, pictures)) }

// Detector is a feature that gives 1 where a picture shows one pattern of inked
// cells at one place of the window, and else 0. Detectors can be compared with ==.
type Detector struct {
	Column, Row   int // The window's top left cell is here, counted from 0.
	Width, Height int // This is the window, cut to the grid.
	// pattern has four bytes for each row, the left cell in the highest bit that is used,
	// so that patterns sort as their cells do.
	pattern string
}

// Inked reports whether the pattern has ink in a cell, counted from the window's top left.
func (d Detector) Inked(column, row int) bool {
	return binary.BigEndian.Uint32([]byte(d.pattern[4*row:4*row+4]))>>(d.Width-1-column)&1 == 1
}

// String returns the pattern's rows, with # for ink, as in "##/#.".
func (d Detector) String() string {
	var text []byte
	for row := range d.Height {
		if row > 0 {
			text = append(text, '/')
		}
		for column := range d.Width {
			cell := byte('.')
			if d.Inked(column, row) {
				cell = '#'
			}
			text = append(text, cell)
		}
	}
	return string(text)
}

// Equal is ==.
func (d Detector) Equal(other Detector) bool { return d == other }

// Detectors returns the detectors of the space's window, one for each feature, or nil if it has none.
// They are listed by place, row by row, and then by pattern. They are not to be changed.
func (s *Space) Detectors() []Detector { return s.featureMap.Detectors }

// Inked reports whether a window takes a cell's value for ink: it must be above 0,
// and at least half of the greatest value in the training pictures.
func (s *Space) Inked(value float64) bool { return s.retina.inked(value) }

func (m FeatureMap) checkWindow() error {
	switch {
	case m.Window == 0:
		return nil
	case m.Window < 0 || m.Window > MaxGridSide:
		return fault.New("fault.window-side", "a window's side must be from 1 to {limit}", "limit", MaxGridSide)
	case m.Grid == Grid{}:
		return fault.New("fault.window-grid", "a window looks at a picture, so it needs a grid: give the width and the height, as in 8x8")
	case len(m.Lift)+len(m.Hidden) > 0:
		return fault.New("fault.window-features", "a window's detectors replace the cells, so it cannot be combined with lifted features or hidden units")
	case m.Scale != Unscaled:
		return fault.New("fault.window-scale", "a window's detectors see only ink or no ink, so it cannot be combined with scaling")
	}
	return nil
}

// A retina is a window that has been fitted to the training pictures.
type retina struct {
	grid     Grid
	greatest float64 // This is the greatest value of any cell.
	places   []place
}

// A place is one position of the window.
type place struct {
	Detector                // Its pattern is empty.
	features map[string]int // This gives the feature of each pattern that is known here.
}

func (r *retina) inked(value float64) bool { return value > 0 && 2*value >= r.greatest }

// ink holds a picture's rows as bits, the left cell highest.
type ink [MaxGridSide]uint32

func (r *retina) inkOf(x []float64) (rows ink) {
	for row := range r.grid.Height {
		for _, value := range x[row*r.grid.Width:][:r.grid.Width] {
			rows[row] <<= 1
			if r.inked(value) {
				rows[row] |= 1
			}
		}
	}
	return rows
}

// appendPattern appends what a picture shows at a place.
func (r *retina) appendPattern(pattern []byte, picture *ink, p *place) []byte {
	for _, row := range picture[p.Row : p.Row+p.Height] {
		pattern = binary.BigEndian.AppendUint32(pattern, row>>(r.grid.Width-p.Column-p.Width)&(1<<p.Width-1))
	}
	return pattern
}

// fitRetina makes a detector for each place and each pattern that a picture shows
// there. It gives up as soon as there are too many.
func fitRetina(pictures []Example, grid Grid, side int) (r retina, detectors []Detector, err error) {
	r.grid = grid
	if len(pictures) == 0 {
		pictures = []Example{{X: make([]float64, grid.Cells())}} // A blank one stands in, because a space needs a feature.
	}
	for _, picture := range pictures {
		r.greatest = max(r.greatest, slices.Max(picture.X))
	}
	inks := make([]ink, len(pictures))
	for i, picture := range pictures {
		inks[i] = r.inkOf(picture.X)
	}
	limit := DetectorLimit(len(pictures))
	width, height := min(side, grid.Width), min(side, grid.Height)
	var pattern []byte
	for row := range grid.Height - height + 1 {
		for column := range grid.Width - width + 1 {
			p := place{Detector{Column: column, Row: row, Width: width, Height: height}, map[string]int{}}
			for i := range inks {
				pattern = r.appendPattern(pattern[:0], &inks[i], &p)
				if _, known := p.features[string(pattern)]; !known {
					p.features[string(pattern)] = 0
				}
				if len(detectors)+len(p.features) > limit {
					return r, nil, fault.New("fault.window-detectors",
						"a window of {window} needs more than {limit} detectors, which is the limit for so many pictures: choose another window, or fewer pictures",
						"window", side, "limit", limit)
				}
			}
			for _, seen := range slices.Sorted(maps.Keys(p.features)) {
				p.features[seen] = len(detectors)
				detectors = append(detectors, Detector{column, row, width, height, seen})
			}
			r.places = append(r.places, p)
		}
	}
	return r, detectors, nil
}

// detect sets the features of the detectors that fire on a picture. The others must be 0.
// Where a picture shows a pattern that no training picture does, none fires.
func (r *retina) detect(features, x []float64) {
	picture := r.inkOf(x)
	var buffer [4 * MaxGridSide]byte
	for k := range r.places {
		p := &r.places[k]
		if j, known := p.features[string(r.appendPattern(buffer[:0], &picture, p))]; known {
			features[j] = 1
		}
	}
}
