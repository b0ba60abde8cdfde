package explain

import (
	"cmp"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/setting"
	"example.com/perceptron/sim"
	"example.com/perceptron/sim/proof"
	"example.com/perceptron/sim/scenario"
)

// A state is one moment of a lab: the Facts that the table reads, and what is so.
// The latter is worked out here, by plain methods that share nothing with facts.go or the verdict.
type state struct {
	scenario.Scenario
	Host
	slopeState
	Progress sim.Progress
	facts    *Facts
	story    string          // These commands led here.
	claimed  map[string]bool // It says of each sentence whether it is true here.

	separable, twins, oneLabel bool
	known                      bool // The verdict is in, decided and not hidden.
	awaited                    bool // The verdict is still being worked out.
	bound                      float64
	wrong, resultWrong         int
	resultFlat                 bool // The result has w = 0.
	settled                    bool // No example calls for an update.
	onLine                     bool // A point of the tie's class scores 0.
	pinned                     bool // The bias is fixed, and not at 0.
	held                       bool // The lab goes no further, though the run has not ended.
	repeats                    bool // A further period brings the same weights back, with updates on the way.
	fromZero                   bool // A fresh run from zero weights with these settings has the same weights at this step.
	edited                     bool // Some edit was made after a step.
	step                       *sim.Step
	playing, posed, rateSet    bool
	original                   scenario.Scenario // This is the preset as it opens.
}

// feasible reports whether some u has u·row > 0 for every row, by Fourier–Motzkin elimination.
func feasible(rows [][]*big.Rat) bool {
	if len(rows) == 0 || len(rows[0]) == 0 {
		return len(rows) == 0
	}
	var rest [][]*big.Rat
	for _, above := range rows {
		if above[0].Sign() == 0 {
			rest = append(rest, above[1:])
		}
		for _, below := range rows {
			if above[0].Sign() <= 0 || below[0].Sign() >= 0 {
				continue
			}
			ratio := new(big.Rat).Quo(above[0], below[0])
			blend := make([]*big.Rat, len(above)-1)
			for j := range blend {
				blend[j] = new(big.Rat).Sub(above[j+1], new(big.Rat).Mul(ratio, below[j+1]))
			}
			rest = append(rest, blend)
		}
	}
	return feasible(rest)
}

// answer returns the output for a score with this sign.
func (s *state) answer(sign int) int {
	if sign == 0 {
		return map[sim.Tie]int{sim.TiePositive: 1, sim.TieNegative: -1}[s.Tie]
	}
	return sign
}

// sign compares an example's score with a level, in the scenario's arithmetic.
func (s *state) sign(space *sim.Space, w sim.Weights, i int, level float64) int {
	if s.Arithmetic == sim.Float64 {
		score := 0.0
		for j, x := range space.Features(i) {
			score += float64(w.W[j].Float() * x)
		}
		return cmp.Compare(score+w.B.Float(), level)
	}
	score := new(big.Rat).Set(w.B.Rat())
	for j, x := range space.Exact(i) {
		score.Add(score, new(big.Rat).Mul(w.W[j].Rat(), x))
	}
	return score.Cmp(sim.Float(level).Rat())
}

// examine applies the rule to each example, by its definition.
func (s *state) examine(space *sim.Space, current, result sim.Weights) {
	var rows [][]*big.Rat
	labels := map[int]bool{}
	s.settled, s.pinned = true, s.FixedBias && current.B.Sign() != 0 && !s.learns
	for i := range space.Len() {
		y := space.Label(i)
		labels[y] = true
		var row []*big.Rat
		for _, x := range space.Exact(i) {
			row = append(row, new(big.Rat).Mul(x, big.NewRat(int64(y), 1)))
		}
		if s.pinned { // The last unknown is a scale for the constant part, y·b − m.
			constant := new(big.Rat).Mul(current.B.Rat(), big.NewRat(int64(y), 1))
			row = append(row, constant.Sub(constant, sim.Float(s.Margin).Rat()))
		} else if s.free() {
			row = append(row, big.NewRat(int64(y), 1))
		}
		rows = append(rows, row)
		for k := range i {
			s.twins = s.twins || space.Label(k) != y && slices.Equal(space.Features(k), space.Features(i))
		}
		if s.learns {
			continue // The output unit does not take these inputs.
		}
		sign := s.sign(space, current, i, 0)
		wrong := s.answer(sign) != y
		if wrong {
			s.wrong++
		}
		if s.answer(s.sign(space, result, i, 0)) != y {
			s.resultWrong++
		}
		s.onLine = s.onLine || sign == 0 && !wrong
		s.settled = s.settled && !wrong && (s.Rule != sim.PlusMinus || s.sign(space, current, i, float64(y)*s.Margin) == y)
	}
	if s.pinned { // That scale must be above 0.
		rows = append(rows, append(slices.Repeat([]*big.Rat{new(big.Rat)}, space.Dim()), big.NewRat(1, 1)))
	}
	s.separable, s.oneLabel = feasible(rows), len(labels) == 1
	s.resultFlat = !slices.ContainsFunc(result.W, func(w sim.Number) bool { return w.Sign() != 0 })
}

