package report

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
	"example.com/perceptron/sim/slope"
)

// Python writes a program that makes s's run until it converges or has made so
// many steps in all, and prints the same weights, bit for bit but for those of exp and tanh. It begins with
// the first step or, if the run was amended, at its saved state: see PythonWithEdits.
// The scenario must be one that opens.
func Python(w io.Writer, s scenario.Scenario, steps int) error {
	return python(w, s, steps, s.Run != nil && s.Run.Amended)
}

func python(w io.Writer, s scenario.Scenario, steps int, fromSavedState bool) error {
	p := program{out: bufio.NewWriter(w), s: s, from: sim.State{Weights: s.Start, Hidden: s.Conditions().Hidden}}
	if len(s.Start.W) == 0 {
		p.from.W = make([]sim.Number, s.Dim(s.Inputs()))
	}
	if fromSavedState {
		p.from = *s.Run
	}
	if s.NoBias {
		p.from.B = sim.Number{}
	}
	p.preamble()
	p.points()
	p.constants()
	p.add("STEPS = %d  # at most", mostSteps(s, steps))
	p.rule()
	p.features()
	p.start()
	p.loop()
	p.result()
	return p.out.Flush()
}

// mostSteps keeps the program from going on where the saved run has ended.
func mostSteps(s scenario.Scenario, steps int) int {
	if s.Run != nil && (s.Run.Status == sim.Converged || s.Run.Status == sim.Overflowed) {
		return min(steps, s.Run.Steps)
	}
	return steps
}

type program struct {
	out  *bufio.Writer // Flush reports the first error of any write.
	s    scenario.Scenario
	from sim.State
}

func (p program) add(format string, args ...any) { fmt.Fprintf(p.out, format+"\n", args...) }

func (p program) addIf(wanted bool, format string, args ...any) {
	if wanted {
		p.add(format, args...)
	}
}

func (p program) exact() bool { return p.s.Arithmetic == sim.Exact }

// preamble quotes the user's words, so that a line break cannot end their comment.
// It keeps them off the first two lines, where Python looks for the file's encoding.
func (p program) preamble() {
	s := p.s
	p.add(`"""A run from Perceptron Lab. It needs only Python 3.`)
	p.add("\nRule %s, order %s, %s arithmetic.", s.Rule, s.Order, s.Arithmetic)
	approximate := s.Rule.HasSlope() || len(s.Hidden) > 0 && s.Activation != slope.Step
	p.addIf(approximate, "The last digits may differ from the lab's, because the functions of math round differently on each machine.")
	p.addIf(p.from.Steps > 0, "The earlier steps cannot be replayed, so this starts from its saved state, after step %d.", p.from.Steps)
	p.add(`"""`)
	p.addIf(s.Title != "", "# %q", s.Title)
	p.addIf(s.Note != "", "# %q", s.Note)
	p.addIf(s.Scale == sim.Standardise || approximate, "import math")
	p.arithmetic()
}

func (p program) arithmetic() {
	if p.exact() {
		p.add("from fractions import Fraction\n\n\ndef number(value):\n    return Fraction(str(value))  # 0.1 is a tenth\n\n")
	} else {
		p.add("\nnumber = float\n")
	}
}

func (p program) names(labels sim.Rule) {
	s := p.s
	p.addIf(s.Grid != sim.Grid{}, "# The inputs are the cells of a %s picture, row by row.", s.Grid)
	for j := range s.Inputs() {
		p.addIf(s.Names.Inputs[j] != "", "# x%d is %q", j+1, s.Names.Inputs[j])
	}
	p.addIf(s.Names.Positive != "", "# label 1 is %q", s.Names.Positive)
	p.addIf(s.Names.Negative != "", "# label %s is %q", shownLabel(labels, -1), s.Names.Negative)
}

func (p program) point(point sim.Example, labels sim.Rule) string {
	return "(" + p.list(sim.FloatWeights(point.X, 0).W) + ", " + shownLabel(labels, point.Label) + ")"
}

func (p program) points() {
	s := p.s
	p.names(s.Rule)
	held := s.Held()
	list := func(name string, wanted bool) {
		p.add("%s = [", name)
		for i, point := range s.Points {
			if held[i] == wanted {
				p.add("    %s,", p.point(point, s.Rule))
			}
		}
		p.add("]")
	}
	list("POINTS", false)
	if s.HoldOut > 0 {
		list("HELD_OUT", true)
	}
}

