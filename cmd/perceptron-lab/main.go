//go:build !js

// Perceptron-lab is Perceptron Lab in a window or, as WebAssembly, in a page.
package main

import (
	"os"

	"example.com/perceptron/cmd/internal/host"
)

// version is set with -ldflags "-X main.version=…".
var version = "dev"

func main() { os.Exit(host.Main(version, os.Args[1:])) }
