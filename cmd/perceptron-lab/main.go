//go:build !js

package main

import (
	"os"

	"example.com/perceptron/cmd/internal/desktop"
)

// version is set with -ldflags "-X main.version=…".
var version = "dev"

func main() { os.Exit(desktop.Main(version, os.Args[1:])) }
