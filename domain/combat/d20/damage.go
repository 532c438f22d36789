package d20

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// DamageDice are a weapon's damage dice against a fighter.
func (h *Hand) DamageDice(against *Fighter) dice.Expr {
	if against.Size != "M" && SizeDifference(against.Size, "M") > 0 {
		return h.Weapon.Large
	}
	return h.Weapon.Damage
}

// MaxDamage is the greatest damage of an ordinary hit.
func (h Hand) MaxDamage(against *Fighter) int {
	return highest(h.DamageDice(against)) + h.Damage.Total()
}

// AverageDamage is what an ordinary hit does on average.
func (h *Hand) AverageDamage(against *Fighter) float64 {
	return max(h.DamageDice(against).Average()+float64(h.Damage.Total()), 1)
}

func highest(d dice.Expr) int { return d.Total(d.MostPips()) }

// FallDice are the damage of a fall of so many feet.
func FallDice(core *rules.D20, feet int) dice.Expr {
	return dice.Expr{Count: core.Fall.At(feet), Sides: 6}
}

// RollDamage works out a blow from one weapon.
func (a *Action) RollDamage(f, against *Fighter, rule rules.Damage, hand Hand) explain.Sum {
	return a.rollDamage(f, against, &rule, nil, &hand)
}

// rollDamage works out a blow from one weapon or two, to each of which conditions add.
func (a *Action) rollDamage(f, against *Fighter, rule *rules.Damage, forConditions explain.Sum, hands ...*Hand) explain.Sum {
	if rule.Dice == rules.NoDamage {
		return nil
	}
	rolls := a.rollDamageDice(make([]int, 0, 3), f, against, rule, hands)
	damage := a.Room()
	for i, h := range hands {
		label := h.Weapon.Name
		if rule.Dice == rules.MaximumDamage {
			label += " at its most"
		}
		damage = append(damage, explain.Term{Label: label, Value: rolls[i]})
		if rule.Dice == rules.DoubleDamage {
			damage = damage.Append("doubled", rolls[i])
		}
		if rule.Dice == rules.TripleDamage {
			damage = damage.Append("tripled", 2*rolls[i])
		}
		damage = damage.AppendAll(h.Damage).AppendAll(forConditions).Append("for the pass", rule.Bonus)
	}
	damage = damage.Append("extra", rolls[len(hands)])
	if rule.ExtraStrength {
		damage = damage.Append("Strength again", f.StrengthDamage)
	}
	if rule.DoubleWhenFull != "" && against.atStackLimit(a.Core, rule.DoubleWhenFull) {
		damage = damage.Append("doubled on an open wound", damage.Total())
	}
	if rule.Dice == rules.HalfDamage {
		damage = damage.AdjustTo("halved", explain.DivUp(max(damage.Total(), 0), 2))
	}
	return damage.AdjustTo("to reach 1", max(damage.Total(), 1))
}

// rollDamageDice appends the total of each hand's dice, and then that of the rule's extra dice.
func (a *Action) rollDamageDice(totals []int, f, against *Fighter, rule *rules.Damage, hands []*Hand) []int {
	diceOf := func(h *Hand) dice.Expr {
		if rule.Dice == rules.MaximumDamage {
			return dice.Expr{Plus: highest(h.DamageDice(against))}
		}
		return h.DamageDice(against)
	}
	if a.transcript.IsQuiet() {
		for i := range hands {
			totals = append(totals, a.Roll(f, "", "", diceOf(hands[i])))
		}
		return append(totals, a.Roll(f, "", "", rule.Extra))
	}
	if a.Imagined != nil {
		for _, h := range hands {
			totals = append(totals, a.Imagined.pickDamage(diceOf(h)))
		}
		return append(totals, a.Imagined.pickDamage(rule.Extra))
	}
	questions := make([]ask.Question, 0, len(hands)+1)
	for i := range hands {
		questions = append(questions, f.RollQuestion("damage with the "+hands[i].Weapon.Name, "", diceOf(hands[i])))
	}
	for _, roll := range a.Ask(append(questions, f.RollQuestion("extra damage", "", rule.Extra))...) {
		totals = append(totals, roll.Total())
	}
	return totals
}

