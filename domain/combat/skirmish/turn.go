package skirmish

import "slices"

// The events of the turn.
var (
	heldAction     = title("held-action", "{actor} holds an action")
	keptHolding    = title("kept-holding", "{actor} lets the chance go by")
	heldFastAction = title("held-fast-action", "{actor} holds a fast action")
	endedTurn      = title("ended-turn", "{actor} does no more this turn")
	braced         = title("braced", "{actor} exerts on every defence until the next turn")
	turnedTo       = title("turned-to", "{actor} turns to {what}")
	tookAction     = title("took-action", "{actor} takes an action: {what}")
	tookFastAction = title("took-fast-action", "{actor} takes a fast action: {what}")
	wentBerserk    = title("went-berserk", "{actor} goes berserk")
	calmedDown     = title("calmed-down", "{actor} calms down")
)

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
			a.setTitle(heldAction.of(p))
		}},
		{id: KeepHolding, label: "Keep holding", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return s.State.Turn == p.ID && p.owedHeldAction() },
			do: func(a *action, p *Party, _ Order) {
				p.PassedUp = true
				a.setTitle(keptHolding.of(p))
			}},
		{id: "hold-fast", label: "Hold the fast action", cost: Free,
			when: func(s *Skirmish, p *Party) bool {
				return (s.hasTurn(p) || s.State.Last == p.ID) && p.FastActions == 0 && !p.HeldFast && p.Task == nil
			},
			do: func(a *action, p *Party, _ Order) {
				p.FastActions = 1
				p.HeldFast = true
				a.setTitle(heldFastAction.of(p))
			}},
		{id: EndTurn, label: "End the turn", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return s.hasTurn(p) && p.Task == nil },
			do: func(a *action, p *Party, _ Order) {
				a.setTitle(endedTurn.of(p))
				a.endTurn(p)
			}},
		{id: "brace", label: "Exert on defence", cost: Free,
			when: func(_ *Skirmish, p *Party) bool { return !p.Exerted },
			do: func(a *action, p *Party, _ Order) {
				a.setTitle(braced.of(p))
				p.Exerted = true
				p.ExertsDefence = true
				a.tire(a.active(p), 1)
			}},
		{id: "declare", label: "Declare what Initiative follows", cost: Free, form: (*Skirmish).declareForm,
			do: func(a *action, p *Party, o Order) {
				was := a.rung(p)
				a.setUsing(p, o.Choice)
				a.setTitle(turnedTo.of(p).about(o.Choice).withDetail(": " + a.initiativeChange(was)))
			}},
		{id: "other", label: "Another action", cost: Action, interruptible: true,
			form: choiceOf("working a door", "crossing an obstacle", "triggering an item", "something else"),
			do:   func(a *action, p *Party, o Order) { a.setTitle(tookAction.of(p).about(o.Choice)) }},
		{id: "other-fast", label: "Another fast action", cost: Fast, whileRouted: true,
			form: choiceOf("shouting a few words", "ordering a group", "taking something from a table",
				"changing to or from a heartbeast", "something else"),
			do: func(a *action, p *Party, o Order) { a.setTitle(tookFastAction.of(p).about(o.Choice)) }},
		{id: "rage", label: "Rage, or calm down", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return slices.Contains(s.Front(p).Profile.Virtues, "Berserk") },
			do: func(a *action, p *Party, _ Order) {
				f := a.Front(p)
				f.Raging = !f.Raging
				if f.Raging {
					a.setTitle(wentBerserk.of(f))
				} else {
					a.setTitle(calmedDown.of(f))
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
