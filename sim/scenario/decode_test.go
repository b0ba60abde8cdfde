package scenario_test

import (
	"bytes"
	"compress/zlib"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/perceptron/sim"
	"example.com/perceptron/sim/scenario"
)

// People keep files and links for years: these samples must never be changed.
var (
	//go:embed testdata/version1.json
	frozenFile string
	//go:embed testdata/version1.link
	frozenLink string
	//go:embed testdata/version1-every-key.json
	frozenEveryKey string
	//go:embed testdata/version2.json
	frozenVersion2 string
)

func TestVersion1StillOpens(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(frozenFile)
	link := strings.TrimSpace(frozenLink)
	_, fragment, _ := strings.Cut(link, "#")
	for name, text := range map[string]string{
		"file": frozenFile, "file with a mark": "\ufeff" + frozenFile, "UTF-16 file": utf16, "link": frozenLink,
		"fragment": "#" + fragment, "wrapped link": link[:70] + "\r\n " + link[70:],
		"link in a sentence": "Try (" + link + "), then tell me.", "tracked link": link + "&from=mail",
	} {
		s, err := scenario.Decode([]byte(text), nil)
		if scenario.IsLink(text) == scenario.IsFile([]byte(text)) {
			t.Errorf("%s: is not told apart", name)
		} else if scenario.IsLink(text) {
			s, err = scenario.DecodeLink(text)
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		_, run, _ := s.Open()
		saved := run.Progress().Steps
		run.Train(s.Epochs)
		got := fmt.Sprintln(s.Title, s.Names, s.View.HideVerdict, saved, run.Progress().Epochs, run.Progress().Updates, run.Weights())
		if want := "AND, halfway {[left right] true false} true 5 9 18 {[0.3 0.2] -0.4}\n"; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

var mistakes = map[string]string{
	``:              "not a scenario",
	`[1]`:           "not a scenario",
	`{"name": "x"}`: "not a scenario",
	`{"points": 3}`: "not a scenario",

	`{"version": 3, "colour": 1}`:         "format version 3",
	`{"colour": 1, "version": 3}`:         "format version 3",
	`{"points": [[1, 2]], "version": 3}`:  "format version 3",
	`{"points": "packed", "version": 30}`: "format version 30",
	`{"version": "1"}`:                    "“version” has a value",

	"{\"version\": 1,\n\"colour\": 1}":                                   `line 2: a scenario has no key "colour"`,
	"{\"version\": 1,\n\"view\": {\n\"zoom\": 1\n}}":                     `line 2: a scenario has no key "zoom"`,
	"{\"version\": 1,\n\"rate\": \"fast\"}":                              "line 2: “rate” holds a value of the wrong kind",
	"{\"version\": 1,\n\"rule\": \"hebb\"}":                              "line 2, “rule”: “hebb” is not one of",
	"{\"version\": 1,\n\"view\": {\n\"speed\" 1}}":                       "line 3 of the scenario is not valid JSON",
	"{\"version\": 1\n\"rate\": 1}":                                      "line 2 of the scenario is not valid JSON",
	"{\"version\": 1}\n\n{}":                                             "line 3 of the scenario is not valid JSON",
	"{\"version\": 1, \"points\": [\n{\"x\": [1, NaN], \"label\": 1}]}":  "line 2 of the scenario is not valid JSON",
	"{\"version\": 1, \"points\": [\n{\"x\": [1, null], \"label\": 1}]}": "line 2, “points”: null is not a finite number",
	"{\"version\": 1, \"title\": \"caf\xe9\"}":                           "not UTF-8",

	`{"version": 1, "points": [{"x": [1, 1e999], "label": 1}]}`:                     "not a finite number",
	`{"version": 1, "points": [{"x": [1, 2], "label": 0}]}`:                         "point 1: the label is 0",
	`{"version": 1, "points": [{"x": [1, 2], "label": 1}, {"x": [1], "label": 1}]}`: "point 2: the number of values is 1",
	`{"version": 1, "rate": 0}`:                                                     "learning rate",
	`{"version": 1, "holdOut": 1}`:                                                  "hold out",
	`{"version": 1, "epochs": -1}`:                                                  "“epochs”",
	`{"version": 1, "start": {"weights": [1]}}`:                                     "number of weights is 1",
	`{"version": 1, "run": {"weights": [1, 1], "steps": 1, "updates": 2}}`:          "counts do not fit",
	`{"version": 1, "view": {"region": [0, 1, -1]}}`:                                "view.region",
	`{"version": 1, "view": {"region": [1, 0, 0, 1]}}`:                              "view.region",
	`{"version": 2, "view": {"place": [1]}}`:                                        "view.place",
	`{"version": 2, "view": {"place": [0, -1]}}`:                                    "view.place",
	`{"version": 1, "view": {"orbit": [1, 2, 3]}}`:                                  "view.orbit",
	`{"version": 1, "view": {"race": "seed"}}`:                                      "view.race",
	`{"view": {"panel": "sky"}, "version": 1}`:                                      "view.panel",
	`{"version": 2, "view": {"panel": "Sky"}}`:                                      "view.panel",
	`{"version": 2, "view": {"race": "a b"}}`:                                       "view.race",
	`{"colour": 1, "version": 2}`:                                                   `no key "colour"`,
	`{"version": 1, "view": {"panel": "sky"}}`:                                      "view.panel",

	`{"version": 1, "title": "` + strings.Repeat("é", 301) + `"}`:                  "at most 300 characters",
	`{"version": 1, "names": {"inputs": [` + strings.Repeat(`"",`, 2000) + `""]}}`: "at most 2000 inputs",
}

func wantError(t *testing.T, what string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.90q: got %v, want %q", what, err, want)
	}
}

func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	for text, want := range mistakes {
		_, err := scenario.Decode([]byte(text), nil)
		wantError(t, text, err, want)
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for end := 1; end < len(strings.TrimSpace(frozenFile)); end++ {
		_, err := scenario.Decode([]byte(frozenFile[:end]), nil)
		lines := 1 + strings.Count(strings.TrimSpace(frozenFile[:end]), "\n")
		wantError(t, frozenFile[max(0, end-20):end], err, fmt.Sprint("cut off after line ", lines))
	}
	for end := strings.Index(frozenLink, "#s=") + 3; end < len(strings.TrimSpace(frozenLink)); end++ {
		_, err := scenario.DecodeLink(frozenLink[:end])
		wantError(t, frozenLink[:end], err, "cut off")
	}
}

func pack(json string) string {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = io.WriteString(packer, json)
	packer.Close()
	return "#s=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestBadLinksAreRefused(t *testing.T) {
	for link, want := range map[string]string{
		pack(`{"version": 3}`):                              "newer Perceptron Lab",
		pack(`{"version": 1}` + strings.Repeat(" ", 1<<20)): "more than a link may",
		"#s=" + strings.Repeat("A", 16001):                  "more than a link may",
		frozenLink[:100] + "AAAA" + frozenLink[104:]:        "cut off or damaged",
	} {
		_, err := scenario.DecodeLink(link)
		wantError(t, link, err, want)
	}
}

func scattered(points int) scenario.Scenario {
	s := scenario.New(2)
	for i := range points {
		s.Points = append(s.Points, sim.Example{X: []float64{math.Sqrt(float64(i)), 1 / float64(i+3)}, Label: 1 - i%2*2})
	}
	return s
}

func TestEveryLinkThatIsGivenOpens(t *testing.T) {
	given, refused := 0, 0
	for points := 500; points < 20000; points += points / 4 {
		link, err := scattered(points).Link("")
		if errors.Is(err, scenario.ErrTooLong) {
			refused++
		} else if s, err := scenario.DecodeLink(link); err != nil || len(s.Points) != points {
			t.Errorf("%d points: %v", points, err)
		} else {
			given++
		}
	}
	if given == 0 || refused == 0 {
		t.Errorf("%d links were given and %d refused: want some of each", given, refused)
	}
}

func TestWriteRefusesWhatJSONCannotHold(t *testing.T) {
	s := scattered(3)
	s.Points[2].X[1] = math.NaN()
	wantError(t, "NaN", s.Write(io.Discard), "point 3")
}

func TestDecodeStopsWhenTold(t *testing.T) {
	data := file(t, scattered(3000))
	for _, allowed := range []int{0, 20} {
		calls := 0
		_, err := scenario.Decode(data, func() bool {
			calls++
			return calls <= allowed
		})
		if !errors.Is(err, scenario.ErrStopped) || calls != allowed+1 {
			t.Errorf("after %d calls: %v", calls, err)
		}
	}
}

// Whatever opens can be run, saved and opened again.
func FuzzDecode(f *testing.F) {
	for _, seed := range []string{frozenFile, frozenLink, frozenVersion2, frozenPictures, frozenNetwork, `{"version": 1}`,
		`{"version":1,"order":"random-mistake","learner":"averaged","arithmetic":"exact","scale":"standardise","lift":["x1^2"],"holdOut":0.4,` +
			`"start":{"weights":["1/3",0],"bias":2},"points":[{"x":[1],"label":1},{"x":[2],"label":-1},{"x":[4],"label":1}]}`,
		`{"version":1,"hidden":[{"weights":[1],"bias":0}],"points":[{"x":[1],"label":1},{"x":[1],"label":-1}],` +
			`"run":{"weights":[0],"status":"cycling","steps":4,"epochs":2,"updates":4,"cycle":{"period":1,"updates":2,"from":0}}}`,
	} {
		f.Add(seed)
	}
	for seed := range mistakes {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := scenario.Decode([]byte(text), nil)
		if scenario.IsLink(text) {
			s, err = scenario.DecodeLink(text)
		}
		if err != nil {
			return
		}
		_, run, err := s.Open()
		if err != nil {
			t.Fatal(err)
		}
		run.Advance(20)
		state := run.State()
		s.Run = &state
		again, err := scenario.Decode(file(t, s), nil)
		if err != nil || !bytes.Equal(file(t, again), file(t, s)) {
			t.Fatalf("%v in\n%s", err, file(t, s))
		}
	})
}
