package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/match"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

func matchCommand(c console) *cobra.Command {
	var asJSON bool
	var expect string
	cmd := &cobra.Command{
		Use: "match [INPUT]", Short: "Find the conventions under which the run reaches a book's answer",
		Long: "Flags that are given stay fixed.\nIf the answer has two decimals or more and no simple match, delta and logistic are tried too.",
		Example: `  perceptron match --preset and --expect 2,1,-3
  perceptron match exercise.csv --rate 0.5 --expect 'w = (1/2, 1/2), theta = 1/2'`,
	}
	cmd.Flags().StringVar(&expect, "expect", "", "the book's `WEIGHTS` as w1,w2,b, with the digits that it gives")
	cmd.Flags().BoolVar(&asJSON, "json", false, "give the matches as JSON")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if expect == "" {
			return badUsage("give the book's answer, as in --expect 3,2,-4")
		}
		return nil
	}
	return withInput(c, cmd, needExamples(func(in *loaded) error {
		answer, err := match.Parse(expect, in.Scenario, scenario.BiasB, english)
		if err != nil {
			return usageError{fmt.Errorf("--expect: %w", err)}
		}
		if in.Notation == scenario.Threshold && !strings.Contains(expect, "=") {
			c.note("The last number of --expect is read as b. To give the threshold, name it: theta=0.5.")
		}
		result, err := in.search(c, answer)
		if err != nil {
			return err
		}
		write := in.writeMatches
		if asJSON {
			write = in.writeMatchesAsJSON
		}
		if err := write(c.out, result); err != nil || result.Tried.Ending != match.Stopped {
			return err
		}
		return interruptedError{errors.New("interrupted: the result holds what was found so far")}
	}))
}

// search shows its progress, and ends early on Ctrl-C.
func (in *loaded) search(c console, answer match.Answer) (match.Result, error) {
	interrupted, release := holdInterrupts()
	defer release()
	bar := c.progress("Searching")
	defer bar.close()
	return match.Search(match.Question{Scenario: in.Scenario, Answer: answer, Fixed: in.given}, func(share float64) bool {
		return bar.show(share) && !interrupted()
	})
}

// flagsOf returns what train needs, besides the given flags, to make a find's run. That run begins at the start, which a saved one does not.
func (in *loaded) flagsOf(f match.Find) []string {
	if in.Run != nil || in.History != nil {
		return append(f.Flags(), "--restart")
	}
	return f.Flags()
}

func (in *loaded) writeMatches(w io.Writer, r match.Result) error {
	t := text{bufio.NewWriter(w)}
	write := func(finds []match.Find) {
		for i, f := range finds {
			t.line("\n%2d. %s", i+1, strings.Join(r.Reasons(f, english), "\n    "))
			t.line("    %s", r.Outcome(f, english))
			if flags := in.flagsOf(f); len(flags) > 0 {
				t.line("    Flags: %s", strings.Join(flags, " "))
			}
		}
	}
	t.line("%s", r.Headline(english))
	write(r.MatchesToShow())
	if near := r.NearToShow(); len(near) > 0 {
		t.line("\n%s:", english.T("page.match.near"))
		write(near)
	}
	t.line("\n%s", strings.Join(r.Effort(english), "\n"))
	return t.Flush()
}

// foundRun is a match or a near miss as JSON.
type foundRun struct {
	Flags     []string   `json:"flags"`
	Kind      match.Kind `json:"kind,omitempty"`
	Factor    float64    `json:"factor,omitempty"`
	Weights   []float64  `json:"weights"`
	Bias      float64    `json:"bias"`
	Converged bool       `json:"converged"`
	Steps     int        `json:"steps"`
	Updates   int        `json:"updates"`
	Reasons   []string   `json:"reasons"`
}

func (in *loaded) writeMatchesAsJSON(w io.Writer, r match.Result) error {
	runs := func(finds []match.Find) []foundRun {
		runs := []foundRun{}
		for _, f := range finds {
			p := f.Progress
			run := foundRun{Flags: in.flagsOf(f), Factor: f.Factor, Converged: p.Status == sim.Converged,
				Steps: p.Steps, Updates: p.Updates, Reasons: r.Reasons(f, english)}
			run.Weights, run.Bias = f.Weights.Floats()
			if f.Kind != match.Same {
				run.Kind = f.Kind
			}
			runs = append(runs, run)
		}
		return runs
	}
	return json.NewEncoder(w).Encode(struct {
		Matches []foundRun  `json:"matches"`
		Near    []foundRun  `json:"near"`
		Tried   match.Tried `json:"tried"`
	}{runs(r.Matches), runs(r.Near), r.Tried})
}
