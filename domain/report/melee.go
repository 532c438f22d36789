package report

import (
	"cmp"
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/explain"
)

// Melee writes the record of an OSRIC melee, as far as it has been fought. The players' copy
// leaves out the GM's notes, the working, and the figures of anyone who is not a PC.
func Melee(f *melee.Melee, log []*combat.LogEntry, c Copy) (Document, error) {
	if f.Stage == melee.Planning {
		return Document{}, errNoRecord(f.Name)
	}
	var sides [2][]Block
	for i := range f.State.Fighters {
		fighter := &f.State.Fighters[i]
		sides[fighter.Side] = append(sides[fighter.Side], combatantPanel(f, fighter, c))
	}
	doc := Document{Title: f.Name, Subtitle: subtitle("OSRIC melee", f.Date, c.label())}
	doc.add(Paragraph{f.Verdict(), Lead}, Pair{sides[0], sides[1]})
	// The first entry only names the sides.
	doc.addTable("Round by round", roundsFor(log[min(len(log), 1):], c))
	return c.document(doc), nil
}

func combatantPanel(f *melee.Melee, c *melee.Combatant, reader Copy) Panel {
	if reader.players && !c.Player {
		return Panel{c.Name, []string{explain.Sentence(cmp.Or(string(c.Fate), "still standing"))}}
	}
	items := []string{fmt.Sprintf("%s; THAC0 %d, AC %d.", c.Calling, c.THAC0.Total(), f.AC(c).Total())}
	for _, line := range c.AttackLines(f.Rules) {
		items = append(items, line.String()+".")
	}
	return Panel{c.Name, append(items, f.Losses(c)...)}
}
