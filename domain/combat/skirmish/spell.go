package skirmish

import (
	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/saga"
)

func spellDeeds() []deed {
	magus := func(s *Skirmish, p *Party) bool { return s.Front(p).Profile.Magus }
	form := func(s *Skirmish, p *Party, _ Order) Form {
		return Form{TargetTitle: "Damages", Targets: append([]int{0}, s.targets(p)...), FigureTitle: "Damage bonus", ChoiceTitle: "Form", Choices: s.forms()}
	}
	spent := func(_ *Skirmish, p *Party, _ Order) string {
		return map[bool]string{true: "a fast cast has failed, so there are no more spells this round"}[p.Outpaced]
	}
	return []deed{
		{id: Cast, label: "Cast a spell", cost: Action, open: true, working: true, when: magus, form: form, bar: spent, do: (*action).cast},
		{id: "power", label: "Use a power", cost: Action, open: true, when: func(s *Skirmish, p *Party) bool { return len(s.Front(p).Profile.Powers) > 0 },
			form: func(s *Skirmish, p *Party, o Order) Form {
				f := form(s, p, o)
				for _, power := range s.Front(p).Profile.Powers {
					f.WithTitle, f.With = "Power", append(f.With, plain(power.Name)...)
				}
				return f
			},
			do: func(a *action, p *Party, o Order) {
				a.say("%s uses %s", p.Name, o.With)
				a.use(p, o.With)
				a.blast(o)
			}},
		{id: "fast-cast", label: "Fast cast", cost: Reaction, when: magus,
			form: func(s *Skirmish, p *Party, _ Order) Form {
				return Form{TargetTitle: "Against", Targets: s.targets(p), FigureTitle: "Damage bonus, if any", Modified: true,
					WithTitle: "Who is about to", With: []ask.Option{option(string(Attack), "attack"), option(string(Move), "move"), option(string(Cast), "cast")}}
			},
			bar: spent,
			do: func(a *action, p *Party, o Order) {
				at := a.Party(o.Target)
				a.say("%s fast casts against %s", p.Name, at.Name)
				theirs := Order{Party: at.ID, Deed: Deed(o.With)}
				if theirs.Deed == Attack && a.weapon(a.Front(at)).Missile() {
					theirs.Deed = Shoot
				}
				if !a.outpace(p, at, theirs, o.Modifier) {
					a.result("too slow")
				} else if a.result("in time"); o.Figure != 0 {
					a.blast(o)
				}
			}},
	}
}

func (a *action) cast(p *Party, o Order) {
	a.say("%s casts a spell", p.Name)
	a.use(p, bySpell)
	if a.Front(p).Hold.Kind != "" {
		a.Tell("Being held, %s can make no gestures", p.Name)
	}
	if enc := a.Body(a.Front(p)).Encumbrance().Total(); enc > 0 {
		a.Tell("Encumbrance takes %d from the Casting Score", enc)
	}
	if p.Task != nil {
		a.concentrate(p, a.Rules.Fight.CastingEase)
	}
	a.blast(o)
}

// blast deals the damage of a spell or power, if it has a target.
func (a *action) blast(o Order) {
	if at := a.Party(o.Target); at != nil {
		a.hurt(a.Front(at), explain.Of("bonus", o.Figure), o.Choice)
	}
}

// outpace rolls a fast cast against a foe's fresh Action Priority.
func (a *action) outpace(p, foe *Party, theirs Order, modifier int) bool {
	if p.Outpaced {
		return false
	}
	priority := a.Stress(a.priority(foe, theirs))[0]
	a.Tell("%s, Action Priority: %s", foe.Name, priority.Sum())
	b := a.Body(a.Front(p))
	speed := b.Throw("fast-cast speed", b.CastingSpeed().Join(b.Penalty()), saga.Finesse).Plus("earlier fast casts", p.FastCasts*a.Rules.Fight.FastCastStep)
	p.FastCasts++
	if p.Outpaced = !a.Passes(a.risk(p, speed.Plus("by the GM", modifier)), priority.Total()); p.Outpaced {
		a.Tell("The late spell may be finished or safely dropped, and is the last of the round")
	} else {
		a.Tell("The spell comes first, at -10 to the Casting Score and with 2 more botch dice")
	}
	return !p.Outpaced
}
