package main

import (
	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/host"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/preset"
	"example.com/perceptron/cmd/internal/stage"
)

func main() {
	if err := run(); err != nil {
		panic(err) // the page notices that the program has ended, and says so
	}
}

func run() error {
	welcome, err := preset.Load("welcome", locale.English())
	if err != nil {
		return err
	}
	a, err := app.New(welcome, locale.English())
	if err != nil {
		return err
	}
	return stage.Run(host.NewPage(a))
}
