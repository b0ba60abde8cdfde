// Package page is the lab in a browser: the bridge between the app and the scripts of the page.
package page
