// Package match finds the conventions under which a run reaches the answer that a book gives.
//
// It makes the runs of package convention's variations, simplest first, and compares the
// weights with the answer after every update. Its work is counted, not timed, so a search
// gives the same result on every machine.
package match

import (
	"math"
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/convention"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// A Question is an exercise and its book's answer.
type Question struct {
	Scenario scenario.Scenario
	Answer   Answer
	// Fixed names the settings that must stay as they are.
	Fixed []string
}

func (q *Question) free(name string) bool { return !slices.Contains(q.Fixed, name) }

// Work is counted in units that take a native program about a nanosecond. An exercise of up to
// ten points with three inputs gets leastWork, and a larger one more for each further value, up to mostWork.
const (
	leastWork    int64 = 55_000_000
	mostWork     int64 = 20_000_000_000
	workPerValue       = 3_000_000
	// workBetweenCalls is done between two calls of proceed.
	workBetweenCalls = 100_000
)

type search struct {
	Question
	comparer *comparer
	spaces   map[sim.Arithmetic]*sim.Space
	// roundless means that float64 holds every feature exactly, with room for their sums and products.
	roundless bool

	proceed                  func(share float64) bool
	work, budget, nextAsking int64
	limit                    int64 // The work ends here. That is the budget, until the rules with a slope get more.
	ending                   Ending
	// allowance is the most work that one run may take, so that a costly run leaves the others their turn.
	allowance int64

	trials  []*trial
	byFlags map[string]*trial
	varied  map[string]bool
	// These are the fewest changes of any match so far, of any that needs no early stop, and of any near miss but a multiple.
	simplest, simplestWhole, simplestNear int
	// hints are runs whose weights were a multiple of the answer, with the learning rate that may mend that.
	hints []hint
}

type hint struct {
	variation convention.Variation
	epochs    int
}

// Search looks for the runs that reach an answer. It calls proceed often, with the share of
// the allowed work that is done. If that returns false, it returns what it has found so far.
func Search(q Question, proceed func(share float64) bool) (Result, error) {
	s := &search{Question: q, proceed: proceed, ending: Finished,
		simplest: math.MaxInt, simplestWhole: math.MaxInt, simplestNear: math.MaxInt,
		comparer: newComparer(q.Answer),
		spaces:   map[sim.Arithmetic]*sim.Space{}, byFlags: map[string]*trial{}, varied: map[string]bool{}}
	space, err := s.space(q.Scenario)
	if err != nil {
		return Result{}, err
	}
	if space.Len() == 0 {
		return Result{}, locale.Fail("match.no-points")
	}
	s.roundless = true
	for i := 0; i < space.Len() && s.roundless; i++ {
		s.roundless = roundless(space.Features(i)...)
	}
	values := space.Len() * (space.Dim() + 1)
	s.budget = min(mostWork, leastWork+workPerValue*int64(max(0, values-40)))
	s.limit = s.budget
	few := min(100, max(1, 1_000_000/values))
	if q.Scenario.Rule.HasSlope() {
		s.runSlopes(few)
		return s.result(), nil
	}
	s.run(few, max(q.Scenario.Epochs, 200_000/space.Len()))
	if ending := s.ending; s.mayHaveASlope() {
		s.ending, s.limit = Finished, s.work+s.budget/2
		s.runSlopes(few)
		if s.ending == Finished {
			s.ending = ending
		}
	}
	return s.result(), nil
}

// run goes from the likeliest explanations to the least likely. It first follows all the usual
// conventions for a few epochs. After that it makes only runs that could give a simpler match.
func (s *search) run(few, many int) {
	short, long := max(s.budget/200, 600_000), max(s.budget/8, 15_000_000) // The first stage has about 200 runs at most.
	s.allowance = short
	var usual []convention.Variation
	for v := range convention.Variations(s.Scenario, convention.Without(convention.Usual(), s.Fixed), math.MaxInt) {
		if s.ending != Finished {
			return
		}
		usual = append(usual, v)
		s.try(v, few)
	}
	// A book that fixes the bias gives it in its answer, so there is nothing to guess.
	bias := s.Answer.Weights().B
	for _, v := range usual {
		if v.Scenario.FixedBias && !v.Scenario.NoBias && s.free("bias") && bias.Float() != v.Scenario.Start.B.Float() {
			s.try(v.With(convention.Change{Name: "bias", Value: bias.String()}), few)
		}
	}
	s.allowance = long
	s.followHints()
	for _, v := range usual {
		if len(v.Changes) == 0 || len(v.Changes) == 1 && v.Changed("arithmetic") {
			s.tryIfSimpler(v, many)
		}
	}
	s.allowance = short
	until := s.work + s.budget*2/5 // The rest is kept for following the usual conventions further.
	for _, v := range usual {
		// So many runs reach small whole numbers by chance that a simpler near miss is the likelier explanation.
		if changes := len(v.Changes) + 1; changes <= min(4, s.simplestNear) && changes < s.simplest && s.work < until && s.ending == Finished {
			for _, rarer := range s.rarer(v) {
				s.tryIfSimpler(rarer, max(1, few/4))
			}
		}
	}
	s.allowance = long
	for _, v := range usual {
		s.tryIfSimpler(v, 10*few)
	}
	for _, v := range usual {
		if len(v.Changes) == 1 {
			s.tryIfSimpler(v, many)
		}
	}
}

// rarerChoices are tried one at a time, on top of the usual conventions.
var rarerChoices = []convention.Choice{
	{Name: "rate", Values: []string{"1", "0.1", "0.5", "0.2", "0.01"}},
	{Name: "learner", Values: []string{"perceptron", "averaged", "pocket"}},
	{Name: "order", Values: []string{"shuffled", "random-mistake"}},
}

// rarer returns a variation with each of the rarer choices.
func (s *search) rarer(v convention.Variation) (rarer []convention.Variation) {
	for _, choice := range convention.Without(rarerChoices, s.Fixed) {
		for _, value := range choice.Values {
			other := v.With(convention.Change{Name: choice.Name, Value: value})
			if !v.Changed(choice.Name) && (!v.Scenario.Rule.HasSlope() || other.Scenario.Settings.Check() == nil) {
				rarer = append(rarer, other)
			}
		}
	}
	return rarer
}

func (s *search) tryIfSimpler(v convention.Variation, epochs int) {
	if len(v.Changes) < s.simplest {
		s.try(v, epochs)
		s.followHints()
	}
}

// noteMultiple remembers to try the learning rate that scales a run to the answer, if that is a short decimal.
// From zero weights the rate changes nothing else, on paper.
func (s *search) noteMultiple(v convention.Variation, factor float64, epochs int) {
	rate := factor * v.Scenario.Rate
	short, _ := strconv.ParseFloat(strconv.FormatFloat(rate, 'e', 1, 64), 64)
	if !s.free("rate") || v.Changed("rate") || !(math.Abs(short-rate) < rate/200) {
		return
	}
	v = v.With(convention.Change{Name: "rate", Value: sim.Float(short).String()})
	s.hints = append(s.hints, hint{v, epochs})
	if s.free("arithmetic") && !v.Changed("arithmetic") {
		s.hints = append(s.hints, hint{v.With(convention.Change{Name: "arithmetic", Value: "exact"}), epochs})
	}
}

// followHints also looks for a whole run that has one change more than a match which stops early.
func (s *search) followHints() {
	hints := s.hints
	s.hints = nil
	for _, h := range hints {
		if changes := len(h.variation.Changes); changes < s.simplestWhole && changes-1 <= s.simplest {
			s.try(h.variation, h.epochs)
		}
	}
}

// try follows a variation's run for so many epochs, unless that can show nothing new.
func (s *search) try(v convention.Variation, epochs int) {
	if !s.spend(2_000 + 400*int64(len(s.comparer.targets))) {
		return
	}
	for _, c := range v.Changes {
		s.varied[c.Name] = true
	}
	if s.repeatsSimpler(v) || s.repeatsOtherArithmetic(v, epochs) {
		return
	}
	key := v.Key()
	t := s.byFlags[key]
	if t != nil && (t.ended || t.epochs >= epochs) {
		return
	}
	space, err := s.space(v.Scenario)
	if err != nil {
		return // These points have no features in this arithmetic, so no book has this run.
	}
	run, err := sim.NewNetwork(space, v.Scenario.Settings, v.Scenario.Conditions().Hidden, v.Scenario.Start)
	if err != nil {
		return
	}
	if t == nil {
		t = &trial{Variation: v}
		s.byFlags[key], s.trials = t, append(s.trials, t)
	}
	s.follow(t, run, space, epochs)
}

// space returns the training examples. Of all that is varied, only the arithmetic changes them.
func (s *search) space(of scenario.Scenario) (*sim.Space, error) {
	if s.spaces[of.Arithmetic] == nil {
		split, err := of.Split()
		if err != nil {
			return nil, err
		}
		s.spaces[of.Arithmetic] = split.Training
	}
	return s.spaces[of.Arithmetic], nil
}

// spend counts work, and reports whether the search may go on.
func (s *search) spend(work int64) bool {
	s.work += work
	if s.work >= s.nextAsking && s.ending == Finished {
		s.nextAsking = s.work + workBetweenCalls
		if s.work >= s.limit {
			s.ending = AtLimit
		} else if !s.proceed(min(1, float64(s.work)/float64(s.budget))) {
			s.ending = Stopped
		}
	}
	return s.ending == Finished
}
