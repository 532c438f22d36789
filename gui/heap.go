package gui

import (
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// gcPercent is how far the heap may grow between collections, where Go would let it double.
	gcPercent = 35
	// A second in which less than idleBytes are allocated is a pause, and litterBytes are worth clearing in one.
	idleBytes, litterBytes = 1 << 20, 16 << 20
)

// keepHeapTight hands memory back to the system in the pauses of play, which Go would do only over minutes.
func keepHeapTight() {
	// Starting makes much garbage, and is not to be slowed.
	time.Sleep(time.Second / 2)
	debug.SetGCPercent(gcPercent)
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var cleared, last uint64
	for range time.Tick(time.Second) {
		metrics.Read(allocated)
		now := allocated[0].Value.Uint64()
		if now-last < idleBytes && now-cleared > litterBytes {
			debug.FreeOSMemory()
			cleared = now
		}
		last = now
	}
}
