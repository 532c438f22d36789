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

// trip follows a hit with a pull or trip. A martial artist may use Dexterity for it.
func (a *Action) trip(b *Blow) {
	a.foresee(Stroke{Lands: true})
	score := b.By.AbilityScore(a.Core, "str")
	if b.By.UsableMartialArts(a.tables).Trips {
		score = b.By.betterOfStrAndDex(a.Core)
	}
	if b.FoeStill {
		score = score.Add("foe standing fast", a.tables.TripStationary)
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
func (a *Action) sap(b *Blow) {
	a.foresee(Stroke{Lands: true})
	f, foe := b.By, b.At
	damage := a.RollDamage(f, foe, rules.Damage{}, b.Hand)
	chance := min(damage.Total()*a.tables.SapChance, a.tables.SapMost)
	if foe.HasTrait(a.Core, rules.Buried) || foe.isOffGuard(a.Core) && !foe.CanAct(a.Core) {
		chance *= 2
	}
	a.SetHeadline(b.Event(sapped))
	a.DealDamage(foe, damage.AdjustTo("as only a quarter is real", explain.DivUp(damage.Total(), 4)), false)
	if foe.Fate == "" && a.RollPercent(f, "knockout", chance) {
		foe.Fate = Senseless
		a.Log("%s is knocked out for %d rounds.", foe.Name, a.Roll(f, "rounds senseless", "", a.tables.SapRounds))
	}
	a.AddFate(foe)
}
