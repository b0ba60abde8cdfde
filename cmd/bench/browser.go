package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.com/perceptron/cmd/bench/measure"
)

const programDir = "build/bench"

// browser runs the parts that web/bench measures in Chromium.
type browser struct {
	soak         time.Duration
	rounds       int
	only, traces string
}

// programs names the wasm that a part needs besides the site.
var programs = map[string]string{"wasm": "inpage", "loading": "bare", "frames": "bare"}

func (b *browser) run(part string) ([]measure.Row, error) {
	root, err := output(exec.Command("go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	options := map[string]any{
		"part": part, "rounds": b.rounds, "soakSeconds": b.soak.Seconds(), "only": b.only, "traces": b.traces,
		"goScript": filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"),
	}
	if name := programs[part]; name != "" {
		file := filepath.Join(programDir, name+".wasm")
		compiler := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", file, "./cmd/bench/"+name)
		compiler.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
		if _, err := output(compiler); err != nil {
			return nil, err
		}
		options["program"] = file
	}
	encoded, err := json.Marshal(options)
	if err != nil {
		return nil, err
	}
	printed, err := output(exec.Command("node", "web/bench/main.js", string(encoded)))
	if err != nil {
		return nil, err
	}
	var rows []measure.Row
	err = json.Unmarshal(printed, &rows)
	return rows, err
}

func output(cmd *exec.Cmd) ([]byte, error) {
	cmd.Stderr = os.Stderr
	printed, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", cmd.Args[0], cmd.Args[1], err)
	}
	return printed, nil
}
