package report

import (
	"fmt"
	"strings"

	"muster/domain/army"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Army writes an army list with the working of its Army Points. The players' copy counts no hidden leader.
func Army(f army.Force, r *rules.Set, date string, c Copy) Document {
	// The leader's level, INT and CHA are part of the Army Points.
	if f.Leader != nil && c.isHidden(f.Leader.ID) {
		f.Leader = nil
	}
	points := f.Points(r.Mass)
	leader := "with no leader"
	if f.Leader != nil {
		leader = fmt.Sprintf("led by %s (%s)", f.Leader.Name, f.Leader.ClassAndLevel(r.Characters))
	}
	lead := fmt.Sprintf("%s worth %s Army Points, %s.", army.CountMen(f.Headcount()), explain.Number(points.Total()), leader)
	if f.Headcount() > f.Troops() && f.Troops() > 0 {
		lead += " The units below have " + explain.Number(f.Troops()) + " of them."
	}
	units := newTable(words("Unit"), figures("Full", "Fit", "Wounded", "HD"), words("Equipment"), figures("AP"))
	for _, u := range f.Units {
		units.addRow(explain.Capital(u.Name), explain.Number(u.Full), explain.Number(u.Present), numberOrDash(u.Wounded),
			u.HitDice.String(), equipmentCell(u, r.Mass), explain.Number(u.Points(r.Mass).Total()))
	}
	doc := Document{Title: f.Army.Name, Subtitle: subtitle("Army list", date)}
	doc.add(Paragraph{lead, Lead}, Heading{"Units"}, units, Heading{"Army Points"}, sumTable("AP", points))
	if f.Army.Pay.Paymaster != 0 && !c.players {
		doc.add(Heading{"A month's wages"}, sumTable("gp", f.Wages(r)))
	}
	if strings.TrimSpace(f.Army.Notes) != "" {
		doc.addNotes(f.Army.Notes, c)
	}
	return c.document(doc)
}

// equipmentCell is a unit's equipment, or a dash for creatures who have none that counts.
func equipmentCell(u *army.Unit, mass *rules.MassBattle) string {
	if len(u.Kit(mass)) == 0 {
		return dash
	}
	return u.Equipment(mass)
}

// sumTable sets a sum out a term a row, under the name of its unit.
func sumTable(unit string, sum explain.Sum) Table {
	table := newTable(words("From"), figures(unit))
	for _, term := range sum {
		table.addRow(term.Label, explain.Number(term.Value))
	}
	table.addTotal("Total", explain.Number(sum.Total()))
	return table
}

// TroopsTable lists the units that a force brings to the field.
func TroopsTable(f army.Force, mass *rules.MassBattle) Table {
	table := newTable(words("Troops", "Equipment"), figures("Men", "AP"))
	for _, u := range f.Units {
		table.addRow(explain.Capital(u.Name), equipmentCell(u, mass), explain.Number(u.Present), explain.Number(u.Points(mass).Total()))
	}
	return table
}
