package locale

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/perceptron/assets"
)

var (
	repository  = os.DirFS("../../..")
	placeholder = regexp.MustCompile(`\{[^{}]*\}`)
	idShape     = regexp.MustCompile(`^[a-z]+(\.[a-z0-9-]*)+$`)
	quoted      = regexp.MustCompile("[\"'`]([a-z0-9.-]+)(?:[\"'`]|\\$\\{)")
	asked       = regexp.MustCompile(`(?:\bt\(|\bdata-t(?:-[a-z-]+)?=)"([^"]*)"`)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// eachSource visits the files that have one of the endings, tests aside.
func eachSource(t *testing.T, folders, endings []string, visit func(name, text string)) {
	t.Helper()
	for _, folder := range folders {
		err := fs.WalkDir(repository, folder, func(name string, _ fs.DirEntry, err error) error {
			if slices.Contains(endings, path.Ext(name)) && !strings.HasSuffix(name, "_test.go") {
				visit(name, string(must(fs.ReadFile(repository, name))))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func eachGoNode(t *testing.T, folders []string, visit func(file string, node ast.Node)) {
	t.Helper()
	eachSource(t, folders, []string{".go"}, func(name, text string) {
		for node := range ast.Preorder(must(parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution))) {
			visit(name, node)
		}
	})
}

func literal(node ast.Node) (string, bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		return must(strconv.Unquote(lit.Value)), true
	}
	return "", false
}

// call returns "x", "F" and the arguments of x.F(…). The first is empty unless it is a plain name.
func call(node ast.Node) (owner, name string, args []ast.Expr) {
	if c, ok := node.(*ast.CallExpr); ok {
		if selector, ok := c.Fun.(*ast.SelectorExpr); ok {
			if ident, ok := selector.X.(*ast.Ident); ok {
				owner = ident.Name
			}
			return owner, selector.Sel.Name, c.Args
		}
	}
	return "", "", nil
}

// faults returns the core's errors, whose English is in the Go source.
func faults(t *testing.T) map[string]message {
	t.Helper()
	found := map[string]message{}
	eachGoNode(t, []string{"sim", "cmd"}, func(file string, node ast.Node) {
		owner, name, args := call(node)
		if owner != "fault" || name != "New" {
			return
		}
		id, plainID := literal(args[0])
		template, plainTemplate := literal(args[1])
		switch {
		case !plainID || !plainTemplate:
			t.Errorf("%s: a fault's id and template must be string literals", file)
		case found[id] != nil && found[id]["other"] != template:
			t.Errorf("%s: %s has two templates", file, id)
		default:
			found[id] = message{"other": template}
		}
	})
	if len(found) == 0 {
		t.Fatal("found no faults")
	}
	return found
}

// eachLanguage gives a subtest the English of all that its language must say.
func eachLanguage(t *testing.T, check func(t *testing.T, l *Locale, english map[string]message)) {
	t.Helper()
	withFaults := faults(t)
	maps.Copy(withFaults, English().messages())
	for _, l := range All() {
		english := withFaults
		if l == English() {
			english = l.messages()
		}
		t.Run(l.Code, func(t *testing.T) { check(t, l, english) })
	}
}

func TestNoTextIsMissingOrExtra(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Locale, english map[string]message) {
		for _, id := range sortedKeys(english) {
			if !l.Has(id) {
				t.Errorf("%s is missing", id)
			}
		}
		seen := map[string]string{}
		for _, file := range must(fs.Glob(assets.Files, path.Join("lang", l.Code, "*.json"))) {
			var texts map[string]message
			if err := json.Unmarshal(must(assets.Files.ReadFile(file)), &texts); err != nil {
				t.Fatal(file, err)
			}
			for _, id := range sortedKeys(texts) {
				switch {
				case english[id] == nil:
					t.Errorf("%s: %s has no English", file, id)
				case seen[id] != "":
					t.Errorf("%s: %s is also in %s", file, id, seen[id])
				case texts[id]["other"] == "":
					t.Errorf("%s: %s is empty, or lacks the form \"other\"", file, id)
				}
				seen[id] = file
			}
		}
	})
}

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

// countsByForm returns the counts up to a thousand that take each plural form.
func countsByForm(l *Locale) map[string][]int {
	counts := map[string][]int{}
	for count := range 1001 {
		counts[l.form(count)] = append(counts[l.form(count)], count)
	}
	return counts
}

func TestPlaceholdersAreThoseOfEnglish(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Locale, english map[string]message) {
		counts := countsByForm(l)
		for _, id := range sortedKeys(english) {
			for form, text := range l.messages()[id] {
				want := placeholders(english[id]["other"])
				if len(counts[form]) == 1 && slices.Contains(want, "{count}") {
					text += "{count}" // a form that stands for one number may spell it out
				}
				if got := placeholders(text); !slices.Equal(got, want) {
					t.Errorf("%s (%s) has %v, want %v", id, form, got, want)
				}
			}
		}
	})
}

