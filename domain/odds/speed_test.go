//go:build unix

package odds_test

import (
	"fmt"
	"testing"

	"muster/domain/battle"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/roster"
)

// BenchmarkForecast starts with the plain enumeration, and reports how many
// times faster the forecast works out the same day.
func BenchmarkForecast(b *testing.B) {
	check := dawn(110, 96)
	var plain float64
	b.Run("plain-110v96", func(b *testing.B) { plain = must.Spend(b, func() { plainDay(check) }) })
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
			spent := must.Spend(b, func() {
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
			must.Spend(b, func() { p = prospect(firstDay(c.p)) })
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
	must.Spend(b, func() { must.Have(trial.Play(&g)) })
}

// monsters is a melee of so many creatures of AC 5 with 4+1 Hit Dice against so many more or, if lesser, against some with 2.
func monsters(b *testing.B, first, second int, lesser bool) *melee.Melee {
	m := melee.New(0, "The pit")
	sheets := map[entity.ID]*roster.Character{}
	for i := range first + second {
		c := roster.New(fmt.Sprint("Monster ", i+1), roster.Monster)
		c.ID = entity.ID(i + 1)
		c.TypedAC = new(5)
		c.HitDice = dice.HitDice{Dice: 4, Plus: 1}
		c.HP, c.MaxHP = 15, 15
		c.Arms = roster.Arms{Natural: []dice.Expr{{Count: 1, Sides: 6, Plus: 2}}}
		if i >= first && lesser {
			c.HitDice = dice.HitDice{Dice: 2}
			c.HP, c.MaxHP = 7, 7
			c.Arms.Natural = []dice.Expr{dice.D(6)}
		}
		sheets[c.ID] = &c
		m.Setup.Entrants = append(m.Setup.Entrants, melee.Entrant{Character: c.ID, Side: melee.Side(min(i/first, 1))})
	}
	must.Succeed(b, m.Begin(func(id entity.ID) d20.Candidate { return d20.Candidate{Sheet: sheets[id]} }, ruleSet(), ""))
	return m
}

// BenchmarkMelee plays one OSRIC melee between monsters to its end.
func BenchmarkMelee(b *testing.B) {
	play := func(b *testing.B, m *melee.Melee) {
		trial := odds.MeleeTrial(m)
		g := dice.Seeded(1)
		must.Spend(b, func() { must.Have(trial.Play(&g)) })
	}
	b.Run("1v1", func(b *testing.B) { play(b, monsters(b, 1, 1, false)) })
	b.Run("5v9", func(b *testing.B) { play(b, monsters(b, 5, 9, true)) })
}

// BenchmarkContest plays a fight as often as it takes to know its odds within two points, as a fight's heading does.
func BenchmarkContest(b *testing.B) {
	forecast := func(b *testing.B, trial odds.Trial) {
		must.Spend(b, func() { must.Have(odds.Contest{Trial: trial}.Forecast(b.Context(), odds.Playings, nil)) })
	}
	b.Run("duel", func(b *testing.B) {
		d := duelists(b)
		for _, s := range duel.Sides() {
			f := d.Fighter(s)
			f.HP, f.MaxHP = 40, 40
			f.StartHP = f.HP
		}
		forecast(b, odds.DuelTrial(d))
	})
	b.Run("5v9", func(b *testing.B) { forecast(b, odds.MeleeTrial(monsters(b, 5, 9, true))) })
	b.Run("13v13", func(b *testing.B) { forecast(b, odds.MeleeTrial(monsters(b, 13, 13, false))) })
}
