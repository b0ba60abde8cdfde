package app

import (
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/sim/scenario"
)

// classroomLimit is the most characters that Google Classroom takes in a link.
const classroomLimit = 2024

// Link is a share link, with what its sender should know.
type Link struct {
	Address string
	Caveats []string // Each is a reason to share the file instead.
}

// Link returns the link to the scenario on show.
func (a *App) Link(base string) (Link, error) { return linkTo(a.lab.Scenario(), base, a.lab.Locale()) }

func linkTo(s scenario.Scenario, base string, language *locale.Locale) (Link, error) {
	address, leftOut, err := s.FittingLink(base)
	link := Link{address, []string{}}
	if err != nil {
		return link, err
	}
	if leftOut > 0 {
		link.Caveats = append(link.Caveats, language.T("lab.link-without-edits", "count", leftOut))
	}
	if len(address) > classroomLimit {
		link.Caveats = append(link.Caveats, language.T("share.long", "limit", classroomLimit, "length", len(address)))
	}
	return link, nil
}
