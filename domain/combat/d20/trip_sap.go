package d20

import (
	"muster/domain/explain"
	"muster/domain/rules"
)

func (f *Fighter) betterOfStrAndDex(core *rules.D20) explain.Sum {
	str, dex := f.AbilityScore(core, "str"), f.AbilityScore(core, "dex")
	if dex.Total() > str.Total() {
		return dex
	}
	return str
}

// tripUnaware is added to the trial of strength against a foe who does not see a trip coming.
const tripUnaware = 3

// trip follows a hit with a pull or trip. A martial artist may use Dexterity for it.
func (a *Action) trip(b *Blow) {
	a.foresee(Stroke{Lands: true})
	score := b.By.AbilityScore(a.Core, "str")
	if b.By.UsableMartialArts(a.tables).Trips {
		score = b.By.betterOfStrAndDex(a.Core)
	}
	if !b.FoeMoving && !b.At.HasCondition(Charging) {
		score = score.Add("foe standing fast", a.tables.TripStationary)
	}
	if b.Rear || b.At.HasCondition(Surprised) {
		score = score.Add("foe unaware", tripUnaware)
	}
	a.trialOfStrength(b, score, isTripped)
}

// trialOfStrength follows a hit with a trip or an overbearing rush. On a tie, both fall.
func (a *Action) trialOfStrength(b *Blow, score explain.Sum, how Setback) {
	f, foe := b.By, b.At
	score = score.Add("size", a.tables.TripSize*SizeDifference(f.Size, foe.Size))
	winner, tie := a.Contest("trial of strength", f, foe, score, foe.betterOfStrAndDex(a.Core))
	switch {
	case winner == f:
		a.SetHeadline(b.Event(threwDown))
		a.arena.OnSetback(foe, how)
		a.KnockDown(foe)
	case tie:
		a.SetHeadline(b.Event(bothFell))
		a.KnockDown(f)
		a.KnockDown(foe)
	default:
		a.SetHeadline(foe.Event(stayedUp).To(f.ID))
	}
}

// sap does a quarter of its damage for real, and may knock the foe out. The helpless are knocked out twice as easily.
// It reports false if the foe gives up a shield in place of that.
func (a *Action) sap(b *Blow) bool {
	a.foresee(Stroke{Lands: true})
	f, foe := b.By, b.At
	damage := a.RollDamage(f, foe, rules.Damage{}, b.Hand)
	chance := min(damage.Total()*a.tables.SapChance, a.tables.SapMost)
	if foe.HasTrait(a.Core, rules.Buried) || foe.isOffGuard(a.Core) && !foe.CanAct(a.Core) {
		chance *= 2
	}
	damage = damage.AdjustTo("as only a quarter is real", explain.DivUp(damage.Total(), 4))
	if a.SacrificeShield(b, damage.Total(), false) {
		return false
	}
	a.SetHeadline(b.Event(sapped))
	a.DealDamage(foe, damage, false)
	if foe.Fate == "" && a.RollPercent(f, "knockout", chance) {
		rounds := a.Roll(f, "rounds senseless", "", a.tables.SapRounds)
		foe.Fate = Senseless
		foe.WakesAfter = a.Round + rounds
		a.Log("%s is knocked out for %d rounds.", foe.Name, rounds)
	}
	a.AddFate(foe)
	return true
}

// WakeFromSap brings round a fighter whose time senseless ends with this round, unless wounds keep them down.
func (a *Action) WakeFromSap(f *Fighter) {
	if f.WakesAfter == 0 || f.WakesAfter > a.Round {
		return
	}
	f.WakesAfter = 0
	if f.Fate == Senseless && f.HP > 0 {
		f.Fate = ""
		a.Log("%s comes round.", f.Name)
		a.Show(f.Event(CameRound))
	}
}
