package report

import (
	"fmt"
	"strings"

	"muster/domain/army"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Army writes an army list with the working of its Army Points.
func Army(f army.Force, r *rules.Set, date string, c Copy) Document {
	points := f.Points(r.Mass)
	lead := fmt.Sprintf("%s worth %s Army Points, with no leader.", army.Men(f.Headcount()), explain.Number(points.Total()))
	if f.Leader != nil {
		lead = strings.TrimSuffix(lead, "with no leader.") + fmt.Sprintf("led by %s (%s).", f.Leader.Name, f.Leader.Calling(r.Characters))
	}
	units := Table{Columns: []Column{{Title: "Unit"}, {"Full", true}, {"Fit", true}, {"Wounded", true}, {"HD", true}, {Title: "Equipment"}, {"AP", true}}}
	for _, u := range f.Units {
		units.Rows = append(units.Rows, Row{Cells: []string{
			u.Name, explain.Number(u.Full), explain.Number(u.Present), dashed(u.Wounded), u.HitDice.String(), u.Equipment(r.Mass), explain.Number(u.Points(r.Mass).Total()),
		}})
	}
	doc := Document{Title: f.Army.Name, Subtitle: "Army list · " + date, Blocks: []Block{
		Paragraph{lead, Lead}, Heading{"Units"}, units, Heading{"Army Points"}, working(points),
	}}
	if !c.Players && strings.TrimSpace(f.Army.Notes) != "" {
		doc.Blocks = append(doc.Blocks, Heading{"GM's notes"}, Paragraph{Text: f.Army.Notes})
	}
	return doc
}

func working(sum explain.Sum) Table {
	table := Table{Columns: []Column{{Title: "From"}, {"AP", true}}}
	for _, term := range sum {
		table.Rows = append(table.Rows, Row{Cells: []string{term.Label, explain.Number(term.Value)}})
	}
	table.Rows = append(table.Rows, Row{Cells: []string{"Total", explain.Number(sum.Total())}, Total: true})
	return table
}
