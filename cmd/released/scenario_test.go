package released_test

import (
	"strings"
	"testing"

	"example.com/perceptron/sim/scenario"
)

func TestScenariosAreWrittenBackUnchanged(t *testing.T) {
	eachSample(t, "scenarios/*.json", func(t *testing.T, path string) {
		file := read(t, path)
		link := read(t, strings.TrimSuffix(path, ".json")+".link")
		fromFile, err := scenario.Decode([]byte(file), nil)
		check(t, err)
		fromLink, err := scenario.DecodeLink(link)
		check(t, err)
		for _, opened := range []scenario.Scenario{fromFile, fromLink} {
			var written strings.Builder
			check(t, opened.Write(&written))
			expectSameJSON(t, file, written.String())
			linked, err := opened.Link("https://example.org/lab/")
			check(t, err)
			expectSameLink(t, link, linked)
		}
	})
}

// Writing a file back cannot show that a key was read into the wrong field, and
// no result depends on the view.
func TestEachViewKeyReachesItsField(t *testing.T) {
	for keys, want := range map[string]scenario.View{
		`"region": [-1, 2, -3, 4]`:                   {Region: [4]float64{-1, 2, -3, 4}},
		`"speed": 7, "orbit": [30, -15]`:             {Speed: 7, Orbit: [2]float64{30, -15}},
		`"panel": "race", "race": "order"`:           {Panel: "race", Race: "order"},
		`"panel": "epochs", "race": "scale"`:         {Panel: "epochs", Race: "scale"},
		`"panel": "weights", "race": "rate"`:         {Panel: "weights", Race: "rate"},
		`"panel": "neuron", "race": "rule"`:          {Panel: "neuron", Race: "rule"},
		`"panel": "staircase", "race": "arithmetic"`: {Panel: "staircase", Race: "arithmetic"},
		`"panel": "space"`:                           {Panel: "space"},
		`"stretch": true`:                            {Stretch: true},
		`"proof": true`:                              {Proof: true},
		`"turning": true`:                            {Turning: true},
		`"hideVerdict": true`:                        {HideVerdict: true},
		`"hideStep": true`:                           {HideStep: true},
	} {
		opened, err := scenario.Decode([]byte(`{"version": 1, "view": {`+keys+`}}`), nil)
		check(t, err)
		expectEqual(t, want, opened.View)
	}
}
