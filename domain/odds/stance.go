package odds

import (
	"cmp"

	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/rules"
)

// StanceRisk is what the coming turn holds for a character in one stance, short of
// whatever an encounter then brings.
type StanceRisk struct {
	Stance                             battle.Stance
	Death, Capture, Encounter, Honours float64
	// Wounds and Foes are means: the damage taken, and the common foes felled.
	Wounds, Foes float64
}

// StanceRisks gives the risks of each stance open to a character, boldest first, and
// none for someone who will not roll. It follows the orders as they stand; a
// hopeless side with none does as the dice propose.
func StanceRisks(b *battle.Battle, h battle.Hero) (risks []StanceRisk) {
	if !h.Fights() || b.State.Outcome != battle.Ongoing {
		return nil
	}
	turns := turnOutcomes(b, h.Side)
	for _, stance := range battle.Stances() {
		if h.CheckStance(stance) != nil {
			continue
		}
		risk := StanceRisk{Stance: stance}
		h.Stance = stance
		for _, f := range turns {
			for face := 1; face <= rules.ResultDie; face++ {
				risk.add(b.Rules, &h, b.ResultFor(h, f.order, f.lead, face), f.chance/rules.ResultDie)
			}
		}
		for _, chance := range []*float64{&risk.Death, &risk.Capture, &risk.Encounter, &risk.Honours} {
			*chance = snapChance(*chance)
		}
		risks = append(risks, risk)
	}
	return risks
}

// add counts a result. The dead meet nobody, and are neither captured nor honoured.
func (p *StanceRisk) add(m *rules.MassBattle, h *battle.Hero, r rules.BattleResult, chance float64) {
	alive := 0.0
	for _, wounds := range distribution(dice.Expr{Count: r.Wounds, Sides: m.WoundDie}) {
		p.Wounds += chance * wounds.chance * float64(wounds.total)
		if h.Survives(wounds.total) {
			alive += chance * wounds.chance
		} else {
			p.Death += chance * wounds.chance
		}
	}
	for _, foes := range distribution(r.Foes) {
		p.Foes += chance * foes.chance * float64(foes.total)
	}
	share := func(percent int) float64 { return alive * float64(min(max(percent, 0), 100)) / 100 }
	p.Capture += share(r.Capture)
	p.Encounter += share(r.Encounter)
	p.Honours += share(r.Honour)
}

// turnOutcome is one way for a side's turn to go: won, deadlocked or lost, under an order.
type turnOutcome struct {
	order  battle.Order
	lead   int
	chance float64
}

func turnOutcomes(b *battle.Battle, s battle.Side) (turns []turnOutcome) {
	p := b.Position()
	for _, ours := range likelyOrders(b, s) {
		for _, theirs := range likelyOrders(b, s.Enemy()) {
			p.Sides[s].Order, p.Sides[s.Enemy()].Order = ours.order, theirs.order
			edge := p.Edge()
			if s == battle.Defender {
				edge = -edge
			}
			// counts has the throws that lose, deadlock and win.
			var counts [3]int
			for gap := -widestGap; gap <= widestGap; gap++ {
				counts[1+cmp.Compare(edge+gap, 0)] += ways(gap)
			}
			for i, count := range counts {
				chance := ours.chance * theirs.chance * float64(count) / throws
				turns = append(turns, turnOutcome{order: ours.order, lead: i - 1, chance: chance})
			}
		}
	}
	return turns
}

func likelyOrders(b *battle.Battle, s battle.Side) (likely []turnOutcome) {
	if given := b.State.Sides[s].Orders.Order; given != battle.NoOrder || !b.Hopeless(s) {
		return []turnOutcome{{order: given, chance: 1}}
	}
	for face := 1; face <= battle.BattleDie; face++ {
		if face == 1 || b.HopelessOrder(face) != b.HopelessOrder(face-1) {
			likely = append(likely, turnOutcome{order: b.HopelessOrder(face)})
		}
		likely[len(likely)-1].chance += 1.0 / battle.BattleDie
	}
	return likely
}
