package report

import (
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
)

// Melee writes the record of a melee of either game, as far as it has been fought.
// The players' copy tells what an onlooker saw, with the figures of PCs alone.
// A melee with like foes has the short record, in which they are folded together.
func Melee(m *melee.Melee, log []*combat.LogEntry, c Copy) (Document, error) {
	if m.Stage == melee.Planning {
		return Document{}, errNoRecord(m.Name)
	}
	o := c.watchMelee(m)
	doc := Document{Title: m.Name, Subtitle: subtitle("OSRIC melee", m.Date, c.label())}
	if m.Setup.SouthSeas {
		doc.Subtitle = southSeasSubtitle("South Seas melee", m.Scene(), m.Date, c)
	}
	bands := o.bands(slices.Concat(m.IDsOn(0), m.IDsOn(1)))
	if hasLikeFoes(bands) {
		verdict, err := countedVerdict(m, o)
		if err != nil {
			return Document{}, err
		}
		doc.add(Paragraph{verdict, Lead}, bandsTable(m, bands, o, c))
		doc.addPasses(o, m.PassesSeen(), c)
		doc.addTable(roundsHeading, foldedRounds(o, log, c))
	} else {
		verdict := m.Verdict()
		if c.players {
			verdict = o.tell(m.VerdictEvents()...)
		}
		doc.addVerdictAndSides(verdict, meleePanels(m, o, c))
		doc.addPasses(o, m.PassesSeen(), c)
		doc.addRounds(o, log, c)
	}
	return c.document(doc), nil
}

func meleePanels(m *melee.Melee, o onlooker, c Copy) (sides [2][]Block) {
	for i := range m.State.Fighters {
		switch f := &m.State.Fighters[i]; {
		case !c.players || o.KnowsFigures(f.ID):
			sides[f.Side] = append(sides[f.Side], Panel{f.Name, append(combatantFigures(m, f), m.Losses(f)...)})
		case o.Sees(f.ID):
			sides[f.Side] = append(sides[f.Side], fatePanel(&f.Fighter))
		}
	}
	return sides
}

func combatantFigures(m *melee.Melee, c *melee.Combatant) []string {
	items := []string{fmt.Sprintf("%s; THAC0 %d, AC %d.", c.Calling, c.THAC0.Total(), m.AC(c).Total())}
	for _, line := range d20.DescribeAttacks(c.AttackLines(m.Rules)) {
		items = append(items, line+".")
	}
	if c.Style != "" && m.Rules.AllowsFencing() {
		items = append(items, c.Style+".")
	}
	return items
}
