// Perceptron-lab is Perceptron Lab in a window or, as WebAssembly, in a page.
package main
