package released_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	_ "image/gif"
	_ "image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// A result is what one run of the program left behind.
type result struct {
	code   int
	stdout string
	dir    string
	args   []string
}

// kinds says, for each kind of case, which part of a result is frozen and how it is compared.
var kinds = map[string]struct {
	frozen func(*testing.T, result) string
	expect func(t *testing.T, want, got string)
}{
	"exit":     {exitCode, expectSameText},
	"text":     {output, expectSameText},
	"cells":    {tableCells, expectSameText},
	"picture":  {pictureSize, expectSameText},
	"json":     {output, expectRecordedKeys},
	"scenario": {printedScenario, expectSameJSON},
	"saved":    {savedScenario, expectSameJSON},
	"link":     {output, expectSameLink},
	"names":    {firstWords, expectRecordedWords},
	"flags":    {flagNames, expectRecordedWords},
}

// Each case in commands.txtar is headed by its kind and the program's arguments,
// and holds the recorded result. A last argument of <FILE is the standard input.
func TestTheCommandLine(t *testing.T) {
	program := build(t)
	eachSample(t, "commands.txtar", func(t *testing.T, path string) {
		dir := t.TempDir()
		check(t, os.CopyFS(dir, os.DirFS(filepath.Dir(path))))
		archive := txtar.Parse([]byte(read(t, path)))
		for i, recorded := range archive.Files {
			t.Run(recorded.Name, func(t *testing.T) {
				words := strings.Fields(recorded.Name)
				kind := kinds[words[0]]
				got := kind.frozen(t, run(t, program, dir, words[1:]))
				if *record && len(recorded.Data) == 0 {
					archive.Files[i].Data = []byte(got)
					check(t, os.WriteFile(path, txtar.Format(archive), 0o644))
				}
				kind.expect(t, string(archive.Files[i].Data), got)
			})
		}
	})
}

func build(t *testing.T) string {
	// The test cache does not see what a child process reads. Listing the source
	// folders here makes it run this test again when a file in them changes.
	for _, folder := range []string{"../../assets", "../../cmd", "../../sim"} {
		check(t, filepath.WalkDir(folder, func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
	read(t, "../../go.mod")
	dir := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", dir, "../perceptron").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(dir, "perceptron")
}

func run(t *testing.T, program, dir string, args []string) result {
	command := exec.Command(program, args...)
	command.Dir = dir
	if name, ok := strings.CutPrefix(args[len(args)-1], "<"); ok {
		command.Args = command.Args[:len(args)]
		command.Stdin = strings.NewReader(read(t, filepath.Join(dir, name)))
	}
	command.Stderr = t.Output()
	stdout, err := command.Output()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	return result{command.ProcessState.ExitCode(), string(stdout), dir, args}
}

func exitCode(_ *testing.T, r result) string { return fmt.Sprintln(r.code) }

func output(t *testing.T, r result) string {
	if r.code != 0 {
		t.Fatalf("exit code %d", r.code)
	}
	return r.stdout
}

// writtenFile returns the file that a flag named.
func writtenFile(t *testing.T, r result, flag string) string {
	output(t, r)
	return read(t, filepath.Join(r.dir, r.args[slices.Index(r.args, flag)+1]))
}

func printedScenario(t *testing.T, r result) string { return oneLine(t, output(t, r)) }

func savedScenario(t *testing.T, r result) string { return oneLine(t, writtenFile(t, r, "--save")) }

func oneLine(t *testing.T, text string) string {
	var line bytes.Buffer
	check(t, json.Compact(&line, []byte(text)))
	return line.String() + "\n"
}

func pictureSize(t *testing.T, r result) string {
	config, format, err := image.DecodeConfig(strings.NewReader(writtenFile(t, r, "--out")))
	check(t, err)
	return fmt.Sprintln(format, config.Width, config.Height)
}

var (
	latexCommand = regexp.MustCompile(`\\[a-zA-Z]+`)
	tableMarkup  = strings.NewReplacer("|", " ", "&", " ", `\`, "", "$", "", "{", "", "}", "", "_", "", "*", "", "−", "-")
)

// tableCells returns the cells of a Markdown or LaTeX table, without the prose and the styling.
func tableCells(t *testing.T, r result) string {
	var rows []string
	for line := range strings.Lines(output(t, r)) {
		isRow := strings.HasPrefix(line, "|") || strings.Contains(line, " & ")
		if isRow && !strings.Contains(line, "---") {
			cells := strings.Fields(tableMarkup.Replace(latexCommand.ReplaceAllString(line, "")))
			rows = append(rows, strings.Join(cells, " "))
		}
	}
	// A long LaTeX table may state its header twice, for the first page and for the others.
	return strings.Join(slices.Compact(rows), "\n") + "\n"
}

func firstWords(t *testing.T, r result) string {
	return strings.Join(regexp.MustCompile(`(?m)^\S+`).FindAllString(output(t, r), -1), " ") + "\n"
}

// flagNames returns the flags that a help text lists, and not those that it only mentions.
func flagNames(t *testing.T, r result) string {
	listed := regexp.MustCompile(`(?m)^ +(-\w, )?--[\w-]+`).FindAllString(output(t, r), -1)
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(listed, " "), ",", "")), " ") + "\n"
}

// expectRecordedWords allows later releases to add words.
func expectRecordedWords(t *testing.T, want, got string) {
	if strings.TrimSpace(want) == "" {
		t.Fatal("nothing is recorded")
	}
	for word := range strings.FieldsSeq(want) {
		if !slices.Contains(strings.Fields(got), word) {
			t.Errorf("%s is gone", word)
		}
	}
}

// expectRecordedKeys allows later releases to add keys to any object.
func expectRecordedKeys(t *testing.T, want, got string) {
	recorded := parseJSON(t, want)
	current := parseJSON(t, got)
	dropNewKeys(recorded, current)
	expectEqual(t, recorded, current)
}

func dropNewKeys(recorded, current any) {
	switch current := current.(type) {
	case map[string]any:
		object, _ := recorded.(map[string]any)
		for key := range current {
			if value, ok := object[key]; ok {
				dropNewKeys(value, current[key])
			} else {
				delete(current, key)
			}
		}
	case []any:
		list, _ := recorded.([]any)
		for i := range min(len(list), len(current)) {
			dropNewKeys(list[i], current[i])
		}
	}
}
