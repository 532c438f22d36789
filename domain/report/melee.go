package report

import (
	"cmp"
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/explain"
)

// Melee writes the record of an OSRIC melee, as far as it has been fought.
// The players' copy tells what an onlooker saw, with the figures of PCs alone.
func Melee(m *melee.Melee, log []*combat.LogEntry, c Copy) (Document, error) {
	if m.Stage == melee.Planning {
		return Document{}, errNoRecord(m.Name)
	}
	o := c.watchMelee(m)
	var sides [2][]Block
	for i := range m.State.Fighters {
		switch f := &m.State.Fighters[i]; {
		case !c.players || o.KnowsFigures(f.ID):
			sides[f.Side] = append(sides[f.Side], combatantPanel(m, f))
		case o.Sees(f.ID):
			fate := explain.Sentence(cmp.Or(string(f.Fate), "still standing"))
			sides[f.Side] = append(sides[f.Side], Panel{f.Name, []string{fate}})
		}
	}
	verdict := m.Verdict()
	// The first entry only names the sides.
	log = log[min(len(log), 1):]
	if c.players {
		verdict = o.tell(m.VerdictEvent().Public())
		log = o.publicLog(log)
	}
	doc := Document{Title: m.Name, Subtitle: subtitle("OSRIC melee", m.Date, c.label())}
	doc.addVerdictAndSides(verdict, sides)
	doc.addTable(roundsHeading, roundsFor(log, c))
	return c.document(doc), nil
}

func combatantPanel(m *melee.Melee, c *melee.Combatant) Panel {
	items := []string{fmt.Sprintf("%s; THAC0 %d, AC %d.", c.Calling, c.THAC0.Total(), m.AC(c).Total())}
	for _, line := range c.AttackLines(m.Rules) {
		items = append(items, line.String()+".")
	}
	return Panel{c.Name, append(items, m.Losses(c)...)}
}
