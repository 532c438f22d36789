package d20

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// StopsDeathMove reports whether a spell is cure serious wounds or better.
func StopsDeathMove(spell *rules.Spell) bool {
	return slices.ContainsFunc(spell.Steps, func(s rules.EffectStep) bool { return s.StopsDeathMove })
}

// HealBySpell casts a healing spell on a patient outside a fight, and tells how that went. It spends no slot.
func (f *Fighter) HealBySpell(
	r *rules.Fight, spell roster.KnownSpell, patient *roster.Character, t *ask.Transcript,
) (chronicle.Entry, error) {
	switch {
	case !spell.Heals():
		return chronicle.Entry{}, Forbid("only a healing spell is cast outside a melee, and %s is none", spell.Name)
	case patient.Status == roster.Dead:
		return chronicle.Entry{}, Forbid("%s is dead", patient.Name)
	case spell.Kind == rules.Cure && slices.Contains(patient.Arms.Natures, rules.Undead):
		return chronicle.Entry{}, Forbid("%s is undead", patient.Name)
	}
	a := newAction(r.D20, 0, t)
	before := patient.HP
	for _, step := range spell.Steps {
		if step.Do != rules.DoHeal {
			continue
		}
		d := step.DiceWith(step.Additions(spell.CasterLevel))
		lost := patient.MaxHP - patient.HP
		healed := healingOf(step, explain.Of("on "+d.String(), max(a.Roll(f, "healing", "", d), 0)), lost)
		healed = healed.AdjustTo("beyond full health", min(healed.Total(), lost))
		patient.HP += healed.Total()
		a.Log("Healing: %s.", healed)
	}
	treated := chronicle.Public(chronicle.Treated).About(spell.Title()).With(chronicle.HitPoints, patient.HP-before)
	return featEntry(a, treated.To(patient.ID).Labelled(chronicle.TargetName, patient.Name)), a.Err
}
