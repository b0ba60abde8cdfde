package stage

import (
	"runtime"
	"runtime/debug"
	"syscall/js"
)

// With one thread, a garbage collection runs whole inside the frame or the click that
// set it off, and with 100,000 points that doubles its length. So the stage collects
// in a browser task of its own, and lets the runtime wait much longer before it does.
const (
	startingHeap = 4 << 20
	leastGarbage = 8 << 20  // that the stage collects
	mostGarbage  = 48 << 20 // beyond the heap's doubling, before the runtime collects
)

// startCollector returns a function to call once a frame. It schedules a
// collection when there is as much garbage as there was live data.
func startCollector() func() {
	var limit uint64
	scheduled := false
	reset := func(live uint64) {
		scheduled = false
		limit = live + max(live, leastGarbage)
		debug.SetGCPercent(int(100 + 100*mostGarbage/max(live, startingHeap)))
	}
	reset(startingHeap)
	collect := js.FuncOf(func(js.Value, []js.Value) any {
		runtime.GC()
		reset(heapBytes())
		return nil
	})
	return func() {
		if !scheduled && heapBytes() > limit {
			scheduled = true
			window.Call("setTimeout", collect)
		}
	}
}

func heapBytes() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
