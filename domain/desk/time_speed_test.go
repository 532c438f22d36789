package desk_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
	"muster/persistence"
)

// BenchmarkAYear times a year for 100 characters, and reports it in ordinary saved edits.
func BenchmarkAYear(b *testing.B) {
	b.Run("usual", func(b *testing.B) { benchmarkYear(b, 5) })
	b.Run("busiest", func(b *testing.B) { benchmarkYear(b, 1) })
}

// benchmarkYear has one character in so many hurt, in a school and on a course.
func benchmarkYear(b *testing.B, oneIn int) {
	store := must.Have(persistence.Create(filepath.Join(b.TempDir(), "bench.muster"), campaign.NewSettings(1)))
	b.Cleanup(func() { must.Succeed(b, store.Close()) })
	d := must.Have(desk.Open(store, must.Have(rules.Standard())))
	var last entity.ID
	must.Succeed(b, d.Initialise(func() error {
		for i := range 100 {
			last = must.Have(d.AddCharacter(sheet(fmt.Sprint("Character ", i), roster.PC)))
			if i%oneIn != 0 {
				continue
			}
			if i%10 == 0 {
				must.Succeed(b, d.AdvanceTime(0, 1))
			}
			must.Succeed(b, d.EditCharacter(last, "the sheet", infallible(func(c *roster.Character) {
				c.HP = 1 + i%30
				c.Arms.Proficient = []string{"rapier"}
			})))
			must.Succeed(b, d.Learn(school.Request{Act: school.Join, Character: last, School: "Rhildric"}))
			must.Succeed(b, d.Learn(school.Request{Act: school.Begin, Character: last, Subject: force}))
		}
		return nil
	}))
	const editsTimed = 5
	var editing time.Duration
	for b.Loop() {
		must.Succeed(b, d.AdvanceTime(12, 0))
		b.StopTimer()
		must.Have(d.Undo())
		gainXP := func() {
			must.Succeed(b, d.EditCharacter(last, "XP", infallible(func(c *roster.Character) { c.XP++ })))
		}
		// The first edit after an undo also clears away the step that could be redone.
		gainXP()
		began := time.Now()
		for range editsTimed {
			gainXP()
		}
		editing += time.Since(began) / editsTimed
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(editing), "edits/op")
}
