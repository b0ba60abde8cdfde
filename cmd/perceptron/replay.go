package main

import (
	"example.com/perceptron/cmd/internal/lab/timeline"
	"example.com/perceptron/cmd/internal/learn"
	"example.com/perceptron/cmd/internal/learn/learners"
)

// hasLaterEdits reports whether the run was rewound past an edit before it was saved.
func (in *loaded) hasLaterEdits() bool { return in.History != nil && in.History.Later > 0 }

// replay returns the saved run with its past. It also takes the run on through any
// edits that are still to come within its limit, as the lab would.
func (in *loaded) replay(c console) (timeline.Record, error) {
	record, err := timeline.Open(learn.Choose(learners.All(), in.Scenario), in.Scenario)
	if err != nil {
		return record, err
	}
	bar := c.progress("Replaying")
	record = record.Replayed(func() bool { return bar.show(0) }).Through(in.Limit())
	bar.close()
	if lost := record.Timeline.Lost; lost != nil {
		c.note("%s", english.Sentence(lost))
	}
	in.Scenario, in.split, in.run = record.Save(in.Scenario), record.At.Split, record.At.Fork()
	return record, nil
}
