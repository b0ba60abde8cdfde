//go:build !js

package desktop

import (
	"reflect"
	"runtime"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/perceptron/cmd/internal/app/control"
	"example.com/perceptron/cmd/internal/desktop/toolbar"
	"example.com/perceptron/cmd/internal/draw/shape"
	"example.com/perceptron/cmd/internal/draw/stage"
)

// Ebiten only says whether a button is down in each frame. Quick clicks would then merge into one,
// or into a drag, so the mouse takes its events from the GLFW window underneath.

// These are GLFW's numbers.
const (
	leftButton  = 0
	rightButton = 1
	pressAction = 1
)

// A mouse queues what happens between two frames.
type mouse struct {
	mutex  sync.Mutex // GLFW calls from the main thread.
	queue  []control.Event
	at     shape.Point
	held   bool
	button int64

	listening bool
	scale     float64 // A pixel of the picture is so many of GLFW's units.
	cursor    string
}

var cursors = map[string]ebiten.CursorShapeType{
	"pointer": ebiten.CursorShapePointer, "crosshair": ebiten.CursorShapeCrosshair,
	"grab": ebiten.CursorShapePointer, "grabbing": ebiten.CursorShapeMove,
}

// poll passes on all that has happened since the last frame, in order.
func (m *mouse) poll(t *toolbar.Toolbar) {
	if !m.listening {
		m.listen()
	}
	for _, event := range m.take() {
		if cursor := t.Pointer(event); cursor != m.cursor {
			m.cursor = cursor
			ebiten.SetCursorShape(cursors[cursor])
		}
	}
}

func (m *mouse) take() []control.Event {
	scale := ebiten.Monitor().DeviceScaleFactor()
	if runtime.GOOS == "darwin" { // There GLFW counts in points, and elsewhere in the device's pixels.
		scale = 1
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.scale = scale
	if _, notches := ebiten.Wheel(); notches != 0 {
		m.add("wheel", -100*notches)
	}
	events := m.queue
	m.queue = nil
	return events
}

// add queues an event at the mouse's place. Of moves in a row only the last is kept, since each costs a hit test.
func (m *mouse) add(kind string, scroll float64) {
	if last := len(m.queue) - 1; kind == "move" && last >= 0 && m.queue[last].Type == "move" {
		m.queue = m.queue[:last]
	}
	secondary := m.held && m.button == rightButton
	m.queue = append(m.queue, control.Event{Type: kind, X: m.at.X, Y: m.at.Y, Scroll: scroll, Secondary: secondary})
}

func (m *mouse) listen() {
	m.listening = true
	m.at = stage.Cursor()
	m.scale = 1
	window := glfwWindow()
	m.setCallback(window.MethodByName("SetCursorPosCallback"), func(args []reflect.Value) {
		m.at = shape.Pt(args[1].Float(), args[2].Float()).Mul(1 / m.scale)
		m.add("move", 0)
	})
	m.setCallback(window.MethodByName("SetMouseButtonCallback"), func(args []reflect.Value) {
		m.onButton(args[1].Int(), args[2].Int() == pressAction)
	})
}

// onButton follows one button at a time.
func (m *mouse) onButton(button int64, pressed bool) {
	switch {
	case pressed && !m.held && (button == leftButton || button == rightButton):
		m.held, m.button = true, button
		m.add("down", 0)
	case !pressed && m.held && button == m.button:
		m.add("up", 0)
		m.held = false
	}
}

// setCallback calls one of the window's setters, whose types are in a package that only Ebiten may import.
func (m *mouse) setCallback(setter reflect.Value, callback func(args []reflect.Value)) {
	locked := reflect.MakeFunc(setter.Type().In(0), func(args []reflect.Value) []reflect.Value {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		callback(args)
		return nil
	})
	setter.Call([]reflect.Value{locked})
}

// glfwWindow returns the running game's window. Ebiten 2.8 does not offer it, but each image leads to it
// by private fields. The window's tests fail if another version of Ebiten has renamed them.
func glfwWindow() reflect.Value {
	value := reflect.ValueOf(ebiten.NewImage(1, 1))
	for _, field := range []string{"image", "ui", "window"} {
		value = value.Elem().FieldByName(field)
	}
	return reflect.NewAt(value.Type().Elem(), value.UnsafePointer())
}
