package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"text/template"
)

// Ebiten makes its twelve built-in shaders with text/template. That package is large, and because it can call
// any method by its name, the linker keeps every exported method in a program that uses it. So the build fills
// in the template, and the wasm is compiled from a copy of Ebiten's file that holds the results.
const (
	shaderFile   = ebiten + "/internal/builtinshader/shader.go"
	shaderSwitch = `func ShaderSource(filter Filter, address Address, useColorM bool) []byte {
	switch {
%s	}
	panic("builtinshader: no such shader")
}
`
)

var (
	// shaderMaker matches the template, and the function after it that fills it in.
	shaderMaker   = regexp.MustCompile("(?s)var tmpl = [^`]*`([^`]*)`.*?func ShaderSource.*?\n}\n")
	shaderImports = strings.NewReplacer("\t\"bytes\"\n", "", "\t\"fmt\"\n", "", "\t\"text/template\"\n", "")
)

// withShadersFilledIn returns the source of shaderFile with a switch in place of its template.
func withShadersFilledIn(source string) (string, error) {
	maker := shaderMaker.FindStringSubmatch(source)
	if maker == nil {
		return "", errors.New(shaderFile + " has no template where this build looks for it")
	}
	pattern, err := template.New("shader").Option("missingkey=error").Parse(maker[1])
	if err != nil {
		return "", err
	}
	filters := []string{"FilterNearest", "FilterLinear"}
	addresses := []string{"AddressUnsafe", "AddressClampToZero", "AddressRepeat"}
	values := map[string]any{}
	for _, name := range append(filters, addresses...) {
		values[name] = name
	}
	var cases strings.Builder
	for _, filter := range filters {
		for _, address := range addresses {
			for _, colours := range []bool{false, true} {
				values["Filter"], values["Address"], values["UseColorM"] = filter, address, colours
				var shader strings.Builder
				if err := pattern.Execute(&shader, values); err != nil {
					return "", err
				}
				fmt.Fprintf(&cases, "case filter == %s && address == %s && useColorM == %t: return []byte(%q)\n",
					filter, address, colours, shader.String())
			}
		}
	}
	return shaderImports.Replace(strings.Replace(source, maker[0], fmt.Sprintf(shaderSwitch, cases.String()), 1)), nil
}
