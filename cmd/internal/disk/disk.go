// Package disk holds the file handling that the command line and the desktop program share.
package disk

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Replace writes a file whole or not at all. It writes through a symbolic link.
func Replace(path string, write func(io.Writer) error) error {
	linked, missing := filepath.EvalSymlinks(path)
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() { writer.CloseWithError(write(writer)) }()
	if err := atomic.WriteFile(cmp.Or(linked, path), reader); err != nil || missing == nil {
		return err
	}
	return os.Chmod(path, 0o644) // A new file would otherwise keep the private mode of a temporary one.
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// Cause drops the path from an error of the system, for a message that names the file itself.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
