package dataset

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// A delimited is a text with a row to a line and a separator between the cells.
type delimited struct {
	text      string // without any note below the table
	separator rune
	names     []string // nil with no header
	start     int      // the offset of the first row of data
	width     int
	minCells  int // less than width if the last columns are empty and unnamed
}

func delimitedLayout(text string, header *bool, proceed func(int) bool) (layout, error) {
	s, err := bestSample(text, proceed)
	if err != nil {
		return layout{}, err
	}
	d, err := s.findHeader(text, header)
	if err != nil {
		return layout{}, err
	}
	note := s.findNote(text, d.start)
	if note > 0 {
		d.text = text[:note]
	}
	l := d.layout()
	l.note = note
	return l, nil
}

func (d delimited) layout() layout {
	return layout{read: d.read, names: d.names, width: d.width, separator: d.separator}
}

func (d delimited) read(proceed func(int) bool, visit func(row) error) error {
	rows := newScanner(d.text, d.start, d.separator, proceed)
	for {
		r, err := rows.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		fits := len(r.cells) >= d.minCells && r.filled() <= d.width
		switch {
		case r.filled() == 0, r.isComment(), !fits && strings.HasPrefix(r.source, "#") && !isMissing(r.cells[0]):
			continue
		case r.badQuotes:
			return quoteError(d.text, r.offset)
		case d.separator == ' ' && slices.Contains(r.cells, ellipsis):
			return ellipsisError(d.text, r.offset)
		case !fits:
			return widthError(d.text, r, d.width)
		}
		for len(r.cells) < d.width {
			r.cells = append(r.cells, "")
		}
		r.cells = r.cells[:d.width]
		if err := visit(r); err != nil {
			return err
		}
	}
}
