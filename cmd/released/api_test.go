package released_test

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
)

// A released API is kept as Go declarations, because the compiler's export data
// holds absolute paths and is read by only a few versions of Go. The file
// api/sim.proof.txt describes the package sim/proof.
func TestTheGoAPIStaysCompatible(t *testing.T) {
	files := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "source", nil), IgnoreFuncBodies: true}
	eachSample(t, "api/*.txt", func(t *testing.T, path string) {
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		current, err := config.Importer.Import("example.com/perceptron/" + strings.ReplaceAll(name, ".", "/"))
		check(t, err)
		if *record && read(t, path) == "" {
			source, err := declarations(current)
			check(t, err)
			check(t, os.WriteFile(path, source, 0o644))
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		check(t, err)
		released, err := config.Check(current.Path(), files, []*ast.File{file}, nil)
		check(t, err)
		for _, change := range apidiff.Changes(released, current).Changes {
			if !change.Compatible {
				t.Error(change.Message)
			}
		}
	})
}

// declarations returns what a package exports, as Go source with no function bodies.
func declarations(pkg *types.Package) ([]byte, error) {
	var imports, body strings.Builder
	qualify := func(other *types.Package) string {
		if other == pkg {
			return ""
		}
		// Formatting removes the repeated imports.
		fmt.Fprintf(&imports, "%q\n", other.Path())
		return other.Name()
	}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			typeName := types.TypeString(object.Type(), qualify)
			if strings.HasPrefix(typeName, "untyped ") {
				typeName = ""
			}
			fmt.Fprintln(&body, "const", name, typeName, "=", object.Val().ExactString())
		case *types.TypeName:
			body.WriteString(typeDeclaration(object.Type().(*types.Named), qualify))
		default:
			fmt.Fprintln(&body, types.ObjectString(object, qualify))
		}
	}
	return format.Source(fmt.Appendf(nil, "package %s\nimport (\n%s)\n%s", pkg.Name(), &imports, &body))
}

// typeDeclaration returns a type with its exported fields and methods.
func typeDeclaration(named *types.Named, qualify types.Qualifier) string {
	underlying := named.Underlying()
	if structure, ok := underlying.(*types.Struct); ok {
		var fields []*types.Var
		for field := range structure.Fields() {
			if field.Exported() {
				fields = append(fields, field)
			}
		}
		// Whether a struct allows == is part of its API, even where an unexported field decides it.
		if !types.Comparable(structure) && types.Comparable(types.NewStruct(fields, nil)) {
			fields = append(fields, types.NewField(token.NoPos, nil, "_", types.NewSlice(types.Typ[types.Int]), false))
		}
		underlying = types.NewStruct(fields, nil)
	}
	text := fmt.Sprintln("type", named.Obj().Name(), types.TypeString(underlying, qualify))
	for method := range named.Methods() {
		if method.Exported() {
			receiver := types.TypeString(method.Signature().Recv().Type(), qualify)
			signature := strings.TrimPrefix(types.TypeString(method.Type(), qualify), "func")
			text += fmt.Sprintf("func (%s) %s%s\n", receiver, method.Name(), signature)
		}
	}
	return text
}
