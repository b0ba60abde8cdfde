// Package desktop is the lab in a window: its flags, its mouse and keys, and its files.
package desktop
