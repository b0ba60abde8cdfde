package main

import "testing"

func TestJoinSegments(t *testing.T) {
	const (
		before = "\x00asm\x01\x00\x00\x00" + "\x05\x83\x80\x80\x80\x00\x01\x00\x01" // Go pads a section's size
		data   = "\x0b\x0e\x02" + "\x00\x41\x06\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		after  = "\x00\x02\x01n"
		want   = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" + "\x0b\x0d\x01\x00\x41\x00\x0b\x07" + "\x00ab\x00\x00\x00c" + after
	)
	if got, err := joinSegments([]byte(before + data + after)); err != nil || string(got) != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
	for name, wasm := range map[string]string{
		"cut short":         before + data[:9],
		"a passive segment": before + "\x0b\x04\x01\x01\x01c",
		"a segment too few": before + "\x0b\x01\x01",
	} {
		if _, err := joinSegments([]byte(wasm)); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
