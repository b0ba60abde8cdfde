package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The program moves its stack, collects garbage and recovers, which all read the tables that must stay.
const deepProgram = `package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

func descend(depth int, sum *int) {
	if depth == 0 {
		runtime.GC()
		panic(*sum)
	}
	next := *sum + depth
	descend(depth-1, &next)
}

func main() {
	defer func() { fmt.Println("sum", recover(), string(debug.Stack())) }()
	descend(1000, new(int))
}
`

func TestAProgramWithShortTracebacksRunsAndNamesItsFunctions(t *testing.T) {
	dir := t.TempDir()
	source, program := filepath.Join(dir, "deep.go"), filepath.Join(dir, "deep.wasm")
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	output := func(env []string, name string, args ...string) string {
		t.Helper()
		command := exec.Command(name, args...)
		command.Env = env
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		return string(out)
	}
	support, err := goSupportScript()
	check(err)
	run := func() string {
		return output([]string{}, "node", filepath.Join(filepath.Dir(support), "wasm_exec_node.js"), program)
	}

	check(os.WriteFile(source, []byte(deepProgram), 0o644))
	output(append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", program, source)
	if got := run(); !strings.Contains(got, "deep.go:12") {
		t.Fatalf("the whole program gives no line:\n%s", got)
	}
	wasm, err := os.ReadFile(program)
	check(err)
	wasm, err = joinSegments(wasm)
	check(err)
	shortenTracebacks(wasm)
	check(os.WriteFile(program, wasm, 0o644))
	if got := run(); !strings.HasPrefix(got, "sum 500500 ") || !strings.Contains(got, "main.descend(") || strings.Contains(got, ".go:") {
		t.Errorf("got\n%s", got)
	}
}
