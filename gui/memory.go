package gui

import (
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	gcPercent    = 35       // how far the heap may grow between collections, where Go would let it double
	idleBytes    = 1 << 20  // a second in which less is allocated is a pause in play
	garbageBytes = 16 << 20 // so much is worth freeing in a pause
)

// freeMemoryWhenIdle hands memory back to the system in the pauses of play, which Go would do only over minutes.
func freeMemoryWhenIdle() {
	// Starting makes much garbage, and is not to be slowed.
	time.Sleep(time.Second / 2)
	debug.SetGCPercent(gcPercent)
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var atLastFree, atLastTick uint64
	for range time.Tick(time.Second) {
		metrics.Read(samples)
		allocated := samples[0].Value.Uint64()
		if allocated-atLastTick < idleBytes && allocated-atLastFree > garbageBytes {
			debug.FreeOSMemory()
			atLastFree = allocated
		}
		atLastTick = allocated
	}
}
