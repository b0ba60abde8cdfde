// Dist packs a release into build/dist. It is run by "make dist", which first
// builds the site and the single file.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const (
	distDir     = "build/dist"
	siteDir     = "build/site"
	singleFile  = "build/perceptron-lab.html"
	noticesName = "THIRD-PARTY-NOTICES.txt"

	commandLine = "perceptron"
	desktop     = "perceptron-lab"
)

// target is a program of cmd, for one platform.
type target struct{ program, os, arch string }

var stage = target{desktop, "js", "wasm"}

// nativeTargets are the programs for this machine.
var nativeTargets = []target{{desktop, runtime.GOOS, runtime.GOARCH}, {commandLine, runtime.GOOS, runtime.GOARCH}}

func targets() []target {
	// The desktop program needs cgo everywhere but on Windows, so only that one can be cross-compiled.
	all := slices.Compact([]target{{desktop, "windows", "amd64"}, {desktop, runtime.GOOS, runtime.GOARCH}})
	for _, system := range []string{"linux", "darwin", "windows"} {
		all = append(all, target{commandLine, system, "amd64"}, target{commandLine, system, "arm64"})
	}
	return all
}

// goCommand runs the go command on t's package, for t's platform.
func (t target) goCommand(args ...string) ([]byte, error) {
	cgo := "0"
	if t.program == desktop && t != stage && t.os != "windows" {
		cgo = "1"
	}
	command := exec.Command("go", append(args, "./cmd/"+t.program)...)
	command.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED="+cgo)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s of %s for %s/%s: %w", args[0], t.program, t.os, t.arch, err)
	}
	return output, nil
}

func main() {
	version := flag.String("version", "unversioned", "the `name` of the release")
	native := flag.Bool("native", false, "pack the programs for this machine only")
	flag.Parse()
	programs := targets()
	if *native {
		programs = nativeTargets
	}
	if err := release(*version, programs); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func release(version string, programs []target) error {
	if err := errors.Join(os.RemoveAll(distDir), os.MkdirAll(distDir, 0o755)); err != nil {
		return err
	}
	// A tag may have a slash, and a file's name may not.
	label := strings.ReplaceAll(version, "/", "-")
	if err := packSite(label); err != nil {
		return err
	}
	for _, t := range programs {
		if err := packProgram(t, version, label); err != nil {
			return err
		}
	}
	everything, err := notices(append(programs, stage)...)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(distDir, noticesName), everything, 0o644); err != nil {
		return err
	}
	return writeChecksums(distDir)
}

func packSite(label string) error {
	text, err := notices(stage)
	if err != nil {
		return err
	}
	page, err := os.ReadFile(singleFile)
	if err != nil {
		return err
	}
	page = fmt.Appendf(page, "<!--\nPerceptron Lab %s\n\n%s-->\n", label, strings.ReplaceAll(string(text), "-->", "-- >"))
	if err := os.WriteFile(filepath.Join(distDir, "perceptron-lab-"+label+".html"), page, 0o644); err != nil {
		return err
	}
	// Course platforms look for index.html at the top of a zip.
	return pack("perceptron-site-"+label+".zip", func(dir string) error {
		return errors.Join(os.CopyFS(dir, os.DirFS(siteDir)), os.WriteFile(filepath.Join(dir, noticesName), text, 0o644))
	})
}

func packProgram(t target, version, label string) error {
	name := strings.Join([]string{t.program, label, strings.Replace(t.os, "darwin", "macos", 1), t.arch}, "-")
	format := ".tar.gz"
	if t.os == "windows" {
		format = ".zip"
	}
	linked := []target{t}
	if t.program == commandLine {
		linked = append(linked, stage) // It embeds the site, and so the wasm.
	}
	text, err := notices(linked...)
	if err != nil {
		return err
	}
	return pack(name+format, func(dir string) error {
		dir = filepath.Join(dir, name)
		if _, err := t.goCommand("build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", dir+"/"); err != nil {
			return err
		}
		readme, err := os.ReadFile("README.md")
		return errors.Join(err,
			os.WriteFile(filepath.Join(dir, "README.md"), readme, 0o644),
			os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
			os.WriteFile(filepath.Join(dir, noticesName), text, 0o644))
	})
}
