package d20

import (
	"slices"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// victim is someone on whom an effect's steps are run, with what they have come to so far.
type victim struct {
	*Fighter
	// friend is set for someone on the side of whoever causes the effect.
	friend bool
	saved  bool
	// rolled is the damage or healing of each step, by its place.
	rolled         map[int]explain.Sum
	damage, healed int
}

// applyToAll runs an effect on its victims together: first the dice of damage and healing, and then each step in order.
func (a *Action) applyToAll(e Effect, victims []*victim) {
	for i, step := range e.Steps {
		if step.Do == rules.DoDamage || step.Do == rules.DoHeal {
			a.rollAmounts(e, i, victims)
		}
	}
	for i, step := range e.Steps {
		reached := slices.DeleteFunc(slices.Clone(victims), func(v *victim) bool { return !a.reaches(e, step, v) })
		switch {
		case step.Do == rules.DoCheck:
			a.rollChecks(e, step, reached)
		case step.Self && e.Spell != nil:
			// A spell does its part on the caster once, whatever becomes of the targets.
			caster := &victim{Fighter: e.By}
			if len(victims) > 0 {
				caster.rolled = victims[0].rolled
			}
			a.applyToVictim(e, i, caster)
		default:
			for _, v := range reached {
				a.applyToVictim(e, i, v)
			}
		}
	}
}

// level is that at which an effect is caused.
func (e Effect) level() int {
	if e.Spell != nil {
		return e.Spell.CasterLevel
	}
	return e.By.Level
}

// reaches reports whether a step is one for a victim.
func (a *Action) reaches(e Effect, step rules.EffectStep, v *victim) bool {
	switch {
	case v.Fate == Dead, !v.HitDice().Within(step.FromHD, step.ToHD):
		return false
	case v.saved != (step.Only == rules.OnlySaved) && !step.Halved:
		return false
	case step.IfFoeWaiting && step.Do != rules.DoCheck && !a.arena.HasYetToAttack(v.Fighter):
		return false
	}
	stronger := v.Level - e.level()
	switch step.Only {
	case rules.OnlyFriends:
		return v.friend
	case rules.OnlyFoes:
		return !v.friend
	case rules.OnlyLone:
		return e.Targets <= 1
	case rules.OnlyWilful:
		return v.Int >= a.tables.Magic.WilfulInt || v.Level >= a.tables.Magic.SturdyHD
	case rules.OnlySturdy:
		return stronger > 0 || v.Level >= a.tables.Magic.SturdyHD
	case rules.OnlyNoStronger:
		return stronger <= 0
	case rules.OnlyStronger:
		return stronger == 1 || stronger == 2
	case rules.OnlyMuchStronger:
		return stronger > 2
	}
	return true
}

// additions is how often a step's dice are added to for the level. The South Seas rules cap those of damage.
func (a *Action) additions(e Effect, step rules.EffectStep) int {
	additions := step.Additions(e.level())
	if additions == 0 || step.Do != rules.DoDamage || !a.tables.SouthSeas {
		return additions
	}
	if step.SouthSeasMost > 0 {
		additions = min(additions, step.SouthSeasMost)
	}
	if each := step.EachLevel.Count; each > 0 {
		additions = min(additions, max((a.tables.Magic.SouthSeasDice-step.Dice.Count)/each, 1))
	}
	return additions
}

// stepDice are a step's dice at the effect's level.
func (a *Action) stepDice(e Effect, step rules.EffectStep) dice.Expr {
	return step.DiceWith(a.additions(e, step))
}

// shareOf is a step's dice for one of several victims, by their place. The first have any odd ones of what is divided.
func (a *Action) shareOf(e Effect, step rules.EffectStep, place, victims int) dice.Expr {
	if !step.Divided {
		return a.stepDice(e, step)
	}
	return step.DiceWith(explain.DivUp(a.additions(e, step)-place, victims))
}

// rollAmounts rolls a step's damage or healing: once for all, unless it is divided among them.
func (a *Action) rollAmounts(e Effect, i int, victims []*victim) {
	step := e.Steps[i]
	what := "damage"
	if step.Do == rules.DoHeal {
		what = "healing"
	}
	var amount explain.Sum
	for place, v := range victims {
		if place == 0 || step.Divided {
			d := a.shareOf(e, step, place, len(victims))
			asked := what
			if step.Divided && len(victims) > 1 {
				asked += " to " + v.Name
			}
			amount = explain.Of("on "+d.String(), max(a.Roll(e.By, asked, "", d), 0))
		}
		if v.rolled == nil {
			v.rolled = map[int]explain.Sum{}
		}
		v.rolled[i] = amount
	}
}

// rollChecks has some victims make a step's check. Saving throws are all asked for together.
func (a *Action) rollChecks(e Effect, step rules.EffectStep, victims []*victim) {
	if _, isSave := step.SaveKind(); !isSave {
		for _, v := range victims {
			e.On = v.Fighter
			v.saved = a.resists(e, step)
		}
		return
	}
	var fighters []*Fighter
	for _, v := range victims {
		fighters = append(fighters, v.Fighter)
	}
	for i, made := range a.SavingThrows(e.save(step), fighters...) {
		victims[i].saved = made
	}
}

// save is the saving throw of a step that has one.
func (e Effect) save(step rules.EffectStep) Save {
	kind, _ := step.SaveKind()
	save := Save{Kind: kind, What: "save against " + step.Against, Against: e.By, Modifiers: e.checkModifier(step)}
	if e.Spell != nil {
		label := "for " + explain.Count(e.Targets, "target", "targets")
		save.Modifiers = save.Modifiers.Add(label, e.Spell.SaveModifier(e.Targets))
	}
	return save
}

func (e Effect) checkModifier(step rules.EffectStep) explain.Sum {
	if e.Spell != nil {
		return explain.Sum{}.Add("for the spell", step.Modifier)
	}
	return explain.Sum{}.Add("for the pass", step.Modifier)
}

// applyToVictim runs the step at some place on one victim, if its chance comes up.
func (a *Action) applyToVictim(e Effect, i int, v *victim) {
	step := e.Steps[i]
	e.On = v.Fighter
	if !a.comesUp(step, v.Fighter) {
		return
	}
	target := e.On
	if step.Self {
		target = e.By
	}
	amount := v.rolled[i]
	switch step.Do {
	case rules.DoDamage:
		if v.saved && step.Halved {
			amount = amount.AdjustTo("for the save", amount.Total()/2)
		}
		a.DealDamage(target, amount, false)
		v.damage += amount.Total()
	case rules.DoHeal:
		v.healed += a.Cure(target, healingOf(step, amount, target.MaxHP-target.HP), step.StopsDeathMove)
	default:
		a.applyStep(e, step)
	}
}

// comesUp rolls for a step that has only a chance to happen to a fighter.
func (a *Action) comesUp(step rules.EffectStep, f *Fighter) bool {
	what, chance := "chance of the effect", step.Chance+step.ChanceAHD*f.Level
	switch step.Do {
	case rules.DoKnockdown:
		what = "chance to fall"
	case rules.DoDisarm, rules.DoDisarmBoth:
		what = "chance to drop the weapon"
		if !f.Armed() {
			chance = 0
		}
	}
	return step.Chance == 0 || chance > 0 && a.RollPercent(f, what, chance)
}