// A walk gives a lab commands, and notes the state after each.
type walk struct {
	t       *testing.T
	r       *rand.Rand
	lab     *lab.Lab
	story   string
	edited  bool
	rateSet bool
	states  []*state
}

func (w *walk) do(message string) {
	c, err := lab.Decode([]byte(message))
	if err != nil {
		w.t.Fatal(message, err)
	}
	steps := w.lab.Progress().Steps
	if w.lab.Do(c) != nil {
		return // A random command may not fit the state.
	}
	w.lab.Settle()
	w.story += ", " + message
	w.edited = w.edited || steps > 0 && !slices.Contains(moves, message) && !strings.Contains(message, `"epochs"`) && message != choose
	w.rateSet = w.rateSet || strings.HasPrefix(message, `{"type":"rate"`)
	w.note()
}

func (w *walk) note() {
	l, space := w.lab, w.lab.Split().Training
	s := &state{Scenario: l.Setup(), Progress: l.Progress(), facts: factsOf(l), story: w.story, edited: w.edited, rateSet: w.rateSet && l.RateJustSet(),
		playing: l.Playing(), posed: l.Posed() != nil, Host: Host{w.r.IntN(5) == 0, w.r.IntN(3) > 0, w.r.IntN(2) == 0}}
	s.facts.host = s.Host
	s.held = l.Finished() && !l.Fork().Done()
	s.original, _ = preset.Load(s.Preset, locale.English()) // It stays empty if there is no preset.
	// Some states go without their step, as one does that has left the trail.
	s.facts.step = nil
	if step := l.LastStep(); step != nil && w.r.IntN(16) > 0 {
		s.facts.step = new(*step) // The lab reuses its trail.
		s.step = &s.facts.step.Step
	}
	// A verdict on so few points is never late or undecided, so some states are given one that is.
	if s.facts.Verdict != nil {
		s.bound = s.facts.Verdict.Bound
		switch w.r.IntN(16) {
		case 0:
			s.facts.Verdict, s.awaited = nil, true
		case 1:
			s.facts.Verdict = &proof.Verdict{}
		default:
			s.known = space.Len() > 0
		}
	}
	current := l.Model().Units().Output
	result := current
	if l.Result() != nil {
		result = l.Result().Units().Output
	}
	s.learns = s.Rule.HasSlope() && len(s.Hidden) > 0 && s.Activation.String() != "step"
	s.examine(space, current, result)
	w.states = append(w.states, s)
	if s.Rule.HasSlope() {
		s.examineSlope(l)
		return
	}
	if s.Progress.Status == sim.Cycling {
		ahead := l.Fork()
		ahead.Advance(s.Progress.Cycle.Period * space.Len())
		s.repeats = ahead.Model().Units().Output.Equal(current) && ahead.Progress().Updates > s.Progress.Updates
	}
	fresh, err := sim.New(space, s.Settings, sim.Weights{})
	if err != nil {
		w.t.Fatal(w.story, err)
	}
	fresh.Advance(s.Progress.Steps)
	s.fromZero = fresh.Weights().Equal(current) && fresh.Progress().Updates == s.Progress.Updates
}

func set(name string, values ...string) (messages []string) {
	for _, value := range values {
		messages = append(messages, fmt.Sprintf(`{"type":%q,"value":%s}`, name, value))
	}
	return messages
}

// everyChoice sets each menu and each switch in the table of settings to each of its values. So a new
// setting joins the random states by itself. If it changes the rule, examine must learn of it too.
func everyChoice() (messages []string) {
	for _, s := range setting.All() {
		switch s.Control {
		case setting.Switch:
			messages = append(messages, set(s.Name, "true", "false")...)
		case setting.Menu:
			for _, choice := range s.Choices {
				messages = append(messages, set(s.Name, strconv.Quote(choice))...)
			}
		case setting.Amount, setting.Field: // Their values are listed in edits.
		}
	}
	return messages
}

var (
	moves = slices.Concat([]string{`"step"`, `"step"`, `"step"`, `"mistake"`, `"back"`, `"play"`, `"reset"`}, set("epochs", "1", "3", "12", "25", "25"))
	rates = set("rate", "1", "0.1", "0.5")
	edits = slices.Concat(rates, rates, everyChoice(), set("rule", `"zero-one"`), set("use-bias", "false"),
		set("margin", "1", "0.5", "3"), set("updates", "2"), set("steps", "3", "0"), set("fixed-bias", "true"), set("order", `"batch"`), []string{`{"type":"weight","index":2,"value":-0.5}`},
		set("lift", `["x1*x2"]`, `[]`), set("hidden", "2", "3"), set("hold-out", "0.3"),
		set("view", `{"panel":"space"}`, `{"hideVerdict":true}`, `{"hideStep":true}`),
		[]string{`"clear"`, `"random-weights"`, `"zero-weights"`, `{"type":"relabel","index":0}`, `{"type":"erase","index":1}`, `{"type":"add","x":[1,1],"label":-1}`})
)

