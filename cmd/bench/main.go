// Bench measures the product against its speed and memory targets, each beside
// its baseline in the same run, and prints one table. Run it from the top of
// the checkout after `make site`. docs/performance.md has the method.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"example.com/perceptron/cmd/bench/measure"
)

// A part is a group of measurements. It fails if the work to be measured was not done.
type part struct {
	name string
	run  func() ([]measure.Row, error)
}

func allParts(b *browser) []part {
	parts := []part{{"training", nativeTraining}, {"wide", wideTraining}, {"slope", slopeTraining}, {"command", wholeCommand}, {"surveys", surveys}, {"memory", longRunMemory}}
	for _, name := range []string{"wasm", "wasm-wide", "wasm-slope", "loading", "frames", "frames-slope", "idle", "tasks", "soak"} {
		parts = append(parts, part{name, func() ([]measure.Row, error) { return b.run(name) }})
	}
	return parts
}

func main() {
	var b browser
	flag.DurationVar(&b.soak, "soak", 10*time.Minute, "the length of the soak")
	flag.IntVar(&b.rounds, "rounds", 3, "how often a page is measured")
	flag.StringVar(&b.only, "only", "", "of the part tasks, measure the cases that match this `regexp`")
	flag.StringVar(&b.traces, "traces", "", "keep the traces of the part tasks, with a CPU profile, in this `folder`")
	parts := allParts(&b)
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: go run ./cmd/bench [flags] [%s]...\n", strings.Join(names, " | "))
		flag.PrintDefaults()
	}
	flag.Parse()
	unknown := slices.ContainsFunc(flag.Args(), func(name string) bool { return !slices.Contains(names, name) })
	if unknown || b.rounds < 1 || b.soak < 10*time.Second {
		flag.Usage()
		os.Exit(2)
	}
	parts = slices.DeleteFunc(parts, func(p part) bool { return flag.NArg() > 0 && !slices.Contains(flag.Args(), p.name) })
	if !report(os.Stdout, os.Stderr, parts) {
		os.Exit(1)
	}
}

// report runs the parts, prints their table and reports whether every target was met.
func report(out, notes io.Writer, parts []part) (allMet bool) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "part\twhat\ttarget\t\tresult")
	allMet = true
	for _, p := range parts {
		fmt.Fprintf(notes, "measuring %s\n", p.name)
		rows, err := p.run()
		if err != nil {
			fmt.Fprintf(notes, "bench: %s: %v\n", p.name, err)
			rows = append(rows, measure.Row{What: "the measurement itself", Target: "runs", Result: "failed; see above"})
		}
		for _, row := range rows {
			outcome := "met"
			if row.Target == "" {
				outcome = ""
			} else if !row.Met {
				outcome = "MISSED"
				allMet = false
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", p.name, row.What, row.Target, outcome, row.Result)
		}
	}
	return table.Flush() == nil && allMet
}
