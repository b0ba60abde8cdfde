// Package scenario is the format of Perceptron Lab's files and links: data,
// names, settings, the place in a run and the view. What is saved continues
// exactly as the original would.
package scenario

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"unicode/utf8"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/internal/fault"
)

// Scenario is all that a file or a link holds. Use Write and Decode for the format
// that docs/scenarios.md describes: it does not depend on the JSON tags here.
type Scenario struct {
	Preset string `json:"preset,omitempty"` // the built-in scenario that it began as
	Title  string `json:"title,omitempty"`
	Note   string `json:"note,omitempty"`
	Names  Names  `json:"names"`

	sim.Settings
	sim.FeatureMap
	Arithmetic sim.Arithmetic `json:"arithmetic"`
	HoldOut    float64        `json:"holdOut,omitempty"` // the share of points kept for testing
	Start      sim.Weights    `json:"start,omitzero"`    // all zeros if W is empty
	Epochs     int            `json:"epochs"`            // where the command line stops
	Stop       Stop           `json:"stop,omitzero"`
	Notation   Notation       `json:"notation,omitzero"`
	Aside      Aside          `json:"-"`

	Run     *sim.State `json:"run,omitempty"` // nil before the first step
	History *History   `json:"-"`             // nil unless the run was edited on the way
	View    View       `json:"view,omitzero"`

	Points []sim.Example `json:"-"`
	// Digits says which handwritten digits the points began as. A file names those that
	// are still among the Points, and carries only the others.
	Digits dataset.Digits `json:"digits,omitzero"`
}

// Names are the user's words for the inputs and the classes. Any may be empty.
type Names struct {
	Inputs   []string `json:"inputs"` // one for each input, with its unit
	Positive string   `json:"positive,omitempty"`
	Negative string   `json:"negative,omitempty"`
}

// View is how a scenario is shown. It has no effect on the run.
type View struct {
	// Region is the least and greatest x1, then x2, to keep in view, before
	// scaling. All zeros fit the points.
	Region      [4]float64 `json:"region,omitzero"`
	Stretch     bool       `json:"stretch,omitempty"` // each axis has its own scale
	Speed       int        `json:"speed,omitempty"`   // 1 to MaxSpeed; 0 is the default
	Proof       bool       `json:"proof,omitempty"`   // draw the verdict's evidence
	Panel       string     `json:"panel,omitempty"`   // the plain name of the view beside the plot
	Race        string     `json:"race,omitempty"`    // the plain name of what differs in the race
	Turning     bool       `json:"turning,omitempty"` // the staircase turns the line instead of sliding it
	Orbit       [2]float64 `json:"orbit,omitzero"`    // degrees by which the 3D view is turned and tilted
	HideVerdict bool       `json:"hideVerdict,omitempty"`
	HideStep    bool       `json:"hideStep,omitempty"`
	// Place is the column and the row of the window's top left cell, counted from 0.
	// Where the window would leave the picture, it is shown at the nearest place.
	Place [2]int `json:"place,omitzero"`
}

// MaxSpeed is the View.Speed that runs as fast as the machine goes.
const MaxSpeed = 11

// New returns an empty scenario with so many inputs and the default settings.
func New(inputs int) Scenario {
	return Scenario{
		Names:    Names{Inputs: make([]string, inputs)},
		Settings: sim.Settings{Rate: 1, Seed: 1},
		Epochs:   1000,
	}
}

// Inputs returns the number of values in each point.
func (s Scenario) Inputs() int { return len(s.Names.Inputs) }

// InputName returns an input's name, or "x1", "x2"… if it has none.
func (s Scenario) InputName(j int) string {
	if name := s.Names.Inputs[j]; name != "" {
		return name
	}
	return fmt.Sprint("x", j+1)
}

// Split is a scenario's points as the perceptron sees them.
type Split struct {
	Training *sim.Space
	Test     *sim.Space // scaled as Training is; empty unless points are held out
	Held     []bool     // for each point; nil unless points are held out
	points   []int
}

// Point returns the index in Scenario.Points of a Training example.
func (s Split) Point(example int) int {
	if s.Held == nil {
		return example
	}
	return s.points[example]
}

// Held marks the points that are held out for testing. With Digits, only built-in pictures are, each
// by its place in the whole set. So the test set stays as it is when a picture is added, and that picture is trained on.
func (s Scenario) Held() []bool {
	if s.Digits == (dataset.Digits{}) {
		return dataset.HoldOut(len(s.Points), s.HoldOut, s.Seed)
	}
	index, held := newDigitIndex(s.Digits), make([]bool, len(s.Points))
	wanted := dataset.HoldOut(len(index.pictures), s.HoldOut, s.Seed)
	for i, point := range s.Points {
		if k := index.byHash[hashOf(point.X)]; k < len(wanted) && wanted[k] && slices.Equal(point.X, index.pictures[k].X) {
			held[i], wanted[k] = true, false // A second copy was added by someone.
		}
	}
	return held
}

