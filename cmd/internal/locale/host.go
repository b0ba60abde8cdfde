package locale

import "runtime"

// ByHost chooses between the id of a text for the web page, and that of one for the programs which have no tabs.
func ByHost(page, native string) string {
	if runtime.GOOS == "js" {
		return page
	}
	return native
}
