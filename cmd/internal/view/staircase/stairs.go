package staircase

import (
	"cmp"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// stairs are the count of mistakes as the bias changes, or as the line turns
// through degrees. With no counts, the notes say why.
type stairs struct {
	explain.Wording
	axis   string
	edges  []float64 // ascending; counts[i] holds between edges[i] and edges[i+1]
	counts []int
	now    float64   // where the current line is
	pivot  []float64 // the place about which the line turns
	loss   *curve    // nil under a threshold rule
}

// A crossing is where the line passes an example, and what that adds to the count.
type crossing struct {
	at     float64
	change int
}

// Past so many crossings, stairs are far thinner than a pixel and sorting them
// would cost a frame. The count is then taken at evenly spaced places.
const (
	sortedCrossings = 4000
	countedPlaces   = 400
)

// stairsOf works the staircase out from the places where the line crosses an example.
func stairsOf(l *lab.Lab) stairs {
	key := [...]any{l.ModelKey(), l.Locale(), l.Setup().View.Turning, l.Setup().Notation, l.Walk().Chosen, l.Setup().Rule.HasSlope() && l.Fast()}
	return lab.Recall(l, key, func() stairs {
		if l.Setup().Rule.HasSlope() && l.Split().Training.Len() > 0 {
			return buildWithLoss(l)
		}
		return build(l)
	})
}

func build(l *lab.Lab) stairs {
	n := explain.Of(l)
	space := l.Split().Training
	mode := "slide"
	if n.Setup.View.Turning {
		mode = "turn"
	}
	s := stairs{Wording: explain.Wording{Title: n.T("view.staircase.title-" + mode), Notes: []string{n.T("view.staircase.why")}},
		axis: n.T("view.staircase.axis-turn")}
	switch {
	case space.Len() == 0:
		s.Notes = []string{n.T("plot.no-points")}
	case mode == "slide":
		s.axis = slideAxis(n)
		s.slide(n, space, l.Model().Units().Output)
		if scene.HasLine(l.Model().Units().Output) {
			s.noteHeldBias(n)
		} else {
			s.Note(n.T("view.staircase.zero", "bias", n.BiasSymbol()))
		}
		if n.Setup.Notation == scenario.Threshold {
			s.mirror()
		}
	case space.Dim() == 1:
		s.Notes = []string{n.T("view.staircase.single")}
	case !scene.HasLine(l.Model().Units().Output):
		s.Notes = []string{n.T("view.staircase.no-line")}
	default:
		s.turn(n, space, l.Model().Units().Output, 1)
	}
	return s
}

func slideAxis(n explain.Notation) string {
	if n.Setup.Notation == scenario.Threshold {
		return n.T("view.staircase.axis-threshold")
	}
	return n.T("view.staircase.axis-slide", "bias", n.BiasSymbol())
}

func (s *stairs) noteHeldBias(n explain.Notation) {
	switch {
	case n.Setup.NoBias:
		s.Note(n.T("view.staircase.no-bias"))
	case n.Setup.FixedBias:
		s.Note(n.T("view.staircase.fixed-bias"))
	}
}

// mirror turns stairs over the bias into stairs over the threshold.
func (s *stairs) mirror() {
	slices.Reverse(s.edges)
	slices.Reverse(s.counts)
	for i := range s.edges {
		s.edges[i] = -s.edges[i]
	}
	s.now = -s.now
}

// shrunk divides w by the power of two that brings its largest weight just under 1.
// That guards the scores against overflow, and does not change how they round.
func shrunk(w sim.Weights) (weights []float64, power int) {
	weights, _ = w.Floats()
	_, power = math.Frexp(max(slices.Max(weights), -slices.Min(weights)))
	for j := range weights {
		weights[j] = math.Ldexp(weights[j], -power)
	}
	return weights, power
}

func dot(w, x []float64) float64 {
	sum := 0.0
	for j := range w {
		sum += float64(w[j] * x[j])
	}
	return scene.Bounded(sum)
}

// slide counts upwards from so low a bias that every positive example is a mistake.
func (s *stairs) slide(n explain.Notation, space *sim.Space, w sim.Weights) {
	weights, power := shrunk(w)
	s.now = scene.Bounded(w.B.Float())
	crossings := make([]crossing, space.Len())
	positives := 0
	low, high := s.now, s.now
	for i := range crossings {
		at := scene.Bounded(math.Ldexp(-dot(weights, space.Features(i)), power))
		crossings[i] = crossing{at, -space.Label(i)}
		positives += (space.Label(i) + 1) / 2
		low, high = min(low, at), max(high, at)
	}
	size := max(high, -low)
	margin := max(0.15*(high-low), 1e-9*size)
	if low == high {
		margin = max(n.Setup.Rate, size/2)
	}
	margin = scene.Bounded(max(margin, 1/scene.MaxValue))
	s.climb(n, crossings, positives, low-margin, high+margin, 1e-15*size)
}

// turn swings w about the place on the line nearest to the examples' mean or, with
// no bias, about the origin. Turned by θ, an example scores along·cos θ + across·sin θ,
// which is positive for half a turn. It counts every nth example and, under a slope, returns their terms.
func (s *stairs) turn(n explain.Notation, space *sim.Space, w sim.Weights, nth int) (terms []term) {
	weights, power := shrunk(w)
	bias := scene.Bounded(math.Ldexp(w.B.Float(), -power))
	length := math.Sqrt(dot(weights, weights))
	sideways := []float64{length, 0}
	part := math.Hypot(weights[0], weights[1])
	if part > 0 {
		sideways = []float64{-weights[1] / part * length, weights[0] / part * length}
	}
	s.pivot = make([]float64, space.Dim())
	if !n.Setup.NoBias {
		s.pivot = scene.Means(space)
	}
	meanAlong, meanAcross := dot(weights, s.pivot)+bias, dot(sideways, s.pivot)
	for j := range s.pivot {
		s.pivot[j] -= weights[j] * meanAlong / max(length*length, 0.25)
	}
	crossings := make([]crossing, 0, 2*space.Len()/nth)
	mistakes := 0
	for i := 0; i < space.Len(); i += nth {
		x, label := space.Features(i), space.Label(i)
		along, across := dot(weights, x)+bias, dot(sideways, x)-meanAcross
		if n.Setup.Rule.HasSlope() {
			terms = append(terms, term{label: label, sum: math.Ldexp(along, power), gain: math.Ldexp(across, power)})
		}
		answer := n.Setup.Tie.Answer(sim.Number{}) // at −180°
		if along != 0 || across != 0 {
			peak := math.Atan2(across, along) * 180 / math.Pi
			rise, fall := math.Remainder(peak-90, 360), math.Remainder(peak+90, 360)
			crossings = append(crossings, crossing{rise, -label}, crossing{fall, label})
			answer = 1
			if rise < fall {
				answer = -1
			}
		}
		if answer != label {
			mistakes++
		}
	}
	if space.Dim() == 2 {
		s.Note(n.T("view.staircase.pivot", "place", n.Point(s.pivot...)))
	} else {
		s.Note(n.T("view.staircase.pivot-many"))
	}
	s.climb(n, crossings, mistakes, -180, 180, 1e-9)
	return terms
}

// climb lists the stairs from low, where the count is known, to high. Crossings
// within the tolerance count as one, because only rounding keeps them apart.
func (s *stairs) climb(n explain.Notation, crossings []crossing, count int, low, high, tolerance float64) {
	if len(crossings) > sortedCrossings {
		places := make([]crossing, countedPlaces+1)
		width := (high - low) / countedPlaces
		for _, c := range crossings {
			places[int(math.Round((c.at-low)/width))].change += c.change
		}
		for k := range places {
			places[k].at = low + float64(k)*width
		}
		crossings = places
		s.Note(n.T("view.staircase.coarse", "places", countedPlaces))
	}
	slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.at, b.at) })
	s.edges = []float64{low}
	for _, c := range append(crossings, crossing{at: high}) {
		if c.at-s.edges[len(s.edges)-1] > tolerance {
			s.edges = append(s.edges, c.at)
			s.counts = append(s.counts, count)
		}
		count += c.change
	}
}
