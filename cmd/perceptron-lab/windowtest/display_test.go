//go:build window

// Package windowtest drives the built desktop program on an X server of its own.
package windowtest

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/perceptron/cmd/internal/desktop/document"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/scenario"
)

var program string

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestMain(m *testing.M) {
	for _, tool := range []string{"Xvfb", "xdotool", "import"} {
		must(exec.LookPath(tool))
	}
	folder := must(os.MkdirTemp("", "perceptron-lab"))
	defer os.RemoveAll(folder)
	program = filepath.Join(folder, "perceptron-lab")
	if out, err := exec.Command("go", "build", "-ldflags", "-X main.version=1.2.3", "-o", program, "..").CombinedOutput(); err != nil {
		log.Panicf("%v: %s", err, out)
	}

	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
	numbers := bufio.NewReader(must(server.StdoutPipe()))
	if err := server.Start(); err != nil {
		log.Panic(err)
	}
	defer stop(server)
	os.Setenv("DISPLAY", ":"+strings.TrimSpace(must(numbers.ReadString('\n'))))
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		os.Unsetenv(name)
	}
	m.Run()
}

func stop(process *exec.Cmd) {
	_ = process.Process.Signal(syscall.SIGTERM)
	_ = process.Wait()
}

// window is the running program.
type window struct {
	*testing.T
	id     string
	folder string
}

func launch(t *testing.T, args ...string) *window {
	w := &window{T: t, folder: t.TempDir()}
	var output bytes.Buffer
	process := exec.Command(program, append(args, "--save", "saved.json")...)
	process.Dir, process.Stderr = w.folder, &output
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if stop(process); t.Failed() {
			t.Log(&output)
		}
	})
	w.until("a window opens", func() bool {
		id, err := exec.Command("xdotool", "search", "--onlyvisible", "--name", "Perceptron Lab").Output()
		w.id = strings.TrimSpace(string(id))
		return err == nil
	})
	w.xdo("mousemove 1279 799 windowfocus --sync %s", w.id)
	return w
}

func (w *window) until(what string, done func() bool) {
	w.Helper()
	for deadline := time.Now().Add(40 * time.Second); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatalf("waited in vain until %s", what)
		}
	}
}

func (w *window) xdo(format string, args ...any) {
	w.Helper()
	if out, err := exec.Command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).CombinedOutput(); err != nil {
		w.Fatalf("xdotool: %v: %s", err, out)
	}
}

// saved presses Ctrl+S and reads the file. By then, all earlier input has been seen.
func (w *window) saved() scenario.Scenario {
	w.Helper()
	path := filepath.Join(w.folder, "saved.json")
	_ = os.Remove(path)
	w.xdo("key --delay 0 ctrl+s")
	w.until("the scenario is saved", func() bool {
		_, err := os.Stat(path)
		return err == nil
	})
	return must(document.Open(path, source.Table{}, locale.English())).Scenario
}
