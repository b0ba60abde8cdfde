package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The runtime's table of functions begins with this mark. Go changes the mark when it changes the table's layout.
const functionTableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Places in that table's header, and in the record of one function: pcHeader and _func in Go's runtime.
const (
	headerCount, headerUnits, headerTables, headerRecords = 8, 40, 56, 64

	recordStack, recordFiles, recordLines, recordTableCount = 16, 20, 24, 28
	recordUnit, recordStartLine, recordDataCount, recordEnd = 32, 36, 43, 44
)

// A record is followed by a list of tables and a list of data, which internal/abi numbers. These describe arguments for a
// traceback, but for table 0, which says where a signal may stop the function. Wasm has no signals.
var spareTables, spareData = []int{0, 3}, []int{5, 6}

// shortenTracebacks blanks the files, lines and arguments of each function in wasm whose segments are joined. That takes
// a fifteenth off the download, and no linker flag does it. A panic still names the functions that it passed through.
// A table of an unknown layout is left whole.
func shortenTracebacks(wasm []byte) {
	start := bytes.Index(wasm, []byte(functionTableMark))
	if start < 0 {
		return
	}
	number := func(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
	header := wasm[start:]
	tables, records := header[number(header, headerTables):], header[number(header, headerRecords):]
	clear(header[number(header, headerUnits):number(header, headerTables)]) // These are the files' names.

	// The linker stores equal tables once, so a spare one may also serve the stack or the garbage collector.
	spare, needed := map[int]bool{}, map[int]bool{0: true}
	for i := range number(header, headerCount) {
		record := records[number(records, 8*i+4):]
		drop := func(at int) {
			spare[number(record, at)] = true
			clear(record[at : at+4])
		}
		drop(recordFiles)
		drop(recordLines)
		clear(record[recordUnit : recordStartLine+4])
		needed[number(record, recordStack)] = true
		tableCount := number(record, recordTableCount)
		for j := range tableCount {
			if at := recordEnd + 4*j; slices.Contains(spareTables, j) {
				drop(at)
			} else {
				needed[number(record, at)] = true
			}
		}
		for _, j := range spareData {
			if j < int(record[recordDataCount]) {
				const none = ^uint32(0)
				binary.LittleEndian.PutUint32(record[recordEnd+4*(tableCount+j):], none)
			}
		}
	}
	for at := range spare {
		if !needed[at] {
			// Only a table's first byte can be 0 before the 0 that ends it.
			table := tables[at:]
			clear(table[:1+bytes.IndexByte(table[1:], 0)])
		}
	}
}
