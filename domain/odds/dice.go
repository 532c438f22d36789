package odds

import (
	"muster/domain/battle"
	"muster/domain/dice"
)

// roll is a total that dice can show, with its chance.
type roll struct {
	total  int
	chance float64
}

// Over is the chance that some dice come to more than a figure.
func Over(e dice.Expr, figure int) (chance float64) {
	for _, r := range rolls(e) {
		if r.total > figure {
			chance += r.chance
		}
	}
	return settled(chance)
}

// rolls lists every total of some dice, least first.
func rolls(e dice.Expr) []roll {
	// chances[i] is that of i more pips than there are dice.
	chances := []float64{1}
	for range e.Count * min(e.Sides, 1) {
		next, window := make([]float64, len(chances)+e.Sides-1), 0.0
		for i := range next {
			if i < len(chances) {
				window += chances[i]
			}
			if i >= e.Sides {
				window -= chances[i-e.Sides]
			}
			next[i] = max(window, 0) / float64(e.Sides)
		}
		chances = next
	}
	all := make([]roll, len(chances))
	for i, chance := range chances {
		all[i] = roll{e.Total(e.Count + i), chance}
	}
	return all
}

func throw(e dice.Expr, g *dice.Generator) int {
	pips := 0
	for range e.Count {
		pips += g.Roll(e.Sides)
	}
	return e.Total(pips)
}

const (
	// widestGap is the most by which two battle dice can differ.
	widestGap = battle.BattleDie - 1
	// throws counts the ways that two battle dice can fall.
	throws = battle.BattleDie * battle.BattleDie
)

// ways counts the throws of two battle dice in which the first is gap above the second: a triangle.
func ways(gap int) int { return max(battle.BattleDie-max(gap, -gap), 0) }

// rallies sorts the faces of a side's rally die into those that hold and those
// that fail, and gives one face for each.
func rallies(f battle.Footing) []roll {
	if !f.Led {
		return []roll{{1, 1}}
	}
	var kinds []roll
	holds := func(face int) bool { return (&battle.Rally{Roll: face, Under: f.Cha}).Held() }
	for face := 1; face <= battle.RallyDie; face++ {
		if face == 1 || holds(face) != holds(face-1) {
			kinds = append(kinds, roll{total: face})
		}
		kinds[len(kinds)-1].chance += 1.0 / battle.RallyDie
	}
	return kinds
}

// settled takes the dust of rounding off a chance.
func settled(chance float64) float64 {
	const dust = 1e-10
	switch {
	case chance < dust:
		return 0
	case chance > 1-dust:
		return 1
	}
	return chance
}
