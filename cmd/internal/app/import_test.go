package app

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/app/autosave"
	"example.com/perceptron/cmd/internal/app/exporter"
	"example.com/perceptron/cmd/internal/app/importer"
	"example.com/perceptron/cmd/internal/command/commandtest"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/view"
)

// A desk is an app with all that has left it.
type desk struct {
	*App
	t     *testing.T
	files []exporter.File
	works []autosave.Work
}

func newDesk(t *testing.T, name string) *desk {
	t.Helper()
	s, err := preset.Load(name, locale.English())
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{t: t}
	if d.App, err = New(s, lab.Options{}); err != nil {
		t.Fatal(err)
	}
	d.DeliverTo(func(f exporter.File) { d.files = append(d.files, f) }, func(w autosave.Work) { d.works = append(d.works, w) })
	return d
}

// finish lets frames pass until no import, export or jump is under way.
func (d *desk) finish() {
	for d.incoming != nil && d.incoming.Progress() != nil || d.exporter.Progress() != nil || d.lab.Busy() {
		d.Tick(0)
	}
}

func (d *desk) do(kind, name string, value any) {
	d.t.Helper()
	if err := send(d.App, commandtest.Message{Type: kind, Name: name, Value: value}); err != nil {
		d.t.Fatal(err)
	}
	d.finish()
}

func (d *desk) receive(name, text string) *importer.Preview {
	d.Receive(name, []byte(text))
	d.finish()
	return d.Contents().Files.Import
}

func (d *desk) choose(menu, value string) *importer.Preview {
	d.t.Helper()
	d.do("import-choose", menu, value)
	return d.Contents().Files.Import
}

func (d *desk) reopen(w autosave.Work) error {
	s, err := w.Open()
	if err != nil {
		return err
	}
	return d.OpenFirst(s)
}

func (d *desk) saved() string {
	var file strings.Builder
	if err := d.lab.Scenario().Write(&file); err != nil {
		d.t.Fatal(err)
	}
	return file.String()
}

func (d *desk) holds(got any, wanted ...string) {
	d.t.Helper()
	for _, want := range wanted {
		if text := fmt.Sprintf("%+v", got); !strings.Contains(text, want) {
			d.t.Errorf("%.900s\nlacks %q", text, want)
		}
	}
}

const birds = `kind,ring,beak,mass,sex
tit,a1,9.5,18,f
crow,a2,52,510,m
jay,a3,30,170,f
crow,a4,NA,480,f
tit,a5,10,19,m
`

func TestATableWaitsForConsentAndCanBeUndone(t *testing.T) {
	d := newDesk(t, "xor")
	d.do("step", "", nil)
	before := d.saved()
	d.holds(*d.receive("birds.csv", birds), "Inputs:[3 4] Label:5 Positive:m Negative:f", "[tit a1 9.5 18 f]", "Ready:true")
	d.holds(*d.choose("label", "1"), "Choose the positive class", "Ready:false")
	if send(d.App, commandtest.Message{Type: "import-confirm"}) == nil {
		t.Error("a table with no classes was loaded")
	}
	d.holds(d.choose("positive", "crow").Summary, "4 points: 1 of “crow” (positive) and 3 of “not crow”", "1 row with a missing value is skipped, on line 5", "own scale")
	d.holds(d.choose("negative", "tit").Summary, "3 points", "1 row of another class")
	d.holds(d.choose("positive", "tit").Form, "Positive:tit Negative:crow")
	d.holds(d.choose("x1", "4").Form, "Inputs:[4 3]")
	if d.saved() != before {
		t.Fatal("the preview changed the work")
	}
	d.do("import-confirm", "", nil)
	s := d.lab.Setup()
	d.holds([]any{s.Title, s.Names, s.Points[:2], s.Arithmetic, s.View.Stretch, d.Contents().Files.Import},
		"[birds.csv {Inputs:[mass beak] Positive:tit Negative:crow} [{X:[18 9.5] Label:1} {X:[510 52] Label:-1}] float64 true <nil>]")
	if d.do("undo", "", nil); d.saved() != before {
		t.Error("undo did not bring the work back")
	}
}

func TestEachProblemOfATableHasAWayOut(t *testing.T) {
	for _, c := range []struct{ text, problem, menu, value, loaded string }{
		{"citt\xe0;b;c\n1;2;s\xec\n3;4;no\n", "line 1 is not UTF-8", "encoding", "windows-1252", "[città b] Positive:sì"},
		{"a;b;c\n1.5;1;y\n2,5;2;n\n1,234;3;n\n", "thousands mark", "decimal", "comma", "X:[1.234 3]"},
		{"a,b,c,d\n1,2,3,y\n4,5x,6,n\n7,8,9,y\n", "line 3, column 2 “b”", "inputs", "1 3", "Inputs:[a c]"},
		{"1,2,a\n3,4,b\n5,6,c\n", "“a” (1), “b” (1), “c” (1)", "positive", "b", "Positive:b Negative:not b"},
		{"a,c\np,0\nq,0\nr,1\ns,1\n", "at least one column", "label", "1", ""},
		{"400,450,kind\n1,2,p\n3,4,q\n5,6,p\n7,8,q\n", "Choose the positive class", "header", "yes", "Inputs:[400 450]"},
	} {
		d := newDesk(t, "xor")
		v := d.receive("", c.text)
		d.holds(strings.ToLower(v.Problem), strings.ToLower(c.problem))
		if wanted := c.menu == "encoding" || c.menu == "decimal"; v.Advanced != wanted || v.Menus[c.menu] == nil {
			t.Errorf("%q: the menu %s is not on show", c.text, c.menu)
		}
		if v = d.choose(c.menu, c.value); c.loaded == "" {
			d.holds(v.Form, "Inputs:[2] Label:1")
			continue
		}
		d.do("import-confirm", "", nil)
		d.holds(d.lab.Setup(), c.loaded)
	}
}