// Split holds out the test points and maps all points to features. Hidden units
// that learn are no part of that map: the features are then what they weigh.
func (s Scenario) Split() (split Split, err error) {
	if s.HiddenLearns() {
		if _, err := sim.NewSpace(nil, s.Inputs(), s.FeatureMap, sim.Float64); err != nil {
			return split, err
		}
		s.Hidden = nil
	}
	if !(s.HoldOut >= 0 && s.HoldOut <= 0.9) {
		return split, fault.New("fault.hold-out", "the share to hold out must be between 0 and 0.9, not {share}", "share", s.HoldOut)
	}
	training := s.Points
	var test []sim.Example
	if s.HoldOut > 0 {
		// The points are checked before they are split, so that an error gives a point's own number.
		if _, err := sim.NewSpace(s.Points, s.Inputs(), sim.FeatureMap{}, sim.Float64); err != nil {
			return split, err
		}
		training = nil
		split.Held = s.Held()
		for i, point := range s.Points {
			if split.Held[i] {
				test = append(test, point)
			} else {
				training = append(training, point)
				split.points = append(split.points, i)
			}
		}
	}
	split.Training, err = sim.NewSpace(training, s.Inputs(), s.FeatureMap, s.Arithmetic)
	if err != nil {
		return split, err
	}
	split.Test, err = split.Training.Over(test)
	return split, err
}

// Fitted returns s with the Detectors that its window makes of its training pictures.
func (s Scenario) Fitted() (Scenario, error) {
	s.Detectors = nil
	if s.Window == 0 {
		return s, nil
	}
	split, err := s.Split()
	if err == nil {
		s.Detectors = split.Training.Detectors()
	}
	return s, err
}

// Open checks the whole scenario and returns its run, at the saved place.
func (s Scenario) Open() (Split, *sim.Run, error) {
	if err := s.Check(); err != nil {
		return Split{}, nil, err
	}
	split, err := s.Split()
	if err != nil {
		return split, nil, err
	}
	run, err := s.RunOn(split)
	return split, run, err
}

// RunOn is Open for a scenario that has been checked and split. It checks the starting
// weights even of a saved run, because a run can be begun again.
func (s Scenario) RunOn(split Split) (*sim.Run, error) {
	hidden := s.learningUnits()
	run, err := sim.NewNetwork(split.Training, s.Settings, hidden, s.Start)
	switch {
	case err != nil || s.Run == nil:
		return run, err
	case len(s.Run.Hidden) != len(hidden):
		return nil, fault.New("fault.slope-saved", "the number of hidden units that learn is {got} in the saved run, and {want} in the scenario",
			"got", len(s.Run.Hidden), "want", len(hidden))
	}
	return sim.Resume(split.Training, s.Settings, *s.Run)
}

const (
	maxName = 300
	maxNote = 5000
)

// Check checks the texts, the limits and the view, which takes no time.
// Open checks the rest. The view's Panel and Race may be any plain name: up to
// 40 lower-case letters, digits and hyphens.
func (s Scenario) Check() error { return s.check(newestVersion) }

func (s Scenario) check(version int) error {
	if s.Inputs() > dataset.MaxColumns {
		return fault.New("fault.input-count", "a scenario may have at most {limit} inputs", "limit", dataset.MaxColumns)
	}
	for _, name := range append([]string{s.Preset, s.Title, s.Names.Positive, s.Names.Negative}, s.Names.Inputs...) {
		if utf8.RuneCountInString(name) > maxName {
			return fault.New("fault.name-length", "a title or name may have at most {limit} characters", "limit", maxName)
		}
	}
	if utf8.RuneCountInString(s.Note) > maxNote {
		return fault.New("fault.note-length", "the note may have at most {limit} characters", "limit", maxNote)
	}
	switch limit := s.Limit(); {
	case limit.Epochs < 0:
		return outOfRange("epochs")
	case limit.Updates < 0:
		return outOfRange("updates")
	case limit.Steps < 0:
		return outOfRange("steps")
	}
	return cmp.Or(s.History.check(), s.View.check(version))
}

var plainName = regexp.MustCompile(`^[a-z0-9-]{1,40}$`)

func (v View) check(version int) error {
	allowed := func(name string, inVersion1 []string) bool {
		return name == "" || slices.Contains(inVersion1, name) || version > 1 && plainName.MatchString(name)
	}
	width, height := v.Region[1]-v.Region[0], v.Region[3]-v.Region[2]
	switch {
	case v.Region != [4]float64{} && !(width > 0 && height > 0 && width+height < math.MaxFloat64):
		return outOfRange("view.region")
	case v.Speed < 0 || v.Speed > MaxSpeed:
		return outOfRange("view.speed")
	case !allowed(v.Panel, Panels()):
		return outOfRange("view.panel")
	case !allowed(v.Race, Races()):
		return outOfRange("view.race")
	case !(math.Abs(v.Orbit[0]) <= 360 && math.Abs(v.Orbit[1]) <= 360):
		return outOfRange("view.orbit")
	case min(v.Place[0], v.Place[1]) < 0 || max(v.Place[0], v.Place[1]) >= sim.MaxGridSide:
		return outOfRange("view.place")
	}
	return nil
}

func outOfRange(key string) error {
	return fault.New("fault.key-range", "“{key}” has a value that it cannot take", "key", key)
}
