package report

import (
	"slices"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/explain"
	"muster/domain/odds"
)

// AttackOdds is an attack that might be made, with its odds.
type AttackOdds struct {
	Name string
	odds.Blow
	// Called marks a called shot, and Chosen the attack to set in bold.
	Called, Chosen bool
}

// AttackOddsTable tabulates the odds of some attacks by a side. It has a column for
// each tier of pass that the side knows, and two for any called shot.
func AttackOddsTable(d *duel.Duel, s duel.Side, title string, attempts []AttackOdds) Table {
	table := newTable(words(title), figures("Lands"))
	for _, a := range attempts {
		table.addRow(a.Name, explain.Percent(a.Lands))
		table.boldLastRowIf(a.Chosen)
	}
	addColumn := func(title string, onlyCalled bool, chance func(odds.Blow) float64) {
		applies := func(a AttackOdds) bool { return a.Called || !onlyCalled }
		if !slices.ContainsFunc(attempts, applies) {
			return
		}
		table.Columns = append(table.Columns, Column{title, true})
		for i, a := range attempts {
			cell := dash
			if applies(a) && a.Lands > 0 {
				cell = explain.Percent(chance(a.Blow))
			}
			table.Rows[i].Cells = append(table.Rows[i].Cells, cell)
		}
	}
	fencing := d.Rules.Fencing
	for i, tier := range fencing.Tiers {
		inTier := func(known d20.KnownPass) bool {
			pass, err := fencing.Pass(known.Name)
			return err == nil && pass.Tier == i+1
		}
		if slices.ContainsFunc(d.Fighter(s).Passes, inTier) {
			word, _, _ := strings.Cut(tier.Name, " ")
			addColumn(word, false, func(b odds.Blow) float64 { return b.Tiers[i] })
		}
	}
	addColumn("Numbs", true, func(b odds.Blow) float64 { return b.Numbs })
	addColumn("Disables", true, func(b odds.Blow) float64 { return b.Disables })
	return table
}
