package skirmish

import (
	"cmp"
	"slices"

	"muster/domain/saga"
)

// The event of charges.
var charged = title("charged", "{actor} charges {target}")

func (a *action) charge(p *Party, o Order) {
	at := a.Party(o.Target)
	a.setTitle(charged.of(p).to(at))
	if !a.disengage(p, o, at) {
		return
	}
	runners := a.active(p)
	fatigue := 1
	if o.Has(atARun) {
		fatigue++
	}
	if a.mounted(p) {
		p.HorseActed = true
		p.Exerted = true
		runners = a.horses(p)
		a.setGait(p, o)
		if !a.mounted(p) || !a.inPlay(p) {
			return
		}
	}
	if p.Situation.Difficult {
		a.callForDiscipline(p, "ground")
	}
	b := a.newBlow(p, o)
	if ours, theirs := a.chargeWeight(p), a.chargeWeight(at); ours > theirs {
		a.callForMorale(at, "overrun")
	} else if ours == theirs {
		a.callForMorale(at, "charged")
	}
	a.makeAttack(b)
	a.tire(runners, fatigue)
}

func (s *Skirmish) chargeRefusal(p *Party, o Order) string {
	horse := s.horse(s.Front(p))
	switch {
	case slices.Contains(p.Engaged, o.Target):
		return p.Name + " is already in melee with " + s.Party(o.Target).Name
	case horse != nil && p.HorseActed:
		return "the horse has had its action this turn"
	case horse != nil && p.Exerted:
		return "there is no exertion in the round of a mounted charge"
	case horse != nil && horse.Health.WorstWound() >= saga.Heavy:
		return horse.Name + " is too badly hurt to go faster than a trot"
	}
	return cmp.Or(s.moveRefusal(p, o), s.meleeRefusal(p, o))
}

// chargeWeight is a force's strength as a charge is feared: a rider counts as three.
func (s *Skirmish) chargeWeight(p *Party) int { return len(s.standing(p)) + 2*len(s.horses(p)) }

// chargeShock has anyone smaller than a charging horse roll to keep their feet or their seat.
func (a *action) chargeShock(f, charger *Fighter, damage int) {
	b := a.Body(f)
	size := a.Body(charger).EffectiveSize()
	if b.EffectiveSize() >= size || !a.isUp(f) || f.Posture == prone || f.Posture == crushed {
		return
	}
	const what = "shock of the charge"
	horse := a.horse(f)
	if horse == nil {
		stance := a.weaponAbilityThrow(f, b.Parrying(*a.weapon(f)), what, b.Score(saga.Str).Add("Size", b.EffectiveSize()))
		if !a.Passes(a.withHazard(a.PartyOf(f), stance), damage+size) {
			a.knockProne(f)
			if f.Rider != 0 {
				a.horseFalls(f)
			}
		}
		return
	}
	seat := a.throw(f, what, saga.Dex, saga.Ride)
	for _, saddle := range a.Rules.Gear.Saddles {
		if saddle.Name == horse.Profile.Horse.Saddle {
			seat = seat.Plus(saddle.Name, saddle.Value)
		}
	}
	if !a.Passes(seat, damage+size) {
		a.fallFromSaddle(f)
	}
}
