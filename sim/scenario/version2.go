package scenario

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/slope"
)

// version2 is every key that a version 2 file may have, besides its version and
// its points. It has the keys of version 1, in the same order, and a history. It
// allows any plain name as the view's panel and race.
//
// A new key is a field here and a line each in wire and scenario. Tag it
// omitzero, so that a scenario which does not use it is still written as version 1.
type version2 struct {
	Preset string  `json:"preset,omitempty"`
	Title  string  `json:"title,omitempty"`
	Note   string  `json:"note,omitempty"`
	Names  namesV2 `json:"names"`
	settingsV2
	Scale      enumV2[sim.Scale]         `json:"scale"`
	Lift       []sim.Product             `json:"lift,omitempty"`
	Hidden     []weightsV1               `json:"hidden,omitempty"`
	Activation *enumV2[slope.Activation] `json:"activation,omitempty"` // It is left out if it is the rule's default.
	Grid       sim.Grid                  `json:"grid,omitzero"`
	Window     int                       `json:"window,omitzero"`
	Digits     dataset.Digits            `json:"digits,omitzero"`
	Arithmetic enumV2[sim.Arithmetic]    `json:"arithmetic"`
	HoldOut    float64                   `json:"holdOut,omitempty"`
	Start      weightsV1                 `json:"start,omitzero"`
	Epochs     int                       `json:"epochs"`
	Updates    *int                      `json:"updates,omitzero"`
	Steps      *int                      `json:"steps,omitzero"`
	Notation   enumV2[Notation]          `json:"notation,omitzero"`
	Aside      asideV2                   `json:"setAside,omitzero"`
	Run        *runV2                    `json:"run,omitempty"`
	View       viewV2                    `json:"view,omitzero"`
	History    *historyV2                `json:"history,omitempty"`
}

// runV2 is a sim.State.
type runV2 struct {
	weightsV1
	Hidden    []weightsV1        `json:"hidden,omitzero"`
	Status    enumV2[sim.Status] `json:"status,omitempty"`
	Steps     int                `json:"steps"`
	Epochs    int                `json:"epochs"`
	Updates   int                `json:"updates"`
	Position  int                `json:"position"`
	Unsettled bool               `json:"unsettled,omitempty"`
	Amended   bool               `json:"amended,omitempty"`
	Cycle     cycleV1            `json:"cycle,omitzero"`
	Kept      *keptV1            `json:"kept,omitempty"`
	Pocket    *weightsV1         `json:"pocket,omitempty"`
	Total     *totalV1           `json:"total,omitempty"`
}

type asideV2 struct {
	Arithmetic enumV2[sim.Arithmetic] `json:"arithmetic,omitzero"`
	Order      enumV2[sim.Order]      `json:"order,omitzero"`
	Learner    enumV2[sim.Learner]    `json:"learner,omitzero"`
	Margin     float64                `json:"margin,omitzero"`
	Loss       enumV2[sim.Loss]       `json:"loss,omitzero"`
}

func wireAside(a Aside) asideV2 {
	if a == (Aside{}) {
		return asideV2{}
	}
	return asideV2{enumOf(a.Arithmetic), enumOf(a.Order), enumOf(a.Learner), a.Margin, enumOf(a.Loss)}
}

func (f asideV2) aside() Aside {
	return Aside{f.Arithmetic.value(), f.Order.value(), f.Learner.value(), f.Margin, f.Loss.value()}
}

type viewV2 struct {
	Region      [4]float64 `json:"region,omitzero"`
	Stretch     bool       `json:"stretch,omitempty"`
	Speed       int        `json:"speed,omitempty"`
	Proof       bool       `json:"proof,omitempty"`
	Panel       string     `json:"panel,omitempty"`
	Race        string     `json:"race,omitempty"`
	Turning     bool       `json:"turning,omitempty"`
	Orbit       [2]float64 `json:"orbit,omitzero"`
	HideVerdict bool       `json:"hideVerdict,omitempty"`
	HideStep    bool       `json:"hideStep,omitempty"`
	Place       [2]int     `json:"place,omitzero"`
}

