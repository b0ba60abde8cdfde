package main

import (
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/perceptron/cmd/internal/locale"
)

var (
	includeMark = regexp.MustCompile(`<!--include ([\w./-]+\.html)-->`)
	// everyLanguageMark stands for a text that must be read where no script can choose a language.
	everyLanguageMark = regexp.MustCompile(`<!--in every language ([\w.-]+)-->`)
	// startTag matches a start tag and, if the element is empty, the "</" that follows.
	startTag      = regexp.MustCompile(`(<[a-zA-Z](?:[^>"]|"[^"]*")*?)(\s*/?>)(\s*</)?`)
	indentation   = regexp.MustCompile(`\n\s+`)
	textAttribute = regexp.MustCompile(`\sdata-t(?:-([a-z-]+))?="([^"]*)"`)
)

// buildPage returns dir's index.html with its parts, texts, pictures, style and script inside.
func buildPage(dir string, program programSource) (string, error) {
	page, err := readWithIncludes(dir, "index.html", nil)
	if err != nil {
		return "", err
	}
	style, err := bundle(filepath.Join(dir, "style.css"), nil)
	if err != nil {
		return "", err
	}
	stage, err := stageDocument(dir)
	if err != nil {
		return "", err
	}
	languages, texts := earlyTexts()
	script, err := bundle(filepath.Join(dir, "main.js"),
		map[string]any{"LANGUAGES": languages, "TEXTS": texts, "PROGRAM": program, "STAGE_DOCUMENT": stage})
	if err != nil {
		return "", err
	}
	gate, err := bundleForAnyBrowser(filepath.Join(dir, "shell", "gate.js"))
	if err != nil {
		return "", err
	}
	pictures, err := opening()
	if err != nil {
		return "", err
	}
	return fillMarks("index.html", indentation.ReplaceAllString(page, "\n"),
		"<!--opening-->", pictures,
		"<!--gate-->", "<script>"+gate+"</script>",
		"<!--style-->", "<style>"+style+"</style>",
		"<!--script-->", `<script type="module">`+script+"</script>")
}

// stageDocument returns the iframe's page, with Go's support script inside.
func stageDocument(dir string) (string, error) {
	page, err := os.ReadFile(filepath.Join(dir, "shell", "stage.html"))
	if err != nil {
		return "", err
	}
	path, err := goSupportScript()
	if err != nil {
		return "", err
	}
	script, err := bundle(path, nil)
	if err != nil {
		return "", err
	}
	return fillMarks("stage.html", string(page), "<!--script-->", "<script>"+script+"</script>")
}

// fillMarks replaces marks in a page. Each pair is a mark, which must occur once, and its replacement.
func fillMarks(name, page string, pairs ...string) (string, error) {
	for pair := range slices.Chunk(pairs, 2) {
		if count := strings.Count(page, pair[0]); count != 1 {
			return "", fmt.Errorf("%s: %s must stand once, and stands %d times", name, pair[0], count)
		}
	}
	return strings.NewReplacer(pairs...).Replace(page), nil
}

// readWithIncludes returns a file with its English texts and its includes filled in.
func readWithIncludes(dir, name string, includers []string) (string, error) {
	if slices.Contains(includers, name) {
		return "", fmt.Errorf("%s includes itself", name)
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return "", err
	}
	page, missing := fillTexts(string(data), locale.English())
	if len(missing) > 0 {
		return "", fmt.Errorf("%s: assets/lang/en has no text for %s", name, strings.Join(missing, ", "))
	}
	page = includeMark.ReplaceAllStringFunc(page, func(mark string) string {
		part, partErr := readWithIncludes(dir, includeMark.FindStringSubmatch(mark)[1], append(includers, name))
		err = errors.Join(err, partErr)
		return part
	})
	return page, err
}

// fillTexts gives an empty element with data-t="id" that text, and an element
// with data-t-NAME="id" the attribute NAME. It also fills each everyLanguageMark.
func fillTexts(page string, l *locale.Locale) (filled string, missing []string) {
	filled = startTag.ReplaceAllStringFunc(page, func(tag string) string {
		parts := startTag.FindStringSubmatch(tag)
		opening, closing, endTag := parts[1], parts[2], parts[3]
		for _, attribute := range textAttribute.FindAllStringSubmatch(opening, -1) {
			name, id := attribute[1], attribute[2]
			text := html.EscapeString(l.T(id))
			switch {
			case !l.Has(id):
				missing = append(missing, id)
			case name != "":
				opening += " " + name + `="` + text + `"`
			case endTag != "":
				endTag = text + "</"
			}
		}
		return opening + closing + endTag
	})
	filled = everyLanguageMark.ReplaceAllStringFunc(filled, func(mark string) string {
		id := everyLanguageMark.FindStringSubmatch(mark)[1]
		if !l.Has(id) {
			missing = append(missing, id)
		}
		return inEveryLanguage(id)
	})
	return filled, missing
}

// inEveryLanguage returns a text as one paragraph for each language.
func inEveryLanguage(id string) string {
	var out strings.Builder
	for _, l := range locale.All() {
		fmt.Fprintf(&out, `<p lang="%s">%s</p>`, l.Code, html.EscapeString(l.T(id)))
	}
	return out.String()
}

// earlyTexts returns the texts that the page needs before the wasm arrives. Each id
// stands once, with a text for each language, because the page may travel uncompressed.
func earlyTexts() (languages []string, texts map[string][]string) {
	texts = map[string][]string{}
	for _, l := range locale.All() {
		languages = append(languages, l.Code)
		for _, prefix := range []string{"page.", "language."} {
			for id, text := range l.Texts(prefix) {
				texts[id] = append(texts[id], text)
			}
		}
	}
	return languages, texts
}
