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

func TestTheTraceOfANetworkHasEveryNumber(t *testing.T) {
	table := explain.Trace(labtest.Play(t, "xor-network", `"step"`), 10)
	want := [][]string{
		{"step", "epoch", "x", "target", "s₁", "s₂", "h₁", "h₂", "s", "p", "loss", "δ", "δ₁", "δ₂", "w₁", "b₁", "w₂", "b₂", "v", "b"},
		{"1", "1", "(0, 0)", "0", "−0.1", "−0.8", "−0.099668", "−0.664037", "0.468522", "0.615034", "0.9546", "−0.615034", "−0.182677", "0.206303",
			"(0.5, 0.4)", "−0.191339", "(0.9, 1)", "−0.696849", "(0.33065, −0.395797)", "−0.207517"},
	}
	if !slices.Equal(table.Columns, want[0]) || !slices.Equal(table.Rows[0].Cells, want[1]) {
		t.Errorf("the table is %v", table)
	}
}
