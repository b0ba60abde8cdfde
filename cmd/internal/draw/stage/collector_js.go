package stage

import (
	"runtime"
	"runtime/debug"
	"syscall/js"
)

// With one thread, a collection runs from start to end inside whichever frame
// or click set it off, and with 100,000 points doubles its length. So the stage
// collects in a browser task of its own, before the runtime would.
const (
	leastGarbage = 8 << 20  // that is worth a collection
	leastLeeway  = 48 << 20 // of garbage, before the runtime collects after all
)

type collector struct {
	live      uint64 // bytes, after the last collection
	scheduled bool
	collect   js.Func
}

func newCollector() *collector {
	c := &collector{}
	c.startFrom(4 << 20) // about what the program starts with
	c.collect = js.FuncOf(func(js.Value, []js.Value) any {
		runtime.GC()
		c.startFrom(heapBytes())
		return nil
	})
	return c
}

func (c *collector) startFrom(live uint64) {
	c.live, c.scheduled = live, false
	debug.SetGCPercent(int(100 + 100*leastLeeway/max(live, 4<<20)))
}

// consider schedules a collection once there is as much garbage as there was live data.
func (c *collector) consider() {
	if !c.scheduled && heapBytes() > c.live+max(c.live, leastGarbage) {
		c.scheduled = true
		window.Call("setTimeout", c.collect)
	}
}

func heapBytes() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
