package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/perceptron/cmd/internal/locale"
)

func TestFillTexts(t *testing.T) {
	for page, want := range map[string]string{
		`<b data-t="language.name"></b>`:                         `<b data-t="language.name">English</b>`,
		"<b\n title=\"a > b\" data-t=\"language.name\"\n>\n</b>": "<b\n title=\"a > b\" data-t=\"language.name\"\n>English</b>",
		`<b data-t="language.name">kept</b>`:                     `<b data-t="language.name">kept</b>`,
		`<input data-t-aria-label="language.name" />`:            `<input data-t-aria-label="language.name" aria-label="English" />`,
		`<p><i data-t-title="language.name"></i></p>`:            `<p><i data-t-title="language.name" title="English"></i></p>`,
		`<p data-tool="pen"> </p>`:                               `<p data-tool="pen"> </p>`,
	} {
		if got, missing := fillTexts(page, locale.English()); got != want || missing != nil {
			t.Errorf("%s\n got %s, missing %q\nwant %s", page, got, missing, want)
		}
	}
}

// sources writes a small web/src, with some files changed.
func sources(t *testing.T, changed map[string]string) string {
	files := map[string]string{
		"index.html":       "<!--style--><!--gate--><!--include part.html--><!--script-->",
		"part.html":        `<h1 data-t="language.name"></h1><!--opening--><!--in every language language.name-->`,
		"shell/gate.js":    "window.gate = () => window.a?.b;",
		"shell/stage.html": "<!--script-->",
		"style.css":        "h1 { color: red; }",
		"main.js":          `console.log(TEXTS, PROGRAM, STAGE_DOCUMENT, "</script>");`,
	}
	maps.Copy(files, changed)
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestPageHoldsAllItsParts(t *testing.T) {
	page, err := buildPage(sources(t, nil), programSource{URL: "stage-1.bin"})
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{"<style>h1{color:red}", ">English</h1>", `"language.decimal":[".",",",","]`, "stage-1.bin", "runtime.wasmExit",
		`<p lang="en">English</p>`, `<p lang="it">Italiano</p>`, "window.gate=function(){",
		`<div class="opening light"><svg`, `<div class="opening dark"><svg`, `id="dark-glyph1"`, `href="#dark-glyph1"`} {
		if !strings.Contains(page, part) {
			t.Errorf("the page lacks %s", part)
		}
	}
	if ends := strings.Count(page, "</script>"); ends != 2 {
		t.Errorf("the two scripts end %d times", ends)
	}
}

func TestFaultsInTheSourcesFailTheBuild(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"part.html", `<b data-t="page.nothing"></b>`, "part.html: assets/lang/en has no text for page.nothing"},
		{"part.html", `<b data-t-title="page.nothing">x</b>`, "no text for page.nothing"},
		{"part.html", "<!--include absent.html-->", "absent.html"},
		{"part.html", "<!--include index.html-->", "index.html includes itself"},
		{"part.html", "<!--opening--><!--script-->", "<!--script--> must stand once, and stands 2 times"},
		{"part.html", "<!--in every language page.nothing-->", "no text for page.nothing"},
		{"shell/gate.js", "for (const x of window.xs) x();", "es5"},
		{"main.js", `import "./absent.js";`, "absent.js"},
		{"main.js", `console.log("<!--<script>");`, "cannot stand in an inline script"},
	} {
		if _, err := buildPage(sources(t, map[string]string{c.file: c.text}), programSource{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s as %s: got %v, want %q", c.text, c.file, err, c.want)
		}
	}
}

func TestABuildLeavesOnlyItsFilesAndThePlaceholder(t *testing.T) {
	const placeholder = ".keep"
	dir := sources(t, map[string]string{placeholder: ""})
	if err := replaceFiles(dir, map[string][]byte{"new": nil}); err != nil {
		t.Fatal(err)
	}
	got, _ := filepath.Glob(filepath.Join(dir, "*"))
	if want := []string{filepath.Join(dir, placeholder), filepath.Join(dir, "new")}; !slices.Equal(got, want) {
		t.Errorf("left %q, want %q", got, want)
	}
}
