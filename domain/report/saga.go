package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

const sagaCredit = "Based on the material for Ars Magica, licensed by Trident, Inc. d/b/a Atlas Games under CC BY-SA 4.0, as changed by the Bohemian Rhapsody saga."

// SagaSheet writes a character's saga sheet.
func SagaSheet(c *campaign.Campaign, sheet *saga.Sheet, r *rules.Saga) Document {
	b, clock, subtitle := c.Body(sheet, r), c.Clock(), []string{"Saga sheet", c.Date()}
	if band := c.BandOf(sheet.Character); band != nil {
		subtitle = append(subtitle, band.Name)
	}
	if sheet.Mount != 0 {
		subtitle = append(subtitle, "Rides "+c.NameOf(sheet.Mount))
	}
	scores, values := Table{}, Row{}
	for _, c := range saga.Characteristics() {
		value := explain.Signed(b.Scores[c])
		if b.Aging[c] > 0 {
			value += fmt.Sprintf(" (%d)", b.Aging[c])
		}
		scores.Columns, values.Cells = append(scores.Columns, figures(c.Label())...), append(values.Cells, value)
	}
	scores.Columns = append(scores.Columns, figures("Size", "Brave", "Loyal", "Confidence")...)
	values.Cells = append(values.Cells, explain.Signed(b.Bulk()), explain.Signed(b.Brave), explain.Signed(b.Loyal), fmt.Sprintf("%d (%d)", b.Confidence, b.ConfidencePoints))
	scores.Rows = []Row{values}
	combat := Table{Columns: append([]Column{{Title: "Weapon"}}, figures("Init", "Attack", "Defense", "Damage")...)}
	for _, l := range b.Lines() {
		cells := l.Cells()
		combat.Rows = append(combat.Rows, Row{Cells: cells[:]})
	}
	doc := Document{Title: b.Name, Subtitle: strings.Join(subtitle, " · "), Blocks: []Block{
		scores, Heading{"In a fight"}, combat, List{append(sagaFigures(b), b.Warnings()...)},
		Pair{[]Block{Panel{"Abilities and Virtues", sagaGifts(b)}}, []Block{Panel{"Gear", sagaGear(b)}}},
		Heading{"Health"}, List{sagaHealth(b, clock)},
	}}
	for _, level := range []saga.Level{saga.Light, saga.Medium, saga.Heavy} {
		const spare = 5
		taken := len(slices.DeleteFunc(slices.Clone(b.Wounds), func(w saga.Wound) bool { return w.Bruise || w.Level != level }))
		doc.Blocks = append(doc.Blocks, Boxes{Label: fmt.Sprintf("%s Wounds, %d each", level.Label(), r.Wounds[level-1].Penalty), Count: min(taken, spare) + spare, Ticked: min(taken, 2*spare)})
	}
	var track []string
	for lost := range b.Endurance() {
		track = append(track, b.FatigueAt(lost+1).Name)
	}
	doc.Blocks = append(doc.Blocks,
		Boxes{Label: "Fatigue: " + strings.Join(track, ", "), Count: b.Endurance(), Ticked: min(b.Fatigue+b.LongFatigue, b.Endurance())},
		Paragraph{sagaCredit, Footnote})
	return doc
}

func sagaFigures(b saga.Body) []string {
	_, shield := b.Usual()
	lines := []string{
		"Soak: " + b.Soak("").String() + ".", "Evasion: " + b.Evasion(shield, false).String() + ".",
		"Encumbrance: " + b.Encumbrance().String() + ".", "Walk: " + b.Walk().String() + "; twice that at a hurry, four times at a run.",
	}
	if b.MountedBonus() > 0 {
		lines = append(lines, fmt.Sprintf("On a battle-trained horse: %+d to melee Attack and Defense, and Evasion %+d.", b.MountedBonus(), b.Evasion(shield, true).Total()))
	}
	if b.Magus {
		lines = append(lines, "Initiative with a spell: "+b.SpellInitiative().String()+".")
	}
	for _, p := range b.Powers {
		lines = append(lines, fmt.Sprintf("%s: Initiative %+d.", p.Name, p.Init))
	}
	return lines
}

