package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

const (
	programDir = "build/wasm"
	ebiten     = "github.com/hajimehoshi/ebiten/v2"
)

// hotPackages run at every step or frame. The others are compiled without
// inlining, which takes about 7% off the download.
var hotPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "math", "math/bits", "image/color",
	"./sim", "./sim/internal/...", "./sim/proof",
	"./cmd/internal/draw/shape", "./cmd/internal/scene", "./cmd/internal/draw/stage", "./cmd/internal/draw/pixel",
	ebiten, ebiten + "/internal/atlas", ebiten + "/internal/graphics", ebiten + "/internal/graphicscommand",
}

// program is the stage's wasm. It ships gzipped under a name that means nothing
// to a host, so that its size on the wire does not depend on the host's settings.
type program struct {
	name    string // changes with the contents, so a page never runs another release's
	gzipped []byte
}

// programSource is the scripts' constant PROGRAM.
type programSource struct {
	URL     string `json:"url"`
	Size    int    `json:"size"`
	Inlined bool   `json:"inlined"`
}

func (p program) linked() programSource {
	return programSource{URL: p.name, Size: len(p.gzipped)}
}

func (p program) inlined() programSource {
	return programSource{URL: dataURL(p.gzipped), Size: len(p.gzipped), Inlined: true}
}

func dataURL(data []byte) string {
	return "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(data)
}

func (p program) integrity() string {
	sum := sha256.Sum256(p.gzipped)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

func compileProgram() (program, error) {
	output := filepath.Join(programDir, "stage.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		args = append(args, "-gcflags="+pattern+"=") // the last pattern that matches wins
	}
	compiler := exec.Command("go", append(args, "./cmd/perceptron-lab")...)
	compiler.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	compiler.Stderr = os.Stderr
	if err := compiler.Run(); err != nil {
		return program{}, fmt.Errorf("compiling the wasm: %w", err)
	}
	wasm, err := os.ReadFile(output)
	if err != nil {
		return program{}, err
	}
	if wasm, err = joinSegments(wasm); err != nil {
		return program{}, err
	}
	gzipped, err := compress(wasm, filepath.Join(programDir, "stage.wasm.gz.gz"))
	return program{name: "stage-" + fingerprint(gzipped) + ".bin", gzipped: gzipped}, err
}

// compress gzips twice. That takes seconds, so its last result is kept in the file cache.
func compress(wasm []byte, cache string) ([]byte, error) {
	label := fingerprint(wasm)
	if kept, err := os.ReadFile(cache); err == nil {
		if reader, err := gzip.NewReader(bytes.NewReader(kept)); err == nil && reader.Comment == label {
			return kept, nil
		}
	}
	// Go's wasm repeats itself so much that a second pass takes off another 3%.
	gzipped := gzipOf(gzipOf(wasm, ""), label)
	return gzipped, atomic.WriteFile(cache, bytes.NewReader(gzipped))
}

func gzipOf(data []byte, comment string) []byte {
	// The level is valid and a Buffer takes any write, so nothing here can fail.
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	writer.Comment = comment
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

// goSupportScript is the path of wasm_exec.js, which must match the compiler.
func goSupportScript() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	return filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"), nil
}
