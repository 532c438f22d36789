package skirmish

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/saga"
)

// The events of other damage and other rolls.
var (
	tookDamage  = title("took-damage", "{actor} takes {bonus} damage")
	fell        = title("fell", "{actor} falls {feet} feet")
	rolled      = title("rolled", "{actor} rolls {what}")
	rollCameOut = result("roll-came-out", "{what}")
	unharmed    = result("unharmed", "{actor} is unharmed")
)

// The surfaces that a fall can end on.
const (
	ordinaryGround = "ordinary"
	HardGround     = "hard"
	SoftGround     = "soft"
)

func harmDeeds() []deed {
	return []deed{
		{id: "damage", label: "Take other damage", cost: Free, whileDown: true,
			form: func(s *Skirmish, p *Party, _ Order) Form {
				who := memberOptions(append(s.members(p), s.horses(p)...))
				return Form{FigureTitle: "Bonus", WithTitle: "Who", With: who, ChoiceTitle: "Form", Choices: s.formOptions()}
			},
			do: func(a *action, _ *Party, o Order) {
				f := a.member(o.With)
				a.setTitle(tookDamage.of(f).with(bonusFigure, o.Figure))
				a.rollDamage(f, explain.Of("bonus", o.Figure), o.Choice)
			}},
		{id: "fall", label: "Fall from a height", cost: Free, whileDown: true,
			form: func(s *Skirmish, p *Party, _ Order) Form {
				return Form{
					FigureTitle: "Feet", Figure: 10, WithTitle: "Who", With: memberOptions(s.members(p)),
					ChoiceTitle: "Ground", Choices: plainOptions(ordinaryGround, HardGround, SoftGround),
				}
			},
			do: func(a *action, _ *Party, o Order) {
				f := a.member(o.With)
				a.setTitle(fell.of(f).with(feetFigure, o.Figure))
				a.rollDamage(f, fallBonus(explain.Of("for the height", max(o.Figure, 0)/2), o.Choice), "")
				a.knockProne(f)
			}},
		{id: "fatigue-test", label: "Fatigue test", cost: Reaction, do: func(a *action, p *Party, _ Order) {
			for _, f := range a.standing(p) {
				a.FatigueTest(a.Body(f))
			}
		}},
		{id: "roll", label: "Any other roll", cost: Reaction, form: (*Skirmish).rollForm, do: (*action).otherRoll},
	}
}

const noAbility, noForm = "no Ability", "none"

func (a *action) otherRoll(p *Party, o Order) {
	ability := o.With
	if ability == noAbility {
		ability = ""
	}
	t := a.throw(a.Front(p), o.Choice+" + "+o.With, saga.CharacteristicCalled(o.Choice), ability).Plus("by the GM", o.Modifier)
	if ability == saga.Athletics {
		t = t.Encumbered()
		if p.Situation.Difficult {
			t.BotchDice++
		}
	}
	a.setTitle(rolled.of(p).about(t.What))
	a.addResult(rollCameOut.of(p).about(saga.MadeOrFailed(a.Passes(t, o.Figure))))
}

func (s *Skirmish) rollForm(p *Party, _ Order) Form {
	form := Form{ChoiceTitle: "Characteristic", WithTitle: "Ability", FigureTitle: "Ease Factor", Figure: 9, HasModifier: true}
	for _, c := range saga.Characteristics() {
		form.Choices = append(form.Choices, plainOptions(c.Label())...)
	}
	names := slices.Clone(s.Rules.Abilities)
	for _, ability := range s.Front(p).Profile.Abilities {
		names = append(names, ability.Name)
	}
	slices.Sort(names)
	form.With = append(plainOptions(noAbility), plainOptions(slices.Compact(names)...)...)
	return form
}

func (s *Skirmish) formOptions() []ask.Option {
	return plainOptions(append([]string{noForm}, s.Rules.Forms...)...)
}

// fallBonus doubles a fall's bonus on hard ground, and halves it on soft.
func fallBonus(bonus explain.Sum, ground string) explain.Sum {
	switch ground {
	case HardGround:
		return bonus.Add("hard ground", bonus.Total())
	case SoftGround:
		return bonus.AdjustTo("soft ground", bonus.Total()/2)
	}
	return bonus
}

// rollDamage deals damage from anything but a weapon, for which Soak is rolled too.
func (a *action) rollDamage(f *Fighter, bonus explain.Sum, form string) {
	b := a.Body(f)
	damage := b.Throw("damage", bonus, "")
	damage.By.Player = false
	rolls := a.RollStress(damage, b.Throw("Soak", b.Soak(form), ""))
	a.Log("%s takes damage %s, against Soak %s", f.Name, rolls[0].Sum(), rolls[1].Sum())
	level := b.WoundLevel(rolls[0].Total() - rolls[1].Total())
	if rolls[0].Botches > 0 || level == saga.Unhurt {
		a.addResult(unharmed.of(f))
		return
	}
	a.wound(f, saga.Wound{Level: level}, 1)
	a.distract(a.PartyOf(f), true)
}