// namesV2 leaves out the names of a grid's cells if they have none.
type namesV2 struct {
	Inputs   []string `json:"inputs,omitzero"`
	Positive string   `json:"positive,omitempty"`
	Negative string   `json:"negative,omitempty"`
}

// settingsV2 is a sim.Settings, in a scenario and in an edit.
type settingsV2 struct {
	Rule    enumV2[sim.Rule]    `json:"rule"`
	Order   enumV2[sim.Order]   `json:"order"`
	Learner enumV2[sim.Learner] `json:"learner"`
	Rate    float64             `json:"rate"`
	NoBias  bool                `json:"noBias,omitempty"`
	Seed    uint64              `json:"seed"`

	Tie       enumV2[sim.Tie]  `json:"tie,omitzero"`
	Margin    float64          `json:"margin,omitzero"`
	FixedBias bool             `json:"fixedBias,omitzero"`
	Loss      enumV2[sim.Loss] `json:"loss,omitzero"`
}

func wireSettings(s sim.Settings) settingsV2 {
	return settingsV2{enumOf(s.Rule), enumOf(s.Order), enumOf(s.Learner), s.Rate, s.NoBias, s.Seed, enumOf(s.Tie), s.Margin, s.FixedBias, enumOf(s.Loss)}
}

func (f settingsV2) settings() sim.Settings {
	return sim.Settings{
		Rule: f.Rule.value(), Order: f.Order.value(), Learner: f.Learner.value(),
		Rate: f.Rate, NoBias: f.NoBias, Seed: f.Seed,
		Tie: f.Tie.value(), Margin: f.Margin, FixedBias: f.FixedBias, Loss: f.Loss.value(),
	}
}

// A constant is one of sim's constants with its name in a file. In a list of
// them, the first of each type is that type's default.
type constant struct {
	name  string
	value any
}

// constantsV2 is the place for a new rule, order, learner or other constant.
var constantsV2 = slices.Concat(constantsV1, []constant{
	{"signed-error", sim.SignedError}, {"delta", sim.Delta}, {"logistic", sim.Logistic},
	{"log", sim.LogLoss}, {"squared", sim.SquaredLoss},
	{"step", slope.Step}, {"sigmoid", slope.Sigmoid}, {"tanh", slope.Tanh}, {"relu", slope.ReLU},
	{"diverged", sim.Diverged},
	{"first-mistake", sim.FirstMistake}, {"batch", sim.Batch},
	{"positive", sim.TiePositive}, {"negative", sim.TieNegative},
	{"b", BiasB}, {"w0", BiasW0}, {"theta", Threshold},
})

// An enumV2 is the name of a T among constantsV2.
type enumV2[T any] string

// enumOf returns value's name. A value that has none gets one that no reader accepts.
func enumOf[T any](value T) enumV2[T] {
	for _, c := range constantsV2 {
		if c.value == any(value) {
			return enumV2[T](c.name)
		}
	}
	return enumV2[T](fmt.Sprintf("%T(%d)", value, any(value)))
}

// value returns the T with this name, or the default T if the name is empty.
func (e enumV2[T]) value() (value T) {
	for _, c := range constantsV2 {
		if value, ok := c.value.(T); ok && (c.name == string(e) || e == "") {
			return value
		}
	}
	return value
}

// IsZero makes omitzero leave out the default.
func (e enumV2[T]) IsZero() bool { return e == enumOf(enumV2[T]("").value()) }

func (e *enumV2[T]) UnmarshalText(text []byte) error {
	return parseName[T]((*string)(e), constantsV2, text)
}

// migrate goes through JSON, because every key and value of version 1 means the
// same in version 2.
func (old version1) migrate() (f version2, err error) {
	data, err := json.Marshal(old)
	err = cmp.Or(err, json.Unmarshal(data, &f))
	return f, err
}

