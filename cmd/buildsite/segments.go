package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the WebAssembly binary format.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
)

var errUnknownLayout = errors.New("the wasm's sections are not laid out as Go's linker is known to write them")

// joinSegments returns wasm with its data as one segment that fills the memory
// in the same way. Go's linker cuts the data into up to 100,000 segments to
// leave out zeros, but zeros compress far better than the segments' addresses:
// joining them takes a twentieth off the download.
func joinSegments(wasm []byte) ([]byte, error) {
	in := wasmReader{rest: wasm}
	out := slices.Clone(in.take(wasmHeaderSize))
	for len(in.rest) > 0 {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection {
			memory, ok := initialMemory(section)
			if !ok {
				return nil, errUnknownLayout
			}
			oneSegmentAtZero := []byte{1, 0, opI32Const, 0, opEnd}
			section = appendSized(oneSegmentAtZero, memory)
		}
		out = appendSized(append(out, byte(id)), section)
	}
	if in.failed {
		return nil, errUnknownLayout
	}
	return out, nil
}

// initialMemory returns what a data section puts into memory, from address 0.
func initialMemory(section []byte) (memory []byte, ok bool) {
	in := wasmReader{rest: section}
	for range in.number() {
		// An address is signed, but one that is not negative reads the same unsigned.
		kind, op, address, end := in.number(), in.number(), in.number(), in.number()
		data := in.take(in.number())
		if kind != 0 || op != opI32Const || end != opEnd {
			return nil, false
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, !in.failed && len(in.rest) == 0
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// wasmReader gives zeros once it has failed.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) take(size int) (taken []byte) {
	if size < 0 || size > len(r.rest) {
		r.rest, r.failed = nil, true
		return nil
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size == 0 {
		size = -1 // cut short
	}
	r.take(size)
	return int(value)
}
