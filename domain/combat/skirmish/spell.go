package skirmish

import (
	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/saga"
)

// The events of spells and powers.
var (
	usedPower   = title("used-power", "{actor} uses {what}")
	castFast    = title("cast-fast", "{actor} fast casts against {target}")
	castTooSlow = result("cast-too-slow", "too slow")
	castInTime  = result("cast-in-time", "in time")
	castSpell   = title("cast-spell", "{actor} casts a spell")
)

func spellDeeds() []deed {
	magus := func(s *Skirmish, p *Party) bool { return s.Front(p).Profile.Magus }
	form := func(s *Skirmish, p *Party, _ Order) Form {
		return Form{
			TargetTitle: "Damages", Targets: append([]int{0}, s.targets(p)...),
			FigureTitle: "Damage bonus", ChoiceTitle: "Form", Choices: s.formOptions(),
			Advice: "Settle the casting and Penetration at the table. If it does damage, choose whom and give its bonus, such as 15.",
		}
	}
	bar := func(_ *Skirmish, p *Party, _ Order) string {
		return barIf(p.FastCastFailed, "a fast cast has failed, so there are no more spells this round")
	}
	return []deed{
		{id: Cast, label: "Cast a spell", cost: Action, interruptible: true, whileBusy: true,
			when: magus, form: form, bar: bar, do: (*action).cast},
		{id: "power", label: "Use a power", cost: Action, interruptible: true,
			when: func(s *Skirmish, p *Party) bool { return len(s.Front(p).Profile.Powers) > 0 },
			form: func(s *Skirmish, p *Party, o Order) Form {
				f := form(s, p, o)
				f.WithTitle, f.With = "Power", powerOptions(s.Front(p))
				return f
			},
			do: func(a *action, p *Party, o Order) {
				a.setTitle(usedPower.of(p).about(o.With))
				a.setUsing(p, o.With)
				a.spellDamage(o)
			}},
		{id: "fast-cast", label: "Fast cast", cost: Reaction, when: magus, bar: bar, do: (*action).fastCast,
			form: func(s *Skirmish, p *Party, _ Order) Form {
				return Form{
					TargetTitle: "Against", Targets: s.targets(p), FigureTitle: "Damage bonus, if any", HasModifier: true,
					WithTitle: "Who is about to", With: plainOptions(string(Attack), string(Move), string(Cast)),
				}
			}},
	}
}

func powerOptions(f *Fighter) (options []ask.Option) {
	for _, power := range f.Profile.Powers {
		options = append(options, option(power.Name, power.Name))
	}
	return options
}

func (a *action) fastCast(p *Party, o Order) {
	at := a.Party(o.Target)
	a.setTitle(castFast.of(p).to(at))
	theirs := Order{Party: at.ID, Deed: Deed(o.With)}
	if theirs.Deed == Attack && a.weapon(a.Front(at)).Missile() {
		theirs.Deed = Shoot
	}
	if !a.rollFastCast(p, at, theirs, o.Modifier) {
		a.addResult(castTooSlow.of(p).to(at))
		return
	}
	a.addResult(castInTime.of(p).to(at))
	if o.Figure != 0 {
		a.spellDamage(o)
	}
}

func (a *action) cast(p *Party, o Order) {
	a.setTitle(castSpell.of(p))
	a.setUsing(p, bySpell)
	if a.Front(p).Hold.Kind != "" {
		a.Log("Being held, %s can make no gestures", p.Name)
	}
	if enc := a.Body(a.Front(p)).Encumbrance().Total(); enc > 0 {
		a.Log("Encumbrance takes %d from the Casting Score", enc)
	}
	if p.Task != nil {
		a.concentrate(p, a.Rules.Fight.CastingEase)
	}
	a.spellDamage(o)
}

// spellDamage deals the damage of a spell or power, if it has a target.
func (a *action) spellDamage(o Order) {
	if at := a.Party(o.Target); at != nil {
		a.rollDamage(a.Front(at), explain.Of("bonus", o.Figure), o.Choice)
	}
}

// rollFastCast rolls a fast cast against a foe's fresh Action Priority, and reports whether the spell comes first.
func (a *action) rollFastCast(p, foe *Party, theirs Order, modifier int) bool {
	if p.FastCastFailed {
		return false
	}
	priority := a.RollStress(a.priorityThrow(foe, theirs))[0]
	a.Log("%s, Action Priority: %s", foe.Name, priority.Sum())
	b := a.Body(a.Front(p))
	speed := b.Throw("fast-cast speed", b.CastingSpeed().Join(b.Penalty()), saga.Finesse)
	speed = speed.Plus("earlier fast casts", p.FastCasts*a.Rules.Fight.FastCastStep).Plus("by the GM", modifier)
	p.FastCasts++
	p.FastCastFailed = !a.Passes(a.withHazard(p, speed), priority.Total())
	if p.FastCastFailed {
		a.Log("The late spell may be finished or safely dropped, and is the last of the round")
	} else {
		a.Log("The spell comes first, at -10 to the Casting Score and with 2 more botch dice")
	}
	return !p.FastCastFailed
}
