package app

import (
	"fmt"
	"testing"
)

// The page chooses its columns by itself, so it could go wrong where the reader does not.
func TestAwkwardTablesLoadWithNoChoice(t *testing.T) {
	const two = "[{[210 130] 1} {[0 175] -1}]"
	for text, want := range map[string]string{
		"210 130\t1\n0 175\t-1\n":                          "[x1 x2] " + two,
		"+1 1:210 2:130\n-1 2:175\n":                       "[x1 x2] " + two,
		"[[210. 130.   1.]\n [  0. 175.   0.]]\n":          "[x1 x2] " + two,
		"[[210, 130, 1], [0, 175, 0]]":                     "[x1 x2] " + two,
		"2,2,bad,good\n210,130,1\n0,175,0\n":               "[x1 x2] " + two,
		"Id,a,b,y\n1,210,130,yes\n2,0,175,no\n":            "[a b] " + two,
		"a,b,y\n210,130,yes\n0,175,no\n\nSource: a survey": "[a b] " + two,
		"a,b,y\n210,130,yes\n#N/A,1,no\n0,175,no\n5,5,N/A": "[a b] " + two,
		"Town,2021,2022,Port\nA,210,130,yes\nB,0,175,no\n": "[2021 2022] " + two,
		"a,y\n1/2,th\u00e9\n1,eau\n2,the\u0301\n":          "[a] [{[0.5] 1} {[1] -1} {[2] 1}]",

		"@relation r\n@attribute a real\n@attribute b real\n@attribute y {no,yes}\n@data\n210,130,yes\n0,175,no\n%\n": "[a b] " + two,
		`{"version": 1, "points": [{"x": [210, 130], "label": 1.0}, {"x": [0, 175], "label": -1.0}]}`:                 "[ ] " + two,
	} {
		d := newDesk(t, "xor")
		if d.receive("", text) != nil { // A scenario opens with no preview.
			d.do("import-confirm", "", nil)
		}
		if s := d.lab.Setup(); fmt.Sprint(s.Names.Inputs, s.Points) != want {
			t.Errorf("%q: got %v %v, want %s", text, s.Names.Inputs, s.Points, want)
		}
	}
}

func TestATableOfOneClassSaysSoAndCanBeLoaded(t *testing.T) {
	d := newDesk(t, "xor")
	d.holds(d.receive("", "5,6,1\n7,9,1\n8,4,1\n").Problem, "labels in column 3 are “1”")
	d.choose("positive", "1")
	d.do("import-confirm", "", nil)
	d.holds(d.lab.Setup().Points, "[{X:[5 6] Label:1} {X:[7 9] Label:1} {X:[8 4] Label:1}]")
}
