package odds_test

import (
	"testing"

	"muster/domain/battle"
)

// BenchmarkForecast starts with the plain enumeration, and reports how many
// times faster the forecast works out the same day.
func BenchmarkForecast(b *testing.B) {
	check := dawn(b, 110, 96)
	var plain float64
	each := func(b *testing.B) float64 { return b.Elapsed().Seconds() / float64(b.N) }
	b.Run("plain-110v96", func(b *testing.B) {
		for b.Loop() {
			plainDay(check)
		}
		plain = each(b)
	})
	edged := dawn(b, 700, 700)
	edged.Sides[0].Lasting = 40
	for _, c := range []struct {
		name  string
		p     battle.Position
		exact bool
	}{
		{"110v96", check, true},
		{"300v300", dawn(b, 300, 300), true},
		{"600v600", dawn(b, 600, 600), true},
		{"600v100000000", dawn(b, 600, 1e8), true},
		{"100000000v100000000", dawn(b, 1e8, 1e8), true},
		{"700v700-edge-40", edged, true},
		{"on-roll-110v96", dawn(b, 110, 96, "ap-on-roll=on"), true},
		{"on-roll-1000v1000", dawn(b, 1000, 1000, "ap-on-roll=on"), true},
		{"on-roll-1000v800", dawn(b, 1000, 800, "ap-on-roll=on"), true},
		{"on-roll-5000v5000-estimate", dawn(b, 5000, 5000, "ap-on-roll=on"), false},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if exact := forecast(b, c.p).Days == 0; exact != c.exact {
					b.Fatalf("exact: %v", exact)
				}
			}
			if c.p == check && plain > 0 {
				b.ReportMetric(plain/each(b), "times-faster")
			}
		})
	}
}
