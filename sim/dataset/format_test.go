package dataset_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/perceptron/sim/dataset"
)

const arffHead = "% Parts\n@RELATION parts\n@attribute 'the width' real\n@attribute b numeric % in g\n@attribute y {no, yes}\n@data\n"

// formats are spellings of threeParts that are more than a header and delimited rows.
var formats = map[string]spelling{
	"ARFF":               {arffHead + "1.5,40,yes\n% a remark\n-2, 0.25, 'no'\n3,7,yes\n%\n%", "the width b"},
	"sparse ARFF":        {arffHead + "{0 1.5, 1 40, 2 yes}\n{0 -2, 1 0.25}\n{0 3, 1 7, 2 yes}\n", "the width b"},
	"LIBSVM":             {"+1 1:1.5 2:40\r\n-1 1:-2 2:0.25 # a remark\r\n+1 2:7 1:3\r\n", "x1 x2"},
	"LIBSVM from 0":      {"# Parts\n1 qid:1 0:1.5 1:40\n0 qid:1 0:-2 1:.25\n1 qid:2 0:3 1:7\n", "x0 x1"},
	"printed by NumPy":   {"[[ 1.5  40.    1.  ]\n [-2.    0.25  0.  ]\n [ 3.    7.    1.  ]]\n", "x1 x2"},
	"shown in a console": {"Out[3]:\narray([[1.5, 40., 1.],\n  [-2., 0.25,\n 0.], [3., 7., 1.]], dtype=float32)", "x1 x2"},
	"a Python list":      {"data = [['a', 'b', 'y'], [1.5, 40, True], [-2, 0.25, False], [3, 7, True],]", "a b"},
	"pairs":              {"[([1.5, 40], 1), ([np.float64(-2), 0.25], -1), ([3, 7], 1)]", "x1 x2"},
	"printed in a loop":  {"[1.5 40] 1\n[-2 0.25] 0\n[3 7] 1\n", "x1 x2"},
	"scikit-learn":       {"3,2,bad,good\n1.5,40,1\n-2,0.25,0\n3,7,1\n", "x1 x2"},
	"Kaggle":             {"PassengerId,a,b,y\n892,1.5,40,1\n893,-2,0.25,0\n894,3,7,1\n", "a b"},
	"rownames":           {"rownames,a,b,y\n1,1.5,40,1\n2,-2,0.25,0\n3,3,7,1\n", "a b"},
	"a tab at the label": {"1.5 40\t1\n-2 0.25\t-1\n3 7\t1\n", "x1 x2"},
	"a note below":       {"a,b,y\n1.5,40,1\n-2,0.25,0\n3,7,1\n\nSource: a survey, in May\n", "a b"},
	"a row of totals":    {"Id,a,b,y\n1,1.5,40,1\n2,-2,0.25,0\n3,3,7,1\nTotal,2.5,47.25,2\n", "a b"},
	"fractions":          {"a,b,y\n3/2,40,1\n-2,1/4,0\n3,7,1\n", "a b"},
	"years and names":    {"Town,2021,2022,Port\nA,1.5,40,yes\nB,-2,0.25,no\nC,3,7,yes\n", "2021 2022"},
	"failed formulas":    {"a;b;y\n#DIV/0!;1;no\n1,5;40;yes\n9;-;no\n-2;0,25;no\n8;8;#N/A\n3;7;yes\n7;7;N/A\n6;6;-\n", "a b"},
	"accents both ways":  {"a,b,y\n1.5,40,th\u00e9\n-2,0.25,eau\n3,7,the\u0301\n", "a b"},
}

func TestWhatOnlyLooksAwkwardIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"210 130\t1\n140 175\t-1\n":         "[x1 x2] 1/-1 [{[210 130] 1} {[140 175] -1}]",
		"1 050\t1\n2 075\t-1\n":             "[x1] 1/-1 [{[1050] 1} {[2075] -1}]",
		"1 2:5\n-1 1:3\n-1\n":               "[x1 x2] 1/-1 [{[0 5] 1} {[3 0] -1} {[0 0] -1}]",
		"2,1,bad,good\n7,1\n8,0\n":          "[x1] good/bad [{[7] 1} {[8] -1}]",
		"hours,y\n1,a\n2,b\n3,b\n":          "[hours] b/a [{[1] -1} {[2] 1} {[3] 1}]",
		"firm,x,y\nEni,1,a\nTotal,2,b\n":    "[x] b/a [{[1] -1} {[2] 1}]",
		"id,y\n4,a\n9,b\n":                  "[id] b/a [{[4] -1} {[9] 1}]",
		"x,y\n1,+\n2,-\n3,N/A\n":            "[x] +/- [{[1] 1} {[2] -1}]",
		"x,day,y\n1,01/02,a\n2,01/03,b\n":   "[x] b/a [{[1] -1} {[2] 1}]",
		"x,term,y\n1,2023/24,a\n2,3/2024,b": "[x] b/a [{[1] -1} {[2] 1}]",
	} {
		s := mustTake(t, text, dataset.Options{}, dataset.Choice{})
		if got := fmt.Sprintf("%v %s/%s %v", s.Names, s.Positive, s.Negative, s.Examples); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAMissingLabelIsNotOneOfTheRest(t *testing.T) {
	s := mustTake(t, "x,y\n1,owl\n2,N/A\n3,gull\n4,#REF!\n5,wren\n6,-\n7,\n", dataset.Options{}, dataset.Choice{Positive: "owl"})
	if got := fmt.Sprint(s.Examples, s.Skipped); got != "[{[1] 1} {[3] -1} {[5] -1}] 4" {
		t.Error(got)
	}
}

var formatRefusals = []refusal{
	{text: arffHead + "1,2,yes\n3,no\n", want: "line 8: the number of cells is 2"},
	{text: arffHead + "{0 1, 7 2}\n", want: "line 7: “{0 1, 7 2}” cannot be read as ARFF"},
	{text: "1 1:2 2:3\n0 1:2 1:4\n", want: "line 2: “1:4” cannot be read as LIBSVM"},
	{text: "1 1:2\n0 99999999:1\n", want: "more than 2000 columns"},
	{text: "[[1 2 0]\n ...\n [3 4 1]]", want: "line 2: “...” stands for values that were left out"},
	{text: "[[1, 2, 0],\n [3, 4, 1],\n", want: "cut off after line 2"},
	{text: "X = [[1, 2], [3, 4]]\ny = [0, 1]\n", want: "line 2: “y = [0, 1]” does not fit the array"},
	{text: "5,6,1\n7,9,1\n8,6,1\n", choice: dataset.Choice{Label: "3"}, want: "all the labels in column 3 are “1”"},
}

func TestEachGuessIsReported(t *testing.T) {
	for text, want := range map[string]string{
		"a,y\n1.250,p\n2,q\n":                       "",
		"a\ty\n1.250\tp\n700\tq\n":                  "“1.250” is read as 1.25, with a decimal mark. With a thousands mark it would be 1250",
		"a;y\n12 500;p\n700;q\n":                    "“12 500” is read as one number, 12500",
		"a,y\n1/2,p\n2,q\n":                         "“1/2” is read as a fraction",
		"a,y\n1,p\n2,q\nTotal of all\n":             "from line 4 on, the text is taken for a note",
		"2021,2022,Port\n1,2,p\n3,4,q\n":            "the first row is read as the header, though “2021” is a number",
		"Id,a,y\n1,5,p\n2,3,q\n":                    "column 1 “Id” only numbers the rows",
		"Id,a,y\n1,5,p\n7,3,q\n":                    "column 1 “Id” is named like an index, but does not count up",
		strings.Repeat("ă", 301) + ",y\n1,p\n2,q\n": "the name of column 1 is shortened to 300",
	} {
		table, err := dataset.Read([]byte(text), dataset.Options{})
		if err != nil {
			t.Fatal(err)
		}
		s, err := table.Plan(dataset.Choice{})
		if err != nil {
			t.Fatal(err)
		}
		doubts := append(table.IndexDoubts(s), table.Doubts(s.Features, s.Label)...)
		if len(doubts) != min(1, len(want)) || !strings.Contains(fmt.Sprint(doubts), want) {
			t.Errorf("%.40q: got %v, want %q", text, doubts, want)
		}
	}
}
