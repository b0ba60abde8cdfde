package app

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// MaxFileBytes is the largest file that the lab reads.
const MaxFileBytes = 32 << 20

var errTooLarge = locale.Fail("import.too-large", "limit", MaxFileBytes>>20)

// incoming is a file on its way in. The user's work is not touched until it is opened.
type incoming struct {
	name    string // empty for pasted text
	data    []byte
	job     *job
	isTable bool
	reading
}

// reading is what has been made of a table under the user's choices.
type reading struct {
	form      importForm
	table     *dataset.Table
	head      [][]string
	selection *dataset.Selection
	positives int
	stretch   bool
	problem   error
}

// importForm holds the preview's menus. Columns go by their number, and an empty
// value is left to the reader.
type importForm struct {
	X1       string `json:"x1"`
	X2       string `json:"x2"`
	Label    string `json:"label"`
	Positive string `json:"positive"`
	Negative string `json:"negative"`
	Encoding string `json:"encoding"`
	Decimal  string `json:"decimal"`
}

// Admit reports whether a file of this size may be read. If not, the preview says why.
func (a *App) Admit(name string, size int) bool {
	if size > MaxFileBytes {
		a.dropImport()
		a.transfers.incoming = &incoming{name: name, reading: reading{problem: errTooLarge}}
	}
	return size <= MaxFileBytes
}

// Receive begins to read a file or, with no name, pasted text. A scenario or a
// link opens once it is read; a table waits in the preview for "import-confirm".
func (a *App) Receive(name string, data []byte) {
	if !a.Admit(name, len(data)) {
		return
	}
	a.dropImport()
	in := &incoming{name: name, data: data, isTable: !scenario.IsFile(data) && !isLink(data)}
	a.transfers.incoming = in
	if in.isTable {
		in.read(importForm{Encoding: dataset.Encodings()[0]}, nil)
		return
	}
	in.job = startJob(func(_ *job, proceed func() bool) func() {
		s, err := decodeScenario(data, proceed)
		return func() {
			if in.problem = err; err == nil {
				in.problem = a.openImport(s)
			}
		}
	})
}

func isLink(data []byte) bool { return scenario.IsLink(string(data[:min(len(data), 2048)])) }

func decodeScenario(data []byte, proceed func() bool) (scenario.Scenario, error) {
	if !scenario.IsFile(data) && isLink(data) {
		return scenario.DecodeLink(string(data))
	}
	// Counting is far quicker than decoding. It may fall short, but the lab counts again.
	points := 0
	for chunk := range slices.Chunk(data, 1<<16) {
		if points += bytes.Count(chunk, []byte(`"label":`)); points > lab.MaxPoints {
			return scenario.Scenario{}, locale.Fail("lab.too-many", "limit", lab.MaxPoints)
		} else if !proceed() {
			return scenario.Scenario{}, scenario.ErrStopped
		}
	}
	return scenario.Decode(data, proceed)
}

func (a *App) dropImport() {
	if in := a.transfers.incoming; in != nil {
		in.job.cancel()
	}
	a.transfers.incoming = nil
	a.changes++
}

func (a *App) openImport(s scenario.Scenario) error {
	if err := a.openForeign(s); err != nil {
		return err
	}
	a.dropImport()
	a.announced = a.milestone()
	a.say(&a.announcement, a.lab.Locale().T("import.loaded", "count", len(s.Points)))
	return nil
}

// read takes the points from the table, which it first finds in the data if it is nil.
func (in *incoming) read(form importForm, table *dataset.Table) {
	in.job.cancel()
	in.form, in.table, in.selection, in.problem = form, table, nil, nil
	r := in.reading
	in.job = startJob(func(j *job, proceed func() bool) func() {
		half := func(from float64) func(done, total int) bool {
			return func(done, total int) bool {
				j.share = from + float64(done)/float64(2*total)
				return proceed()
			}
		}
		if r.table == nil {
			r.problem = r.findTable(in.data, half(0))
		}
		if r.problem == nil {
			r.problem = r.takePoints(half(0.5))
		}
		return func() { in.reading = r }
	})
}

const previewRows = 5

func (r *reading) findTable(data []byte, proceed func(done, total int) bool) (err error) {
	r.table, err = dataset.Read(data, dataset.Options{
		Encoding: r.form.Encoding, DecimalMark: map[string]byte{"point": '.', "comma": ','}[r.form.Decimal],
		MaxRows: lab.MaxPoints, Proceed: proceed,
	})
	if faultID(err) == "fault.table-rows" {
		return locale.Fail("import.too-many", "limit", lab.MaxPoints)
	} else if err == nil {
		r.head = r.table.Head(previewRows)
	}
	return err
}

