package weights

import (
	"iter"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
)

// Demands gives what every so manyth example asks of w₁ and w₂ while the rest of
// w is held: {a, b, c} stands for a·w₁ + b·w₂ + c > 0.
func Demands(space *sim.Space, w sim.Weights, stride int) iter.Seq2[int, [3]float64] {
	weights, bias := w.Floats()
	return func(yield func(int, [3]float64) bool) {
		for i := 0; i < space.Len(); i += stride {
			x, y := space.Features(i), float64(space.Label(i))
			d := [3]float64{2: bias}
			copy(d[:2], x)
			for j := 2; j < len(x); j++ {
				d[2] += scene.Bounded(weights[j] * x[j])
			}
			if !yield(i, [3]float64{y * d[0], y * d[1], y * scene.Bounded(d[2])}) {
				return
			}
		}
	}
}

// Solutions says whether some (w₁, w₂) meets all the Demands.
type Solutions struct {
	// Kind is "exist", "empty", "never" (at any bias), "hidden" or, if it is not known, "".
	Kind string
	One  [2]float64 // a solution, if they exist
}

// provedExamples is the most examples whose verdict fits within a frame.
const provedExamples = 1000

// SolutionsOf decides by the same exact proof as the verdict.
func SolutionsOf(l *lab.Lab) Solutions {
	space, verdict := l.Split().Training, l.Verdict()
	switch {
	case l.VerdictHidden():
		return Solutions{Kind: "hidden"}
	case verdict != nil && verdict.Outcome == proof.Inseparable && !l.Setup().NoBias:
		return Solutions{Kind: "never"}
	case space.Len() == 0 || space.Len() > provedExamples || l.Hurried():
		return Solutions{}
	}
	// The demands can be met just when some (w₁, w₂, t) with t > 0 scores each of them above 0.
	rows := []sim.Example{{X: []float64{0, 0, 1}, Label: 1}}
	for _, d := range Demands(space, l.Weights(), 1) {
		rows = append(rows, sim.Example{X: d[:], Label: 1})
	}
	demands, err := sim.NewSpace(rows, 3, sim.FeatureMap{}, sim.Float64)
	if err != nil {
		return Solutions{}
	}
	switch v := proof.Analyse(demands, false, nil); v.Outcome {
	case proof.Separable:
		u, _ := v.Separator.Floats()
		t := max(u[2], 1/scene.MaxValue)
		return Solutions{"exist", [2]float64{u[0] / t, u[1] / t}}
	case proof.Inseparable:
		return Solutions{Kind: "empty"}
	}
	return Solutions{}
}

// WeightSpace words the view of the weights, but for its Solutions.
func WeightSpace(l *lab.Lab) explain.Wording {
	n, dim := explain.Of(l), l.Split().Training.Dim()
	w := explain.Wording{Title: n.T("view.weights.title")}
	if dim > 2 {
		w.Notes = []string{n.T("view.weights.slice", "count", dim)}
	} else if dim == 1 {
		w.Notes = []string{n.T("view.weights.single")}
	}
	return w
}
