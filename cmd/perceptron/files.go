package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/perceptron/cmd/internal/disk"
	"example.com/perceptron/sim/dataset"
	"example.com/perceptron/sim/scenario"
)

// readFile reads a file, or standard input for "-", unless it is too large.
func readFile(c console, name string) ([]byte, error) { return readFileUpTo(c, name, dataset.MaxBytes) }

// readFileUpTo allows a scenario twice as many bytes as a table.
func readFileUpTo(c console, name string, limit int) ([]byte, error) {
	if os.SameFile(c.stat(name), fileBehind(c.out)) {
		return nil, errors.New("the command's output is redirected to this file, which is also its input")
	}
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
	buffered := bufio.NewReader(reader)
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

// stat describes the file that an argument names, which for "-" is standard input. It returns nil if there is none.
func (c console) stat(name string) fs.FileInfo {
	if name == "-" {
		return fileBehind(c.in)
	}
	info, _ := os.Stat(name)
	return info
}

// fileBehind describes the file that a stream is redirected to. It returns nil for a terminal or a pipe.
func fileBehind(stream any) fs.FileInfo {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info
		}
	}
	return nil
}

// writesTo reports whether the results or the notes are redirected to a file.
func (c console) writesTo(file fs.FileInfo) bool {
	return os.SameFile(file, fileBehind(c.out)) || os.SameFile(file, fileBehind(c.notes))
}

// checkOutput refuses, before any long work, a path that cannot be written, or
// that would replace the input of that name or the command's other output.
func (c console) checkOutput(path, input string) error {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	switch target, err := os.Stat(path); {
	case err != nil: // The file is new.
	case !target.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is a folder or a device, not a file", path)
	case os.SameFile(target, c.stat(input)):
		return fmt.Errorf("cannot write %s: that would replace the input", path)
	case c.writesTo(target):
		return fmt.Errorf("cannot write %s: the command's output is redirected to the same file", path)
	}
	return cannotWrite(path, disk.CheckReplace(path))
}

// writeFile replaces a file with what write gives, whole or not at all. Ctrl-C can
// stop write, which works in memory, but cannot leave a temporary file behind.
func writeFile(path string, write func(io.Writer) error) error {
	var contents bytes.Buffer
	if err := write(&contents); err != nil {
		return cannotWrite(path, err)
	}
	_, release := holdInterrupts()
	defer release()
	return cannotWrite(path, disk.Replace(path, func(w io.Writer) error {
		_, err := contents.WriteTo(w)
		return err
	}))
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, disk.Cause(err))
}
