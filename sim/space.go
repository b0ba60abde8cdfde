package sim

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"example.com/perceptron/sim/internal/fault"
)

// Example is a labelled point. Its Label is +1 or −1 under either rule.
type Example struct {
	X     []float64 `json:"x"`
	Label int       `json:"label"`
}

// Space is a list of examples seen through a feature map, in one arithmetic.
// It never changes, and many runs may share it, but from one goroutine only:
// it fills caches as they ask.
type Space struct {
	examples   []Example
	featureMap FeatureMap
	arithmetic Arithmetic
	scalings   []scaling
	retina     retina
	dim        int
	features   []float64         // row after row
	maxAbs     []float64         // each feature's largest magnitude
	nonZeros   int               // how many of the features are not 0
	slack      []float64         // see Slack
	plane      []planePoint      // a cache for the fast path with two features
	blocks     block             // a cache for the wide one
	terms      [][]term          // a cache for the sparse one
	wholeRows  map[int][]big.Int // a cache for the exact engine
	means      []big.Int         // a cache for Whole
	tree       *boxTree          // a cache for surveys
	surveys    int               // how many were made with no tree
	listed     []int             // a cache for the rules with a slope
	labels     []int8            // another
}

// NewSpace fits the map's scaling or window to the examples, each of which has so many
// inputs, and maps them. The caller must not change the examples afterwards.
func NewSpace(examples []Example, inputs int, m FeatureMap, a Arithmetic) (*Space, error) {
	if inputs < 1 {
		return nil, fault.New("fault.no-inputs", "there must be at least one feature")
	}
	if err := cmp.Or(checkEnum(a, arithmeticNames), checkEnum(m.Scale, scaleNames), m.check(inputs), checkExamples(examples, inputs)); err != nil {
		return nil, err
	}
	scalings := make([]scaling, inputs)
	for j := range scalings {
		scalings[j] = fitScaling(examples, j, m.Scale, a)
		if !finite(scalings[j].mean) || !finite(scalings[j].sigma) {
			return nil, fault.New("fault.scale-range", "the values of x{input} are too large to scale", "input", j+1)
		}
	}
	fitted := Space{featureMap: m, arithmetic: a, scalings: scalings}
	fitted.featureMap.Detectors = nil
	if m.Window > 0 {
		var err error
		fitted.retina, fitted.featureMap.Detectors, err = fitRetina(examples, m.Grid, m.Window)
		if err != nil {
			return nil, err
		}
	}
	return fitted.mapExamples(examples)
}

// Over returns the Space of other examples under the scaling or window fitted to s's own:
// for test data and predictions.
func (s *Space) Over(examples []Example) (*Space, error) {
	if err := checkExamples(examples, len(s.scalings)); err != nil {
		return nil, err
	}
	return s.mapExamples(examples)
}

func checkExamples(examples []Example, inputs int) error {
	for i, e := range examples {
		if len(e.X) != inputs {
			return fault.New("fault.point-size", "point {point}: the number of values is {got}, and should be {want}",
				"point", i+1, "got", len(e.X), "want", inputs)
		}
		if e.Label != 1 && e.Label != -1 {
			return fault.New("fault.point-label", "point {point}: the label is {label}, and should be 1 or -1", "point", i+1, "label", e.Label)
		}
		for _, x := range e.X {
			if !finite(x) {
				return fault.New("fault.point-range", "point {point}: a value is not a finite number", "point", i+1)
			}
		}
	}
	return nil
}

// mapExamples returns a new space that takes from this one only how it maps.
func (s *Space) mapExamples(examples []Example) (*Space, error) {
	m := s.featureMap
	s = &Space{examples: examples, featureMap: m, arithmetic: s.arithmetic, scalings: s.scalings, retina: s.retina, dim: m.Dim(len(s.scalings))}
	s.wholeRows = map[int][]big.Int{}
	s.features = make([]float64, len(examples)*s.dim)
	switch {
	case len(m.Hidden) == 0:
		for i, e := range examples {
			s.AppendFeatures(s.Features(i)[:0], e.X) // This fills the row in place.
		}
	case m.binary():
		if err := s.askHiddenUnits(); err != nil {
			return nil, err
		}
	default:
		var row []float64 // It needs room for the inputs too.
		for i, e := range examples {
			row = s.AppendFeatures(row[:0], e.X)
			copy(s.Features(i), row)
		}
	}
	s.maxAbs = make([]float64, s.dim)
	for i := range examples {
		for j, f := range s.Features(i) {
			if !finite(f) {
				return nil, fault.New("fault.feature-range", "point {point}: its features are too large to compute", "point", i+1)
			}
			if f != 0 {
				s.nonZeros++
			}
			if size := math.Abs(f); size > s.maxAbs[j] {
				s.maxAbs[j] = size
			}
		}
	}
	s.boundRounding()
	return s, nil
}

