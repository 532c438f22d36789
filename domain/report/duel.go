package report

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/explain"
)

// Duel writes the record of a duel, as far as it has been fought. The log has no plot that is still secret.
// The players' copy tells what an onlooker saw, with the figures of PCs alone.
// It has the working only of a duel between two of them.
func Duel(d *duel.Duel, log []*combat.LogEntry, c Copy) (Document, error) {
	if d.Stage == duel.Planning {
		return Document{}, errNoRecord(d.Name)
	}
	o := c.watchDuel(d)
	var sides [2][]Block
	for _, s := range duel.Sides() {
		switch f := d.Fighter(s); {
		case !c.players || o.KnowsFigures(f.ID):
			sides[s] = append(sides[s], duelistPanel(d, s))
		case o.Sees(f.ID):
			sides[s] = append(sides[s], Panel{f.Name, []string{explain.Sentence(f.AttackLines(d.Rules)[0].Weapon)}})
		}
		for _, f := range d.FallenOn(s) {
			panel := fatePanel(f)
			if !c.players || o.KnowsFigures(f.ID) {
				panel.Items = append([]string{f.Calling + "; out of the fight in the melee."}, d.LossesOfFallen(f)...)
			}
			if o.Sees(f.ID) {
				sides[s] = append(sides[s], panel)
			}
		}
	}
	verdict := d.Verdict()
	if c.players {
		verdict = o.tell(d.VerdictEvent().Public())
	}
	doc := Document{Title: d.Name, Subtitle: southSeasSubtitle("Duel", d.Scene(), d.Date, c)}
	doc.addVerdictAndSides(verdict, sides)
	doc.addPasses(o, d.PassesSeen(), c)
	doc.addRounds(o, log, c)
	return c.document(doc), nil
}

func duelistPanel(d *duel.Duel, s duel.Side) Panel {
	f := d.Fighter(s)
	main, _ := f.AttackLine(d.Rules, false)
	items := []string{
		fmt.Sprintf("%s; THAC0 %d, AC %d.", f.Calling, f.THAC0.Total(), f.FightingAC(d.Rules, d20.Exposure{}, 0).Total()),
		fmt.Sprintf("%s; %s a round.", main, f.AttackRateText()),
	}
	if f.Off.Weapon.Name != "" {
		off, _ := f.AttackLine(d.Rules, true)
		items = append(items, off+", in the off hand.")
	}
	if f.Style != "" {
		items = append(items, f.Style+".")
	}
	return Panel{f.Name, append(items, d.Losses(s)...)}
}
