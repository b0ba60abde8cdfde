package main

import (
	"bytes"
	"encoding/binary"

	"golang.org/x/image/font/gofont/gomedium"
)

// blankHints blanks the hinting programs of the font in wasm whose segments are joined.
// They are a large part of the font, and package sfnt never runs them.
func blankHints(wasm []byte) {
	start := bytes.Index(wasm, gomedium.TTF)
	if start < 0 {
		return
	}
	font := wasm[start:]
	short := func(data []byte, at int) int { return int(int16(binary.BigEndian.Uint16(data[at:]))) }
	long := func(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }

	// A TrueType file lists its tables after 12 bytes, each with a name, a checksum, a place and a length.
	tables := map[string][]byte{}
	for i := range short(font, 4) {
		entry := font[12+16*i:]
		tables[string(entry[:4])] = font[long(entry, 8):][:long(entry, 12)]
	}
	clear(tables["fpgm"])
	places := tables["loca"]
	for at := 0; at+4 < len(places); at += 4 {
		// A glyph begins with the count of its contours, its box, each contour's end, and its program's length.
		glyph := tables["glyf"][long(places, at):long(places, at+4)]
		if len(glyph) > 0 && short(glyph, 0) > 0 {
			program := glyph[10+2*short(glyph, 0):]
			clear(program[2:][:short(program, 0)])
		}
	}
}
