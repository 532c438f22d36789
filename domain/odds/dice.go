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

// ChanceOver is the chance that some dice come to more than a figure.
func ChanceOver(e dice.Expr, figure int) (chance float64) {
	for _, r := range distribution(e) {
		if r.total > figure {
			chance += r.chance
		}
	}
	return snapChance(chance)
}

// distribution lists every total of some dice, least first.
func distribution(e dice.Expr) []roll {
	chances := e.Chances()
	all := make([]roll, len(chances))
	for i, chance := range chances {
		all[i] = roll{e.Total(e.FewestPips() + i), chance}
	}
	return all
}

func rollDice(e dice.Expr, g *dice.Generator) int { return e.Total(g.Throw(e)) }

// rollTurn rolls the dice of a position's coming turn.
func rollTurn(p *battle.Position, g *dice.Generator) battle.TurnDice {
	t := battle.TurnDice{Lead: p.Edge() + g.Roll(battle.BattleDie) - g.Roll(battle.BattleDie)}
	for s := range p.Sides {
		t.Rally[s] = g.Roll(battle.RallyDie)
		if p.Sides[s].Order == battle.Desperate {
			t.Desperate[s] = rollDice(p.Rules.DesperateLoss, g)
		}
	}
	return t
}

const (
	// widestGap is the most by which two battle dice can differ.
	widestGap = battle.BattleDie - 1
	// throws counts the ways that two battle dice can fall.
	throws = battle.BattleDie * battle.BattleDie
)

// ways counts the throws of two battle dice in which the first is gap above the second.
func ways(gap int) int { return max(battle.BattleDie-abs(gap), 0) }

// rallyOutcomes sorts the faces of a side's rally die into those that hold and those
// that fail, and gives one face for each.
func rallyOutcomes(f battle.SidePosition) []roll {
	if !f.HasLeader {
		return []roll{{1, 1}}
	}
	var kinds []roll
	holds := func(face int) bool { return (&battle.Rally{Roll: face, Charisma: f.Cha}).Succeeded() }
	for face := 1; face <= battle.RallyDie; face++ {
		if face == 1 || holds(face) != holds(face-1) {
			kinds = append(kinds, roll{total: face})
		}
		kinds[len(kinds)-1].chance += 1.0 / battle.RallyDie
	}
	return kinds
}

// snapChance makes a chance exactly 0 or 1 if only rounding error keeps it from that.
func snapChance(chance float64) float64 {
	const epsilon = 1e-10
	switch {
	case chance < epsilon:
		return 0
	case chance > 1-epsilon:
		return 1
	}
	return chance
}