// threeInputs stands in place of a preset's name for an empty table of three inputs.
const threeInputs = "three inputs"

const choose = `{"type":"choose","value":0}`

// rareStories begin with a preset, and reach states that need an accident of rounding or a long chain of choices.
var rareStories = [][]string{
	{"xor", `{"type":"grid","value":"2x1"}`, `"epoch"`, `{"type":"window","value":1}`, `{"type":"epochs","value":12}`, `{"type":"window","value":2}`, `"finish"`},
	{"and", `{"type":"arithmetic","value":"float64"}`, `{"type":"rate","value":1e308}`, `"finish"`},
	{"and", `{"type":"arithmetic","value":"float64"}`, `{"type":"rate","value":0.001}`, `{"type":"weights","x":[1e14,1e14,1e14]}`, `{"type":"epochs","value":3}`, `"step"`},
	{"and", `{"type":"rate","value":0.1}`, `{"type":"arithmetic","value":"float64"}`, `"finish"`, `"back"`, `"play"`},
	{"blank", `{"type":"arithmetic","value":"float64"}`, `"zero-weights"`, `{"type":"use-bias","value":false}`, `{"type":"order","value":"shuffled"}`,
		`{"type":"rate","value":5e-324}`, `{"type":"add","x":[0.1,0.1],"label":1}`, `{"type":"epochs","value":3}`},
	{"blank", `{"type":"arithmetic","value":"float64"}`, `{"type":"rule","value":"zero-one"}`, `{"type":"add","x":[0.1,0.2],"label":1}`, `{"type":"add","x":[0.2,0.1],"label":1}`,
		`{"type":"add","x":[0.15,0.15],"label":-1}`, `{"type":"add","x":[1,1],"label":1}`, `{"type":"epochs","value":12}`,
		`{"type":"weights","x":[1,1,-0.30000000000000004]}`, `{"type":"epochs","value":12}`},
	{"blank", `{"type":"rule","value":"zero-one"}`, `{"type":"use-bias","value":false}`, `{"type":"add","x":[0,0],"label":1}`, `{"type":"epochs","value":3}`},
	{"xor", `{"type":"rule","value":"zero-one"}`, `{"type":"use-bias","value":false}`, `{"type":"order","value":"shuffled"}`, `{"type":"epochs","value":12}`},
	{threeInputs, `{"type":"learner","value":"pocket"}`, `{"type":"learner","value":"averaged"}`,
		`{"type":"add","x":[1,1,1],"label":1}`, `{"type":"add","x":[1,1,1],"label":-1}`, `{"type":"epochs","value":12}`},
	{threeInputs, `{"type":"grid","value":"3x1"}`, `{"type":"add","x":[1,1,0],"label":1}`, `{"type":"add","x":[0,1,1],"label":-1}`, `"step"`, `"step"`, `"reset"`,
		`{"type":"tie","value":"negative"}`, `{"type":"relabel","index":0}`, `{"type":"relabel","index":1}`, `"step"`, `"step"`, `{"type":"margin","value":9}`, `"step"`, `"step"`, `"step"`, `"step"`},
	{threeInputs, `{"type":"grid","value":"3x1"}`, `{"type":"add","x":[1,1,0],"label":-1}`, `{"type":"add","x":[2,1,1],"label":1}`, `{"type":"add","x":[0,1,-1],"label":1}`, `"step"`,
		`"reset"`, `{"type":"tie","value":"negative"}`, `{"type":"relabel","index":0}`, `"step"`, `{"type":"margin","value":9}`, `"step"`, choose},
	{"and", choose},
	{"xor", `{"type":"weights","x":[0,0,-0.5]}`, `{"type":"fixed-bias","value":true}`, `{"type":"view","value":{"hideVerdict":true}}`, `{"type":"epochs","value":25}`},
	{threeInputs, `{"type":"add","x":[1,1,1],"label":1}`, `{"type":"add","x":[1,1,1],"label":-1}`, `{"type":"hidden","value":2}`, useLogistic, `{"type":"activation","value":"step"}`},
	{"worked", `{"type":"learner","value":"averaged"}`, `{"type":"weights","x":[-9,-9,-9]}`, `"finish"`},
	{"worked", `{"type":"arithmetic","value":"float64"}`, `{"type":"weights","x":[1e308,1e308,0]}`, `"step"`},
	{"xor", `{"type":"epochs","value":25}`, `{"type":"relabel","index":3}`},
	{"welcome", `{"type":"lift","value":["x1*x2"]}`, `{"type":"view","value":{"panel":"space"}}`, `"finish"`},
	{"welcome", `{"type":"erase","index":1}`, `"finish"`},
	{"worked", `{"type":"weights","x":[1,1,1]}`, `"undo"`, `{"type":"add","x":[1,1],"label":-1}`},
	{"and", `{"type":"weights","x":[0,0,-0.5]}`, `{"type":"fixed-bias","value":true}`, `"epoch"`, `{"type":"epochs","value":25}`},
	{"and", `{"type":"weights","x":[0,0,-0.5]}`, `{"type":"fixed-bias","value":true}`, `{"type":"order","value":"shuffled"}`, `{"type":"epochs","value":25}`},
	{"and", `{"type":"weights","x":[1,1,-1.5]}`, `{"type":"fixed-bias","value":true}`, `"step"`, `"finish"`},
	{"and", `{"type":"weights","x":[0,0,0.5]}`, `{"type":"fixed-bias","value":true}`, `"finish"`},
	{"and", `{"type":"margin","value":1}`, `{"type":"rate","value":0.5}`, `{"type":"arithmetic","value":"float64"}`, `{"type":"rate","value":0.1}`, `"mistake"`, `"mistake"`, `"mistake"`},
	{"and", `{"type":"order","value":"batch"}`, `"play"`, `"step"`, `"play"`, `"epoch"`},
	{"xor", `{"type":"steps","value":30}`, `"finish"`},
	{"connected", `{"type":"figure-width","value":3}`, `{"type":"window","value":1}`, `{"type":"window","value":2}`, `{"type":"window","value":5}`, `"finish"`,
		`{"type":"view","value":{"hideVerdict":true}}`, `{"type":"window","value":2}`},
	{"xor", `{"type":"grid","value":"2x1"}`, `{"type":"add","x":[1,1],"label":1}`, `{"type":"window","value":1}`, `{"type":"window","value":2}`},
	{"belt-centred", `{"type":"scale","value":"none"}`, `{"type":"text","name":"note","value":"Mine."}`},
}

