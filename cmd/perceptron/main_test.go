package main

import (
	"errors"
	"fmt"
	"image"
	"image/gif"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/perceptron/sim/dataset"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"perceptron": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// exits CODE ARGS… runs the program, which must fail with that code and no result.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			err := ts.Exec("perceptron", args[1:]...)
			if err == nil || err.Error() != "exit status "+args[0] || ts.ReadFile("stdout") != "" {
				ts.Fatalf("got %v, want exit status %s and no result", err, args[0])
			}
		},
		// picture FILE prints an image's kind and size, and how many frames differ.
		"picture": func(ts *testscript.TestScript, _ bool, args []string) {
			data := ts.ReadFile(args[0])
			config, kind, err := image.DecodeConfig(strings.NewReader(data))
			ts.Check(err)
			frames := map[string]bool{}
			if animation, err := gif.DecodeAll(strings.NewReader(data)); err == nil {
				for _, frame := range animation.Image {
					frames[string(frame.Pix)] = true
				}
			}
			fmt.Fprintf(ts.Stdout(), "%s %dx%d, %d frames\n", kind, config.Width, config.Height, len(frames))
		},
		// keep NAME puts the last result into a variable.
		"keep": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
		},
	}})
}

func TestServe(t *testing.T) {
	if _, err := listen(fstest.MapFS{".keep": {}}, 0); err == nil || !strings.Contains(err.Error(), "built without the site") {
		t.Errorf("with no site: %v", err)
	}
	site := fstest.MapFS{"index.html": {Data: []byte("<p>lab")}, "lab.wasm": {Data: []byte("\x00asm")}}
	listener, err := listen(site, 0)
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().(*net.TCPAddr)
	if _, err := listen(site, uint16(address.Port)); err == nil || !strings.Contains(err.Error(), "is taken") {
		t.Errorf("on a port in use: %v", err)
	}
	var printed strings.Builder
	stopped := make(chan error)
	go func() { stopped <- serve(console{out: &printed, notes: io.Discard}, listener, site) }()
	for path, want := range map[string]string{"": "text/html; charset=utf-8", "lab.wasm": "application/wasm"} {
		response, err := http.Get(siteAddress(address.Port) + path)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if got := response.Header.Get("Content-Type"); response.StatusCode != http.StatusOK || got != want {
			t.Errorf("/%s: %s, %s", path, response.Status, got)
		}
	}
	listener.Close()
	if err := <-stopped; !errors.Is(err, net.ErrClosed) {
		t.Errorf("it stopped with %v", err)
	}
	if !address.IP.IsLoopback() || printed.String() != siteAddress(address.Port)+"\n" {
		t.Errorf("it served on %v and printed %q", address, printed.String())
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "huge.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(dataset.MaxBytes + 1); err != nil {
		t.Fatal(err)
	}
	if _, err := readFile(console{}, file.Name()); err == nil || !strings.Contains(err.Error(), "larger than 512 MB") {
		t.Errorf("the error is %v", err)
	}
}

func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "model.json")
	for _, c := range []struct {
		text string
		err  error
	}{{"old", nil}, {"half of the new", io.ErrShortWrite}} {
		err := writeFile(path, func(w io.Writer) error {
			_, _ = io.WriteString(w, c.text)
			return c.err
		})
		kept, _ := os.ReadFile(path)
		files, _ := os.ReadDir(folder)
		if (err == nil) != (c.err == nil) || string(kept) != "old" || len(files) != 1 {
			t.Errorf("after writing %q: error %v, %q in the file, %d files", c.text, err, kept, len(files))
		}
	}
}

func TestProgressShowsOnlyOnATerminal(t *testing.T) {
	var notes strings.Builder
	for _, terminal := range []bool{false, true} {
		bar := console{notes: &notes}.progress("Training")
		if bar.due = bar.due.Add(-2 * progressDelay); terminal {
			bar.terminal = &notes
		}
		bar.proceed(1, 4)
		bar.close()
		if shown := strings.Contains(notes.String(), "25%"); shown != terminal {
			t.Errorf("terminal %v: wrote %q", terminal, notes.String())
		}
	}
}
