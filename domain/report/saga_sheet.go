package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/campaign"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

const sagaCredit = "Based on the material for Ars Magica, licensed by Trident, Inc. d/b/a Atlas Games under CC BY-SA 4.0, " +
	"as changed by the Bohemian Rhapsody saga."

// SagaSheet writes a character's saga sheet.
func SagaSheet(c *campaign.Campaign, sheet *saga.Sheet, r *rules.Saga, reader Copy) (Document, error) {
	body := c.Body(sheet, r)
	if err := reader.checkNotHidden(sheet.Character, body.Name); err != nil {
		return Document{}, err
	}
	about := []string{"Saga sheet", c.Date()}
	if band := c.GroupOf(sheet.Character); band != nil {
		about = append(about, band.Name)
	}
	if sheet.Mount != 0 && !reader.isHidden(sheet.Mount) {
		about = append(about, "Rides "+c.NameOf(sheet.Mount))
	}
	weapons := newTable(words("Weapon"), figures("Init", "Attack", "Defense", "Damage"))
	for _, line := range body.Lines() {
		cells := line.Cells()
		weapons.addRow(cells[:]...)
	}
	doc := Document{Title: body.Name, Subtitle: subtitle(about...)}
	doc.add(sagaScores(body), Heading{"In a fight"}, weapons, List{append(sagaFigures(body), body.Warnings()...)})
	doc.add(sideBySide(Panel{"Abilities and Virtues", sagaAbilities(body)}, Panel{"Gear", sagaGear(body)}))
	doc.add(Heading{"Health"}, List{sagaHealth(body, c.Clock())})
	for _, level := range []saga.Level{saga.Light, saga.Medium, saga.Heavy} {
		const spare = 5
		taken := len(slices.DeleteFunc(slices.Clone(body.Wounds), func(w saga.Wound) bool { return w.Bruise || w.Level != level }))
		label := fmt.Sprintf("%s Wounds, %d each", level.Label(), r.Wounds[level-1].Penalty)
		doc.add(Boxes{Label: label, Count: min(taken, spare) + spare, Ticked: min(taken, 2*spare)})
	}
	var track []string
	for lost := range body.MaxFatigue() {
		track = append(track, body.FatigueAt(lost+1).Name)
	}
	spent := min(body.Fatigue+body.LongFatigue, body.MaxFatigue())
	doc.add(Boxes{Label: "Fatigue: " + strings.Join(track, ", "), Count: body.MaxFatigue(), Ticked: spent})
	doc.add(Paragraph{sagaCredit, Footnote})
	return reader.document(doc), nil
}

func sagaScores(b saga.Body) Table {
	var titles, values []string
	for _, c := range saga.Characteristics() {
		value := explain.Signed(b.Scores[c])
		if b.Aging[c] > 0 {
			value += fmt.Sprintf(" (%d)", b.Aging[c])
		}
		titles = append(titles, c.Label())
		values = append(values, value)
	}
	table := newTable(figures(titles...), figures("Size", "Brave", "Loyal", "Confidence"))
	confidence := fmt.Sprintf("%d (%d)", b.Confidence, b.ConfidencePoints)
	table.addRow(append(values, explain.Signed(b.EffectiveSize()), explain.Signed(b.Brave), explain.Signed(b.Loyal), confidence)...)
	return table
}

func sagaFigures(b saga.Body) []string {
	_, shield := b.UsualArms()
	lines := []string{
		"Soak: " + b.Soak("").String() + ".", "Evasion: " + b.Evasion(shield, false).String() + ".",
		"Encumbrance: " + b.Encumbrance().String() + ".",
		"Walk: " + b.Walk().String() + "; twice that at a hurry, four times at a run.",
	}
	if b.MountedBonus() > 0 {
		lines = append(lines, fmt.Sprintf("On a battle-trained horse: %+d to melee Attack and Defense, and Evasion %+d.",
			b.MountedBonus(), b.Evasion(shield, true).Total()))
	}
	if b.Magus {
		lines = append(lines, "Initiative with a spell: "+b.SpellInitiative().String()+".")
	}
	for _, p := range b.Powers {
		lines = append(lines, fmt.Sprintf("%s: Initiative %+d.", p.Name, p.Init))
	}
	return lines
}

func sagaAbilities(b saga.Body) (items []string) {
	for _, a := range b.Abilities {
		items = append(items, a.String())
	}
	items = append(items, b.Virtues...)
	if len(items) == 0 {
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
	if b.WorstWound() == saga.Fatal {
		return []string{explain.Sentence(b.Condition())}
	}
	items := []string{
		explain.Sentence(b.Condition()) + " " + b.SafeActivity(),
		"Wounds by damage beyond Soak: " + b.WoundBands() + ".",
	}
	for _, w := range b.Wounds {
		items = append(items, w.String()+": "+b.Prognosis(w, clock)+".")
	}
	if b.Aged > 0 {
		points := explain.Count(b.Aged, "Aging Point", "Aging Points")
		items = append(items, fmt.Sprintf("%s in all: Decrepitude %d.", points, b.Decrepitude()))
	}
	return items
}
