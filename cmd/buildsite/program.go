package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const ebiten = "github.com/hajimehoshi/ebiten/v2"

// hotPackages run at every step, or paint the plot. The others are compiled without
// inlining, which takes a tenth off the download and keeps it under 4 MB.
var hotPackages = []string{
	"runtime", "internal/runtime/...", "internal/abi", "math", "math/bits", "image/color",
	"./sim", "./sim/internal/...", "./sim/proof", "./sim/slope", "./cmd/internal/learn/...", "./cmd/internal/match",
	"./cmd/internal/draw/...",
	ebiten, ebiten + "/internal/atlas", ebiten + "/internal/graphics", ebiten + "/internal/graphicscommand",
}

// program is the stage's wasm. It ships as a gzipped .bin file that the page unpacks
// itself, so that the download is small whether or not the host compresses.
type program struct {
	name      string // changes with the contents, so a page never runs another release's
	integrity string // the checksum, as a browser's fetch takes it
	gzipped   []byte
}

// programSource tells the page where the program is. Scripts see it as PROGRAM.
type programSource struct {
	URL     string `json:"url"`
	Size    int    `json:"size"`
	Inlined bool   `json:"inlined"`
}

func dataURL(data []byte) string {
	return "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(data)
}

func compileProgram() (program, error) {
	const output = "build/wasm/stage.wasm"
	self, err := os.Executable()
	if err != nil {
		return program{}, err
	}
	args := []string{
		"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output,
		"-toolexec='" + self + "' -tool", "-gcflags=all=-l " + cutsFlag(),
	}
	for _, pattern := range hotPackages {
		args = append(args, "-gcflags="+pattern+"="+cutsFlag()) // The last pattern that matches wins.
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
	wasm, err = joinSegments(wasm)
	shortenTracebacks(wasm)
	blankHints(wasm)
	gzipped := gzipOf(wasm)
	sum := sha256.Sum256(gzipped)
	return program{
		name:      fmt.Sprintf("stage-%x.bin", sum[:6]),
		integrity: "sha256-" + base64.StdEncoding.EncodeToString(sum[:]),
		gzipped:   gzipped,
	}, err
}

func gzipOf(data []byte) []byte {
	// The level is valid and a Buffer takes any write, so nothing here can fail.
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

// goSupportScript returns the path of wasm_exec.js, which must match the compiler.
func goSupportScript() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	return filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"), nil
}
