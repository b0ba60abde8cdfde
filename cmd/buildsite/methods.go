package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// Ebiten fills in its shaders with text/template, which can call any method by its name. So the linker keeps
// every exported method in the program, used or not: about 300 KB of the download. The shaders call no method,
// so the wasm's text/template is compiled without that one call. The go command's -overlay cannot do this,
// because it refuses to touch a toolchain that it downloaded itself.
const (
	templatePackage = "text/template"
	templateFile    = "exec.go"
	callByName      = "ptr.MethodByName(fieldName)"
	noMethod        = "(reflect.Value{})"
)

// withoutCallsByName returns the flags that make go build run its tools through runTool.
func withoutCallsByName() ([]string, error) {
	self, err := os.Executable()
	// The build cache knows nothing of runTool. A flag that has no effect here keeps this copy apart from the usual one.
	return []string{"-toolexec='" + self + "' -tool", "-gcflags=" + templatePackage + "=-l -D=no-methods"}, err
}

// runTool runs one of go build's tools, and hands the compiler a changed copy of templateFile.
func runTool(args []string) error {
	i := slices.IndexFunc(args, func(arg string) bool { return filepath.Base(arg) == templateFile })
	if i >= 0 && os.Getenv("TOOLEXEC_IMPORTPATH") == templatePackage {
		source, err := os.ReadFile(args[i])
		if err != nil {
			return err
		}
		// The line directive keeps this machine's paths out of the program.
		source = append([]byte("//line /"+templatePackage+"/"+templateFile+":1\n"), source...)
		// The folder of the compiler's output is removed after the build.
		args[i] = filepath.Join(filepath.Dir(args[slices.Index(args, "-o")+1]), templateFile)
		if err := os.WriteFile(args[i], bytes.Replace(source, []byte(callByName), []byte(noMethod), 1), 0o644); err != nil {
			return err
		}
	}
	tool := exec.Command(args[0], args[1:]...)
	tool.Stdout, tool.Stderr = os.Stdout, os.Stderr
	return tool.Run()
}
