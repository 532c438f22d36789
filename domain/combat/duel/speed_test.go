//go:build unix

package duel_test

import (
	"slices"
	"syscall"
	"testing"

	"muster/domain/combat/duel/tactics"
	"muster/domain/dice"
	"muster/domain/must"
)

// processorTime is the microseconds used so far, collector included, which a busy machine disturbs less than the clock's.
func processorTime(b *testing.B) float64 {
	var usage syscall.Rusage
	must.Succeed(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e3
}

// BenchmarkPlot times Muster's choice in a matchup that it has not met, after a wound that crosses a threshold, and in any other round.
func BenchmarkPlot(b *testing.B) {
	for _, m := range matchups {
		d, g := equals(b, m.equip, "cunning"), dice.Seeded(1)
		for range 12 {
			d.Fighter(ann).Record.Add(tactics.Seen{Position: 4, Guess: 7, Attack: 11})
		}
		for _, kind := range []struct {
			name   string
			forget func()
		}{{"new-matchup", d.ForgetMatchups}, {"new-wounds", d.ForgetPlans}, {"solved", func() {}}} {
			b.Run(m.name+"/"+kind.name, func(b *testing.B) {
				b.ReportAllocs()
				d.ChoosePlot(bo, &g)
				before := processorTime(b)
				for b.Loop() {
					kind.forget()
					d.ChoosePlot(bo, &g)
				}
				b.ReportMetric((processorTime(b)-before)/float64(b.N), "cpu-us/op")
			})
		}
	}
}

// BenchmarkNewMatchup times Muster's first choice between 60 random pairs, and reports the median and the worst.
func BenchmarkNewMatchup(b *testing.B) {
	var times []float64
	for seed := range uint64(60) {
		d := randomDuel(b, seed)
		d.succeed(d.Begin(d.entered, d.set, ""))
		before := processorTime(b)
		for range b.N {
			d.ForgetMatchups()
			d.ChoosePlot(bo, &d.dice)
		}
		times = append(times, (processorTime(b)-before)/float64(b.N))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-cpu-us")
	b.ReportMetric(times[len(times)-1], "worst-cpu-us")
}
