package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/sim"
)

// runJSON runs a command on a table, and decodes its result.
func runJSON(t *testing.T, table string, result any, args ...string) {
	t.Helper()
	var out, notes strings.Builder
	if code := run(console{strings.NewReader(table), &out, &notes}, append(args, "-", "--json")); code != 0 {
		t.Fatalf("%q exits with %d: %s", args, code, &notes)
	}
	if err := json.Unmarshal([]byte(out.String()), result); err != nil {
		t.Fatal(err)
	}
}

// trained returns the weights and then the bias on which train ends.
func trained(t *testing.T, table string, flags ...string) []float64 {
	t.Helper()
	var result foundRun
	runJSON(t, table, &result, append([]string{"train"}, flags...)...)
	return append(result.Weights, result.Bias)
}

// A book follows some conventions, of which the student knows a few. Match must find the book's
// answer with no more flags than were left out, and train must agree with all that it lists.
func TestTrainEndsWhereMatchSays(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		inputs, divisor := 1+random.IntN(4), []float64{1, 1, 10}[random.IntN(3)]
		table := strings.Repeat("x,", inputs) + "label\n"
		for i := range 2 + random.IntN(7) {
			for range inputs {
				table += fmt.Sprint(float64(random.IntN(13)-6)/divisor, ",")
			}
			table += fmt.Sprintln(2*(i%2) - 1)
		}
		given := []string{pick("", "--rate=0.1", "--rate=0.5"), pick("", "", "--weights=random"), pick("", "", "", "--learner=averaged", "--learner=pocket"),
			pick("", "", "--scale=centre", "--scale=standardise"), pick("--epochs=30", "--epochs=3")}
		var unknown []string
		for _, flag := range []string{
			pick("", "--rule=zero-one", "--rule=signed-error", "--margin=1"), pick("", "--tie=negative"), pick("", "--arithmetic=exact"),
			pick("", "", "--no-bias", "--fixed-bias"), pick("", "--order=batch", "--order=first-mistake"), pick("", "--updates=3", "--steps=7"),
		} {
			if random.IntN(4) == 0 {
				given = append(given, flag)
			} else if flag != "" {
				unknown = append(unknown, flag)
			}
		}
		given = slices.DeleteFunc(given, func(flag string) bool { return flag == "" })
		want := trained(t, table, slices.Concat(given, unknown)...)
		// Twelve decimals leave no room for a run that only rounds to the answer.
		expect := "--expect=" + list(want, func(f float64) string { return fmt.Sprintf("%.12f", sim.Float(f).Float()) })
		var result struct{ Matches, Near []foundRun }
		runJSON(t, table, &result, slices.Concat([]string{"match", expect}, given)...)
		where := fmt.Sprintf("seed %d, given %q, unknown %q", seed, given, unknown)
		if len(result.Matches) == 0 || len(result.Matches[0].Flags) > len(unknown) {
			t.Errorf("%s: the matches are %+v", where, result.Matches)
		}
		if !slices.IsSortedFunc(result.Matches, func(a, b foundRun) int { return len(a.Flags) - len(b.Flags) }) {
			t.Errorf("%s: the simplest is not first in %+v", where, result.Matches)
		}
		for _, found := range slices.Concat(result.Matches, result.Near) {
			got := trained(t, table, slices.Concat(given, found.Flags)...)
			isAnswer := slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-11 })
			if !slices.Equal(got, append(found.Weights, found.Bias)) || isAnswer != (found.Kind == "") {
				t.Errorf("%s: train ends on %v for %+v, and the answer is %v", where, got, found, want)
			}
			for _, flag := range found.Flags {
				name, _, _ := strings.Cut(flag, "=")
				if slices.ContainsFunc(given, func(g string) bool { return strings.HasPrefix(g, name) }) {
					t.Errorf("%s: %s changes a given flag", where, flag)
				}
			}
		}
	}
}
