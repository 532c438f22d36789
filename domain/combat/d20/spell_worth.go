package d20

import (
	"slices"

	"muster/domain/rules"
)

// What Muster takes some things to be worth, in hit points.
const (
	worthOfALife   = 3000
	worthOfFelling = 3
	worthOfHaste   = 4
	worthOfAWard   = 2.5
	worthOfSilence = 6
	worthOfACure   = 1.5
	worthOfAPoint  = 0.7
	// priceOfASegment is the part of a spell's worth that each segment of casting costs.
	priceOfASegment = 0.05
)

// SpellWorth is what Muster takes a casting to be worth, in hit points, less the price of its slot and its time.
func (a *Action) SpellWorth(c Casting) float64 {
	var victims []*victim
	for _, f := range c.Targets {
		if f.Immunity(a.tables, c.Spell.Spell) == "" {
			victims = append(victims, c.victim(f))
		}
	}
	if len(c.Spell.Numbers) > 0 {
		rows := c.byNumberRow(victims)
		victims = nil
		for row, covered := range rows {
			victims = append(victims, covered[:min(int(max(c.Spell.Numbers[row].Dice.Average(), 0)), len(covered))]...)
		}
	}
	e := c.effect(slices.Concat(c.Spell.Steps, c.Spell.Attack.Steps))
	var worth float64
	for place, v := range victims {
		worth += a.worthOn(e, v, place, len(victims)) * float64(100-v.resistance(a.tables, c.Spell.Spell)) / 100
	}
	if c.Spell.Attacks() {
		// It has yet to hit.
		worth /= 2
	}
	return worth/(1+priceOfASegment*float64(c.Spell.Segments-1)) - float64(c.Spell.Lists[0].Level)/2
}

// CanAffect reports whether a spell could do anything to a fighter that it has not done already.
func (a *Action) CanAffect(c Casting, f *Fighter) bool {
	beyondIt := len(c.Spell.Numbers) > 0 && c.numberRow(f) < 0
	return !beyondIt && f.Immunity(a.tables, c.Spell.Spell) == "" && (c.Spell.Attacks() || f == c.By || !f.IsUnder(c.Spell.Name))
}

// worthOn is the worth of an effect's steps on one of several victims.
func (a *Action) worthOn(e Effect, v *victim, place, victims int) (worth float64) {
	fails := 1.0
	for _, step := range e.Steps {
		if step.Self || !a.reaches(e, step, v) {
			continue
		}
		amount := a.shareOf(e, step, place, victims).Average()
		switch step.Do {
		case rules.DoCheck:
			fails /= 2
			if _, isSave := step.SaveKind(); isSave {
				fails *= 2 * float64(min(a.saveRoll(e.save(step), v.Fighter).needed()-1, d20)) / d20
			}
		case rules.DoDamage:
			worth += fails * v.worthOfDamage(amount)
			if step.Halved {
				worth += (1 - fails) * v.worthOfDamage(amount/2)
			}
		case rules.DoKill, rules.DoKnockout, rules.DoFlee, rules.DoSurrender, rules.DoDoom:
			worth += fails * v.worthOfDamage(float64(v.HP+v.DP))
		case rules.DoHeal:
			worth += v.worthOfHealing(step, amount)
		case rules.DoCondition:
			worth += fails * a.worthOfCondition(v, a.Core.Condition(step.Condition), amount)
		}
	}
	return worth
}

func (f *Fighter) worthOfDamage(damage float64) float64 {
	if left := float64(f.HP + f.DP); damage >= left {
		return left + worthOfFelling
	}
	return damage
}

// worthOfHealing is greatest for a life that it saves, and nothing for someone with over half of their hit points.
func (f *Fighter) worthOfHealing(step rules.EffectStep, rolled float64) float64 {
	lost := float64(f.MaxHP - f.HP)
	if step.AllBut {
		rolled = lost
	}
	switch {
	case f.Fate == Dying && !step.StopsDeathMove:
		return 0
	case f.Fate == Dying:
		return worthOfALife
	case f.Fate != "" || 2*f.HP > f.MaxHP:
		return 0
	}
	return worthOfACure * min(rolled, lost)
}

// worthOfCondition is what it is worth to put a condition on a friend or a foe, for some rounds.
func (a *Action) worthOfCondition(v *victim, kind rules.Condition, rounds float64) float64 {
	has := func(trait rules.ConditionTrait) bool { return slices.Contains(kind.Traits, trait) }
	felling := v.worthOfDamage(float64(v.HP + v.DP))
	help := worthOfAPoint * float64(kind.ToHit+kind.Damage-kind.AC-kind.Exposed)
	switch {
	case v.HasCondition(kind.ID) || !v.CanAct(a.Core):
		return 0
	case has(rules.Helpless) || has(rules.Charmed):
		help = -felling
	case has(rules.NoAttacks):
		// A round lost is worth about what a fighter of that level would do in it.
		help = -min(felling, min(rounds, 4)*(1+float64(v.Level)/2))
	case has(rules.Hasted):
		help = worthOfHaste
	case has(rules.Slowed):
		help = -worthOfHaste / 2
	case has(rules.Silenced) && slices.ContainsFunc(v.Craft.SlotsLeft(), func(left int) bool { return left > 0 }):
		help = -worthOfSilence
	case has(rules.Images) || len(kind.FrontAC) > 0:
		help = worthOfAWard
	}
	if v.friend {
		return help
	}
	return -help
}
