package proof

import "testing"

func TestWorkEndsAtTheLimit(t *testing.T) {
	work := &budget{limit: 10 * checkInterval}
	steps := 0
	work.run(func() {
		for ; steps < 100; steps++ {
			work.spend(checkInterval)
		}
	})
	if steps != 10 || work.refused {
		t.Errorf("%d steps, want 10; refused: %v", steps, work.refused)
	}
}
