package staircase

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// Staircase is the count of mistakes as the bias changes, or as the line turns
// through degrees. With no Counts, its Notes say why there is none.
type Staircase struct {
	explain.Wording
	Axis   string
	Edges  []float64 // ascending; Counts[i] holds between Edges[i] and Edges[i+1]
	Counts []int
	Now    float64   // where the current line is
	Pivot  []float64 // the features about which the line turns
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

// Stairs works the staircase out from the places where the line crosses an example.
func Stairs(l *lab.Lab) Staircase {
	s := l.Setup()
	key := [...]any{l.Split().Training, l.Locale(), fmt.Sprint(l.Weights()), s.Rate, s.NoBias, s.View.Turning}
	return lab.Recall(l, key, func() Staircase { return stairs(l) })
}

func stairs(l *lab.Lab) Staircase {
	n, space, mode := explain.Of(l), l.Split().Training, "slide"
	if n.Setup.View.Turning {
		mode = "turn"
	}
	s := Staircase{Wording: explain.Wording{Title: n.T("view.staircase.title-" + mode), Notes: []string{n.T("view.staircase.why")}},
		Axis: n.T("view.staircase.axis-" + mode)}
	lineless := sim.Weights{W: l.Weights().W}.IsZero()
	switch {
	case space.Len() == 0:
		s.Notes = []string{n.T("plot.no-points")}
	case mode == "slide":
		s.slide(n, space, l.Weights())
		if lineless {
			s.Notes = append(s.Notes, n.T("view.staircase.zero"))
		} else if n.Setup.NoBias {
			s.Notes = append(s.Notes, n.T("view.staircase.no-bias"))
		}
	case space.Dim() == 1:
		s.Notes = []string{n.T("view.staircase.single")}
	case lineless:
		s.Notes = []string{n.T("view.staircase.no-line")}
	default:
		s.turn(n, space, l.Weights())
	}
	return s
}

// shrunk returns w over the power of two that brings its largest weight just
// under 1, which changes no rounding.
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

// slide starts far to the left, where every answer is negative.
func (s *Staircase) slide(n explain.Notation, space *sim.Space, w sim.Weights) {
	weights, power := shrunk(w)
	s.Now = scene.Bounded(w.B.Float())
	crossings, positives := make([]crossing, space.Len()), 0
	low, high := s.Now, s.Now
	for i := range crossings {
		at := scene.Bounded(math.Ldexp(-dot(weights, space.Features(i)), power))
		crossings[i] = crossing{at, -space.Label(i)}
		positives += (space.Label(i) + 1) / 2
		low = min(low, at)
		high = max(high, at)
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
// which is positive for half a turn.
func (s *Staircase) turn(n explain.Notation, space *sim.Space, w sim.Weights) {
	weights, power := shrunk(w)
	bias, length := scene.Bounded(math.Ldexp(w.B.Float(), -power)), math.Sqrt(dot(weights, weights))
	sideways := []float64{length, 0}
	if part := math.Hypot(weights[0], weights[1]); part > 0 {
		sideways = []float64{-weights[1] / part * length, weights[0] / part * length}
	}
	s.Pivot = make([]float64, space.Dim())
	if !n.Setup.NoBias {
		s.Pivot = scene.Means(space)
	}
	offset, off := dot(sideways, s.Pivot), dot(weights, s.Pivot)+bias
	for j := range s.Pivot {
		s.Pivot[j] -= weights[j] * off / max(length*length, 0.25)
	}
	const dust = 1e-9 // degrees
	crossings, mistakes := make([]crossing, 0, 2*space.Len()), 0
	for i := range space.Len() {
		x, label := space.Features(i), space.Label(i)
		along, across, first := dot(weights, x)+bias, dot(sideways, x)-offset, 1
		if along != 0 || across != 0 {
			peak := math.Atan2(across, along) * 180 / math.Pi
			rise, fall := math.Remainder(peak-90, 360), math.Remainder(peak+90, 360)
			crossings = append(crossings, crossing{rise, -label}, crossing{fall, label})
			if rise < fall {
				first = -1
			}
		}
		if first != label {
			mistakes++
		}
	}
	if space.Dim() == 2 {
		s.Notes = append(s.Notes, n.T("view.staircase.pivot", "place", n.Point(s.Pivot...)))
	} else {
		s.Notes = append(s.Notes, n.T("view.staircase.pivot-many"))
	}
	s.climb(n, crossings, mistakes, -180, 180, dust)
}

// climb lists the stairs from low, where the count is known, to high. Crossings
// that only rounding dust keeps apart are one.
func (s *Staircase) climb(n explain.Notation, crossings []crossing, count int, low, high, dust float64) {
	if len(crossings) > sortedCrossings {
		places, width := make([]crossing, countedPlaces+1), (high-low)/countedPlaces
		for _, c := range crossings {
			places[int(math.Round((c.at-low)/width))].change += c.change
		}
		for k := range places {
			places[k].at = low + float64(k)*width
		}
		crossings, s.Notes = places, append(s.Notes, n.T("view.staircase.coarse", "places", countedPlaces))
	}
	slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.at, b.at) })
	s.Edges = []float64{low}
	for _, c := range append(crossings, crossing{at: high}) {
		if c.at-s.Edges[len(s.Edges)-1] > dust {
			s.Edges, s.Counts = append(s.Edges, c.at), append(s.Counts, count)
		}
		count += c.change
	}
}
