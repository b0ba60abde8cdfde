package measure

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/proof"
)

// A Clock tells the time from any fixed moment.
type Clock func() time.Duration

// A WideRival is a Rival that is given its points.
type WideRival struct {
	Name   string
	Target float64
	Train  func(points []sim.Example, epochs int) (Trial, error)
}

// PlainRule is the loop of sim/rule.go as a rival.
func PlainRule(clock Clock) WideRival {
	return WideRival{Name: "the plain rule", Train: func(points []sim.Example, epochs int) (Trial, error) {
		began := clock()
		w, b, _ := sim.Learn(points, sim.PlusMinus, 1, epochs)
		return Trial{append(w, b), clock() - began}, nil
	}}
}

// noisyPictures returns 5,000 random pictures of 28 × 28 cells, from 0 to 255. They are labelled by
// which half is darker, and then a twentieth of the labels are flipped, so that no run ends.
func noisyPictures() []sim.Example {
	const cells = 28 * 28
	r := rand.New(rand.NewPCG(1, 1))
	pictures := make([]sim.Example, 5000)
	for i := range pictures {
		picture := sim.Example{X: make([]float64, cells), Label: 2*r.IntN(2) - 1}
		for j := range picture.X {
			if darker := (j < cells/2) == (picture.Label == 1); r.IntN(10) < 2 || darker && r.IntN(10) < 1 {
				picture.X[j] = float64(r.IntN(256))
			}
		}
		if r.IntN(20) == 0 {
			picture.Label = -picture.Label
		}
		pictures[i] = picture
	}
	return pictures
}

// withNoBlank adds 1 to every cell, so that none can be left out of a sum.
func withNoBlank(pictures []sim.Example) []sim.Example {
	for _, picture := range pictures {
		for j := range picture.X {
			picture.X[j]++
		}
	}
	return pictures
}

// WideTraining measures sim beside rivals on the digits and on larger pictures. Each must
// end on the weights of sim, which makes every step.
func WideTraining(clock Clock, rivals ...WideRival) (rows []Row, err error) {
	for _, c := range []struct {
		name   string
		points []sim.Example
		epochs int
	}{
		{"the digits", dataset.Digits{Positive: 8, Negative: dataset.Rest}.Examples(), 2000},
		{"a quarter inked", noisyPictures(), 60},
		{"none blank", withNoBlank(noisyPictures()), 60},
	} {
		inputs := len(c.points[0].X)
		space, err := sim.NewSpace(c.points, inputs, sim.FeatureMap{}, sim.Float64)
		if err != nil {
			return rows, err
		}
		var ours Trial
		speed := func(t Trial) float64 { return float64(c.epochs*len(c.points)) / t.Took.Seconds() / 1e6 }
		contenders := []func() (float64, error){func() (_ float64, err error) {
			ours, err = simTrainer(space, clock)(c.epochs)
			return speed(ours), err
		}}
		for _, r := range rivals {
			contenders = append(contenders, func() (float64, error) {
				theirs, err := r.Train(c.points, c.epochs)
				if err == nil && !slices.Equal(theirs.Weights, ours.Weights) {
					err = fmt.Errorf("%s ends on other weights than sim at %d inputs", r.Name, inputs)
				}
				return speed(theirs), err
			})
		}
		speeds, err := takeTurns(1, 5, contenders)
		if err != nil {
			return rows, err
		}
		for i, r := range rivals {
			rows = append(rows, AtLeast(fmt.Sprintf("float64 at %d inputs, %s, against %s", inputs, c.name, r.Name), r.Target, speeds[0].over(speeds[i+1]),
				fmt.Sprintf("%.2f and %.2f million steps/s", speeds[0].median(), speeds[i+1].median())))
		}
	}
	return rows, nil
}

// DigitVerdicts times the verdict on every pair of digits and on each against the rest. The slowest must be within
// a limit, and none may give its caller no chance to pause it for 50 ms, which is a long task in a browser.
func DigitVerdicts(clock Clock, limit time.Duration) ([]Row, error) {
	var slowest dataset.Digits
	var took, unbroken time.Duration
	for positive := range 10 {
		for negative := dataset.Rest; negative < positive; negative++ {
			digits := dataset.Digits{Positive: positive, Negative: negative}
			space, err := sim.NewSpace(digits.Examples(), 64, sim.FeatureMap{}, sim.Float64)
			if err != nil {
				return nil, err
			}
			began := clock()
			last := began
			proceed := func() bool {
				now := clock()
				unbroken, last = max(unbroken, now-last), now
				return true
			}
			if proof.Analyse(space, true, proceed).Outcome == proof.Undecided {
				return nil, fmt.Errorf("the digits %s are undecided", digits)
			}
			proceed()
			if last-began > took {
				slowest, took = digits, last-began
			}
		}
	}
	return []Row{
		AtMost(fmt.Sprintf("the slowest verdict on the digits against %v", limit), 1, took.Seconds()/limit.Seconds(),
			fmt.Sprintf("%d ms, on %s", took.Milliseconds(), slowest)),
		AtMost("their longest work between two pauses against 50 ms", 1, unbroken.Seconds()/0.05,
			fmt.Sprintf("%.1f ms", 1e3*unbroken.Seconds())),
	}, nil
}
