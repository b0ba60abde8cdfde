// Package disk holds the file handling that the command line and the desktop program share.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Replace writes a file whole or not at all. It writes through a symbolic link.
// A file that exists keeps its permissions, and a new one gets those that the umask allows.
func Replace(path string, write func(io.Writer) error) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	temporary, err := createBeside(path)
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name()) // After the rename there is nothing to remove.
	if err := errors.Join(fill(temporary, path, write), temporary.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(temporary.Name(), path)
}

// CheckReplace returns the error that would keep Replace from starting, so that
// long work need not be done in vain.
func CheckReplace(path string) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	temporary, err := createBeside(path)
	if err != nil {
		return err
	}
	return errors.Join(temporary.Close(), os.Remove(temporary.Name()))
}

// followLinks returns the path that a symbolic link leads to. Unlike
// filepath.EvalSymlinks, it does not need a file to be there yet.
func followLinks(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // A path with no file is that of a new one.
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target // Join would cancel a “..” against a folder that is itself a link.
		}
		path = target
	}
	return "", errors.New("too many levels of symbolic links")
}

// createBeside makes a temporary file in path's folder. os.CreateTemp would ignore the umask.
func createBeside(path string) (*os.File, error) {
	folder, _ := filepath.Split(path)
	return os.OpenFile(fmt.Sprintf("%s.perceptron-%x.tmp", folder, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// fill sets the permissions first, so that a private file's contents are never open to others.
func fill(temporary *os.File, replaced string, write func(io.Writer) error) error {
	if old, err := os.Stat(replaced); err == nil {
		// A disk that has no permissions, such as a memory stick, refuses this and is still written.
		_ = temporary.Chmod(old.Mode().Perm())
	}
	if err := write(temporary); err != nil {
		return err
	}
	return temporary.Sync()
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
