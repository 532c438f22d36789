package skirmish

import "slices"

func turnDeeds() []deed {
	choiceOf := func(choices ...string) func(*Skirmish, *Party, Order) Form {
		return func(*Skirmish, *Party, Order) Form { return Form{ChoiceTitle: "Which", Choices: plain(choices...)} }
	}
	return []deed{
		{id: Delay, label: "Delay", cost: Action, when: (*Skirmish).hasTurn, do: func(a *action, p *Party, _ Order) {
			p.Held = true
			p.HeldFast = p.Fast == 0
			p.Waived = true
			p.Pressed = slices.Clone(p.Attackers)
			a.say("%s holds an action", p.Name)
		}},
		{id: KeepHolding, label: "Keep holding", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return s.State.Turn == p.ID && p.called() },
			do: func(a *action, p *Party, _ Order) {
				p.Waived = true
				a.say("%s lets the chance go by", p.Name)
			}},
		{id: "hold-fast", label: "Hold the fast action", cost: Free,
			when: func(s *Skirmish, p *Party) bool {
				return (s.hasTurn(p) || s.State.Last == p.ID) && p.Fast == 0 && !p.HeldFast && p.Task == nil
			},
			do: func(a *action, p *Party, _ Order) {
				p.Fast = 1
				p.HeldFast = true
				a.say("%s holds a fast action", p.Name)
			}},
		{id: EndTurn, label: "End the turn", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return s.hasTurn(p) && p.Task == nil },
			do: func(a *action, p *Party, _ Order) {
				a.say("%s does no more this turn", p.Name)
				a.endTurn(p)
			}},
		{id: "brace", label: "Exert on defence", cost: Free,
			when: func(_ *Skirmish, p *Party) bool { return !p.Exerted },
			do: func(a *action, p *Party, _ Order) {
				a.say("%s exerts on every defence until the next turn", p.Name)
				p.Exerted = true
				p.Braced = true
				a.tire(a.ranks(p), 1)
			}},
		{id: "declare", label: "Declare what Initiative follows", cost: Free, form: (*Skirmish).declareForm,
			do: func(a *action, p *Party, o Order) {
				was := a.rung(p)
				a.use(p, o.Choice)
				a.say("%s turns to %s: %s", p.Name, o.Choice, a.shift(was))
			}},
		{id: "other", label: "Another action", cost: Action, open: true,
			form: choiceOf("working a door", "crossing an obstacle", "triggering an item", "something else"),
			do:   func(a *action, p *Party, o Order) { a.say("%s takes an action: %s", p.Name, o.Choice) }},
		{id: "other-fast", label: "Another fast action", cost: Fast, routed: true,
			form: choiceOf("shouting a few words", "ordering a group", "taking something from a table",
				"changing to or from a heartbeast", "something else"),
			do: func(a *action, p *Party, o Order) { a.say("%s takes a fast action: %s", p.Name, o.Choice) }},
		{id: "rage", label: "Rage, or calm down", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return slices.Contains(s.Front(p).Profile.Virtues, "Berserk") },
			do: func(a *action, p *Party, _ Order) {
				f := a.Front(p)
				f.Raging = !f.Raging
				if f.Raging {
					a.say("%s goes berserk", f.Name)
				} else {
					a.say("%s calms down", f.Name)
				}
			}},
	}
}

func (s *Skirmish) declareForm(p *Party, _ Order) Form {
	f := s.Front(p)
	choices := append(s.meleeArms(f), plain(byNothing)...)
	if w := s.weapon(f); w.Missile() {
		choices = append(plain(w.Name), choices...)
	}
	if f.Profile.Magus {
		choices = append(plain(bySpell), choices...)
	}
	return Form{ChoiceTitle: "Will use", Choices: append(choices, powerOptions(f)...)}
}

// use has a party's Initiative follow a weapon, spell or power.
func (s *Skirmish) use(p *Party, means string) {
	p.Means = means
	if means == s.weapon(s.Front(p)).Name {
		p.Means = ""
	}
}

// dropHeldActions ends any action and fast action that a party holds.
func (p *Party) dropHeldActions() { p.Held, p.HeldFast = false, false }
