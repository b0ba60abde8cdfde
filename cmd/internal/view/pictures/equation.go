package pictures

import (
	"image/color"
	"math"
	"slices"

	"example.com/perceptron/cmd/internal/draw/cells"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/scene"
	"example.com/perceptron/sim"
)

// An equation is three pictures with two signs between them, and holds cell by cell.
// One with no signs only sets its pictures side by side.
type equation struct {
	terms [3]term
	signs [2]string
	adds  bool // The second picture is on its way into the third, if the figure is in motion.
}

// A term is one picture of an equation.
type term struct {
	values       []float64 // They are nil for a term that is left out.
	times        float64   // The equation takes the values so many times. Only the second term of a sum has this.
	full         float64   // A value so far from 0 has a solid colour.
	ink          color.NRGBA
	name, detail string
	label        int  // The detail begins with this class's mark, unless it is 0.
	blurred      bool // The values are not worth writing into the cells.
}

func (t term) image(f *scene.Figure) cells.Image {
	return cells.Ink(f.Theme, f.Setup.Grid, t.values, t.full, t.ink)
}

// equationOf returns the chosen picture's score, or else the last step, or else the weights between the two classes' averages.
func equationOf(f *scene.Figure) equation {
	switch step := shownStep(f); {
	case f.Chosen >= 0:
		return product(f, f.Chosen, f.Settled, resultName(f))
	case step == nil:
		return template(f)
	case f.Lab.Posed() != nil: // The class is to work the rest out.
		e := product(f, f.Split.Point(step.Example), step.From, f.T("pictures.weights"))
		e.terms[2] = term{name: "?"}
		return e
	case step.Pass != nil && !step.Updated:
		return collecting(f, step)
	default:
		return update(f, step)
	}
}

// mostChanges is how many times a second the picture between the weights may change. More would flash.
const mostChanges = 3

// shownStep returns the figure's step. In a quick run it returns a recent update instead, or nil if none is known.
func shownStep(f *scene.Figure) *learn.Step {
	if f.Fast() || f.Step != nil && !f.Step.Updated && f.Lab.Playing() && f.Lab.StepsPerSecond() > mostChanges {
		return f.Lab.RecentUpdate()
	}
	return f.Step
}

// resultName names the weights whose outputs count.
func resultName(f *scene.Figure) string {
	if f.Setup.Learner != sim.Perceptron {
		return f.T("pictures.weights." + f.Setup.Learner.String())
	}
	return f.T("pictures.weights")
}

func weightsTerm(f *scene.Figure, w sim.Weights, name string) term {
	t := term{values: floats(w.W), ink: f.Positive, name: name}
	t.full = cells.Largest(t.values)
	if !f.Setup.NoBias {
		t.detail = f.Bias(w.B)
	}
	return t
}

// pictureTerm returns an example as the weights see it. Scaled cells have signs, and so take the weights' colours.
func pictureTerm(f *scene.Figure, point int, colour color.NRGBA) term {
	example := f.Setup.Points[point]
	t := term{values: f.Split.Training.AppendFeatures(nil, example.X), full: albumOf(f.Lab).darkest, ink: colour,
		name: f.T("pictures.picture", "point", point+1), detail: f.ShortClass(example.Label), label: example.Label}
	if f.Setup.Scale != sim.Unscaled {
		t.full, t.ink, t.name = cells.Largest(t.values), f.Positive, f.T("pictures.scaled", "point", point+1)
	}
	return t
}

// sum returns before ± times × the middle term = after. The two ends share a scale, so a cell that stays the same keeps its shade.
func sum(before, middle, after term, sign int) equation {
	full := max(before.full, after.full)
	before.full, after.full = full, full
	e := equation{terms: [3]term{before, middle, after}, signs: [2]string{"+", "="}, adds: middle.times != 0}
	if sign < 0 {
		e.signs[0] = "−"
	}
	return e
}

// correctionTerm returns a step's picture with the factor that the rule gives it, which is 0 if it calls for no correction.
func correctionTerm(f *scene.Figure, step *learn.Step) term {
	colour := f.Example
	if step.Mistake || step.Slope != nil {
		colour = f.Correction
	}
	t := pictureTerm(f, f.Split.Point(step.Example), colour)
	t.times = scene.Bounded(step.Rate * math.Abs(float64(step.Factor)))
	factor := f.Float(t.times)
	if step.Slope != nil {
		t.times = math.Abs(step.Rate * step.Slope.Delta)
		factor = f.Brief(t.times, 3)
	}
	t.name = factor + " × " + t.name
	return t
}

func update(f *scene.Figure, step *learn.Step) equation {
	before, after := weightsTerm(f, step.Before, f.T("pictures.before")), weightsTerm(f, step.After, f.T("pictures.after"))
	if step.Slope != nil { // A score past its target is taken back, so the sign need not be the label's.
		return sum(before, correctionTerm(f, step), after, int(math.Copysign(1, step.Slope.Delta)))
	}
	if step.Pass == nil {
		return sum(before, correctionTerm(f, step), after, step.Label)
	}
	middle := weightsTerm(f, step.Corrections, f.T("pictures.corrections"))
	middle.times, middle.detail = 1, f.T("pictures.corrected", "count", step.Pass.Mistakes)
	return sum(before, middle, after, 1)
}

// collecting shows a step of a batch, whose correction goes into a sum that the weights get at the end of the epoch.
func collecting(f *scene.Figure, step *learn.Step) equation {
	after := weightsTerm(f, step.Pass.Sum, f.T("pictures.kept-after"))
	after.detail = f.T("pictures.corrected", "count", step.Pass.Mistakes)
	before := term{values: addTo(slices.Clone(after.values), -1, floats(step.Pass.Correction.W)), ink: f.Positive, name: f.T("pictures.kept-before")}
	before.full = cells.Largest(before.values)
	return sum(before, correctionTerm(f, step), after, step.Label)
}

// product returns weights × picture = products, with the sum of those that gives the score.
func product(f *scene.Figure, point int, model learn.Model, name string) equation {
	weights, picture := weightsTerm(f, model.Units().Output, name), pictureTerm(f, point, f.Example)
	products := term{values: make([]float64, len(weights.values)), ink: f.Positive}
	for j, w := range weights.values {
		products.values[j] = scene.Bounded(w * picture.values[j])
	}
	products.full = cells.Largest(products.values)
	products.name, products.detail = f.PictureScore(f.Split, model, point)
	return equation{terms: [3]term{weights, picture, products}, signs: [2]string{"×", "="}}
}

func template(f *scene.Figure) equation {
	a := albumOf(f.Lab)
	average := func(label int) term {
		colour, _ := f.Theme.Class(label)
		return term{values: a.average[label], full: a.darkest, ink: colour, blurred: true,
			name: f.T("pictures.average"), detail: f.ShortClass(label), label: label}
	}
	settled := f.Settled.Units().Output
	weights := weightsTerm(f, settled, resultName(f))
	if f.Swinging() {
		weights.values = floats(f.Model.Units().Output.W)
		weights.full, weights.blurred = cells.Largest(weights.values), true
	}
	if (sim.Weights{W: settled.W}).IsZero() {
		weights.name = f.T("pictures.zero", "weights", weights.name)
	}
	return equation{terms: [3]term{average(-1), weights, average(1)}}
}
