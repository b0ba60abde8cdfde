// Package host is the stage's source: the window on a desktop, and the bridge
// to the page in a browser.
package host