// randomTable returns up to five points on a small grid, so that ties and twins are common.
func randomTable(r *rand.Rand) scenario.Scenario {
	s := scenario.New([]int{1, 2, 2, 3}[r.IntN(4)])
	for range r.IntN(6) {
		point := sim.Example{Label: 2*r.IntN(2) - 1}
		for range s.Inputs() {
			point.X = append(point.X, float64(r.IntN(3)-1))
		}
		s.Points = append(s.Points, point)
	}
	return s
}

// begin opens a scenario, as the start of a new story.
func (w *walk) begin(s scenario.Scenario, story string) {
	l, err := lab.New(s, lab.Options{})
	if err != nil {
		w.t.Fatal(story, err)
	}
	w.t.Cleanup(l.Close)
	l.Settle()
	w.lab, w.story, w.edited, w.rateSet = l, story, false, false
	w.note()
}

func (w *walk) open(name string) {
	s, err := preset.Load(name, locale.English())
	if name == threeInputs {
		s = scenario.New(3)
	} else if err != nil {
		w.t.Fatal(err)
	}
	w.begin(s, name)
}

func manyStates(t *testing.T) []*state {
	w := &walk{t: t, r: rand.New(rand.NewPCG(11, 2))}
	// Each story is told several times, because note draws the host at random and withholds some verdicts.
	for _, story := range slices.Repeat(slices.Concat(rareStories, slopeStories), 8) {
		w.open(story[0])
		for _, message := range story[1:] {
			w.do(message)
		}
	}
	presets := []string{"welcome", "blank", "and", "or", "xor", "xor", "worked", "belt", "belt-centred"}
	for i := range 700 {
		if i%2 == 0 {
			w.open(presets[w.r.IntN(len(presets))])
		} else {
			s := randomTable(w.r)
			w.begin(s, fmt.Sprint(s.Points))
		}
		for _, choices := range [][]string{edits, edits, moves, moves, edits, moves, edits, moves} {
			w.do(choices[w.r.IntN(len(choices))])
		}
	}
	for i := range 300 {
		if i%2 == 0 {
			w.open(slopePresets[w.r.IntN(len(slopePresets))])
		} else {
			s := randomTable(w.r)
			w.begin(s, fmt.Sprint(s.Points))
			w.do(slopeEdits[w.r.IntN(2)])
		}
		for _, choices := range [][]string{edits, slopeEdits, moves, slopeMoves, edits, moves, slopeEdits, slopeMoves} {
			w.do(choices[w.r.IntN(len(choices))])
		}
	}
	return w.states
}