// askHiddenUnits fills the features with the hidden units' answers. It uses the
// space's own arithmetic, because a point may lie exactly on a unit's line.
func (s *Space) askHiddenUnits() error {
	scalingOnly := Space{featureMap: FeatureMap{Scale: s.featureMap.Scale}, arithmetic: s.arithmetic, scalings: s.scalings}
	scaled, err := scalingOnly.mapExamples(s.examples)
	if err != nil {
		return err
	}
	for j, unit := range s.featureMap.Hidden {
		answers := scaled.Answers(unit)
		for i := range s.examples {
			s.features[i*s.dim+j] = float64(answers(i)+1) / 2
		}
	}
	return nil
}

// boundRounding works out Slack from the rounding in each step of the feature map.
func (s *Space) boundRounding() {
	s.slack = make([]float64, s.dim)
	if s.featureMap.binary() {
		return
	}
	const subnormal = 4 * math.SmallestNonzeroFloat64
	if s.featureMap.ofUnits() {
		for j, size := range s.maxAbs {
			s.slack[j] = epsilon*size + subnormal
		}
		return
	}
	for j, c := range s.scalings {
		s.slack[j] = epsilon*s.maxAbs[j] + subnormal
		if s.featureMap.Scale != Unscaled {
			s.slack[j] = 4*s.slack[j] + (2*c.meanSlack+subnormal)/c.sigma
		}
	}
	for k, p := range s.featureMap.Lift {
		j := len(s.scalings) + k
		a, b := p[0], p[1]
		s.slack[j] = 2*(s.maxAbs[a]*s.slack[b]+s.maxAbs[b]*s.slack[a]+s.slack[a]*s.slack[b]) + epsilon*s.maxAbs[j] + subnormal
	}
}

// Len returns the number of examples.
func (s *Space) Len() int { return len(s.examples) }

// Dim returns the number of features.
func (s *Space) Dim() int { return s.dim }

// Label returns example i's label.
func (s *Space) Label(i int) int { return s.examples[i].Label }

// Scaling returns what is subtracted from an input, and what it is then divided by.
func (s *Space) Scaling(input int) (mean, sigma float64) {
	return s.scalings[input].mean, s.scalings[input].sigma
}

// Features returns example i's features in float64. They are not to be changed.
func (s *Space) Features(i int) []float64 { return s.features[i*s.dim : (i+1)*s.dim : (i+1)*s.dim] }

// Exact returns example i's features on paper. It is slow.
func (s *Space) Exact(i int) []*big.Rat {
	row := make([]*big.Rat, 0, s.dim)
	if s.featureMap.ofUnits() {
		for _, f := range s.Features(i) {
			row = append(row, decimal(f))
		}
		return row
	}
	for j, c := range s.scalings {
		row = append(row, c.applyExactly(s.examples[i].X[j]))
	}
	for _, p := range s.featureMap.Lift {
		row = append(row, new(big.Rat).Mul(row[p[0]], row[p[1]]))
	}
	return row
}

// Slack bounds the distance between Features(i)[j] and Exact(i)[j], for every i.
func (s *Space) Slack(j int) float64 { return s.slack[j] }

// AppendFeatures appends the features, in float64, of any inputs x.
func (s *Space) AppendFeatures(dst, x []float64) []float64 {
	start := len(dst)
	if s.featureMap.Window > 0 {
		dst = slices.Grow(dst, s.dim)[:start+s.dim]
		clear(dst[start:])
		s.retina.detect(dst[start:], x)
		return dst
	}
	for j := range s.scalings {
		dst = append(dst, s.scalings[j].apply(x[j]))
	}
	for _, p := range s.featureMap.Lift {
		dst = append(dst, dst[start+p[0]]*dst[start+p[1]])
	}
	if len(s.featureMap.Hidden) == 0 {
		return dst
	}
	for _, unit := range s.featureMap.Hidden {
		sum := 0.0
		for j, w := range unit.W {
			sum += float64(w.float * dst[start+j])
		}
		dst = append(dst, s.featureMap.Activation.Of(sum+unit.B.float))
	}
	return slices.Delete(dst, start, start+len(s.scalings))
}
