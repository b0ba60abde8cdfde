package explain_test

import (
	"slices"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
	"example.com/perceptron/cmd/internal/lab/labtest"
)

func TestOldRowsOfTheTraceKeepTheirRuleAndBias(t *testing.T) {
	const steps, edits = `"step", "step", "step", "step"`, `, {"type": "rule", "value": "zero-one"}, {"type": "use-bias", "value": false}`
	first := explain.Trace(labtest.Play(t, "xor", steps), 10)
	for more, headings := range map[string][2]string{"": {"y", "y × s"}, `, "step"`: {"y or target", "y × s or error"}} {
		table := explain.Trace(labtest.Play(t, "xor", steps+edits+more), 10)
		if got := [2]string{table.Columns[3], table.Columns[5]}; got != headings {
			t.Errorf("the headings are %q", got)
		}
		for i, row := range first.Rows {
			if !slices.Equal(table.Rows[i].Cells, row.Cells) {
				t.Errorf("%q has become %q", row.Cells, table.Rows[i].Cells)
			}
		}
		if last := table.Rows[len(table.Rows)-1].Cells; more != "" && (last[3] != "0" || last[5] != "−1") {
			t.Errorf("the new row is %q", last)
		}
	}
}
