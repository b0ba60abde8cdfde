//go:build handover

// These tests take the product as its users do. "make test-handover" runs them after "make dist".
package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"debug/buildinfo"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var checkout = must(filepath.Abs("../.."))

// run returns what a command printed when run in dir.
func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	command := exec.Command(args[0], args[1:]...)
	command.Dir = dir
	// The make that runs these tests must not pass its variables to the one under test.
	command.Env = append(command.Environ(), "MAKEFLAGS=")
	var notes bytes.Buffer
	command.Stderr = &notes
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", args, err, output, &notes)
	}
	return string(output)
}

func released(t *testing.T, pattern string) string {
	t.Helper()
	matches := must(filepath.Glob(filepath.Join(checkout, distDir, pattern)))
	if len(matches) != 1 {
		t.Fatalf("%s matches %q in %s, want one file", pattern, matches, distDir)
	}
	return matches[0]
}

func releasedVersion(t *testing.T) string {
	return strings.TrimSuffix(strings.TrimPrefix(filepath.Base(released(t, "perceptron-site-*.zip")), "perceptron-site-"), ".zip")
}

// unpack returns the path of the program in a target's archive, unpacked by the system's tools.
func unpack(t *testing.T, of target) string {
	dir := t.TempDir()
	name := strings.Join([]string{of.program, releasedVersion(t), strings.Replace(of.os, "darwin", "macos", 1), of.arch}, "-")
	if of.os == "windows" {
		run(t, dir, "unzip", "-q", released(t, name+".zip"))
		return filepath.Join(dir, name, of.program+".exe")
	}
	run(t, dir, "tar", "-xzf", released(t, name+".tar.gz"))
	return filepath.Join(dir, name, of.program)
}

func TestUnpackedArchiveTrainsAndServes(t *testing.T) {
	checkCommandLine(t, unpack(t, target{commandLine, runtime.GOOS, runtime.GOARCH}), releasedVersion(t))
}

func TestInstalledCloneOutlivesItsCheckout(t *testing.T) {
	// A repository of the files as they are now, committed or not.
	sources, prefix := t.TempDir(), filepath.Join(t.TempDir(), "with space")
	origin, clone := filepath.Join(sources, "origin.git"), filepath.Join(sources, "clone")
	run(t, sources, "git", "init", "-q", "--bare", origin)
	git := []string{"git", "--git-dir", origin, "--work-tree", checkout, "-c", "user.name=test", "-c", "user.email=test@example.com"}
	run(t, checkout, append(git, "add", "-A")...)
	run(t, checkout, append(git, "commit", "-q", "--no-gpg-sign", "-m", "Snapshot")...)
	run(t, checkout, append(git, "tag", "--no-sign", "v9.8.7")...)

	run(t, sources, "git", "clone", "-q", "file://"+origin, clone)
	run(t, clone, "env", "CC=false", "make", "install", "PREFIX="+prefix)
	if changes := run(t, clone, "git", "status", "--porcelain"); changes != "" {
		t.Errorf("the build changed the checkout:\n%s", changes)
	}
	if err := os.RemoveAll(sources); err != nil {
		t.Fatal(err)
	}
	checkCommandLine(t, filepath.Join(prefix, "bin", commandLine), "v9.8.7")
}

func TestOutsideProgramTrainsTheBelt(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/outside")); err != nil {
		t.Fatal(err)
	}
	run(t, dir, "go", "mod", "init", "example.com/outside")
	run(t, dir, "go", "mod", "edit", "-require=example.com/perceptron@v0.0.0", "-replace=example.com/perceptron="+checkout)
	if got, want := run(t, dir, "go", "run", "-mod=mod", "."), "converged 11976 [-225.50000000002262 20] 3772\n"; got != want {
		t.Errorf("printed %q, want %q", got, want)
	}
}

func TestArchivesHoldTheirPlatformsProgramAndItsNotices(t *testing.T) {
	for _, want := range nativeTargets {
		program := unpack(t, want)
		info := must(buildinfo.ReadFile(program))
		for _, setting := range []string{"GOOS=" + want.os, "GOARCH=" + want.arch} {
			if !strings.Contains(info.String(), setting) {
				t.Errorf("%s was not built with %s", program, setting)
			}
		}
		text := string(must(os.ReadFile(filepath.Join(filepath.Dir(program), noticesName))))
		credits := []string{"Go " + strings.TrimPrefix(info.GoVersion, "go"), "Bigelow & Holmes", "github.com/hajimehoshi/ebiten/v2"}
		for _, module := range info.Deps {
			credits = append(credits, module.Path+" "+module.Version)
		}
		for _, credit := range credits {
			if !strings.Contains(text, credit) {
				t.Errorf("the notices of %v lack %s", want, credit)
			}
		}
		if strings.Contains(text, "esbuild") {
			t.Errorf("the notices of %v list esbuild, which is not linked", want)
		}
	}
}

func TestSiteArchiveAndSingleFileAreTheTestedOnes(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, "unzip", "-q", released(t, "perceptron-site-*.zip"))
	run(t, dir, "diff", "-r", "-x", noticesName, ".", filepath.Join(checkout, siteDir))
	page := must(os.ReadFile(released(t, "*.html")))
	comment, same := bytes.CutPrefix(page, must(os.ReadFile(filepath.Join(checkout, singleFile))))
	if !same || !bytes.Contains(comment, must(os.ReadFile(filepath.Join(dir, noticesName)))) {
		t.Errorf("the released page is not %s followed by the site's notices", singleFile)
	}
}

func TestChecksumsCoverEveryFile(t *testing.T) {
	dir := filepath.Join(checkout, distDir)
	verified := strings.Count(run(t, dir, "shasum", "-a", "256", "-c", "SHA256SUMS"), "\n")
	if files := len(must(os.ReadDir(dir))) - 1; verified != files {
		t.Errorf("%d of %d files have a checksum", verified, files)
	}
}

// checkCommandLine uses program in an empty folder with an empty environment.
func checkCommandLine(t *testing.T, program, version string) {
	dir := t.TempDir()
	if got := run(t, dir, "env", "-i", program, "--version"); !strings.HasPrefix(got, "perceptron "+version+" ") {
		t.Errorf("--version printed %q, want %s", got, version)
	}
	var outcome struct {
		Status string
		Epochs int
	}
	printed := run(t, dir, "env", "-i", program, "train", "--preset", "belt", "--json")
	if err := json.Unmarshal([]byte(printed), &outcome); err != nil || outcome.Status != "converged" || outcome.Epochs != 11976 {
		t.Errorf("train printed %s, want convergence at epoch 11976", printed)
	}

	server := exec.CommandContext(t.Context(), program, "serve", "--port", "0")
	server.Dir, server.Env = dir, []string{}
	output := must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the context has killed it
	address := strings.TrimSpace(must(bufio.NewReader(output).ReadString('\n')))
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("serve printed %q, want an address on loopback", address)
	}
	name := regexp.MustCompile(`stage-\w+\.bin`).Find(get(t, address))
	gzipped := bytes.NewReader(get(t, address+string(name)))
	wasm := must(io.ReadAll(must(gzip.NewReader(gzipped))))
	if !bytes.HasPrefix(wasm, []byte("\x00asm")) {
		t.Errorf("%s is not wasm", name)
	}
}

func get(t *testing.T, url string) []byte {
	t.Helper()
	response := must(http.Get(url))
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s", url, response.Status)
	}
	return must(io.ReadAll(response.Body))
}
