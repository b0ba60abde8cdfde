// Package sorting orders a slice by a key. The sorts of package slices are compiled
// again for each type of element, which adds about 6 KB to the download each time.
package sorting

import (
	"cmp"
	"sort"
)

// By puts items in the order of their keys. Items with equal keys keep their order.
func By[T any, K cmp.Ordered](items []T, key func(T) K) {
	sort.SliceStable(items, func(i, j int) bool { return cmp.Less(key(items[i]), key(items[j])) })
}
