//go:build unix

package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"example.com/perceptron/sim/scenario"
)

const xorTable = "a,b,class\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n"

func TestNoOutputLandsOnAnInputOrOnAnotherOutput(t *testing.T) {
	for line, want := range map[string]string{
		"perceptron train - --save in.csv < in.csv":                                                               "would replace the input",
		"perceptron train - --save soft.svg < in.csv":                                                             "would replace the input",
		"perceptron train soft.svg --save hard.csv":                                                               "would replace the input",
		"perceptron plot - --out soft.svg < in.csv":                                                               "would replace the input",
		"perceptron trace in.csv >> hard.csv":                                                                     "also its input",
		"perceptron export - < in.csv >> in.csv":                                                                  "also its input",
		"perceptron train in.csv --save out.json > out.json":                                                      "redirected to the same file",
		"perceptron train in.csv --save m.json > /dev/null && perceptron predict --model m.json in.csv >> m.json": "also its input",
	} {
		t.Chdir(t.TempDir())
		if err := errors.Join(os.WriteFile("in.csv", []byte(xorTable), 0o644), os.Symlink("in.csv", "soft.svg"), os.Link("in.csv", "hard.csv")); err != nil {
			t.Fatal(err)
		}
		said, err := exec.Command("sh", "-c", line).CombinedOutput()
		table, _ := os.ReadFile("in.csv")
		if err == nil || !strings.Contains(string(said), want) || string(table) != xorTable {
			t.Errorf("%s: %v, %q, and the table is %q", line, err, said, table)
		}
	}
}

func TestAnInterruptedRunIsSavedAndContinues(t *testing.T) {
	t.Chdir(t.TempDir())
	// The test cannot know when the command begins to listen, so it keeps sending, and must survive that itself.
	heard := make(chan os.Signal, 1)
	signal.Notify(heard, os.Interrupt)
	defer signal.Stop(heard)
	var notes strings.Builder
	flags := []string{"train", "--preset", "xor", "--order", "shuffled", "--learner", "averaged"}
	ended := make(chan int, 1)
	go func() {
		ended <- run(console{out: io.Discard, notes: &notes}, append(flags, "--epochs", "1000000000000", "--save", "run.json"))
	}()
	for len(ended) == 0 {
		if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
			t.Fatal(err)
		}
		<-heard
	}
	files, _ := os.ReadDir(".")
	if code := <-ended; code != exitInterrupted || len(files) != 1 || !strings.Contains(notes.String(), "saved in run.json") {
		t.Fatalf("exit code %d, files %v, notes %q", code, files, notes.String())
	}
	data, _ := os.ReadFile("run.json")
	saved, err := scenario.Decode(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	epochs := 5
	if saved.Run != nil {
		epochs += saved.Run.Epochs
	}
	var continued, whole strings.Builder
	run(console{out: &continued, notes: io.Discard}, []string{"train", "run.json", "--json", "--epochs", strconv.Itoa(epochs)})
	run(console{out: &whole, notes: io.Discard}, append(flags, "--json", "--epochs", strconv.Itoa(epochs)))
	if continued.String() != whole.String() || whole.Len() == 0 {
		t.Errorf("continued: %s\nin one go: %s", continued.String(), whole.String())
	}
}
