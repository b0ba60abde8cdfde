// Buildsite turns web/src and the stage's wasm into the static site. Run from
// the top of the checkout, it writes build/site, and web/site for embedding.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

const (
	sourceDir   = "web/src"
	siteDir     = "build/site"
	embeddedDir = "web/site"
)

func main() {
	single := flag.String("single", "", "also write the whole site as this one HTML `file`")
	types := flag.Bool("types", false, "only write the TypeScript types of what Go sends the page")
	tool := flag.Bool("tool", false, "only run the tool that follows, on behalf of go build")
	flag.Parse()
	var err error
	switch {
	case *tool:
		err = runTool(flag.Args())
	case *types:
		err = writeTypes(filepath.Join(sourceDir, "generated.d.ts"))
	default:
		err = build(*single)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "buildsite:", err)
		os.Exit(1)
	}
}

func build(single string) error {
	program, err := compileProgram()
	if err != nil {
		return err
	}
	page, err := buildPage(sourceDir, programSource{URL: program.name, Size: len(program.gzipped)})
	if err != nil {
		return err
	}
	worker, err := bundle(filepath.Join(sourceDir, "shell", "service-worker.js"), map[string]any{
		"RELEASE": map[string]string{"program": program.name, "integrity": program.integrity, "page": dataURL(gzipOf([]byte(page)))},
	})
	if err != nil {
		return err
	}
	files := map[string][]byte{"index.html": []byte(page), "service-worker.js": []byte(worker), program.name: program.gzipped}
	for _, dir := range []string{siteDir, embeddedDir} {
		if err := replaceFiles(dir, files); err != nil {
			return err
		}
	}
	fmt.Printf("%s: page %d bytes, program %d bytes\n", siteDir, len(page), len(program.gzipped))
	if single == "" {
		return nil
	}
	page, err = buildPage(sourceDir, programSource{URL: dataURL(program.gzipped), Size: len(program.gzipped), Inlined: true})
	if err != nil {
		return err
	}
	return os.WriteFile(single, []byte(page), 0o644)
}

// replaceFiles puts files in place of an earlier build's. It spares dotfiles,
// because package web needs its committed .keep to compile before a build.
func replaceFiles(dir string, files map[string][]byte) error {
	earlier, _ := filepath.Glob(filepath.Join(dir, "[^.]*")) // Only a malformed pattern is an error.
	for _, path := range earlier {
		if err := os.RemoveAll(path); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
