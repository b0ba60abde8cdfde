package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/perceptron/cmd/internal/disk"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// readFile reads a file, or standard input for "-", unless it is too large.
func readFile(c console, name string) ([]byte, error) {
	reader, size := c.in, 0
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, disk.Cause(err)
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return nil, disk.Cause(err)
		}
		reader, size = file, int(info.Size())
	}
	buffered, limit := bufio.NewReader(reader), dataset.MaxBytes
	if head, _ := buffered.Peek(256); scenario.IsFile(head) {
		limit *= 2
	}
	var data bytes.Buffer
	if size <= limit {
		data.Grow(size + bytes.MinRead)
		if _, err := data.ReadFrom(io.LimitReader(buffered, int64(limit)+1)); err != nil {
			return nil, disk.Cause(err)
		}
	}
	if max(size, data.Len()) > limit {
		return nil, fmt.Errorf("the file is larger than %d MB", limit>>20)
	}
	return data.Bytes(), nil
}

// checkOutput refuses, before any long work, a path that cannot be written or
// that would replace the table that was read.
func (in *loaded) checkOutput(path string) error {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	target, err := os.Stat(path)
	if err != nil {
		return nil // The file is new.
	}
	if !target.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is a folder or a device, not a file", path)
	}
	if disk.SameFile(in.tablePath, path) {
		return fmt.Errorf("cannot write %s: that would replace the table", path)
	}
	return nil
}

// writeFile replaces a file with what write gives, whole or not at all.
func writeFile(path string, write func(io.Writer) error) error {
	if err := disk.Replace(path, write); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
