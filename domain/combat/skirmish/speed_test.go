//go:build unix

package skirmish

import (
	"fmt"
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
)

// BenchmarkSkirmish plays one skirmish of each size to its end.
func BenchmarkSkirmish(b *testing.B) {
	for _, size := range [][2]int{{1, 0}, {3, 10}, {10, 100}} {
		b.Run(fmt.Sprint(2*(1+4*size[0]+size[1]), "-people"), func(b *testing.B) {
			f := crowd(b, size[0], size[1]).Rehearsed()
			g := dice.Seeded(1)
			rounds := 0
			must.Spend(b, func() {
				played := must.Have(f.Simulate(&g))
				rounds += played.State.Round
				played.Recycle()
			})
			b.ReportMetric(float64(rounds)/float64(b.N), "rounds/op")
		})
	}
}
