package melee

import (
	"cmp"
	"fmt"
	"slices"
)

// Band is one fighter, or several like ones who are listed together, such as Orc 1 to Orc 8.
type Band []*Combatant

// Bands gathers those of a side and a calling whose names differ only by a number. A PC is always alone.
func Bands(fighters []*Combatant) []Band {
	type kind struct {
		side          Side
		name, calling string
	}
	var bands []Band
	places := map[kind]int{}
	for _, c := range fighters {
		name, _ := c.NameAndNumber()
		like := kind{c.Side, name, c.Calling}
		place, found := places[like]
		switch {
		case c.Player:
			bands = append(bands, Band{c})
		case found:
			bands[place] = append(bands[place], c)
		default:
			places[like] = len(bands)
			bands = append(bands, Band{c})
		}
	}
	return bands
}

// Name is a lone fighter's name, or one such as "Orc × 8".
func (b Band) Name() string {
	if len(b) == 1 {
		return b[0].Name
	}
	name, _ := b[0].NameAndNumber()
	return fmt.Sprintf("%s × %d", name, len(b))
}

// Standing lists those who are still in the fight.
func (b Band) Standing() Band {
	return slices.DeleteFunc(slices.Clone(b), func(c *Combatant) bool { return c.Fate != "" })
}

// Rung is a band's place in the round.
type Rung struct {
	Band
	// ToAct is set if one of them has a turn to come. Initiative is then the segment or count of the first such turn,
	// and otherwise that on which they acted, or 0.
	ToAct      bool
	Initiative int
}

// Ladder lists everyone in the order that they act, and then those who are out of the fight.
// Until the first round, it lists one side and then the other.
func (m *Melee) Ladder() []Rung {
	fighters := m.fightersWhere(func(*Combatant) bool { return true })
	if m.State.Round == 0 {
		fighters = slices.Concat(m.On(0), m.On(1))
	}
	var standing, out []Rung
	for _, band := range Bands(fighters) {
		if len(band.Standing()) == 0 {
			out = append(out, Rung{Band: band})
		} else {
			standing = append(standing, m.rungOf(band))
		}
	}
	slices.SortStableFunc(standing, func(x, y Rung) int { return cmp.Compare(x.Initiative, y.Initiative) })
	return append(standing, out...)
}

func (m *Melee) rungOf(band Band) Rung {
	standing := band.Standing()
	for _, turn := range m.State.Queue {
		if slices.ContainsFunc(standing, func(c *Combatant) bool { return c.ID == turn.Who }) {
			count, _ := turn.Initiative()
			return Rung{Band: band, ToAct: true, Initiative: count}
		}
	}
	last := slices.MaxFunc(standing, func(x, y *Combatant) int { return cmp.Compare(x.Tally.Initiative, y.Tally.Initiative) })
	return Rung{Band: band, Initiative: last.Tally.Initiative}
}
