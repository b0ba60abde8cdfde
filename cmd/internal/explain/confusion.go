package explain

import "example.com/perceptron/cmd/internal/lab"

// Confusion returns the confusion matrix of the test points, or nil if none are held out. It has a row
// for each target and a column for each output, and its first row and first column are headings.
func Confusion(l *lab.Lab) [][]string {
	n, test := Of(l), l.Split().Test
	if test.Len() == 0 {
		return nil
	}
	model, title := l.Model(), n.T("confusion.title")
	if result := l.Result(); result != nil {
		model = result
		title += " (" + n.T("accuracy."+n.Setup.Learner.String()) + ")"
	}
	type moment struct {
		lab.ModelKey
		steps int // An average changes at every step.
	}
	counts := lab.Recall(l, moment{l.ModelKey(), l.Progress().Steps}, func() (counts [2][2]int) {
		answers := model.Answers(test)
		for i := range test.Len() {
			counts[(1-test.Label(i))/2][(1-answers(i))/2]++
		}
		return counts
	})
	rows := [][]string{{title, n.T("confusion.output", "glyph", Glyph(1)), n.T("confusion.output", "glyph", Glyph(-1))}}
	for k, label := range []int{1, -1} {
		rows = append(rows, []string{n.T("confusion.target", "glyph", Glyph(label), "class", n.ShortClass(label)), n.Count(counts[k][0]), n.Count(counts[k][1])})
	}
	return rows
}
