package desk

import (
	"muster/domain/agenda"
	"muster/domain/chronicle"
	"muster/domain/roster"
)

// captivesAndDebts lists whoever is held, for ransom or not, and whoever in play owes gold.
func (d *Desk) captivesAndDebts() (items agenda.Items) {
	for _, c := range d.current().Characters.All() {
		add := func(kind agenda.Kind, short, text string) {
			items = append(items, agenda.Item{Kind: kind, Now: true, Character: c.ID, Who: c.Name, Short: short, Text: text, Public: true})
		}
		switch {
		case c.Status == roster.Dead || c.Status == roster.Retired:
			continue
		case c.Status == roster.Captive && c.Ransom > 0:
			add(agenda.Ransom, "Ransom", "Held for "+chronicle.FormatGold(c.Ransom))
		case c.Status == roster.Captive:
			add(agenda.Prisoner, "Prisoner", "A prisoner, with no ransom set")
		}
		if c.Gold < 0 {
			add(agenda.Debt, "In debt", chronicle.FormatGold(c.Gold))
		}
	}
	return items
}
