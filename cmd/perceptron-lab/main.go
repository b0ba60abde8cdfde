//go:build !js

package main

import (
	"example.com/perceptron/cmd/internal/desktop"
	"example.com/perceptron/cmd/internal/desktop/launch"
)

// version is set with -ldflags "-X main.version=…".
var version = "dev" //nolint:unused // Package launch reads it by its linker name.

func main() {
	if err := desktop.Run(launch.Given); err != nil {
		launch.Fail(err)
	}
}
