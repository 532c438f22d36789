package melee

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
)

// applyPowers plays what a creature's own attack does beside its damage. Of several attacks, only the last carries poison.
func (a *action) applyPowers(b *d20.Blow) {
	if b.Weapon.Name != d20.OwnAttack {
		return
	}
	if c := a.combatant(b.By); len(c.Natural) > 0 && c.nextNaturalAttack() == len(c.Natural)-1 {
		a.Poison(b)
	}
	a.Paralyse(b)
}

// PowersOwed reminds the GM, from the melee's log, of each living fighter who has been hit by a power that Muster does not play.
// The latest come first.
func (m *Melee) PowersOwed(log []*combat.LogEntry) []string {
	type wound struct {
		victim entity.ID
		powers string
	}
	var wounds []wound
	hits := map[wound]int{}
	kinds := map[wound]string{}
	for _, entry := range slices.Backward(log) {
		for _, e := range entry.Events {
			by, victim := m.Fighter(e.Actor), m.Fighter(e.Target)
			if e.Kind != d20.Hit && e.Kind != d20.CriticalHit || by == nil || victim == nil || victim.Fate == d20.Dead {
				continue
			}
			w := wound{victim.ID, strings.Join(by.AsFoe.OwedOnHit, "; ")}
			if w.powers != "" && hits[w] == 0 {
				wounds = append(wounds, w)
				kinds[w], _ = d20.SplitNumber(by.Name)
			}
			hits[w]++
		}
	}
	var reminders []string
	for _, w := range wounds {
		count := explain.Count(hits[w], "hit", "hits")
		reminders = append(reminders, fmt.Sprintf("%s, %s by %s: %s.", m.NameOf(w.victim), count, kinds[w], explain.Lower(w.powers)))
	}
	return reminders
}
