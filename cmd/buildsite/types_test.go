package main

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/perceptron/sim"
)

func TestTypeScriptDescribesWhatJSONWrites(t *testing.T) {
	type inner struct {
		On bool `json:"on"`
	}
	type sample struct {
		inner
		Untagged int
		Rule     sim.Rule           `json:"rule"`
		Raw      json.RawMessage    `json:"raw"`
		Anything any                `json:"anything"`
		Rows     [][]string         `json:"rows"`
		Pair     [2]float64         `json:"pair,omitzero"`
		Shares   map[string]float64 `json:"by-name,omitempty"`
		Nested   *inner             `json:"nested"`
		Skipped  int                `json:"-"`
		_        int
	}
	const want = `{
"on": boolean;
"Untagged": number;
"rule": string;
"raw": unknown;
"anything": unknown;
"rows": Array<Array<string> | null> | null;
"pair"?: [number, number];
"by-name"?: Record<string, number> | null;
"nested": {
"on": boolean;
} | null;
}`
	if diff := cmp.Diff(want, typeScript(reflect.TypeFor[sample]())); diff != "" {
		t.Error(diff)
	}
}
