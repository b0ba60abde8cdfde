package explain

import (
	"strconv"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/patterns"
)

// This file words what a window sees.

// The conditions on the window, for the table of sentences.

func windowed(f *Facts) bool     { return f.Setup.Window > 0 }
func samePatterns(f *Facts) bool { return f.samePatterns }

// seesAll means that the window covers the whole picture.
func seesAll(f *Facts) bool { return f.Setup.Window >= max(1, f.Setup.Grid.Width, f.Setup.Grid.Height) }

// WindowSize writes the size of the scenario's window, cut to its grid, as in "3 × 3".
func (n Notation) WindowSize() string {
	s := n.Setup
	return strconv.Itoa(min(s.Window, s.Grid.Width)) + "\u00a0×\u00a0" + strconv.Itoa(min(s.Window, s.Grid.Height))
}

// WindowPlace says where the window is.
func (n Notation) WindowPlace(p patterns.Place) string {
	return n.T("window.place", "column", p.Column+1, "row", p.Row+1)
}

// ComparePatterns compares the classes at a place of the window. While the verdict is hidden, it says nothing of the other places.
func (n Notation) ComparePatterns(c *patterns.Census, p patterns.Place, verdictHidden bool) string {
	switch {
	case c.Pictures.Positive == 0 || c.Pictures.Negative == 0:
		return n.T("window.one-class")
	case p.Same && verdictHidden:
		return n.T("window.same")
	case c.Different == 0:
		return n.T("window.same-everywhere")
	case c.Whole():
		return n.T("window.whole")
	case p.Same:
		return join(n.T("window.same"), n.T("window.different-places", "different", c.Different, "places", len(c.Places)))
	case p.Only == patterns.Counts{}:
		return n.T("window.unequal")
	}
	return n.T("window.only", "positive", p.Only.Positive, "negative", p.Only.Negative)
}

// Sight says where a lab's window is, and how the classes compare there.
func Sight(l *lab.Lab) string {
	n, c := Of(l), patterns.Of(l)
	p := c.At(n.Setup.View.Place)
	return join(n.WindowPlace(p)+".", n.ComparePatterns(c, p, l.VerdictHidden()))
}
