package lab

import (
	"slices"

	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

func (l *Lab) loadPreset(c Command) error {
	s, err := preset.Load(c.Name, l.locale)
	if err != nil {
		return err
	}
	return l.open(s)
}

// exactPoints is the most generated points that get paper arithmetic. More have
// longer decimals, and nobody follows them by hand.
const exactPoints = 200

// generate replaces the points, and keeps the rule and the feature map so that
// they can be tried on new data.
func (l *Lab) generate(c Command) error {
	var asked struct{ Count, Margin, Noise, Seed any }
	if err := convert(orElse(c.Value, asked), &asked); err != nil {
		return err
	}
	count, countErr := l.Count(orElse(asked.Count, 40))
	margin, marginErr := l.number(orElse(asked.Margin, 0.5))
	noise, noiseErr := l.number(orElse(asked.Noise, 0))
	seed, seedErr := l.Count(orElse(asked.Seed, 1))
	for _, err := range []error{countErr, marginErr, noiseErr, seedErr} {
		if err != nil {
			return err
		}
	}
	points, err := dataset.Generate(dataset.Recipe{Shape: c.Name, Count: count, Margin: margin, Noise: noise, Seed: uint64(seed)})
	if err != nil {
		return err
	}
	s, was := scenario.New(2), l.Setup()
	if s.Points, s.Settings, s.HoldOut = points, was.Settings, was.HoldOut; was.Inputs() == 2 {
		s.FeatureMap = was.FeatureMap
	}
	if count <= exactPoints {
		s.Arithmetic = sim.Exact
	}
	s.View = scenario.View{Region: [4]float64{-6.5, 6.5, -6.5, 6.5}, Speed: l.view.Speed, Panel: l.view.Panel, Proof: l.view.Proof}
	return l.open(s)
}

func orElse(value, fallback any) any {
	if value == nil {
		return fallback
	}
	return value
}

func (l *Lab) setText(c Command) error {
	s := l.Setup()
	s.Names.Inputs = slices.Clone(s.Names.Inputs)
	field := map[string]*string{"title": &s.Title, "note": &s.Note, "positive": &s.Names.Positive, "negative": &s.Names.Negative}[c.Name]
	if c.Name == "input" && c.Input >= 0 && c.Input < s.Inputs() {
		field = &s.Names.Inputs[c.Input]
	}
	if field == nil {
		return locale.Fail("lab.bad-value", "value", c.Name)
	}
	if err := convert(c.Value, field); err != nil {
		return err
	}
	if err := s.Check(); err != nil {
		return err
	}
	l.words = wordsOf(s)
	return nil
}