func sagaGifts(b saga.Body) (items []string) {
	for _, a := range b.Abilities {
		items = append(items, a.String())
	}
	if items = append(items, b.Virtues...); len(items) == 0 {
		return []string{"None."}
	}
	return items
}

func sagaGear(b saga.Body) (items []string) {
	for _, item := range b.Gear {
		text := explain.Capital(item.Title())
		if item.Stowed {
			text += ", not carried"
		}
		if item.Damage > 0 {
			text += ", " + explain.Count(item.Damage, "damage level", "damage levels") + " lost"
		}
		items = append(items, text)
	}
	if h := b.Horse; h != nil && h.Protection+h.Load > 0 {
		items = append(items, fmt.Sprintf("Barding, by the GM's figures: Protection %d, Load %d. %s", h.Protection, h.Load, h.Barding))
	}
	return append(items, explain.Capital(b.Armour.Summary(b.Rules)), fmt.Sprintf("Load %d in all", b.Load().Total()))
}

func sagaHealth(b saga.Body, clock saga.Clock) []string {
	items := []string{explain.Sentence(b.Condition()) + " " + b.SafeActivity(), "Wounds by damage beyond Soak: " + b.WoundBands() + "."}
	for _, w := range b.Wounds {
		items = append(items, w.String()+": "+b.Prognosis(w, clock)+".")
	}
	if b.Aged > 0 {
		items = append(items, fmt.Sprintf("%s in all: Decrepitude %d.", explain.Count(b.Aged, "Aging Point", "Aging Points"), b.Decrepitude()))
	}
	return items
}

// Skirmish writes the record of a skirmish, as far as it has been fought. The
// players' copy has what happened without its working, the GM's notes or the scores of NPCs.
func Skirmish(s *skirmish.Skirmish, log []*combat.LogEntry, c Copy) (Document, error) {
	if s.Phase == combat.Planning {
		return Document{}, fmt.Errorf("%s has not begun, so it has no record", s.Name)
	}
	doc := Document{
		Title: s.Name, Subtitle: strings.Join([]string{"Skirmish", s.Date, map[bool]string{true: "Players' copy", false: "GM's copy"}[c.Players]}, " · "),
		Blocks: []Block{Paragraph{s.Verdict(), Lead}, skirmishers(s, c)},
	}
	if c.Players {
		log = slices.DeleteFunc(slices.Clone(log), skirmish.Private)
	}
	rounds := workedRounds(log, c)
	if c.Players {
		rounds.Columns = rounds.Columns[:2]
		for i := range rounds.Rows {
			rounds.Rows[i].Cells = rounds.Rows[i].Cells[:2]
		}
	}
	if len(rounds.Rows) > 0 {
		doc.Blocks = append(doc.Blocks, Heading{"Round by round"}, rounds)
	}
	doc.Blocks = append(doc.Blocks, Paragraph{sagaCredit, Footnote})
	return doc, nil
}

// skirmishers lists everyone under their side. The players' copy leaves out those who have yet to arrive.
func skirmishers(s *skirmish.Skirmish, c Copy) Table {
	table := Table{Columns: []Column{{Title: "Who"}, {Title: "Group"}, {Title: "Fought with"}, {Title: "What it cost"}}}
	sides := make([][]Row, len(s.Setup.Sides))
	for _, f := range s.State.Fighters {
		p, arms := s.PartyOf(f), s.Line(f).String()+", Soak "+explain.Signed(s.Body(f).Soak("").Total())
		if c.Players && !f.Player {
			arms = explain.Capital(s.Line(f).Weapon)
		}
		if !c.Players || p.Arrives <= s.State.Round {
			sides[p.Side] = append(sides[p.Side], Row{Cells: []string{f.Name, map[bool]string{true: p.Name}[p.Group], arms, explain.Capital(s.Toll(f))}})
		}
	}
	for side, rows := range sides {
		if rows != nil {
			table.Rows = append(append(table.Rows, Row{Cells: []string{s.Setup.Sides[side], "", "", ""}, Total: true}), rows...)
		}
	}
	return table
}
