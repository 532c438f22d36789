package d20

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// DescribeSpell says in a few words what a spell does at its caster's level, as in "5d6 damage, save for half".
func (a *Action) DescribeSpell(f *Fighter, spell roster.KnownSpell) string {
	e := Effect{By: f, Spell: &spell}
	var effect, save string
	for _, step := range slices.Concat(spell.Steps, spell.Attack.Steps) {
		effect = cmp.Or(effect, a.describeStep(e, step))
		if step.Halved {
			save = ", save for half"
		} else if step.Do == rules.DoCheck && step.Only == "" {
			save = ", unless saved"
		}
	}
	return cmp.Or(effect, explain.Lower(spell.Title())) + save
}

// describeStep words the steps that a spell is known by, and gives nothing for the rest.
func (a *Action) describeStep(e Effect, step rules.EffectStep) string {
	d := a.stepDice(e, step)
	switch {
	case step.Self && e.Spell.Aim != rules.AtSelf:
		return ""
	case step.Do == rules.DoDamage:
		return d.String() + " damage"
	case step.Do == rules.DoHeal && step.AllBut:
		return "heals all but " + d.String()
	case step.Do == rules.DoHeal:
		return "heals " + d.String()
	case step.Do == rules.DoCondition:
		return describeConditionOfSpell(a.Core.Condition(step.Condition))
	}
	return map[rules.StepKind]string{rules.DoKill: "kills", rules.DoFlee: "puts to flight", rules.DoDispel: "may end spells"}[step.Do]
}

// describeConditionOfSpell gives a condition's figures, or its name if it has none or lays its bearer open.
func describeConditionOfSpell(kind rules.Condition) string {
	figures := Condition{Stacks: 1}.figures(&kind)
	if figures == nil || kind.Exposed > 0 {
		return explain.Lower(kind.Name)
	}
	return strings.Join(figures, ", ")
}
