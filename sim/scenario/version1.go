package scenario

import "example.com/perceptron/sim"

// version1 is every key that a version 1 file may have, besides its version and
// its points. Old copies of the site read exactly this, so nothing in this file
// may change. The only types that it takes from sim are Number and Product,
// which are each written as a single JSON value.
type version1 struct {
	Preset     string                 `json:"preset"`
	Title      string                 `json:"title"`
	Note       string                 `json:"note"`
	Names      namesV1                `json:"names"`
	Rule       enumV1[sim.Rule]       `json:"rule,omitempty"`
	Order      enumV1[sim.Order]      `json:"order,omitempty"`
	Learner    enumV1[sim.Learner]    `json:"learner,omitempty"`
	Rate       float64                `json:"rate"`
	NoBias     bool                   `json:"noBias"`
	Seed       uint64                 `json:"seed"`
	Scale      enumV1[sim.Scale]      `json:"scale,omitempty"`
	Lift       []sim.Product          `json:"lift"`
	Hidden     []weightsV1            `json:"hidden"`
	Arithmetic enumV1[sim.Arithmetic] `json:"arithmetic,omitempty"`
	HoldOut    float64                `json:"holdOut"`
	Start      weightsV1              `json:"start"`
	Epochs     int                    `json:"epochs"`
	Run        *runV1                 `json:"run"`
	View       viewV1                 `json:"view"`
}

type namesV1 struct {
	Inputs   []string `json:"inputs"`
	Positive string   `json:"positive,omitempty"`
	Negative string   `json:"negative,omitempty"`
}

type weightsV1 struct {
	W []sim.Number `json:"weights"`
	B sim.Number   `json:"bias"`
}

// IsZero makes omitzero leave out weights that are all 0, and not only missing ones.
func (w weightsV1) IsZero() bool { return sim.Weights(w).IsZero() }

type runV1 struct {
	weightsV1
	Status    enumV1[sim.Status] `json:"status,omitempty"`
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

type cycleV1 struct {
	Period  int `json:"period"`
	Updates int `json:"updates"`
	From    int `json:"from"`
}

type keptV1 struct {
	weightsV1
	Since   int `json:"since"`
	Epoch   int `json:"epoch"`
	Updates int `json:"updates"`
}

type totalV1 struct {
	weightsV1
	Steps int `json:"steps"`
}

type viewV1 struct {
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
}

// Panels lists the values of View.Panel that version 1 of the format allows.
func Panels() []string { return []string{"epochs", "weights", "neuron", "staircase", "race", "space"} }

// Races lists the values of View.Race that version 1 of the format allows.
func Races() []string { return []string{"scale", "rate", "rule", "order", "arithmetic"} }

var constantsV1 = []constant{
	{"plus-minus", sim.PlusMinus}, {"zero-one", sim.ZeroOne},
	{"cyclic", sim.Cyclic}, {"shuffled", sim.Shuffled}, {"random-mistake", sim.RandomMistake},
	{"perceptron", sim.Perceptron}, {"pocket", sim.Pocket}, {"averaged", sim.Averaged},
	{"float64", sim.Float64}, {"exact", sim.Exact},
	{"none", sim.Unscaled}, {"centre", sim.Centre}, {"standardise", sim.Standardise},
	{"running", sim.Running}, {"converged", sim.Converged}, {"cycling", sim.Cycling}, {"overflow", sim.Overflowed},
}

// An enumV1 is the name of a T among constantsV1.
type enumV1[T any] string

func (e *enumV1[T]) UnmarshalText(text []byte) error {
	return parseName[T]((*string)(e), constantsV1, text)
}
