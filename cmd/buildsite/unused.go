package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A cut takes out the one line by which the linker reaches code that the page never runs.
// The wasm is compiled from a copy of the file, in which the line has its stand-in.
type cut struct{ file, line, standIn string }

// A toolchain in which a line reads otherwise gives a larger program that works the same.
var cuts = []cut{
	// The page writes pictures, and reads none.
	{"image/png/reader.go", `image.RegisterFormat("png", pngHeader, Decode, DecodeConfig)`, ""},
	{"image/gif/reader.go", `image.RegisterFormat("gif", "GIF8?a", Decode, DecodeConfig)`, ""},
	// A browser has no environment, which alone turns on Ebiten's screenshots.
	{ebiten + "/gameforui.go", "err := g.imageDumper.update()", "err := error(nil)"},
	{ebiten + "/gameforui.go", "err := g.imageDumper.dump(g.offscreen, g.transparent)", "err := error(nil)"},
	// Ebiten parses shaders as Go, and looks up their names itself. They have no build constraints.
	{"go/parser/parser.go", "resolveFile(f, p.file, declErr)", "_ = declErr"},
	{"go/parser/parser.go", "if x, err := constraint.Parse(p.lit); err == nil", "if x := constraint.Expr(nil); false"},
	// Our patterns name Unicode's categories, such as \pL, but none of its scripts, such as \p{Greek}.
	{"regexp/syntax/parse.go", "if t := unicode.Scripts[name]; t != nil", "if t := anyTable; false"},
	// Nothing starts the runtime's tracer or reads its metrics.
	{"runtime/traceruntime.go", "return trace.enabled\n", "return false\n"},
	{"internal/godebug/godebug.go", "s.nonDefaultOnce.Do(s.register)", ""},
	// No file or command holds a date.
	{"time/time.go", "*t, err = parseStrictRFC3339(data)", `err = errors.New("dates are not read")`},
}

// cutsFlag has no effect on the compiler. The build cache knows nothing of runTool, so this
// keeps the wasm's packages apart from the usual ones, and from those built with other cuts.
func cutsFlag() string {
	return fmt.Sprintf("-D=cuts-%.6x", sha256.Sum256(fmt.Append(nil, cuts, shaderSwitch)))
}

// runTool runs one of go build's tools, and hands the compiler changed copies of the files that are cut.
func runTool(args []string) error {
	for i, arg := range args {
		file := os.Getenv("TOOLEXEC_IMPORTPATH") + "/" + filepath.Base(arg)
		if file != shaderFile && !slices.ContainsFunc(cuts, func(c cut) bool { return c.file == file }) {
			continue
		}
		source, err := cutSource(file, arg)
		if err != nil {
			return err
		}
		// The folder of the compiler's output is removed after the build.
		args[i] = filepath.Join(filepath.Dir(args[slices.Index(args, "-o")+1]), filepath.Base(arg))
		// The line directive keeps this machine's paths out of the program.
		if err := os.WriteFile(args[i], []byte("//line /"+file+":1\n"+source), 0o644); err != nil {
			return err
		}
	}
	tool := exec.Command(args[0], args[1:]...)
	tool.Stdout, tool.Stderr = os.Stdout, os.Stderr
	return tool.Run()
}

// cutSource returns the text of a file, which lies at path, as the wasm is compiled from it.
func cutSource(file, path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	source := string(data)
	if file == shaderFile {
		return withShadersFilledIn(source)
	}
	for _, c := range cuts {
		if c.file == file {
			source = strings.ReplaceAll(source, c.line, c.standIn)
		}
	}
	return source, nil
}
