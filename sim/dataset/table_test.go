package dataset_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

var threeParts = []sim.Example{{X: []float64{1.5, 40}, Label: 1}, {X: []float64{-2, 0.25}, Label: -1}, {X: []float64{3, 7}, Label: 1}}

// A spelling is a way to write threeParts, with the names that it gives.
type spelling struct{ text, names string }

var spellings = map[string]spelling{
	"plain":              {"a,b,y\n1.5,40,1\n-2,0.25,-1\n3,7,1\n", "a b"},
	"no header":          {"1.5,40,1\n-2,.25,0\n3,7,1", "x1 x2"},
	"decimal commas":     {"\ufeffLățime;Masă;Bun\r\n1,5;40;da\r\n-2;0,25;nu\r\n3;7;DA\r\n", "Lățime Masă"},
	"quoted commas":      {"a,b,y\n\"1,5\",40,vero\n-2,\"0,25\",falso\n3,7,vero\n", "a b"},
	"spaces and commas":  {"1,5 40 adevărat\n-2 0,25 fals\n3 7 adevărat\n", "x1 x2"},
	"aligned":            {"  a     b  y \n  1.5  40  1 \n -2  0.25  0\n  3     7  1\n", "a b"},
	"comma and space":    {"a, b, y\n1.5, 40, class 2\n-2, 0.25, class 1\n3, 7, Class  2\n", "a b"},
	"tabs, label first":  {"y\ta\tb\n+1\t1.5\t40\n−1\t−2\t2.5e−1\n1.0\t3\t7\n", "a b"},
	"old Mac":            {"a,b,y\r1.5,40,1\r-2,0.25,-1\r3,7,1\r", "a b"},
	"UTF-16":             {utf16("a\tb\ty\r\n1.5\t40\tTRUE\r\n-2\t0.25\tFALSE\r\n3\t7\tTRUE\r\n"), "a b"},
	"NumPy":              {"# a b y\n1.5e+00 4.0e+01 1.0e+00\n-2.0e+00 2.5e-01 -1.0e+00\n3.0e+00 7.0e+00 1.0e+00\n", "a b"},
	"write.csv":          {"\"\",\"a\",\"b\",\"y\"\n\"1\",1.5,40,1\n\"2\",-2,0.25,0\n\"3\",3,7,1\n", "a b"},
	"write.table":        {"\"a\" \"b\" \"y\"\n\"1\" 1.5 40 \"yes\"\n\"2\" -2 0.25 \"no\"\n\"3\" 3 7 \"yes\"\n", "a b"},
	"pandas, numbered":   {",0,1,2\n0,1.5,40,1\n1,-2,0.25,0\n2,3,7,1\n", "0 1"},
	"pandas, no index":   {"0,1,2\n1.5,40,1\n-2,0.25,0\n3,7,1\n", "0 1"},
	"title":              {"Parts,,\nRows,3,\n,,\na,b,y\n1.5,40,1\n\n-2,0.25,0\n  \n3,7,1\n,,\n", "a b"},
	"title with a quote": {"\"Parts\" of 2024, \"raw\na,b,y\n1.5,40,1\n-2,0.25,0\n3,7,1\n", "a b"},
	"title, no header":   {"Some parts\n1.5 40 1\n-2 0.25 0\n3 7 1\n", "x1 x2"},
	"comments":           {"# one, two, 3\n#four\na,b,y\n1.5,40,1\n# 9,9,1\n-2,0.25,0\n3,7,1\n", "a b"},
	"group names":        {"size,,result\na,b,y\n1.5,40,1\n-2,0.25,0\n3,7,1\n", "a b"},
	"empty columns":      {",a,b,y,\n,1.5,40,1,\n,-2,0.25,0,\n,3,7,1\n", "a b"},
	"notes":              {"a,b,y,note\n1.5,40,1,\"two\nlines\"\n-2,0.25,0,a 5\" nail\n3,7,1,1 or 2 or 3\n", "a b"},
	"numbered parts":     {"part,a,b,y\n#1,1.5,40,1\n#2,-2,0.25,0\n#3,3,7,1\n", "a b"},
	"fenced":             {"```csv\nsep=;\na;b;y\n1.5;40;1\n-2;0.25;0\n3;7;1\n```\n", "a b"},
	"index in floats":    {",a,b,y\n7.0,1.5,40,1\n2.0,-2,0.25,0\n4.0,3,7,1\n", "a b"},
	"index last":         {"y,a,b,\n1,1.5,40,1\n0,-2,0.25,2\n1,3,7,3\n", "a b"},
	"unnamed feature":    {",b,y\n1.5,40,1\n-2,0.25,0\n3,7,1\n", "x1 b"},
	"trailing minus":     {"a,b,y\n1.5,40,1\n-2,0.25,1-\n3,7,1\n", "a b"},
	"label as its name":  {"a,b,kept\n1.5,40,kept\n-2,0.25,dropped\n3,7,kept\n", "a b"},
	"tabs and spaces":    {"a b y\n1.5\t40 yes\n-2\t0.25 no\n3\t7 yes\n", "a b"},
	"aligned by tabs":    {"1.5\t40\t1\n-2\t\t0.25\t0\n3\t7\t1\n", "x1 x2"},
	"tabs, with gaps":    {"a\tnote\tb\ty\n1.5\t\t40\tclass 2\n-2\t\t0.25\tclass 1\n3\tgate 4\t7\tclass 2\n", "a b"},
	"years as names":     {"2019,2020,Class\n1.5,40,yes\n-2,0.25,no\n3,7,yes\n", "2019 2020"},
	"Markdown":           {"| a | b | y |\n| --: | --- | --- |\n| 1.5 | 40 | 1 |\n| -2 | 0.25 | 0 |\n| 3 | 7 | 1 |\n", "a b"},
	"guarded names":      {"'=a,'-b,y\n1.5,40,1\n-2,0.25,0\n3,7,1\n", "=a -b"},
}

