package main

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers holds the oldest releases that can run the page. The build
// rewrites syntax that they lack, and web/compat checks for all else.
//
//go:embed browsers.json
var oldestBrowsers []byte

// bundle returns a script or a style sheet with all that it imports, minified
// and fit to stand inline in a page. A script sees constants as globals.
func bundle(entry string, constants map[string]any) (string, error) {
	var oldest struct{ Chrome, Firefox, Safari string }
	if err := json.Unmarshal(oldestBrowsers, &oldest); err != nil {
		return "", fmt.Errorf("browsers.json: %w", err)
	}
	defined := map[string]string{}
	for name, value := range constants {
		literal, err := json.Marshal(value)
		if err != nil {
			return "", err
		}
		defined[name] = string(literal)
	}
	return inlineCode(entry, api.BuildOptions{
		Format: api.FormatESModule,
		Define: defined,
		Loader: map[string]api.Loader{".svg": api.LoaderDataURL},
		Engines: []api.Engine{
			{Name: api.EngineChrome, Version: oldest.Chrome},
			{Name: api.EngineFirefox, Version: oldest.Firefox},
			{Name: api.EngineSafari, Version: oldest.Safari},
		},
	})
}

// bundleForAnyBrowser is like bundle, but returns ES5.
func bundleForAnyBrowser(entry string) (string, error) {
	return inlineCode(entry, api.BuildOptions{Format: api.FormatIIFE, Target: api.ES5})
}

func inlineCode(entry string, options api.BuildOptions) (string, error) {
	options.EntryPoints = []string{entry}
	options.Bundle = true
	options.Charset = api.CharsetUTF8
	options.MinifyWhitespace = true
	options.MinifyIdentifiers = true
	options.MinifySyntax = true
	result := api.Build(options)
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	code := string(result.OutputFiles[0].Contents)
	if strings.Contains(code, "<!--") {
		return "", fmt.Errorf(`%s: "<!--" cannot stand in an inline script`, entry)
	}
	return code, nil
}
