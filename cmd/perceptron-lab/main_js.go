package main

import (
	"example.com/perceptron/cmd/internal/app"
	"example.com/perceptron/cmd/internal/draw/stage"
	"example.com/perceptron/cmd/internal/lab"
	"example.com/perceptron/cmd/internal/locale"
	"example.com/perceptron/cmd/internal/page"
	"example.com/perceptron/cmd/internal/preset"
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
	a, err := app.New(welcome, lab.Options{})
	if err != nil {
		return err
	}
	return stage.Run(page.New(a))
}