func (p program) constants() {
	if len(p.s.Hidden) > 0 && !p.s.HiddenLearns() {
		p.add("HIDDEN = [  # fixed %s units: weights, bias", strings.Replace(p.s.Activation.String(), "step", "threshold", 1))
		for _, unit := range p.s.Hidden {
			p.add("    (%s, %s),", p.list(unit.W), p.literal(unit.B))
		}
		p.add("]")
	}
	p.add("RATE = number(%s)", Plain(p.s.Rate))
	p.addIf(p.s.Margin > 0, "MARGIN = number(%s)", Plain(p.s.Margin))
	p.addIf(isSeeded(p.s.Order), "SEED = %d", p.s.Seed)
}

func (p program) literal(n sim.Number) string {
	if p.exact() && n.Rounded() {
		return strconv.Quote(n.String())
	}
	return Plain(n.Float())
}

func (p program) list(numbers []sim.Number) string {
	texts := make([]string, len(numbers))
	for j, n := range numbers {
		texts[j] = p.literal(n)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func (p program) weights(w sim.Weights) string {
	return fmt.Sprintf("numbers(%s), number(%s)", p.list(w.W), p.literal(w.B))
}

func (p program) rule() {
	p.add(`

def numbers(values):
    return [number(value) for value in values]


def add_up(values):
    total = 0
    for value in values:  # from the left: sum() may round in another way
        total += value
    return total


def score(w, b, x):
    return add_up(wj * xj for wj, xj in zip(w, x)) + b

`)
	p.activation()
	p.add(`def answer(w, b, x):
    return 1 if score(w, b, %s) %s 0 else %s


def correct(w, b, examples):
    return sum(answer(w, b, x) == y for x, y in examples)

`, p.weighed(), map[sim.Tie]string{sim.TiePositive: ">=", sim.TieNegative: ">"}[p.s.Tie], shownLabel(p.s.Rule, -1))
	margin := "0"
	if p.s.Margin > 0 {
		margin = "MARGIN"
	}
	switch {
	case p.s.Rule.HasSlope():
		p.slopeRule()
	case p.s.Rule != sim.PlusMinus:
		p.add("def error(w, b, x, y):\n    return y - answer(w, b, x)\n\n")
	default:
		p.add("def error(w, b, x, y):\n    return y if y * score(w, b, x) <= %s else 0\n\n", margin)
	}
	p.addIf(isSeeded(p.s.Order), "%s", pythonRandom)
	p.addIf(p.s.Order == sim.Shuffled, "%s", pythonShuffle)
}

const pythonRandom = `def mix(z):
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def random_numbers(key):
    """SplitMix64, keyed by an epoch or a step."""
    state = mix(SEED) ^ key
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        yield mix(state)

`

const pythonShuffle = `def shuffled(examples, epoch):
    order, stream = list(examples), random_numbers(epoch)
    for i in range(len(order) - 1, 0, -1):
        j = next(stream) % (i + 1)
        order[i], order[j] = order[j], order[i]
    return order

`

func (p program) features() {
	s := p.s
	if s.Window > 0 {
		p.detectors()
		return
	}
	scaled := s.Scale != sim.Unscaled && len(s.Points) > 0
	standardised := scaled && s.Scale == sim.Standardise
	p.addIf(standardised, `def deviation(column, mean):
    gaps = [float(value) - float(mean) for value in column]
    sigma = math.sqrt(add_up(gap * gap for gap in gaps) / len(gaps)) or 1`)
	p.addIf(standardised && p.exact(), "    return number(f\"{sigma:.5e}\")  # rounded to six digits\n\n")
	p.addIf(standardised && !p.exact(), "    return sigma\n\n")
	p.addIf(scaled, `columns = [numbers(column) for column in zip(*(x for x, _ in POINTS))]
means = [add_up(column) / len(column) for column in columns]`)
	p.addIf(standardised, "sigmas = [deviation(column, mean) for column, mean in zip(columns, means)]")
	p.addIf(scaled, "\n")

	p.add("def features(inputs):\n    x = numbers(inputs)")
	p.addIf(scaled, "    x = [value - mean for value, mean in zip(x, means)]")
	p.addIf(standardised, "    x = [value / sigma for value, sigma in zip(x, sigmas)]")
	for _, product := range s.Lift {
		p.add("    x.append(x[%d] * x[%d])", product[0], product[1])
	}
	if len(s.Hidden) > 0 && !s.HiddenLearns() {
		p.addIf(s.Activation == slope.Step, "    x = [int(score(numbers(w), number(b), x) >= 0) for w, b in HIDDEN]")
		p.addIf(s.Activation != slope.Step, "    x = numbers(activation(score(numbers(w), number(b), x)) for w, b in HIDDEN)")
	}
	p.add("    return x\n\n\nexamples = [(features(x), y) for x, y in POINTS]")
}

// detectors finds the detectors from the training pictures, and lists them in the order of package sim.
func (p program) detectors() {
	p.add(`WIDTH, HEIGHT, WINDOW = %d, %d, %d
pictures = [x for x, _ in POINTS] or [[0] * WIDTH * HEIGHT]
greatest = max(map(max, pictures))


def sights(x):
    """Each place of the window, with the pattern of ink that a picture shows there."""
    ink = [value > 0 and 2 * value >= greatest for value in x]
    width, height = min(WINDOW, WIDTH), min(WINDOW, HEIGHT)
    return {
        (row, column, tuple(ink[(row + r) * WIDTH + column + c] for r in range(height) for c in range(width)))
        for row in range(HEIGHT - height + 1)
        for column in range(WIDTH - width + 1)
    }


detectors = sorted({sight for x in pictures for sight in sights(x)})


def features(inputs):
    seen = sights(inputs)
    return numbers(int(detector in seen) for detector in detectors)


examples = [(features(x), y) for x, y in POINTS]`, p.s.Grid.Width, p.s.Grid.Height, p.s.Window)
}

func (p program) start() {
	if p.s.HiddenLearns() {
		p.hiddenUnits(p.from.Hidden)
	}
	p.add("w, b = %s", p.weights(p.from.Weights))
	p.addIf(p.s.Rule.HasSlope(), "steps = %d", p.from.Steps)
	p.addIf(!p.s.Rule.HasSlope(), "steps, updates = %d, %d", p.from.Steps, p.from.Updates)
	p.position()
	p.learner(p.from)
}

func (p program) position() {
	from := p.from
	if p.s.Rule.HasSlope() {
		p.add("epoch, position = %d, %d", from.Epochs, from.Position)
	} else if !picksMistakes(p.s.Order) {
		settled := "True"
		if from.Unsettled {
			settled = "False"
		}
		p.add("epoch, position, settled = %d, %d, %s", from.Epochs, from.Position, settled)
	}
	p.addIf(p.s.Order == sim.Shuffled, "order = shuffled(examples, epoch)")
}

// bestOf puts the better of an old pocket and the current weights in the pocket.
func (p program) bestOf(pocket string) {
	p.add("pocket = max(%s, (w, b), key=lambda line: correct(*line, examples))\nbest = correct(*pocket, examples)", pocket)
}

// learner gives the pocket or the average what it holds in a state.
func (p program) learner(from sim.State) {
	switch p.s.Learner {
	case sim.Pocket:
		if from.Pocket == nil {
			p.add("pocket = w, b\nbest = correct(*pocket, examples)")
		} else {
			p.bestOf("(" + p.weights(*from.Pocket) + ")")
		}
	case sim.Averaged:
		total := sim.Total{Weights: sim.Weights{W: make([]sim.Number, len(from.W))}}
		if from.Total != nil {
			total = *from.Total
		}
		p.add("total_w, total_b, count = %s, %d", p.weights(total.Weights), total.Steps)
	}
}

func (p program) result() {
	p.addIf(p.s.Learner == sim.Pocket, "w, b = pocket")
	p.addIf(p.s.Learner == sim.Averaged, "if count:\n    w = [tj / count for tj in total_w]")
	p.addIf(p.s.Learner == sim.Averaged && !p.s.FixedBias, "    b = total_b / count")
	p.add(`print("steps:", steps)`)
	p.addIf(!p.s.Rule.HasSlope(), `print("updates:", updates)`)
	p.add(`print("weights:", [float(wj) for wj in w])
print("bias:", float(b))`)
	p.addIf(p.s.Notation == scenario.Threshold && !p.s.NoBias, `print("threshold:", float(0 - b))`)
	p.addIf(p.exact(), `print("as fractions:", *w, b)`)
	if p.s.Rule.HasSlope() {
		p.slopeResult()
	}
	p.add(`print("correct:", correct(w, b, examples), "of", len(examples))`)
	p.addIf(p.s.HoldOut > 0, `test = [(features(x), y) for x, y in HELD_OUT]
print("held out, correct:", correct(w, b, test), "of", len(test))`)
}
