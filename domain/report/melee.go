package report

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/explain"
)

// Melee writes the record of an OSRIC melee, as far as it has been fought. The players' copy
// leaves out the GM's notes, the working, and the figures of anyone who is not a PC.
func Melee(f *melee.Melee, log []*combat.LogEntry, c Copy) (Document, error) {
	if f.Stage == melee.Planning {
		return Document{}, fmt.Errorf("%s has not begun, so it has no record", f.Name)
	}
	subtitle := []string{"OSRIC melee", f.Date, map[bool]string{true: "Players' copy", false: "GM's copy"}[c.Players]}
	var sides [2][]Block
	for i := range f.State.Fighters {
		fighter := &f.State.Fighters[i]
		sides[fighter.Side] = append(sides[fighter.Side], combatant(f, fighter, c))
	}
	doc := Document{Title: f.Name, Subtitle: strings.Join(subtitle, " · "), Blocks: []Block{Paragraph{f.Verdict(), Lead}, Pair{sides[0], sides[1]}}}
	// The first entry only names the sides.
	rounds := workedRounds(log[min(len(log), 1):], c)
	if c.Players {
		rounds.Columns = rounds.Columns[:2]
		for i := range rounds.Rows {
			rounds.Rows[i].Cells = rounds.Rows[i].Cells[:2]
		}
	}
	if len(rounds.Rows) > 0 {
		doc.Blocks = append(doc.Blocks, Heading{"Round by round"}, rounds)
	}
	return doc, nil
}

func combatant(f *melee.Melee, c *melee.Combatant, edition Copy) Panel {
	lines := c.Lines(f.Rules)
	if edition.Players && !c.Player {
		return Panel{c.Name, []string{explain.Sentence(cmp.Or(string(c.Fate), "still standing"))}}
	}
	items := []string{fmt.Sprintf("%s; THAC0 %d, AC %d.", c.Calling, c.THAC0.Total(), f.AC(c).Total())}
	for _, line := range lines {
		items = append(items, line.String()+".")
	}
	return Panel{c.Name, append(items, f.Toll(c)...)}
}