func TestThePreviewSaysWhatWasGuessedAndHowToChoose(t *testing.T) {
	d := newDesk(t, "xor")
	d.holds(d.receive("", "Id,mass,ok\n1,7,y\n2,3,n\n3,9,y\n").Summary, "number line", "“Id” only numbers the rows", "tick it")
	if v := d.choose("inputs", "1 2"); len(v.Summary) != 1 {
		t.Errorf("with the index on an axis: %q", v.Summary)
	}
	d.choose("inputs", "all")
	d.do("import-confirm", "", nil)
	d.holds(d.lab.Setup(), "Inputs:[mass]", "{X:[7] Label:1}")

	d.do("language", "it", nil)
	v := d.receive("", "costo\tpezzi\tok\n2.500\t1\tsì\n800\t4\tno\n")
	d.holds(*v, "«2.500» è letto come 2,5", "sarebbe 2500", "Advanced:true")
	if v = d.choose("decimal", "comma"); strings.Contains(fmt.Sprint(v.Summary), "2.500") {
		t.Errorf("the doubt outlives the choice: %q", v.Summary)
	}
	d.do("import-confirm", "", nil)
	d.holds(d.lab.Setup(), "{X:[2500 1] Label:1}")
}

func TestWhatCannotBeOpenedHarmsNothing(t *testing.T) {
	d := newDesk(t, "belt")
	before := d.saved()
	link, _ := d.lab.Scenario().Link("https://example.org/")
	for text, want := range map[string]string{
		before[:300]:       "cut off",
		link[:len(link)-9]: "cut off",
		`{"version": 7}`:   "newer",
		"PK\x03\x04":       "workbook",
		strings.Repeat("1,2,a\n", lab.MaxPoints+1):                                            "more than 200,000 rows",
		strings.Repeat(" ", importer.MaxBytes+1):                                              "larger than 64 MB",
		`{"version":1,"points":[` + strings.Repeat(`{"x":[1,2],"label":1},`, 2*lab.MaxPoints): "at most 200,000 points",
	} {
		d.holds(d.receive("file", text).Problem, want)
		if d.do("import-cancel", "", nil); d.saved() != before || d.lab.CanUndo() {
			t.Errorf("%.40q changed the work", text)
		}
	}
}

func TestACancelledFileNeverOpens(t *testing.T) {
	d, other := newDesk(t, "xor"), newDesk(t, "belt")
	d.Receive("belt.json", []byte(other.saved()))
	d.Tick(0)
	d.do("import-cancel", "", nil)
	if d.Tick(0); d.lab.CanUndo() {
		t.Error("the file was opened")
	}
}

func TestAScenarioOpensAsFileLinkOrObject(t *testing.T) {
	original := newDesk(t, "fraud")
	original.do("epochs", "", 3)
	link, _ := original.lab.Scenario().Link("https://example.org/")
	var object any
	if err := json.Unmarshal([]byte(original.saved()), &object); err != nil {
		t.Fatal(err)
	}
	for _, value := range []any{original.saved(), link, object} {
		d := newDesk(t, "blank")
		if d.do("load", "", value); !reflect.DeepEqual(d.State(), original.State()) {
			t.Errorf("loading %.30v gave %+v", value, d.State())
		}
		if text, ok := value.(string); ok {
			if d = newDesk(t, "blank"); d.receive("", text) != nil || d.saved() != original.saved() {
				t.Errorf("receiving %.30q gave %s", text, d.saved())
			}
		}
	}
}

// The command line saves models of any number of inputs.
func TestAScenarioOfAnyWidthCanBeShown(t *testing.T) {
	for _, points := range []string{`{"x":[1],"label":1},{"x":[-2],"label":-1}`, `{"x":[1,2,3,4],"label":1},{"x":[4,3,2,1],"label":-1}`} {
		for _, panel := range append(view.Names(), "") {
			d := newDesk(t, "blank")
			d.do("load", "", `{"version":2,"view":{"proof":true,"panel":"`+panel+`"},"points":[`+points+`]}`)
			d.do("display", "", map[string]any{"points": true, "trace": true})
			for _, command := range []string{"step", "finish"} {
				d.do(command, "", nil)
				d.Picture(shape.Box(0, 0, 800, 600))
				d.Contents()
			}
			d.holds(d.State(), "Status:converged")
		}
	}
}
