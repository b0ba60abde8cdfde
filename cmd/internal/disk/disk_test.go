//go:build unix

package disk_test

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"example.com/perceptron/cmd/internal/disk"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func replace(path, text string) error {
	return disk.Replace(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o022: 0o644, 0o002: 0o664} {
		path := filepath.Join(t.TempDir(), "model.json")
		for _, mask := range []int{umask, 0o027} {
			syscall.Umask(mask)
			check(t, replace(path, "text"))
			info, err := os.Stat(path)
			check(t, err)
			if info.Mode() != want {
				t.Errorf("made under %03o and written under %03o: the mode is %v, want %v", umask, mask, info.Mode(), want)
			}
		}
	}
}

func TestALinkIsWrittenThroughEvenIfItsFileIsNew(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.Mkdir("links", 0o755))
	check(t, os.Symlink("../model.json", "links/latest"))
	for _, text := range []string{"first", "second"} {
		check(t, disk.CheckReplace("links/latest"))
		check(t, replace("links/latest", text))
		got, _ := os.ReadFile("model.json")
		files, _ := os.ReadDir(".")
		if string(got) != text || len(files) != 2 {
			t.Errorf("the file holds %q, want %q, among %v", got, text, files)
		}
	}
	check(t, os.Symlink("loop", "loop"))
	check(t, os.Symlink("nowhere/model.json", "lost"))
	for _, path := range []string{"loop", "lost"} {
		if disk.CheckReplace(path) == nil || replace(path, "text") == nil {
			t.Errorf("%s was not refused", path)
		}
	}
}

func TestAFailedWriteLeavesOnlyTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, replace("model.json", "old"))
	err := disk.Replace("model.json", func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return io.ErrShortWrite
	})
	kept, _ := os.ReadFile("model.json")
	files, _ := os.ReadDir(".")
	if err == nil || string(kept) != "old" || len(files) != 1 {
		t.Errorf("error %v, %q in the file, among %v", err, kept, files)
	}
}