// wire returns s, without its points, as a file holds it. A conversion such as
// viewV2(s.View) ignores tags, and stops compiling if the fields ever differ.
func (s Scenario) wire() version2 {
	f := version2{
		Preset: s.Preset, Title: s.Title, Note: s.Note, Names: namesV2(s.Names),
		settingsV2: wireSettings(s.Settings), Run: wireRun(s.Run), History: s.History.wire(s.Conditions()),
		Scale: enumOf(s.Scale), Lift: s.Lift, Arithmetic: enumOf(s.Arithmetic),
		HoldOut: s.HoldOut, Start: weightsV1(s.Start), Epochs: s.Epochs, View: viewV2(s.View),
		Updates: s.Stop.Updates, Steps: s.Stop.Steps, Notation: enumOf(s.Notation),
		Grid: s.Grid, Window: s.Window, Digits: s.Digits, Hidden: wireUnits(s.Hidden), Aside: wireAside(s.Aside),
	}
	if s.Grid.Cells() == s.Inputs() && strings.Join(s.Names.Inputs, "") == "" {
		f.Names.Inputs = nil
	}
	if s.Activation != s.Rule.DefaultActivation() {
		f.Activation = new(enumOf(s.Activation))
	}
	return f
}

// scenario is the inverse of wire.
func (f version2) scenario() Scenario {
	s := Scenario{
		Preset: f.Preset, Title: f.Title, Note: f.Note, Names: Names(f.Names),
		Settings: f.settings(), Run: f.Run.state(),
		FeatureMap: sim.FeatureMap{Scale: f.Scale.value(), Lift: f.Lift, Grid: f.Grid, Window: f.Window}, Arithmetic: f.Arithmetic.value(),
		HoldOut: f.HoldOut, Start: sim.Weights(f.Start), Epochs: f.Epochs, View: View(f.View),
		Stop: Stop{f.Updates, f.Steps}, Notation: f.Notation.value(), Digits: f.Digits, Aside: f.Aside.aside(),
	}
	if s.Names.Inputs == nil && s.Grid != (sim.Grid{}) {
		s.Names.Inputs = make([]string, s.Grid.Cells())
	}
	s.Hidden, s.Activation = unitsOf(f.Hidden), s.Rule.DefaultActivation()
	if f.Activation != nil {
		s.Activation = f.Activation.value()
	}
	s.History = f.History.history(s.Conditions())
	return s
}

func wireUnits(units []sim.Weights) (f []weightsV1) {
	for _, unit := range units {
		f = append(f, weightsV1(unit))
	}
	return f
}

func unitsOf(f []weightsV1) (units []sim.Weights) {
	for _, unit := range f {
		units = append(units, sim.Weights(unit))
	}
	return units
}

func wireRun(r *sim.State) *runV2 {
	if r == nil {
		return nil
	}
	f := &runV2{
		weightsV1: weightsV1(r.Weights), Hidden: wireUnits(r.Hidden), Status: enumOf(r.Status),
		Steps: r.Steps, Epochs: r.Epochs, Updates: r.Updates, Position: r.Position,
		Unsettled: r.Unsettled, Amended: r.Amended, Cycle: cycleV1(r.Cycle), Pocket: (*weightsV1)(r.Pocket),
	}
	if k := r.Kept; k != nil {
		f.Kept = &keptV1{weightsV1(k.Weights), k.Since, k.Epoch, k.Updates}
	}
	if t := r.Total; t != nil {
		f.Total = &totalV1{weightsV1(t.Weights), t.Steps}
	}
	return f
}

// state is the inverse of wireRun.
func (r *runV2) state() *sim.State {
	if r == nil {
		return nil
	}
	state := &sim.State{Weights: sim.Weights(r.weightsV1), Hidden: unitsOf(r.Hidden), Pocket: (*sim.Weights)(r.Pocket), Progress: sim.Progress{
		Status: r.Status.value(), Steps: r.Steps, Epochs: r.Epochs, Updates: r.Updates, Position: r.Position,
		Unsettled: r.Unsettled, Amended: r.Amended, Cycle: sim.Cycle(r.Cycle),
	}}
	if k := r.Kept; k != nil {
		state.Kept = &sim.Kept{Weights: sim.Weights(k.weightsV1), Since: k.Since, Epoch: k.Epoch, Updates: k.Updates}
	}
	if t := r.Total; t != nil {
		state.Total = &sim.Total{Weights: sim.Weights(t.weightsV1), Steps: t.Steps}
	}
	return state
}
