package exercise

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/locale"
)

func always(float64) bool { return true }

func homework(t *testing.T, query string, sheets int) Homework {
	t.Helper()
	h, err := series(t, query).Homework(1, sheets, always)
	if err != nil || len(h) != sheets {
		t.Fatalf("%s: %d sheets, %v", query, len(h), err)
	}
	return h
}

func TestNoTwoSheetsHaveTheSameAnswers(t *testing.T) {
	for query, sheets := range map[string]int{"": MaxSheets, and: MaxSheets, "order=first-mistake&" + and: 100, "points=1n3p": 30} {
		h, seen := homework(t, query, sheets), map[string]int{}
		for _, e := range h {
			answers := ""
			for _, row := range e.In(locale.English()).Key() {
				answers += fmt.Sprint(row[GivenCells:])
			}
			if earlier, repeated := seen[answers]; repeated {
				t.Errorf("%s: exercises %d and %d have the same answers", query, earlier, e.Number)
			}
			seen[answers] = e.Number
		}
		if summary := h.Summary(locale.English()); strings.Contains(summary, "left out") != (h[sheets-1].Number > sheets) {
			t.Errorf("%s: %s", query, summary)
		}
	}
}

func TestTooFewDifferentSheetsAreRefusedWithACountThatWorks(t *testing.T) {
	const query = "use-bias=false&points=-1n3p"
	_, err := series(t, query).Homework(1, MaxSheets, always)
	var found int
	if _, unread := fmt.Sscanf(fmt.Sprint(err), "too few different sheets were found on these points (%d)", &found); unread != nil {
		t.Fatal(err)
	}
	homework(t, query, found)
}

func TestTheLimitsOfAHomework(t *testing.T) {
	for _, typed := range []string{"", "0", "201", "-3", "2.5"} {
		if _, err := ParseSheets(typed, locale.English()); err == nil || !strings.Contains(err.Error(), "from 1 to 200") {
			t.Errorf("%q: %v", typed, err)
		}
	}
	if h, err := series(t, "").Homework(MaxNumber-1, 2, always); len(h) != 2 {
		t.Error(err)
	}
	if _, err := series(t, "").Homework(MaxNumber-1, 3, always); locale.ID(err) != "homework.last-number" {
		t.Error(err)
	}
	if h, _ := series(t, "").Homework(1, 100, func(share float64) bool { return share < 0.05 }); len(h) != 5 {
		t.Errorf("stopping leaves %d sheets", len(h))
	}
}

var cell = regexp.MustCompile(`<td>(.*)</td>`)

func cells(html string) (texts []string) {
	for _, found := range cell.FindAllStringSubmatch(html, -1) {
		texts = append(texts, found[1])
	}
	return texts
}

func TestASheetIsBlankWhereItsKeyIsFilled(t *testing.T) {
	for _, c := range []struct{ query, part, want string }{
		{"rule=zero-one", "sheets", "1|(3, −1)|0||||||2|(1, 3)|1||||||3|"},
		{"rule=zero-one", "key", "1|(3, −1)|0|3|1|−0.5|−0.5|−1.5|2|"},
		{"rule=zero-one&notation=theta", "key", "1|(3, −1)|0|3|1|−0.5|−0.5|1.5|2|"},
		{"order=first-mistake", "sheets", "1||||||||2||||||||3|"},
	} {
		html := Homework{series(t, c.query).Exercise(3)}.HTML(locale.English(), "", Part(c.part))
		if got := strings.Join(cells(html), "|"); !strings.HasPrefix(got, c.want) || strings.Count(html, "<section") != 1 {
			t.Errorf("%s, %s: %s", c.query, c.part, got)
		}
	}
}

func TestThePaperIsWordedInEveryLanguage(t *testing.T) {
	for _, query := range []string{"order=cyclic", "order=shuffled", "order=random-mistake", "order=first-mistake", "order=batch&rule=zero-one"} {
		h := homework(t, query, 2)
		for _, language := range locale.All() {
			_, body, _ := strings.Cut(h.HTML(language, "https://example.org/<script>", Sheets, Key), "</style>")
			if strings.ContainsAny(body, "⟦{") || strings.Contains(body, "<script>") || strings.Count(body, "w ← w + ") != 2 ||
				strings.Count(body, "<table>") != 4 || strings.Count(body, "?exercise=2&amp;rule=") != 1 {
				t.Errorf("%s in %s: %s", query, language.Code, body)
			}
		}
	}
}
