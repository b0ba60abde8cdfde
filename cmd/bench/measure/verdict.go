package measure

import (
	"fmt"
	"time"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/proof"
)

const frameMilliseconds = 1000.0 / 60

// Verdicts times the verdict on 1,000 points against a frame, and its growth
// from there to 100,000.
func Verdicts() ([]Row, error) {
	var rows []Row
	for _, c := range []struct {
		name   string
		recipe dataset.Recipe
		want   proof.Outcome
	}{
		{"a line exists", dataset.Recipe{Shape: "blobs", Margin: 0.1}, proof.Separable},
		{"no line exists", dataset.Recipe{Shape: "rings", Margin: 0.1}, proof.Inseparable},
	} {
		var contenders []func() (float64, error)
		for _, count := range []int{1000, 10_000, 100_000} {
			c.recipe.Count = count
			contenders = append(contenders, verdictTimer(c.recipe, c.want))
		}
		times, err := interleave(contenders...)
		if err != nil {
			return nil, err
		}
		rows = append(rows,
			AtMost("verdict on 1,000 points against a frame, "+c.name, 1, times[0].median()/frameMilliseconds,
				fmt.Sprintf("%.1f ms", times[0].median())),
			AtMost("verdict on 100,000 points against 10,000, "+c.name, 15, times[2].over(times[1]),
				fmt.Sprintf("%.1f and %.1f ms", times[2].median(), times[1].median())))
	}
	return rows, nil
}

// verdictTimer returns a function that draws new points and gives the milliseconds until their verdict.
func verdictTimer(recipe dataset.Recipe, want proof.Outcome) func() (float64, error) {
	return func() (float64, error) {
		recipe.Seed++
		points, err := dataset.Generate(recipe)
		if err != nil {
			return 0, err
		}
		began := time.Now()
		space, err := sim.NewSpace(points, 2, sim.FeatureMap{}, sim.Float64)
		if err != nil {
			return 0, err
		}
		got := proof.Analyse(space, true, nil).Outcome
		if got != want {
			return 0, fmt.Errorf("the verdict on %+v is %v, not %v", recipe, got, want)
		}
		return 1e3 * time.Since(began).Seconds(), nil
	}
}
