package odds

import (
	"cmp"

	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/rules"
)

// StanceRisk is what the coming turn holds for a character in one stance.
// Death and Capture are exact, and leave out whatever an encounter then brings.
type StanceRisk struct {
	Stance                             battle.Stance
	Death, Capture, Encounter, Honours float64
	// Wounds and Foes are means: the damage taken, and the common foes felled.
	Wounds, Foes float64
	// InEncounter is the estimated chance to meet a foe and be killed or captured by them.
	// It is known once Counted is set, by CountEncounters or because no encounter can come.
	InEncounter float64
	Counted     bool
	// meetings has the chance of having an encounter to fight after each total of wounds. A total may come more than once.
	meetings []roll
}

// Falls is the chance to be killed or captured, in the press or in an encounter as far as that is counted.
func (p StanceRisk) Falls() float64 { return p.Death + p.Capture + p.InEncounter }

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
		risk.Counted = risk.meetings == nil
		risks = append(risks, risk)
	}
	return risks
}

// add counts a result. The dead meet nobody, and are neither captured nor honoured.
func (p *StanceRisk) add(m *rules.MassBattle, h *battle.Hero, r rules.BattleResult, chance float64) {
	share := func(percent int) float64 { return float64(min(max(percent, 0), 100)) / 100 }
	// A captive fights no encounter.
	meets := chance * share(r.Encounter) * (1 - share(r.Capture))
	alive := 0.0
	for _, wounds := range distribution(dice.Expr{Count: r.Wounds, Sides: m.WoundDie}) {
		p.Wounds += chance * wounds.chance * float64(wounds.total)
		if h.Wounded(wounds.total).Condition == battle.Killed {
			p.Death += chance * wounds.chance
			continue
		}
		alive += chance * wounds.chance
		if meets > 0 {
			p.meetings = append(p.meetings, roll{wounds.total, meets * wounds.chance})
		}
	}
	for _, foes := range distribution(r.Foes) {
		p.Foes += chance * foes.chance * float64(foes.total)
	}
	p.Capture += alive * share(r.Capture)
	p.Encounter += alive * share(r.Encounter)
	p.Honours += alive * share(r.Honour)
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