func allSpellings() map[string]spelling {
	all := maps.Clone(spellings)
	maps.Copy(all, formats)
	return all
}

func utf16(ascii string) string {
	return "\xff\xfe" + strings.Join(strings.Split(ascii, ""), "\x00") + "\x00"
}

func take(text string, o dataset.Options, c dataset.Choice) (*dataset.Selection, error) {
	table, err := dataset.Read([]byte(text), o)
	if err != nil {
		return nil, err
	}
	return table.Select(c, o.Proceed)
}

func mustTake(t *testing.T, text string, o dataset.Options, c dataset.Choice) *dataset.Selection {
	t.Helper()
	s, err := take(text, o, c)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

func TestEverySpellingGivesTheSameExamples(t *testing.T) {
	for name, spelling := range allSpellings() {
		t.Run(name, func(t *testing.T) {
			s := mustTake(t, spelling.text, dataset.Options{}, dataset.Choice{})
			if diff := cmp.Diff(threeParts, s.Examples); diff != "" {
				t.Error(diff)
			}
			if names := strings.Join(s.Names, " "); names != spelling.names {
				t.Errorf("names are %q, want %q", names, spelling.names)
			}
		})
	}
}

func TestCodePages(t *testing.T) {
	for encoding, name := range map[string]string{"CP1252": "ãº", "latin-1": "ãº", "windows-1250": "ăş", "MacRoman": "„∫"} {
		s := mustTake(t, "\xe3\xba;y\n1;a\n2;b\n", dataset.Options{Encoding: encoding}, dataset.Choice{})
		if s.Names[0] != name {
			t.Errorf("%s gives %q, want %q", encoding, s.Names[0], name)
		}
	}
}

func TestFirstValue(t *testing.T) {
	for _, c := range []struct {
		text string
		mark byte
		want float64
	}{
		{"1.234,a\n5,b", 0, 1.234},
		{"1,234;a\n5;b", 0, 1.234},
		{"1,234\ta\n0,5\tb", 0, 1.234},
		{"1.234;a\n0.5;b", 0, 1.234},
		{"\"1,234.5\",a\n5,b", 0, 1234.5},
		{"1.234,5;a\n5;b", 0, 1234.5},
		{"1\u00a0234,5;a\n5;b", 0, 1234.5},
		{"1.234.567;a\n5;b", 0, 1234567},
		{"1,234\ta\n5\tb", '.', 1234},
		{"1,234\ta\n5\tb", ',', 1.234},
		{"1.234;a\n5;b", ',', 1234},
		{"-0,a\n5,b", 0, 0},
		{"0,1,a\n1,0,b\n1,1,c", 0, 0},
	} {
		s := mustTake(t, c.text, dataset.Options{DecimalMark: c.mark}, dataset.Choice{Positive: "a"})
		if got := s.Examples[0].X[0]; math.Float64bits(got) != math.Float64bits(c.want) {
			t.Errorf("%q gives %v, want %v", c.text, got, c.want)
		}
	}
}

const birds = "kind,wing,mass,ring\nowl,1,10,a\ngull,2,NA,b\nwren,3,30,c\nOwl ,4,40,d\n?,5,50,e\ngull,6,60,f\n"

func TestChoices(t *testing.T) {
	for _, c := range []struct {
		text   string
		choice dataset.Choice
		want   string
	}{
		{birds, dataset.Choice{Positive: "OWL"}, "[wing mass] owl/ [{[1 10] 1} {[3 30] -1} {[4 40] 1} {[6 60] -1}] skipped 2 from 3, left 0"},
		{birds, dataset.Choice{Features: []string{"WING"}, Label: "1", Positive: "gull", Negative: "wren"},
			"[wing] gull/wren [{[2] 1} {[3] -1} {[6] 1}] skipped 1 from 6, left 2"},
		{"1,9\n2,10\n", dataset.Choice{}, "[x1] 10/9 [{[1] -1} {[2] 1}] skipped 0 from 0, left 0"},
		{"1,Pear\n2,apple\n", dataset.Choice{}, "[x1] Pear/apple [{[1] 1} {[2] -1}] skipped 0 from 0, left 0"},
		{"1,Pear\n2,apple\n", dataset.Choice{Negative: "pear"}, "[x1] apple/Pear [{[1] -1} {[2] 1}] skipped 0 from 0, left 0"},
		{"NA,b\n1,a\n2,b\n", dataset.Choice{}, "[x1] b/a [{[1] -1} {[2] 1}] skipped 1 from 1, left 0"},
		{"x,y (1 = cat; -1 = dog)\n1,-1\n2,-1\n", dataset.Choice{}, "[x] cat/dog [{[1] -1} {[2] -1}] skipped 0 from 0, left 0"},
	} {
		s := mustTake(t, c.text, dataset.Options{}, c.choice)
		got := fmt.Sprintf("%v %s/%s %v skipped %d from %d, left %d", s.Names, s.Positive, s.Negative, s.Examples, s.Skipped, s.FirstSkipped, s.LeftOut)
		if got != c.want {
			t.Errorf("%+v:\n got %s\nwant %s", c.choice, got, c.want)
		}
		if again := mustTake(t, c.text, dataset.Options{}, s.Chosen); !cmp.Equal(again.Examples, s.Examples) {
			t.Errorf("%+v does not repeat the choice %+v", s.Chosen, c.choice)
		}
	}
}

type refusal struct {
	text    string
	options dataset.Options
	choice  dataset.Choice
	want    string
}

var refusals = []refusal{
	{text: " \n", want: "the table is empty"},
	{text: "a,b,y\n", want: "no rows of numbers"},
	{text: "PK\x03\x04…", want: "workbook"},
	{text: "a\x00,\x00", want: "line 1 holds a NUL"},
	{text: "a;y\r\n1;no\r\n2;s\xec\r\n", want: "line 3 is not UTF-8"},
	{text: "\ufeffa;y\n2;s\xec\n", want: "line 2 is not UTF-8"},
	{text: birds, options: dataset.Options{Encoding: "ebcdic"}, want: "not one of the encodings"},
	{text: "a,b,y\n1,2,1\n\n3,4o,0\n5,6,1\n", want: "line 4, column 2 “b”: “4o” is not"},
	{text: "1o,2,1\n3,4,0\n5,6,1\n", want: "line 1, column 1: “1o”"},
	{text: "a,b,y\nx,z,1\n3,4,0\n5,6,1\n", want: "line 2, column 1"},
	{text: "a,y\n#12,1\n3,0\n5,1\n", want: "line 2, column 1"},
	{text: "a,y\ninf,1\n3,0\n5,1\n", want: "“inf” is not a finite"},
	{text: "a,y\n1e999,1\n3,0\n5,1\n", want: "“1e999” is not a finite"},
	{text: "a,b,y\n1,2,1\n3,0\n5,6,1\n", want: "line 3: the number of cells is 2, and should be 3"},
	{text: "1,1\n3,4,0\n5,6,1\n", want: "line 1: the number of cells is 2"},
	{text: "a,b,y\n1,5,2,5,1\n3,5,4,5,0\n", want: "line 2: the number of cells is 5, and should be 3"},
	{text: "a,y\n1,\"yes\n2,no\n3,no\n", want: "line 2: a quote is not closed"},
	{text: "a\ty\n1,234\t1\n987\t0\n", want: "line 2, column 1 “a”: “1,234” may have"},
	{text: "a;b;y\n3.750;1,5;1\n900;2;0\n", want: "“3.750” may have"},
	{text: "1,2,a\n3,4,b\n5,6,c\n", want: "“a” (1), “b” (1), “c” (1). Choose"},
	{text: "1,2,a\n3,4,b\n5,6,c\n", choice: dataset.Choice{Positive: "d"}, want: "column 3 has no value “d”; it has: “a” (1)"},
	{text: "a,y\n1,\n2,\n3,\n", want: "column 2 “y” holds no labels"},
	{text: "1o,yes\n2,no\n3,yes\n", want: "line 1, column 1: “1o”"},
	{text: "1,yes\n2,no\n3,yse\n4,no\n5,yes\n", want: "line 3, column 2: “yse” stands alone"},
	{text: "1\n2\n", want: "needs a column of labels"},
	{text: "a,1\nb,0\n", want: "no column of numbers beside the label"},
	{text: "1,NA,1\nNA,2,0\n", want: "every row has a missing value"},
	{text: birds, choice: dataset.Choice{Label: "kind"}, want: "“owl” (2), “gull” (2), “wren” (1)"},
	{text: birds, choice: dataset.Choice{Label: "9"}, want: "no column “9”; the columns are: 1 “kind”, 2 “wing”"},
	{text: birds, choice: dataset.Choice{Label: "1", Positive: "emu"}, want: "has no value “emu”"},
	{text: birds, choice: dataset.Choice{Positive: "owl", Negative: "OWL"}, want: "cannot be both"},
	{text: birds, choice: dataset.Choice{Label: "2", Features: []string{"wing"}}, want: "both the label and a feature"},
	{text: birds, choice: dataset.Choice{Features: []string{"wing", "2"}}, want: "chosen twice"},
	{text: "a,a,y\n1,2,1\n3,4,0\n", choice: dataset.Choice{Features: []string{"a"}}, want: "columns 1 and 2 are both called"},
	{text: birds, options: dataset.Options{MaxRows: 5}, want: "more than 5 rows"},
	{text: birds, options: dataset.Options{MaxBytes: 5}, want: "larger than"},
	{text: strings.Repeat("1,", dataset.MaxColumns) + "1", want: "more than 2000 columns"},
	{text: strings.Repeat("1", 2<<20), want: "line 1: the row is longer"},
}

func TestRefusalsNameTheCauseAndThePlace(t *testing.T) {
	for _, c := range slices.Concat(refusals, formatRefusals) {
		if _, err := take(c.text, c.options, c.choice); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestPointsForAModel(t *testing.T) {
	for text, want := range map[string]string{
		"mass,x,wing\n10,a,1\nNA,b,2\n": "[[1 10] []]",
		"1,10\n2,20\n":                  "[[1 10] [2 20]]",
		"1,10,0\n2,20,1\n":              "[[1 10] [2 20]]",
		"1,10,5\n2,20,6\n3,30,7\n":      "the number of numeric columns is 3",
		"wing,size\n1,10\n":             "there is no column “mass”",
	} {
		table, err := dataset.Read([]byte(text), dataset.Options{})
		if err != nil {
			t.Fatal(err)
		}
		columns, err := table.Match([]string{"wing", "mass"})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(table.Points(columns, nil))
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func manyRows(n int) string {
	var text strings.Builder
	text.WriteString("a,b,y\n")
	for i := range n {
		fmt.Fprintf(&text, "%d.5,%d,%d\n", i, i%977, i%2)
	}
	return text.String()
}

func TestProceedIsCalledOftenAndCanStopAnyPass(t *testing.T) {
	text, calls, last := manyRows(5000), 0, 0
	table, err := dataset.Read([]byte(text), dataset.Options{Proceed: func(done, total int) bool {
		calls++
		if done < last || done > total {
			t.Errorf("progress went from %d to %d of %d", last, done, total)
		}
		last = done
		return true
	}})
	if err != nil || table.Len() != 5000 || calls < 2*len(text)/4096 || last < 900 {
		t.Fatalf("error %v after %d calls, at %d", err, calls, last)
	}
	if head := fmt.Sprint(table.Head(2)); head != "[[0.5 0 0] [1.5 1 1]]" {
		t.Errorf("the head is %s", head)
	}
	for stopAt := 1; stopAt < calls+20; stopAt += 7 {
		left := stopAt
		_, err := take(text, dataset.Options{Proceed: func(_, _ int) bool {
			left--
			return left != 0
		}}, dataset.Choice{})
		if !errors.Is(err, dataset.ErrStopped) || left != 0 {
			t.Fatalf("stopped at call %d: error %v, %d more calls", stopAt, err, -left)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, spelling := range allSpellings() {
		f.Add(spelling.text)
	}
	for _, refusal := range slices.Concat(refusals, formatRefusals) {
		f.Add(refusal.text[:min(len(refusal.text), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		table, err := dataset.Read([]byte(text), dataset.Options{})
		var s *dataset.Selection
		if err == nil {
			s, err = table.Select(dataset.Choice{}, nil)
		}
		if err != nil {
			if _, ok := err.(interface{ Message() (string, []any) }); !ok {
				t.Fatalf("%v cannot be translated", err)
			}
			return
		}
		if rows := len(s.Examples) + s.Skipped + s.LeftOut; rows != table.Len() {
			t.Errorf("%d of %d rows are accounted for", rows, table.Len())
		}
		if _, err := sim.NewSpace(s.Examples, len(s.Names), sim.FeatureMap{}, sim.Float64); err != nil {
			t.Error(err)
		}
	})
}

// Time and memory should grow tenfold from each size to the next.
func BenchmarkRead(b *testing.B) {
	for _, rows := range []int{20_000, 200_000, 2_000_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			text := manyRows(rows)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := take(text, dataset.Options{}, dataset.Choice{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func ExampleRead() {
	table, _ := dataset.Read([]byte("width;weight;accepted\n19,5;52;yes\n24;61;no\n"), dataset.Options{})
	s, _ := table.Select(dataset.Choice{}, nil)
	fmt.Println(s.Names, s.Positive, s.Examples)
	// Output: [width weight] yes [{[19.5 52] 1} {[24 61] -1}]
}
