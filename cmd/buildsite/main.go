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
	placeholder = ".keep" // committed, so that package web compiles before a build
)

func main() {
	single := flag.String("single", "", "also write the whole site as this one HTML `file`")
	types := flag.Bool("types", false, "only write the TypeScript types of what Go sends the page")
	flag.Parse()
	var err error
	if *types {
		err = writeTypes(filepath.Join(sourceDir, "generated.d.ts"))
	} else {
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
	page, err := buildPage(sourceDir, program.linked())
	if err != nil {
		return err
	}
	worker, err := bundle(filepath.Join(sourceDir, "shell", "service-worker.js"), map[string]any{
		"RELEASE": map[string]string{"program": program.name, "integrity": program.integrity(), "page": dataURL(gzipOf([]byte(page), ""))},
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
	if page, err = buildPage(sourceDir, program.inlined()); err != nil {
		return err
	}
	return os.WriteFile(single, []byte(page), 0o644)
}

// replaceFiles leaves dir holding files and nothing from an earlier build.
func replaceFiles(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	earlier, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range earlier {
		if entry.Name() == placeholder {
			continue
		}
		if err := os.RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
