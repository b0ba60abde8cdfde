// Package web holds the built site, for the command line to serve.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:site
var embedded embed.FS

// Site returns the files that cmd/buildsite left in web/site, with index.html
// at the root. In a program compiled without that step there is no index.html.
func Site() fs.FS {
	site, err := fs.Sub(embedded, "site")
	if err != nil {
		panic(err) // Sub refuses only a malformed name.
	}
	return site
}