// DealDamage hurts a fighter, and returns the hit points lost. If it subdues, half of those, rounded up, can knock out
// but not kill. Any damage wakes a sleeper and ends a levitation. In OSRIC, it kills someone already down with real wounds.
func (a *Action) DealDamage(f *Fighter, damage explain.Sum, subdues bool) int {
	if damage.Total() <= 0 || f.Fate == Dead {
		return 0
	}
	wasDown := f.Bleeding()
	hpLost := a.hurt(f, damage, subdues)
	f.Aided = false
	if wasDown && f.Fate != Dead && a.Core.Matrix {
		a.Kill(f)
	}
	f.RemoveCondition(Asleep)
	a.EndLevitation(f)
	return hpLost
}

// Asleep is the condition that any wound ends.
const Asleep = "asleep"

// Fall does the damage of a drop, and returns it.
func (a *Action) Fall(f *Fighter, feet int) int {
	d := FallDice(a.Core, feet)
	if d.Count == 0 {
		return 0
	}
	what := fmt.Sprintf("for a fall of %d feet", feet)
	damage := a.Roll(f, "damage "+what, "", d)
	a.DealDamage(f, explain.Of(what, damage), false)
	return damage
}

// hurt takes damage from the defence pool and then from hit points, and returns the hit points lost.
func (a *Action) hurt(f *Fighter, damage explain.Sum, subduing bool) int {
	absorbed := min(damage.Total(), f.DP)
	hpLost := damage.Total() - absorbed
	realHP := f.RealHP() - hpLost
	note := ""
	if subduing && hpLost > 0 {
		subdual := explain.DivUp(hpLost, 2)
		realHP += subdual
		note = a.Words(", %d of it subdual", subdual)
	}
	realHP = max(realHP, a.Core.DeadAt)
	f.DP -= absorbed
	f.HP = max(f.HP-hpLost, a.Core.DeadAt)
	f.Subdual = realHP - f.HP
	if a.Told() {
		a.Log("Damage: %s%s. %s has %s.", damage, note, f.Name, f.Health())
	}
	switch {
	case realHP <= a.Core.DeadAt:
		a.Kill(f)
	case f.HP <= 0 && f.Fate != Dying && f.Fate != Senseless:
		a.knockOut(f)
	}
	return hpLost
}

func (a *Action) knockOut(f *Fighter) {
	f.Fate = Senseless
	f.WakesAfter = 0
	if a.Told() {
		a.Log("%s falls senseless.", f.Name)
		a.Show(f.Event(KnockedOut))
	}
}

// Kill ends a fighter's life, and logs it.
func (a *Action) Kill(f *Fighter) {
	f.Die()
	a.Log("%s is killed.", f.Name)
	a.Show(f.Event(Killed))
}

// Die ends the fighter's life, and any countdown to it.
func (f *Fighter) Die() {
	f.Fate = Dead
	f.Countdown = nil
}

// Heal gives hit points back, up to the full figure, and returns how many.
func (a *Action) Heal(f *Fighter, cure explain.Sum) int {
	cure = cure.AdjustTo("to stop at full hit points", min(cure.Total(), f.MaxHP-f.HP))
	f.HP += cure.Total()
	f.Subdual = min(f.Subdual, f.MaxHP-f.HP)
	a.Log("Healing: %s. %s has %s.", cure, f.Name, f.Health())
	a.endHealedConditions(f, cure.Total())
	return cure.Total()
}

// endHealedConditions ends the conditions whose damage has now been healed.
func (a *Action) endHealedConditions(f *Fighter, healed int) {
	for i := len(f.Conditions) - 1; i >= 0; i-- {
		if c := &f.Conditions[i]; c.HPToHeal > healed {
			c.HPToHeal -= healed
		} else if c.HPToHeal > 0 {
			a.Log("Healed for %s: %s.", f.Name, explain.Lower(a.Core.Condition(c.ID).Name))
			f.RemoveCondition(c.ID)
		}
	}
}
