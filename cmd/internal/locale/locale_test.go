package locale

import (
	"math"
	"math/big"
	"testing"

	"example.com/perceptron/sim"
)

func TestNumbersForReading(t *testing.T) {
	en := English()
	tiny, _ := new(big.Rat).SetString("-3e-400")
	for _, c := range [][2]string{
		{en.Float(0.30000000000000004), "0.3"}, {en.Float(-225.50000000002262), "−225.5"}, {en.Float(math.Copysign(0, -1)), "0"},
		{en.Float(2.7755575615628914e-17), "2.77556e−17"}, {en.Float(1e9 + 0.1), "1000000000.1"}, {en.Float(1.5e300), "1.5e300"},
		{en.Float(math.MaxFloat64), "1.79769e308"}, {en.Float(math.Inf(-1)), "−∞"}, {en.Number(sim.Fraction(tiny)), "−3e−400"},
		{en.Number(sim.Fraction(big.NewRat(1, 3))), "0.333333"}, {en.Full(-0.20000000000000004), "−0.20000000000000004"},
		{en.Count(-1234567), "−1,234,567"}, {en.Count(999), "999"}, {en.Measure(1355101.63), "1,355,101.6"},
		{en.Percent(0.99999), "99.9%"}, {en.Percent(0.29), "29%"}, {en.Point(0.5, -1), "(0.5, −1)"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestTypedNumbers(t *testing.T) {
	for typed, want := range map[string]float64{"0,5": 0.5, "\u00a00.5\t": 0.5, "−2": -2, "+.25": 0.25, "3,": 3, "1e−3": 0.001, "0,125": 0.125, "1.000": 1, "-0": 0} {
		if got, err := English().ParseFloat(typed); err != nil || got != want || math.Signbit(got) != math.Signbit(want) {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "abc", "NaN", "Inf", "0x10", "1_0", "1,2,3", "1,000", "1e999", "1e-999", "1 2"} {
		if got, err := English().ParseFloat(typed); err == nil {
			t.Errorf("%q was read as %v", typed, got)
		}
	}
	for typed, want := range map[string]int{"11976": 11976, "11,976": 11976, "11.976": 11976, "1 000 000": 1e6, "1,5": -1, "-1": -1, "99999999999999999999": -1} {
		if got, err := English().ParseCount(typed); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
}

func TestAValueIsNeverFilledAgain(t *testing.T) {
	if got := English().Fill("{a} and {b} {c}", "a", "{b}", "b", 1000); got != "{b} and 1,000 {c}" {
		t.Error(got)
	}
}
