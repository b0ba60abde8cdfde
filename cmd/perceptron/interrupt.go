package main

import (
	"os"
	"os/signal"
	"syscall"
)

// interruptedError says what a command that was stopped from outside had done by then.
type interruptedError struct{ error }

// holdInterrupts keeps Ctrl-C, a closed terminal and a plain kill from ending the
// program until release is called. Meanwhile interrupted reports whether one has come.
func holdInterrupts() (interrupted func() bool, release func()) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGHUP, syscall.SIGTERM} {
		if !signal.Ignored(s) { // Under nohup a run must outlive its terminal.
			signal.Notify(signals, s)
		}
	}
	return func() bool { return len(signals) > 0 }, func() { signal.Stop(signals) }
}
