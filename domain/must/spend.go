//go:build unix

package must

import (
	"syscall"
	"testing"
)

// Spend runs a benchmark's loop and reports the processor time of one pass,
// collector included, which a busy machine disturbs less than the clock's.
func Spend(b *testing.B, work func()) (milliseconds float64) {
	used := func() int64 {
		var usage syscall.Rusage
		Succeed(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	b.ReportAllocs()
	before := used()
	for b.Loop() {
		work()
	}
	milliseconds = float64(used()-before) / 1e6 / float64(b.N)
	b.ReportMetric(milliseconds, "cpu-ms/op")
	return milliseconds
}
