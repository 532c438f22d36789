package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

func (f *Duelist) betterOfStrAndDex(core *rules.D20) explain.Sum {
	str, dex := f.AbilityScore(core, "str"), f.AbilityScore(core, "dex")
	if dex.Total() > str.Total() {
		return dex
	}
	return str
}

// trip follows a hit with a pull or trip. A martial artist may use Dexterity for it.
func (a *action) trip(b *blow) {
	score := b.attacker.AbilityScore(a.Core, "str")
	if b.attacker.usableMartialArts(a.Rules).Trips {
		score = b.attacker.betterOfStrAndDex(a.Core)
	}
	if b.defender.Plot.Position == standFast {
		score = score.Add("foe standing fast", a.Rules.TripStationary)
	}
	a.trialOfStrength(b, score, "is tripped")
}

// trialOfStrength follows a hit with a trip or an overbearing rush. On a tie, both fall.
func (a *action) trialOfStrength(b *blow, score explain.Sum, how string) {
	f, foe := b.attacker, b.defender
	score = score.Add("size", a.Rules.TripSize*d20.SizeDifference(f.Size, foe.Size))
	winner, tie := a.Contest("trial of strength", &f.Fighter, &foe.Fighter, score, foe.betterOfStrAndDex(a.Core))
	switch {
	case winner == &f.Fighter:
		a.SetHeadline(b.event(threwDown))
		a.forfeitAdvantage(b.Side.Foe(), how)
		a.KnockDown(&foe.Fighter, a)
	case tie:
		a.SetHeadline(b.event(bothFell))
		a.KnockDown(&f.Fighter, a)
		a.KnockDown(&foe.Fighter, a)
	default:
		a.SetHeadline(foe.Event(stayedUp).To(f.ID))
	}
}

// sap does a quarter of its damage for real, and may knock the foe out.
func (a *action) sap(b *blow) {
	f, foe := &b.attacker.Fighter, &b.defender.Fighter
	damage := a.RollDamage(f, foe, rules.Damage{}, b.hand)
	chance := min(damage.Total()*a.Rules.SapChance, a.Rules.SapMost)
	if foe.HasTrait(a.Core, rules.Buried) {
		chance *= 2
	}
	a.SetHeadline(b.event(sapped))
	a.Hurt(foe, damage.AdjustTo("as only a quarter is real", explain.DivUp(damage.Total(), 4)))
	if foe.Fate == "" && a.RollPercent(f, "knockout", chance) {
		foe.Fate = d20.Senseless
		a.Log("%s is knocked out for %d rounds.", foe.Name, a.Roll(f, "rounds senseless", "", a.Rules.SapRounds))
		a.Show(foe.Event(d20.KnockedOut))
	}
}
