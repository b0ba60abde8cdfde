package lab

import (
	"cmp"
	"encoding/json"
	"slices"

	"example.com/perceptron/cmd/internal/command"
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// The commands that replace the scenario or change its words.
var (
	Preset  = command.Define("preset", command.Name, (*Lab).openPreset, command.Replaces, command.Jumps)
	_       = command.Define("generate", readRecipe, (*Lab).generate, command.Replaces, command.Jumps)
	SetText = command.Define("text", command.Named, (*Lab).setText, command.Edits)
)

// Open returns the command that replaces the scenario with this one.
func Open(s scenario.Scenario) Command {
	return Command{Traits: command.Replaces, Run: func(l *Lab) error {
		if err := CheckSize(len(s.Points), s.Inputs()); err != nil {
			return err
		}
		return l.open(s)
	}}
}

// ErrTooManyPoints refuses more than MaxPoints.
var ErrTooManyPoints = locale.Fail("lab.too-many", "limit", MaxPoints)

func (l *Lab) open(s scenario.Scenario) error {
	if len(s.Points) > MaxPoints {
		return ErrTooManyPoints
	}
	s = preset.Translate(s, l.Locale())
	opened, err := timeline.Open(learn.Choose(learners.All(), s), s)
	if err != nil {
		return err
	}
	l.origin = new(Origin)
	l.words, l.view = wordsOf(s), s.View
	l.playback = playback{}
	l.revealed = false
	l.walk = Walk{}
	l.begin(opened.At)
	l.timeline = opened.Timeline
	if l.view.Region == [4]float64{} {
		l.fit()
	}
	return nil
}

func (l *Lab) openPreset(name string) error {
	s, err := preset.Load(name, l.Locale())
	if err != nil {
		return err
	}
	return l.open(s)
}

func readRecipe(m command.Message) (dataset.Recipe, error) {
	type fields struct{ Count, Margin, Noise, Seed json.RawMessage }
	asked, err := command.Value[fields](m)
	if err != nil && m.HasValue() {
		return dataset.Recipe{}, err
	}
	field := func(value json.RawMessage, fallback string) command.Message {
		m.Value = value
		if !m.HasValue() {
			m.Value = []byte(fallback)
		}
		return m
	}
	count, countErr := command.Count(field(asked.Count, "40"))
	margin, marginErr := command.Number(field(asked.Margin, "0.5"))
	noise, noiseErr := command.Number(field(asked.Noise, "0"))
	seed, seedErr := command.Count(field(asked.Seed, "1"))
	recipe := dataset.Recipe{Shape: m.Name, Count: count, Margin: margin, Noise: noise, Seed: uint64(seed)}
	return recipe, cmp.Or(countErr, marginErr, noiseErr, seedErr)
}

// exactPoints is the most generated points that get exact arithmetic. Larger sets
// have longer decimals, and nobody follows them by hand.
const exactPoints = 200

// generate replaces the points, and keeps the rule and the feature map so that
// they can be tried on new data.
func (l *Lab) generate(recipe dataset.Recipe) error {
	points, err := dataset.Generate(recipe)
	if err != nil {
		return err
	}
	s, was := scenario.New(2), l.Setup()
	s.Points = points
	s.Settings, s.HoldOut, s.Notation, s.Stop = was.Settings, was.HoldOut, was.Notation, was.Stop
	if was.Inputs() == 2 && was.Grid == (sim.Grid{}) {
		s.FeatureMap = was.FeatureMap
	}
	s.Activation, s.Aside = was.Activation, was.Aside
	s.Aside.Arithmetic = sim.Float64 // It was chosen for other points.
	if s.HiddenLearns() {
		s.Start = was.Start
	}
	if recipe.Count <= exactPoints && !s.Rule.HasSlope() {
		s.Arithmetic = sim.Exact
	}
	s.View = scenario.View{Region: [4]float64{-6.5, 6.5, -6.5, 6.5}, Speed: l.view.Speed, Panel: l.view.Panel, Proof: l.view.Proof}
	if err := l.open(s); err != nil {
		return err
	}
	l.origin.Generator = recipe.Shape
	return nil
}

// setText changes the title, the note, or the name of a class or an input.
func (l *Lab) setText(t command.NamedText) error {
	s := l.Setup()
	s.Names.Inputs = slices.Clone(s.Names.Inputs)
	fields := map[string]*string{"title": &s.Title, "note": &s.Note, "positive": &s.Names.Positive, "negative": &s.Names.Negative}
	if t.Input >= 0 && t.Input < s.Inputs() {
		fields["input"] = &s.Names.Inputs[t.Input]
	}
	if fields[t.Name] == nil {
		return command.BadValue(t.Name)
	}
	*fields[t.Name] = t.Text
	if err := s.Check(); err != nil {
		return err
	}
	l.words = wordsOf(s)
	return nil
}
