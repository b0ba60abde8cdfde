package main

import (
	"slices"
	"strings"
	"testing"

	"example.com/perceptron/cmd/internal/explain"
)

func TestTheCommandLineHasWordsForItsSentences(t *testing.T) {
	wanted := slices.Concat(explain.StopReasons.IDs(), explain.Bounds.IDs())
	for _, id := range explain.Remedies.IDs() {
		if strings.HasPrefix(id, "train.") {
			wanted = append(wanted, id)
		}
	}
	for _, id := range wanted {
		if wordings[id] == "" && id != explain.BoundHolds {
			t.Errorf("%s has no words", id)
		}
	}
}
