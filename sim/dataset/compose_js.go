package dataset

import "syscall/js"

// compose asks the browser, which spares the download Unicode's tables.
func compose(text string) string {
	return js.Global().Get("String").Get("prototype").Get("normalize").Call("call", text).String()
}
