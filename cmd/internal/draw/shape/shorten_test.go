package shape

import "testing"

func TestShortenedNamesFitAndStillDiffer(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range []string{"measurement number 1", "measurement number 11", "measurement number 21", "sepal length (cm)", "sepal width (cm)", "petal width (cm)"} {
		short := Shorten(name, 14, 75)
		if seen[short] || TextWidth(short, 14) > 75 {
			t.Errorf("%q became %q", name, short)
		}
		seen[short] = true
	}
}