func faultID(err error) (id string) {
	if worded := (interface{ Message() (string, []any) })(nil); errors.As(err, &worded) {
		id, _ = worded.Message()
	}
	return id
}

func (r *reading) takePoints(proceed func(done, total int) bool) (err error) {
	f := &r.form
	if f.fillColumns(r.table); f.X1 == "" || f.X2 == "" {
		return locale.Fail("import.two-columns")
	}
	choice := dataset.Choice{Features: []string{f.X1, f.X2}, Label: f.Label, Positive: f.Positive, Negative: f.Negative}
	if plan, err := r.table.Plan(choice); err == nil {
		f.Positive, f.Negative = plan.Chosen.Positive, plan.Chosen.Negative
	}
	if r.selection, err = r.table.Select(choice, proceed); err != nil {
		return err
	}
	r.positives = 0
	for _, point := range r.selection.Examples {
		r.positives += max(0, point.Label)
	}
	// Beyond this ratio, one scale for both axes flattens the points into a streak.
	const unequal = 5
	region := lab.FitRegion(r.selection.Examples)
	width, height := region[1]-region[0], region[3]-region[2]
	r.stretch = max(width, height) > unequal*min(width, height)
	return nil
}

// fillColumns proposes a column for each menu that has none.
func (f *importForm) fillColumns(t *dataset.Table) {
	if f.Label == "" {
		f.Label = likelyLabel(t)
	}
	for _, axis := range []*string{&f.X1, &f.X2} {
		for _, c := range t.Columns {
			if number := strconv.Itoa(c.Number); *axis == "" && c.Numeric && !c.Index && !slices.Contains([]string{f.X1, f.X2, f.Label}, number) {
				*axis = number
			}
		}
	}
}

// likelyLabel is the reader's choice or, where it has none, the last column with
// a few words in it, or else the last of all.
func likelyLabel(t *dataset.Table) string {
	if plan, err := t.Plan(dataset.Choice{}); err == nil {
		return plan.Chosen.Label
	}
	for _, c := range slices.Backward(t.Columns) {
		if !c.Numeric && !c.Index && !c.More && len(c.Values) > 1 && len(c.Values) < t.Len() {
			return strconv.Itoa(c.Number)
		}
	}
	return strconv.Itoa(len(t.Columns))
}

// chooseImport sets one of the preview's menus. A column or a class that another
// menu held is taken from it.
func (a *App) chooseImport(c lab.Command) error {
	in := a.transfers.incoming
	if in == nil || !in.isTable {
		return locale.Fail("import.not-ready")
	}
	var value string
	if err := c.Decode(&value); err != nil {
		return err
	}
	f, table := in.form, in.table
	switch c.Name {
	case "x1":
		take(&f.X1, value, &f.X2)
	case "x2":
		take(&f.X2, value, &f.X1)
	case "label":
		f.Label, f.Positive, f.Negative = value, "", ""
		for _, axis := range []*string{&f.X1, &f.X2} {
			if *axis == value {
				*axis = ""
			}
		}
	case "positive":
		take(&f.Positive, value, &f.Negative)
	case "negative":
		take(&f.Negative, value, &f.Positive)
	case "encoding":
		f.Encoding, f.Positive, f.Negative, table = value, "", "", nil
	case "decimal":
		f.Decimal, table = value, nil
	default:
		return locale.Fail("lab.bad-value", "value", c.Name)
	}
	in.read(f, table)
	return nil
}

// take sets a menu, by a swap if its twin has the value.
func take(menu *string, value string, twin *string) {
	if *twin == value && value != "" {
		*twin = *menu
	}
	*menu = value
}

func (a *App) confirmImport(lab.Command) error {
	in := a.transfers.incoming
	if in == nil || in.selection == nil {
		return locale.Fail("import.not-ready")
	}
	chosen, s := in.selection, scenario.New(2)
	s.Title, s.Points, s.View.Stretch = clip(in.name), chosen.Examples, in.stretch
	s.Names.Positive, s.Names.Negative = classNames(chosen, a.lab.Locale())
	for j, column := range chosen.Features {
		s.Names.Inputs[j] = clip(column.Name)
	}
	return a.openImport(s)
}

func classNames(chosen *dataset.Selection, l *locale.Locale) (positive, negative string) {
	positive = clip(chosen.Positive)
	return positive, cmp.Or(clip(chosen.Negative), l.T("import.not", "class", positive))
}

// clip shortens a file's words to what a menu, a cell or an axis can show.
func clip(text string) string {
	const most = 80
	letters := 0
	for offset := range text {
		if letters++; letters > most {
			return text[:offset] + "…"
		}
	}
	return text
}
