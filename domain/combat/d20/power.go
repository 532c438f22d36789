package d20

import (
	"slices"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Rigid is the condition of someone whom a creature's touch has paralysed.
const Rigid = "rigid"

// Paralyse has the victim of a creature's hit save or lie helpless, if the creature has that power.
func (a *Action) Paralyse(b *Blow) {
	power, foe := b.By.AsFoe.Paralysis, b.At
	switch {
	case power.Lasts.IsZero() || foe.Fate != "":
	case foe.Is(rules.Undead) || foe.Is(rules.Elf) && power.SparesElves:
		a.Log("%s is proof against the paralysis.", foe.Name)
	case a.SaveVsParalysis(foe, "save against paralysis", nil):
		a.AddToHeadline(foe.Event(savedAgainst).About("paralysis"))
	default:
		unit, roundsEach := "rounds", 1
		if power.InTurns {
			unit, roundsEach = "turns", RoundsATurn
		}
		a.AddCondition(foe, Rigid, 1, roundsEach*a.Roll(foe, unit+" paralysed", "", power.Lasts))
		a.AddToHeadline(foe.Event(Afflicted).About("paralysed"))
	}
}

// Poison has the victim of a creature's bite or sting save against its poison, if it has any.
func (a *Action) Poison(b *Blow) {
	poison, foe := b.By.AsFoe.Poison, b.At
	switch {
	case poison == roster.Poison{} || foe.Fate == Dead:
	case foe.Is(rules.Undead) || slices.Contains(foe.Immunities, rules.Poison):
		a.Log("%s is proof against the poison.", foe.Name)
	case !poison.Deadly:
		a.sicken(foe, poison)
	case a.SaveVsParalysis(foe, "save against deadly poison", explain.Sum{}.Add("for this poison", poison.SaveBonus)):
		a.AddToHeadline(foe.Event(savedAgainst).About("poison"))
	default:
		foe.Die()
		a.AddToHeadline(foe.Event(Afflicted).About("poisoned"))
		a.AddFate(foe)
	}
}

// sicken does a poison's damage, which is less on a save.
func (a *Action) sicken(f *Fighter, poison roster.Poison) {
	roll := poison.Damage
	if a.SaveVsParalysis(f, "save against poison", nil) {
		roll = poison.OnSave
	}
	damage := a.Roll(f, "damage from the poison", "", roll)
	a.DealDamage(f, explain.Of("poison", damage), false)
	a.AddToHeadline(f.Event(tookPoison).With(Damage, damage))
	a.AddFate(f)
}

// WillRise reports whether the fighter has been struck down, and will regenerate unless finished off.
func (f *Fighter) WillRise() bool {
	return f.Fate == Senseless && f.HP <= 0 && f.AsFoe.Regeneration.Rises
}

// Regenerate gives a creature its hit points of a round, and reports whether it is mending or about to.
// One that WillRise gets up at 1.
func (a *Action) Regenerate(f *Fighter) bool {
	power := f.AsFoe.Regeneration
	rises := f.WillRise()
	if power.HP == 0 || f.HP >= f.MaxHP || f.HP <= 0 && !rises {
		return false
	}
	if f.RoundsHurt < power.After {
		f.RoundsHurt++
		return true
	}
	a.AddToHeadline(f.Event(regenerated).With(HP, a.Heal(f, explain.Of("regeneration", power.HP))))
	if rises && f.HP > 0 {
		f.Fate = ""
		f.Aided = false
		a.AddToHeadline(f.Event(CameRound))
	}
	return true
}
