package main

import (
	"bytes"
	"encoding/binary"
)

// The runtime's table of functions begins with this mark. Go changes the mark when it changes the table's layout.
const functionTableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Places in that table's header, and in the record of one function: pcHeader and _func in Go's runtime.
const (
	headerCount, headerTables, headerRecords = 8, 56, 64

	recordStack, recordFiles, recordLines, recordCount, recordStartLine, recordOthers = 16, 20, 24, 28, 36, 44
)

// dropLineNumbers blanks the files and lines of each function in wasm whose segments are joined, which takes a
// twentieth off the download. No linker flag does this. A panic still names the functions that it passed through.
// A table of an unknown layout is left whole.
func dropLineNumbers(wasm []byte) {
	start := bytes.Index(wasm, []byte(functionTableMark))
	if start < 0 {
		return
	}
	number := func(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
	header := wasm[start:]
	tables, records := header[number(header, headerTables):], header[number(header, headerRecords):]

	// The linker stores equal tables once, so a table of lines may also serve the stack or the garbage collector.
	lines, needed := map[int]bool{}, map[int]bool{0: true}
	for i := range number(header, headerCount) {
		record := records[number(records, 8*i+4):]
		needed[number(record, recordStack)] = true
		for j := range number(record, recordCount) {
			needed[number(record, recordOthers+4*j)] = true
		}
		lines[number(record, recordFiles)], lines[number(record, recordLines)] = true, true
		for _, at := range []int{recordFiles, recordLines, recordStartLine} {
			clear(record[at : at+4])
		}
	}
	for at := range lines {
		if !needed[at] {
			// Only a table's first byte can be 0 before the 0 that ends it.
			table := tables[at:]
			clear(table[:1+bytes.IndexByte(table[1:], 0)])
		}
	}
}
