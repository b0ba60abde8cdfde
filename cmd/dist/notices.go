package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.txt|\.md)?$`)

// linkedPackage is what "go list -json" says of a package.
type linkedPackage struct {
	ImportPath, Dir, Root string
	Standard              bool
	Module                struct {
		Path, Version, Dir string
		Main               bool
	}
}

// notices returns the licences of all that is linked into the targets.
func notices(targets ...target) ([]byte, error) {
	headings := map[string]string{} // by the licence's path
	for _, t := range targets {
		listing, err := t.goCommand("list", "-deps", "-json=ImportPath,Dir,Root,Standard,Module")
		if err != nil {
			return nil, err
		}
		for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
			var p linkedPackage
			if err := decoder.Decode(&p); err != nil {
				return nil, err
			}
			if err := p.addLicences(headings); err != nil {
				return nil, err
			}
		}
	}
	text := []byte("Perceptron Lab contains the following work of others.\n")
	byHeading := func(a, b string) int { return strings.Compare(headings[a], headings[b]) }
	for _, path := range slices.SortedFunc(maps.Keys(headings), byHeading) {
		licence, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n\n======== %s ========\n\n%s", headings[path], licence)
	}
	return text, nil
}

// addLicences adds the licence files from p's folder up to its module's.
func (p linkedPackage) addLicences(headings map[string]string) error {
	switch {
	case p.Module.Main:
		return nil
	case p.Standard:
		headings[filepath.Join(p.Root, "LICENSE")] = "Go " + strings.TrimPrefix(runtime.Version(), "go") + ": runtime, standard library and wasm_exec.js"
		return nil
	case strings.HasPrefix(p.ImportPath, "golang.org/x/image/font/gofont/"):
		headings[filepath.Join(p.Module.Dir, "font", "gofont", "ttfs", "README")] = "The Go fonts"
	}
	found := false
	for dir := p.Dir; len(dir) >= len(p.Module.Dir); dir = filepath.Dir(dir) {
		files, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, file := range files {
			if licenceName.MatchString(file.Name()) {
				path := filepath.Join(dir, file.Name())
				headings[path] = p.Module.Path + " " + p.Module.Version + ": " + filepath.ToSlash(path[len(p.Module.Dir)+1:])
				found = true
			}
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence file", p.Module.Path)
	}
	return nil
}
