package skirmish

import "slices"

func turnDeeds() []deed {
	choiceOf := func(choices ...string) func(*Skirmish, *Party, Order) Form {
		return func(*Skirmish, *Party, Order) Form {
			return Form{ChoiceTitle: "Which", Choices: plainOptions(choices...)}
		}
	}
	return []deed{
		{id: Delay, label: "Delay", cost: Action, when: (*Skirmish).hasTurn, do: func(a *action, p *Party, _ Order) {
			p.Held = true
			p.HeldFast = p.FastActions == 0
			p.PassedUp = true
			p.HeldAttackers = slices.Clone(p.Attackers)
			a.setTitle("%s holds an action", p.Name)
		}},
		{id: KeepHolding, label: "Keep holding", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return s.State.Turn == p.ID && p.owedHeldAction() },
			do: func(a *action, p *Party, _ Order) {
				p.PassedUp = true
				a.setTitle("%s lets the chance go by", p.Name)
			}},
		{id: "hold-fast", label: "Hold the fast action", cost: Free,
			when: func(s *Skirmish, p *Party) bool {
				return (s.hasTurn(p) || s.State.Last == p.ID) && p.FastActions == 0 && !p.HeldFast && p.Task == nil
			},
			do: func(a *action, p *Party, _ Order) {
				p.FastActions = 1
				p.HeldFast = true
				a.setTitle("%s holds a fast action", p.Name)
			}},
		{id: EndTurn, label: "End the turn", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return s.hasTurn(p) && p.Task == nil },
			do: func(a *action, p *Party, _ Order) {
				a.setTitle("%s does no more this turn", p.Name)
				a.endTurn(p)
			}},
		{id: "brace", label: "Exert on defence", cost: Free,
			when: func(_ *Skirmish, p *Party) bool { return !p.Exerted },
			do: func(a *action, p *Party, _ Order) {
				a.setTitle("%s exerts on every defence until the next turn", p.Name)
				p.Exerted = true
				p.ExertsDefence = true
				a.tire(a.active(p), 1)
			}},
		{id: "declare", label: "Declare what Initiative follows", cost: Free, form: (*Skirmish).declareForm,
			do: func(a *action, p *Party, o Order) {
				was := a.rung(p)
				a.setUsing(p, o.Choice)
				a.setTitle("%s turns to %s: %s", p.Name, o.Choice, a.initiativeChange(was))
			}},
		{id: "other", label: "Another action", cost: Action, interruptible: true,
			form: choiceOf("working a door", "crossing an obstacle", "triggering an item", "something else"),
			do:   func(a *action, p *Party, o Order) { a.setTitle("%s takes an action: %s", p.Name, o.Choice) }},
		{id: "other-fast", label: "Another fast action", cost: Fast, whileRouted: true,
			form: choiceOf("shouting a few words", "ordering a group", "taking something from a table",
				"changing to or from a heartbeast", "something else"),
			do: func(a *action, p *Party, o Order) { a.setTitle("%s takes a fast action: %s", p.Name, o.Choice) }},
		{id: "rage", label: "Rage, or calm down", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return slices.Contains(s.Front(p).Profile.Virtues, "Berserk") },
			do: func(a *action, p *Party, _ Order) {
				f := a.Front(p)
				f.Raging = !f.Raging
				if f.Raging {
					a.setTitle("%s goes berserk", f.Name)
				} else {
					a.setTitle("%s calms down", f.Name)
				}
			}},
	}
}

func (s *Skirmish) declareForm(p *Party, _ Order) Form {
	f := s.Front(p)
	choices := append(s.meleeArms(f), plainOptions(byNothing)...)
	if w := s.weapon(f); w.Missile() {
		choices = append(plainOptions(w.Name), choices...)
	}
	if f.Profile.Magus {
		choices = append(plainOptions(bySpell), choices...)
	}
	return Form{ChoiceTitle: "Will use", Choices: append(choices, powerOptions(f)...)}
}

// dropHeldActions ends any action and fast action that a party holds.
func (p *Party) dropHeldActions() { p.Held, p.HeldFast = false, false }
