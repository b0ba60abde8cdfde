package proof

import "testing"

func TestWorkEndsAtTheLimit(t *testing.T) {
	work, steps := newMeter(nil, 10*slice), 0
	work.run(func() {
		for ; steps < 100; steps++ {
			work.spend(slice)
		}
	})
	if steps != 10 || work.refused {
		t.Errorf("%d steps, want 10; refused: %v", steps, work.refused)
	}
}
