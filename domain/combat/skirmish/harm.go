package skirmish

import (
	"slices"
	"strconv"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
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
				a.setTitle("%s takes %s damage", f.Name, explain.Signed(o.Figure))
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
				a.setTitle("%s falls %d feet", f.Name, o.Figure)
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
		if p.Ground.Difficult {
			t.BotchDice++
		}
	}
	a.setTitle("%s rolls %s", p.Name, t.What)
	a.addResult("%s", saga.MadeOrFailed(a.Passes(t, o.Figure)))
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
		return bonus.Become("soft ground", bonus.Total()/2)
	}
	return bonus
}

// rollDamage deals damage from anything but a weapon, for which Soak is rolled too.
func (a *action) rollDamage(f *Fighter, bonus explain.Sum, form string) {
	b := a.Body(f)
	damage := b.Throw("damage", bonus, "")
	damage.By.Player = false
	rolls := a.RollStress(damage, b.Throw("Soak", b.Soak(form), ""))
	a.Tell("%s takes damage %s, against Soak %s", f.Name, rolls[0].Sum(), rolls[1].Sum())
	level := b.WoundLevel(rolls[0].Total() - rolls[1].Total())
	if rolls[0].Botches > 0 || level == saga.Unhurt {
		a.addResult("%s is unharmed", f.Name)
		return
	}
	a.wound(f, saga.Wound{Level: level}, 1)
	a.distract(a.PartyOf(f), true)
}

// wound gives a fighter so many like wounds or Bruises.
func (a *action) wound(f *Fighter, w saga.Wound, times int) {
	if w.Level == saga.Unhurt {
		return
	}
	var taken []saga.Wound
	worst := saga.Unhurt
	for range times {
		next := w
		if !w.Bruise && w.Level >= saga.Incapacitating && f.Profile.Horse == nil && f.Health.Worst() < saga.Fatal {
			next.Level = a.graveWound(f, w.Level)
		}
		f.Health.Wounds = append(f.Health.Wounds, next)
		taken = append(taken, next)
		worst = max(worst, next.Level)
	}
	switch out := a.Body(f).Out(); {
	case a.simulated:
	case out == "dead":
		a.addHarm(f.Name, "is killed", "are killed")
	case out != "":
		a.addHarm(f.Name, "is "+out, "are "+out)
	default:
		a.addHarm(f.Name, "takes "+saga.CountWounds(taken), "each take "+saga.CountWounds(taken))
	}
	if f.Profile.Horse != nil {
		a.horseHurt(f, worst)
	}
}

// graveWound offers to mitigate an Incapacitating or Fatal Wound, rolls for its lasting harm if not, and gives its level.
func (a *action) graveWound(f *Fighter, level saga.Level) saga.Level {
	options := []ask.Option{{Value: "stands", Label: "It stands", About: saga.Wound{Level: level}.String()}}
	if a.asksAbout(f) {
		about := saga.Wound{Level: level - 1}.String() + ", and a Minor Flaw or Aging Points"
		options = append(options, ask.Option{Value: "minor", Label: "Mitigate it", About: about})
		if level == saga.Fatal {
			options = append(options, ask.Option{Value: "major", Label: "Mitigate it further", About: "Heavy Wound, and a Major Flaw"})
		}
	}
	switch choice := a.Choose(f.Name, "a grave wound", options...); {
	case choice != "stands":
		next := level - 1
		if choice == "major" {
			next = saga.Heavy
		}
		a.Tell("The GM mitigates the %s Wound of %s to %s", level.Label(), f.Name, next.Label())
		a.lastingHarm(f, choice)
		return next
	case level == saga.Incapacitating:
		if b := a.Body(f); !a.Passes(b.Throw("lasting harm", b.Score(saga.Sta), ""), a.Rules.Body.LastingEase) {
			a.lastingHarm(f, "minor")
		}
	}
	return level
}

func (a *action) asksAbout(f *Fighter) bool {
	return f.Player || a.Rules.Switches.At(rules.AllGraveWounds)
}

// lastingHarm leaves a Flaw of some size. In the saga, Aging Points may stand in for a Minor one.
func (a *action) lastingHarm(f *Fighter, size string) {
	var options []ask.Option
	if size == "minor" {
		for _, c := range []saga.Characteristic{saga.Sta, saga.Str, saga.Dex, saga.Qik, saga.Pre} {
			options = append(options, option(c.Label(), "Aging Points in "+c.Label()))
		}
	}
	aging := len(options)
	for _, v := range a.Rules.Virtues {
		if v.Flaw == size {
			options = append(options, plainOptions(v.Name)...)
		}
	}
	amounts := plainOptions("1", "2", "3", "4", "5")
	if !a.asksAbout(f) {
		options = options[:1]
		amounts = amounts[:1]
	}
	choice := a.Choose(f.Name, "the lasting harm", options...)
	if slices.IndexFunc(options, func(o ask.Option) bool { return o.Value == choice }) >= aging {
		f.Profile.Virtues = appendNew(f.Profile.Virtues, choice)
		a.Tell("%s gains the Flaw %s", f.Name, choice)
		return
	}
	points, _ := strconv.Atoi(a.Choose(f.Name, "how many Aging Points?", amounts...))
	c := saga.CharacteristicCalled(choice)
	a.Body(f).Age(c, points)
	f.Aged = append(f.Aged, slices.Repeat([]saga.Characteristic{c}, points)...)
	a.Tell("%s takes %s in %s", f.Name, explain.Count(points, "Aging Point", "Aging Points"), choice)
}
