package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle returns a script or a style sheet with all that it imports, minified
// and fit to stand inline in a page. A script sees constants as globals.
func bundle(entry string, constants map[string]any) (string, error) {
	defined := map[string]string{}
	for name, value := range constants {
		literal, err := json.Marshal(value)
		if err != nil {
			return "", err
		}
		defined[name] = string(literal)
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry},
		Bundle:      true,
		Format:      api.FormatESModule,
		Charset:     api.CharsetUTF8,
		Define:      defined,
		Loader:      map[string]api.Loader{".svg": api.LoaderDataURL},
		// These are the oldest browsers that can run the page. Syntax that they lack is rewritten.
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: "103"},
			{Name: api.EngineFirefox, Version: "113"},
			{Name: api.EngineSafari, Version: "16.4"},
		},
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	})
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	code := string(result.OutputFiles[0].Contents)
	if strings.Contains(code, "<!--") {
		return "", fmt.Errorf(`%s: "<!--" cannot stand in an inline script`, entry)
	}
	return code, nil
}
