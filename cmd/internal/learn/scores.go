package learn

import "example.com/perceptron/sim"

// Scores returns every example's score in float64, for a picture. Near 0 its sign
// may differ from the true one, which Model.Answers gives.
func Scores(m Model, examples *sim.Space) []float64 {
	scores := make([]float64, examples.Len())
	linear, isLinear := m.(Linear)
	weights, bias := linear.Weights.Floats()
	for i := range scores {
		if !isLinear {
			scores[i] = m.Score(examples, i).Float()
			continue
		}
		sum := 0.0
		for j, feature := range examples.Features(i)[:len(weights)] {
			sum += float64(weights[j] * feature)
		}
		scores[i] = sum + bias
	}
	return scores
}
