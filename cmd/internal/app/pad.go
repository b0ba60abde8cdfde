package app

import (
	"math"
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/pad"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

// Pad is the pad to draw on, with the controls that stand by it.
type Pad struct {
	explain.Reading
	Heading   string          `json:"heading"`
	Width     int             `json:"width"`
	Height    int             `json:"height"`
	Shades    string          `json:"shades"` // Each cell's ink is one digit in base 17, which is shorter than a list.
	Freehand  bool            `json:"freehand"`
	Lines     [][]shape.Point `json:"lines"`
	Empty     bool            `json:"empty"`
	Resizable bool            `json:"resizable"` // There are no pictures yet, so any other grid would do.
	Add       [2]PadButton    `json:"add"`       // These are for the positive class and the negative one.
	Save      *PadButton      `json:"save"`      // It is nil unless a picture is being edited.
	Chosen    *ChosenPicture  `json:"chosen"`    // It is nil unless one is chosen.
	Digits    *[2]Menu        `json:"digits"`    // It is nil unless the pictures are the built-in digits.
}

// PadButton is a button's text, and whether pressing it would be of use.
type PadButton struct {
	Text    string `json:"text"`
	Enabled bool   `json:"enabled"`
}

// ChosenPicture is the picture that the buttons to edit, relabel and remove act on.
type ChosenPicture struct {
	Index   int    `json:"index"`
	Name    string `json:"name"`
	Relabel string `json:"relabel"`
}

// padOf returns nil unless the inputs are a grid.
func padOf(l *lab.Lab) *Pad {
	n, d := explain.Of(l), l.Drawing()
	if d.Grid == (sim.Grid{}) {
		return nil
	}
	p := &Pad{Reading: explain.ReadDrawing(l), Heading: n.T("pad.heading"), Width: d.Width, Height: d.Height,
		Shades: shadesOf(d.Paper, d.X), Freehand: d.Freehand(), Lines: d.Lines, Empty: d.IsEmpty(), Resizable: len(n.Setup.Points) == 0, Digits: digitMenus(n)}
	for k, label := range []int{1, -1} {
		// A double click must not add the drawing twice.
		p.Add[k] = PadButton{n.T("pad.add", "class", n.Marked(label)), !p.Empty && l.PictureLikeDrawing(label) < 0}
	}
	if i := l.EditedPicture(); i >= 0 {
		p.Heading = n.T("pad.editing", "picture", i+1)
		p.Save = &PadButton{n.T("pad.save", "picture", i+1), !slices.Equal(d.X, n.Setup.Points[i].X)}
	}
	if i := l.Chosen(); i >= 0 {
		label := n.Setup.Points[i].Label
		p.Chosen = &ChosenPicture{i, n.T("pad.chosen", "picture", i+1, "class", n.Marked(label)), n.T("pad.relabel", "class", n.Marked(-label))}
	}
	return p
}

func shadesOf(paper pad.Paper, x []float64) string {
	var digits []byte
	for _, value := range x {
		digits = strconv.AppendInt(digits, int64(math.Round(16*paper.Shade(value))), 17)
	}
	return string(digits)
}

// digitMenus returns a menu for each class. A choice's value is that of the command "digits",
// and choosing the other class's digit swaps the two.
func digitMenus(n explain.Notation) *[2]Menu {
	now := n.Setup.Digits
	if now == (dataset.Digits{}) {
		return nil
	}
	menus := &[2]Menu{{Value: now.String()}, {Value: now.String()}}
	offer := func(menu int, text string, positive, negative int) {
		digits := dataset.Digits{Positive: positive, Negative: negative}
		menus[menu].Choices = append(menus[menu].Choices, explain.Choice{Value: digits.String(), Text: text})
	}
	for digit := range 10 {
		positive, negative := now.Positive, now.Negative
		if digit == now.Negative {
			negative = now.Positive
		}
		if digit == now.Positive {
			positive = now.Negative
		}
		offer(0, strconv.Itoa(digit), digit, negative)
		if positive != dataset.Rest {
			offer(1, strconv.Itoa(digit), positive, digit)
		}
	}
	offer(1, n.T("preset.digits.negative"), now.Positive, dataset.Rest)
	return menus
}
