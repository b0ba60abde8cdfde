package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"time"

	"example.com/perceptron/cmd/bench/measure"
)

// browser runs the parts that web/bench measures in Chromium.
type browser struct {
	soak         time.Duration
	rounds       int
	only, traces string
}

func (b *browser) run(part string) (rows []measure.Row, err error) {
	options, err := json.Marshal(map[string]any{"part": part, "rounds": b.rounds, "soakSeconds": b.soak.Seconds(), "only": b.only, "traces": b.traces})
	if err != nil {
		return nil, err
	}
	err = decodeOutput(exec.Command("node", "web/bench/main.js", string(options)), &rows)
	return rows, err
}

// decodeOutput runs a command that prints its result as JSON.
func decodeOutput(cmd *exec.Cmd, result any) error {
	cmd.Stderr = os.Stderr
	printed, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.Args[0], err)
	}
	return json.Unmarshal(printed, result)
}
