package main

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// sourceOf returns where a file lies that is named by its package's import path.
func sourceOf(t *testing.T, file string) string {
	t.Helper()
	list := exec.Command("go", "list", "-find", "-f", "{{.Dir}}", path.Dir(file))
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	dir, err := list.Output()
	if err != nil {
		t.Fatalf("go list %s: %v", path.Dir(file), err)
	}
	return filepath.Join(strings.TrimSpace(string(dir)), path.Base(file))
}

func TestEveryCutFindsItsLine(t *testing.T) {
	for _, c := range cuts {
		source, err := os.ReadFile(sourceOf(t, c.file))
		if err != nil || !strings.Contains(string(source), c.line) {
			t.Errorf("%s has no line %q (%v)", c.file, c.line, err)
		}
	}
}

func TestEachShaderIsFilledInByItsOwnParameters(t *testing.T) {
	source, err := cutSource(shaderFile, sourceOf(t, shaderFile))
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	for line := range strings.Lines(source) {
		condition, shader, isCase := strings.Cut(line, ": return []byte(")
		if !isCase {
			continue
		}
		count++
		for parameter, sign := range map[string]string{
			"FilterLinear": "mix(", "AddressUnsafe": "UnsafeAt(", "AddressRepeat": "mod(", "true": "ColorMBody",
		} {
			if strings.Contains(condition, parameter) != strings.Contains(shader, sign) {
				t.Errorf("%s: %s and %q do not go together in %s", condition, parameter, sign, shader)
			}
		}
	}
	if count != 12 || strings.Contains(source, "template") {
		t.Errorf("%d shaders in:\n%s", count, source)
	}
}
