package document

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func file(t *testing.T, name, text string) string {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

var english = locale.English()

func TestTablesSayWhatWasChosen(t *testing.T) {
	t.Chdir(t.TempDir())
	name := file(t, "parts.csv", "l\xe3\xfeime;b;c;kind\n1,5;2;3;x\n4;NA;6;y\n7;8;9;y\n1;1;1;z\n")
	choice := dataset.Choice{Features: []string{"1", "b"}, Label: "kind", Positive: "x", Negative: "y"}
	d := must(Open(name, source.Table{Choice: choice, Encoding: "windows-1250"}, english))
	if len(d.Points) != 2 || !slices.Equal(d.Points[0].X, []float64{1.5, 2}) || d.Points[1].Label != -1 {
		t.Errorf("read %v", d.Points)
	}
	for _, part := range []string{"2 points", "lăţime, b", "● for x and ▲ for y", "Left out 1 row", "on line 3"} {
		if !strings.Contains(d.Report, part) {
			t.Errorf("%q lacks %q", d.Report, part)
		}
	}
}

func TestLinksOpenAsTextOrFile(t *testing.T) {
	t.Chdir(t.TempDir())
	link := must(must(preset.Load("xor", english)).Link("https://example.org/"))
	for _, name := range []string{link, file(t, "link.txt", link+"\n")} {
		if d := must(Open(name, source.Table{}, english)); len(d.Points) != 4 || d.Report != "" {
			t.Errorf("%s gives %+v", name, d)
		}
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Truncate(file(t, "huge.csv", ""), MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"gone.csv": "no such file", ".": "folder", "huge.csv": "larger than 64 MB",
		file(t, "wide.csv", strings.Repeat("1,", 1025)+"0\n"+strings.Repeat("2,", 1025)+"1\n"): "the limit is 1,024",
		file(t, "typo.csv", "a,b,c\n1,2,0\n3,4o,1\n5,6,1\n"):                                   "line 3",
	} {
		if _, err := Open(name, source.Table{}, english); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSavingReplacesOnlyItsOwnFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	xor, and := must(preset.Load("xor", english)), must(preset.Load("and", english))
	stranger := xor
	stranger.Preset = "../elsewhere"
	file(t, "xor.json", "mine")
	var v Saver
	var saved []string
	edited := xor
	edited.Preset = ""
	for _, s := range []scenario.Scenario{xor, edited, and, stranger} {
		v.Watch(s)
		saved = append(saved, must(v.Save(s)))
	}
	v.Opened(must(Open("and.json", source.Table{}, english)))
	saved = append(saved, must(v.Save(and)))
	for i, want := range []string{"xor-2.json", "xor-2.json", "and.json", "scenario.json", "and-2.json"} {
		if saved[i] != must(filepath.Abs(want)) || len(must(Open(want, source.Table{}, english)).Points) != 4 {
			t.Errorf("save %d went to %s, want %s", i+1, saved[i], want)
		}
	}
	if kept := string(must(os.ReadFile("xor.json"))); kept != "mine" || len(must(os.ReadDir("."))) != 5 {
		t.Errorf("xor.json holds %q, among %v", kept, must(os.ReadDir(".")))
	}

	must((&Saver{Target: "xor.json"}).Save(and))
	if d := must(Open("xor.json", source.Table{}, english)); d.Preset != "and" {
		t.Errorf("the target holds %s", d.Preset)
	}
	for target, want := range map[string]string{"gone/a.json": "no such file", ".": "folder"} {
		if _, err := (&Saver{Target: target}).Save(and); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", target, err)
		}
	}
}
