package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"example.com/perceptron/cmd/internal/export/report"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/source"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
)

func predictCommand(c console) *cobra.Command {
	var modelName string
	var flags source.Table
	cmd := &cobra.Command{
		Use: "predict --model FILE TABLE", Short: "Give each row of a table its score and class, by a saved model",
		Long: "Give each row of a table its score and class, by a saved model. Under the rule logistic it also gets its output p.\n" +
			"If the table has labels, the accuracy goes to standard error.",
		Example: "  perceptron train parts.csv --save model.json\n  perceptron predict --model model.json new-parts.csv",
		Args:    cobra.MaximumNArgs(1),
	}
	cmd.Flags().StringVar(&modelName, "model", "", "a scenario `FILE` that “train --save” wrote, or a share link")
	flags.DefineFlags(cmd)
	flags.DefineClassFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if modelName == "" || len(args) == 0 || modelName == "-" && args[0] == "-" {
			return badUsage("give --model FILE, and a table or - for standard input")
		}
		model, err := readModel(c, modelName)
		if err != nil {
			return err
		}
		p, err := predict(c, model, &flags, args[0])
		if err != nil {
			return inFile(args[0], err)
		}
		return p.write(c.out)
	}
	return cmd
}

type prediction struct {
	model  *loaded
	table  *dataset.Table
	points [][]float64  // one for each row; nil where a value is missing
	scores []sim.Number // one for each point that is not nil
}

func predict(c console, model *loaded, flags *source.Table, name string) (*prediction, error) {
	data, err := readFile(c, name)
	if err != nil {
		return nil, err
	}
	p := &prediction{model: model}
	bar := c.progress("Reading")
	p.table, err = source.ReadTable(data, source.Options{Table: *flags, Proceed: bar.show})
	bar.close()
	if err != nil {
		return nil, err
	}
	columns, err := p.columns(flags.Features)
	if err != nil {
		return nil, err
	}
	if err := p.score(c, columns); err != nil {
		return nil, err
	}
	c.note("Read %s. Features: %s.", counted(len(p.points), "row"), listColumns(columns))
	if missing := len(p.points) - len(p.scores); missing > 0 {
		c.note("No output for %s with a missing value.", counted(missing, "row"))
	}
	reportDoubts(c, p.table.Doubts(columns, dataset.Column{}))
	return p, p.reportAccuracy(c, columns, flags.Choice)
}

func (p *prediction) columns(asked []string) ([]dataset.Column, error) {
	if len(asked) == 0 {
		columns, err := p.table.Match(p.model.Names.Inputs)
		if locale.ID(err) == "fault.table-no-column" {
			err = fmt.Errorf("%w\n%s", err, flagHints["fault.table-match"])
		}
		return columns, err
	}
	if len(asked) != p.model.Inputs() {
		return nil, fmt.Errorf("the model takes %s, and --features names %d", counted(p.model.Inputs(), "feature"), len(asked))
	}
	return p.table.Find(asked)
}

func (p *prediction) score(c console, columns []dataset.Column) (err error) {
	bar := c.progress("Predicting")
	defer bar.close()
	p.points, err = p.table.Points(columns, func(done, total int) bool { return bar.proceed(done, 2*total) })
	if err != nil {
		return err
	}
	var examples []sim.Example
	for _, x := range p.points {
		if x != nil {
			examples = append(examples, sim.Example{X: x, Label: 1}) // The label does not affect the score.
		}
	}
	space, err := p.model.split.Training.Over(examples)
	if err != nil {
		return err
	}
	model := learn.Answering(p.model.run)
	for row, x := range p.points {
		if x == nil {
			continue
		}
		score := model.Score(space, len(p.scores))
		if f := score.Float(); math.IsInf(f, 0) || math.IsNaN(f) {
			return fmt.Errorf("row %d: its score is too large for float64", row+1)
		}
		p.scores = append(p.scores, score)
		bar.proceed(len(p.points)+row, 2*len(p.points))
	}
	return nil
}

// signedNumber matches a number with a sign, which a spreadsheet does not take for a formula.
var signedNumber = regexp.MustCompile(`^[-+][0-9.,]+([eE][-+]?[0-9]+)?$`)

func guardCell(cell string) string {
	if guarded := report.Guard(cell); guarded != cell && !signedNumber.MatchString(cell) {
		return guarded
	}
	return cell
}

func (p *prediction) write(w io.Writer) error {
	negative := "-1"
	if p.model.Rule == sim.ZeroOne || p.hasP() {
		negative = "0"
	}
	negative = guardCell(cmp.Or(p.model.Names.Negative, negative))
	positive := guardCell(cmp.Or(p.model.Names.Positive, "1"))
	out := csv.NewWriter(w)
	scores, row := p.scores, 0
	header := p.header()
	var record []string
	if err := out.Write(header); err != nil {
		return err
	}
	for cells := range p.table.Rows() {
		record = record[:0]
		for _, cell := range cells {
			record = append(record, guardCell(cell))
		}
		if p.points[row] == nil {
			record = append(record, make([]string, len(header)-len(cells))...)
		} else {
			class := negative
			if p.model.Tie.Answer(scores[0]) > 0 {
				class = positive
			}
			record = append(record, report.Plain(scores[0].Float()), class)
			if p.hasP() {
				record = append(record, report.Plain(p.model.Objective().Output(scores[0].Float())))
			}
			scores = scores[1:]
		}
		if err := out.Write(record); err != nil {
			return err
		}
		row++
	}
	out.Flush()
	return out.Error()
}

// hasP reports whether the model's output is more than its score.
func (p *prediction) hasP() bool { return p.model.Rule == sim.Logistic }

// header returns the table's column names and the new ones, which are renamed if they would clash.
func (p *prediction) header() []string {
	var names []string
	prefix, added := "", []string{"score", "class"}
	if p.hasP() {
		added = append(added, "p")
	}
	for _, column := range p.table.Columns {
		name := column.Name
		if !p.table.HasHeader() {
			name = fmt.Sprint("column ", column.Number)
		}
		if slices.Contains(added, name) {
			prefix = "predicted "
		}
		names = append(names, report.Guard(name))
	}
	for _, name := range added {
		names = append(names, prefix+name)
	}
	return names
}