// countedIDs returns the ids that English writes as plural forms.
func countedIDs(t *testing.T) map[string]bool {
	t.Helper()
	counted := map[string]bool{}
	for _, file := range must(fs.Glob(assets.Files, "lang/en/*.json")) {
		var texts map[string]any
		if err := json.Unmarshal(must(assets.Files.ReadFile(file)), &texts); err != nil {
			t.Fatal(file, err)
		}
		for id, text := range texts {
			_, counted[id] = text.(map[string]any)
		}
	}
	return counted
}

func TestEveryPluralFormIsThere(t *testing.T) {
	counted, known := countedIDs(t), []string{"zero", "one", "two", "few", "many", "other"}
	eachLanguage(t, func(t *testing.T, l *Locale, english map[string]message) {
		counts := countsByForm(l)
		for _, id := range sortedKeys(l.messages()) {
			forms := l.messages()[id]
			for form := range forms {
				if !slices.Contains(known, form) || form != "other" && !counted[id] {
					t.Errorf("%s has the form %q, which no count picks", id, form)
				}
			}
			if !counted[id] {
				continue
			}
			for form, takers := range counts {
				// English leaves "one" out where the count is never 1.
				if forms[form] == "" && (english[id]["one"] != "" || !slices.Equal(takers, []int{1})) {
					t.Errorf("%s lacks the form %q, as for %d", id, form, takers[0])
				}
			}
		}
	})
}

// Ids also travel in variables and tables, so every literal that begins as some id does
// is taken for one. It may be a stem, as in "rate.zero-start." + arithmetic.
// The core is left out: it knows no locale, and its "view.panel" is a scenario's key.
func TestTheSourceUsesOnlyEnglishIDs(t *testing.T) {
	ids, areas := sortedKeys(English().messages()), map[string]bool{}
	for _, id := range ids {
		areas[id[:strings.Index(id, ".")+1]] = true
	}
	checked := map[string]int{}
	whole := func(file, id string) {
		if checked[path.Ext(file)]++; !English().Has(id) {
			t.Errorf("%s: English has no text %q", file, id)
		}
	}
	wholeOrStem := func(file, text string) {
		isFile := slices.Contains([]string{".go", ".js", ".json", ".html", ".css"}, path.Ext(text))
		if !idShape.MatchString(text) || !areas[text[:strings.Index(text, ".")+1]] || isFile {
			return
		}
		stem := text
		if !strings.HasSuffix(stem, ".") && !strings.HasSuffix(stem, "-") {
			stem += "."
		}
		if !slices.ContainsFunc(ids, func(id string) bool { return strings.HasPrefix(id, stem) }) {
			whole(file, text)
		}
	}
	eachGoNode(t, []string{"cmd"}, func(file string, node ast.Node) {
		if text, ok := literal(node); ok {
			wholeOrStem(file, text)
		} else if _, name, args := call(node); (name == "T" || name == "Fail") && len(args) > 0 {
			if id, ok := literal(args[0]); ok {
				whole(file, id)
			}
		}
	})
	eachSource(t, []string{"web/src"}, []string{".js", ".html"}, func(file, text string) {
		for _, match := range quoted.FindAllStringSubmatch(text, -1) {
			wholeOrStem(file, match[1])
		}
		for _, match := range asked.FindAllStringSubmatch(text, -1) {
			whole(file, match[1])
		}
	})
	if checked[".go"] == 0 || checked[".js"] == 0 || checked[".html"] == 0 {
		t.Errorf("ids found, by kind of file: %v", checked)
	}
}
