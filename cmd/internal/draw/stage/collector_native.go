//go:build !js

package stage

// A collector has nothing to do where the runtime has threads to collect on.
type collector struct{}

func newCollector() *collector { return &collector{} }

func (*collector) consider() {}
