//go:build unix

package odds_test

import (
	"syscall"
	"testing"

	"muster/domain/battle"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/odds"
)

// spend runs a benchmark's loop and reports the processor time of one pass,
// collector included, which a busy machine disturbs less than the clock's.
func spend(b *testing.B, work func()) (milliseconds float64) {
	used := func() int64 {
		var usage syscall.Rusage
		must.Succeed(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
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

// BenchmarkForecast starts with the plain enumeration, and reports how many
// times faster the forecast works out the same day.
func BenchmarkForecast(b *testing.B) {
	check := dawn(110, 96)
	var plain float64
	b.Run("plain-110v96", func(b *testing.B) { plain = spend(b, func() { plainDay(check) }) })
	edged := dawn(700, 700)
	edged.Sides[0].Lasting = 40
	for _, c := range []struct {
		name  string
		p     battle.Position
		exact bool
	}{
		{"110v96", check, true},
		{"300v300", dawn(300, 300), true},
		{"600v600", dawn(600, 600), true},
		{"600v100000000", dawn(600, 1e8), true},
		{"100000000v100000000", dawn(1e8, 1e8), true},
		{"700v700-edge-40", edged, true},
		{"on-roll-110v96", dawn(110, 96, "ap-on-roll=on"), true},
		{"on-roll-1000v1000", dawn(1000, 1000, "ap-on-roll=on"), true},
		{"on-roll-1000v800", dawn(1000, 800, "ap-on-roll=on"), true},
		{"on-roll-5000v5000-estimate", dawn(5000, 5000, "ap-on-roll=on"), false},
	} {
		b.Run(c.name, func(b *testing.B) {
			spent := spend(b, func() {
				if exact := forecast(c.p).DaysPlayed == 0; exact != c.exact {
					b.Fatalf("exact: %v", exact)
				}
			})
			if c.p == check && plain > 0 {
				b.ReportMetric(plain/spent, "times-faster")
			}
		})
	}
}

// BenchmarkToTheEnd has the slowest armies that are known, and reports each estimate's margin in points.
func BenchmarkToTheEnd(b *testing.B) {
	advised := dawn(1160, 1000)
	advised.Scale = 13
	for _, c := range []struct {
		name string
		p    battle.Position
	}{
		{"1160v1000-advised", advised},
		{"1000v1000", dawn(1000, 1000)},
		{"1800v1800", dawn(1800, 1800)},
		{"1000v100000000", dawn(1000, 1e8)},
		{"100000000v100000000", dawn(1e8, 1e8)},
		{"on-roll-100000000v100000000", dawn(1e8, 1e8, "ap-on-roll=on")},
	} {
		b.Run(c.name, func(b *testing.B) {
			var p odds.Prospect
			spend(b, func() { p = prospect(firstDay(c.p)) })
			b.ReportMetric(100*p.Margin(), "margin")
		})
	}
}

// BenchmarkDuel plays one duel between like fighters of 40 hit points to its end.
func BenchmarkDuel(b *testing.B) {
	d := duelists(b)
	g := dice.Seeded(1)
	for _, s := range duel.Sides() {
		f := d.Fighter(s)
		f.HP, f.MaxHP = 40, 40
		f.StartHP = f.HP
	}
	trial := odds.DuelTrial(d)
	spend(b, func() {
		_, err := trial.Play(&g)
		must.Succeed(b, err)
	})
}
