package cmd_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "example.com/perceptron/"

// dependencies returns what each of the module's packages imports, however indirectly.
func dependencies(t *testing.T, environment ...string) map[string][]string {
	t.Helper()
	list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "../...")
	list.Env = append(os.Environ(), environment...)
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		packages[strings.TrimPrefix(fields[0], module)] = fields[1:]
	}
	return packages
}

func TestTheArrowsGoOneWay(t *testing.T) {
	const ebiten = "github.com/hajimehoshi/ebiten/v2"
	graphical := []string{"cmd/internal/draw/stage", "cmd/internal/page", "cmd/internal/desktop", "cmd/perceptron-lab"}
	wasm := dependencies(t, "GOOS=js", "GOARCH=wasm")
	for _, packages := range []map[string][]string{dependencies(t), wasm} {
		if !slices.Contains(packages["cmd/perceptron-lab"], ebiten) {
			t.Fatal("the list is incomplete")
		}
		for name, imports := range packages {
			if slices.Contains(imports, ebiten) && !slices.Contains(graphical, name) && !strings.HasPrefix(name, "cmd/bench/") {
				t.Errorf("%s needs a display", name)
			}
			for _, imported := range imports {
				if strings.HasPrefix(name, "sim") && strings.HasPrefix(imported, module) && !strings.HasPrefix(imported, module+"sim") {
					t.Errorf("the core's %s imports %s", name, imported)
				}
			}
		}
	}
	if slices.Contains(wasm["cmd/perceptron-lab"], "net/http") {
		t.Error("net/http would swell the download")
	}
}
