package skirmish

import (
	"slices"

	"muster/domain/saga"
)

// The events of disengaging.
var (
	failedToDisengage = result("failed-to-disengage", "{actor} fails to disengage")
	disengaged        = result("disengaged", "{actor} disengages")
)

// engage puts two parties in melee, where a horse that is not battle-trained panics.
func (a *action) engage(x, y *Party) {
	if x == y || slices.Contains(x.Engaged, y.ID) {
		return
	}
	x.Engaged = append(x.Engaged, y.ID)
	y.Engaged = append(y.Engaged, x.ID)
	for _, horse := range a.appendHorses(a.horses(x), y) {
		if !horse.Profile.Horse.BattleTrained && !horse.Panicked {
			a.Log("%s is not trained for battle", horse.Name)
			a.controlHorse(horse, a.panicEase(horse))
		}
	}
}

// threats lists the foes in melee with a party who could still strike it.
func (s *Skirmish) threats(p *Party) (foes []*Party) {
	for _, id := range p.Engaged {
		if s.isThreat(id) {
			foes = append(foes, s.Party(id))
		}
	}
	slices.SortFunc(foes, func(x, y *Party) int { return x.ID - y.ID })
	return foes
}

func (s *Skirmish) isThreat(party int) bool {
	foe := s.Party(party)
	if foe.Vanguard == 0 || !s.inPlay(foe) {
		return false
	}
	front := s.Front(foe)
	return !s.helpless(front) && front.Posture != prone
}

// takeFreeAttacks gives foes their free attacks on someone reckless, and reports whether they can still act.
func (a *action) takeFreeAttacks(p *Party, foes []*Party) bool {
	for _, foe := range foes {
		if a.inPlay(p) {
			b := a.newBlow(foe, Order{Deed: Attack, Target: p.ID})
			b.free = true
			a.strike(b)
		}
	}
	return a.inPlay(p) && !a.helpless(a.Front(p))
}

// disengage disengages a party from all foes but the one that it moves towards, and reports whether it can go.
func (a *action) disengage(p *Party, o Order, towards *Party) bool {
	foes := slices.DeleteFunc(a.threats(p), func(foe *Party) bool { return foe == towards })
	pressing := slices.DeleteFunc(slices.Clone(foes), func(foe *Party) bool {
		return !slices.Contains(p.Attackers, foe.ID) && !slices.Contains(p.HeldAttackers, foe.ID)
	})
	switch {
	case len(foes) == 0:
	case o.Has(reckless):
		if !a.takeFreeAttacks(p, foes) || a.Front(p).Posture == prone {
			return false
		}
	case len(pressing) == 0:
		a.Log("Nobody has attacked %s since the last turn, so disengaging takes no roll", p.Name)
	case !a.rollDisengage(p, pressing):
		p.Retries++
		a.addResult(failedToDisengage.of(p))
		return false
	}
	a.leaveMelee(p)
	p.Retries = 0
	if len(foes) > 0 {
		a.addResult(disengaged.of(p))
		a.callForDiscipline(p, "leaving")
	}
	for _, foe := range foes {
		a.callForDiscipline(foe, "foe-leaves")
	}
	return true
}

// rollDisengage rolls to disengage: one Defense, which must equal the highest of the foes' Attacks.
func (a *action) rollDisengage(p *Party, foes []*Party) bool {
	var throws []saga.Throw
	var b blow
	for _, foe := range foes {
		b = a.newBlow(foe, Order{Deed: Attack, Target: p.ID})
		throws = append(throws, a.attackThrow(b))
	}
	defence := a.bestDefence(b).Plus("earlier tries", p.Retries*a.Rules.Fight.Retry)
	defence.What += " to disengage"
	rolls := a.RollStress(append(throws, defence)...)
	own := &rolls[len(foes)]
	highest := slices.MaxFunc(rolls[:len(foes)], func(x, y saga.Roll) int { return x.Total() - y.Total() }).Total()
	a.OfferConfidence(own, true, func(total int) string {
		if total >= highest {
			return "gets away"
		}
		return "stays"
	})
	if a.Told() {
		for _, roll := range rolls {
			a.Log("%s, %s: %s", roll.By.Name, roll.What, roll.Sum())
		}
	}
	return own.Total() >= highest
}

// leaveMelee takes a party out of every melee.
func (s *Skirmish) leaveMelee(p *Party) {
	for _, id := range p.Engaged {
		s.Party(id).Engaged = without(s.Party(id).Engaged, p.ID)
	}
	p.Engaged = nil
}
