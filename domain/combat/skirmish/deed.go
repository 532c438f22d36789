package skirmish

import (
	"fmt"
	"slices"

	"muster/domain/ask"
)

// Deed is a kind of order.
type Deed string

// The deeds that are known outside the table of deeds.
const (
	Attack      Deed = "attack"
	Shoot       Deed = "shoot"
	Charge      Deed = "charge"
	Manoeuvre   Deed = "manoeuvre"
	Move        Deed = "move"
	Ride        Deed = "ride"
	Delay       Deed = "delay"
	KeepHolding Deed = "keep-holding"
	Cast        Deed = "cast"
	Draw        Deed = "draw"
	Rally       Deed = "rally"
	ShiftBonus  Deed = "shift-bonus"
	EndTurn     Deed = "end-turn"
)

// Cost is what a deed takes out of a turn.
type Cost string

// The costs.
const (
	Action    Cost = "Action"
	Fast      Cost = "Fast action"
	Extended  Cost = "Extended action"
	Horseback Cost = "The horse's action"
	Reaction  Cost = "Reaction"
	Free      Cost = "Takes no time"
)

// deed is the rule for one kind of order.
type deed struct {
	id    Deed
	label string
	cost  Cost
	// open deeds can be interrupted, and moves keep up a run of tries to disengage.
	open, moves bool
	// These allow the deed to the routed, on a panicked horse, during an extended action, and to those out of play.
	routed, panicked, working, fallen bool
	// when says whether the deed is offered at all, and bar why the rules forbid this order.
	when func(*Skirmish, *Party) bool
	form func(*Skirmish, *Party, Order) Form
	bar  func(*Skirmish, *Party, Order) string
	do   func(*action, *Party, Order)
}

var deeds []deed

// The deeds call on their own table, so it cannot be a plain initialiser.
func init() {
	deeds = slices.Concat(attackDeeds(), moveDeeds(), turnDeeds(), spellDeeds(), handDeeds(), horseDeeds(), nerveDeeds(), groupDeeds(), taskDeeds(), harmDeeds())
}

func (d Deed) rule() *deed {
	for i := range deeds {
		if deeds[i].id == d {
			return &deeds[i]
		}
	}
	return nil
}

func (d Deed) attacks() bool { return d == Attack || d == Shoot || d == Charge || d == Manoeuvre }

// Label is the deed as the GM reads it.
func (d Deed) Label() string {
	if rule := d.rule(); rule != nil {
		return rule.label
	}
	return string(d)
}

func (s *Skirmish) offers(p *Party, d *deed) bool {
	return (s.takesTurns(p) || d.fallen && s.present(p)) && (d.when == nil || d.when(s, p))
}

// Deeds lists what a party might be told to do, barred or not.
func (s *Skirmish) Deeds(p *Party) (offered []Deed) {
	for i := range deeds {
		if s.offers(p, &deeds[i]) {
			offered = append(offered, deeds[i].id)
		}
	}
	return offered
}

// Cost is what an order takes. A missile that is ready is shot as a fast action.
func (s *Skirmish) Cost(o Order) Cost {
	if p := s.Party(o.Party); o.Deed == Shoot && s.Front(p).Ready && s.unaffordable(p, Fast) == "" {
		return Fast
	}
	return o.Deed.rule().cost
}

func (s *Skirmish) hasTurn(p *Party) bool { return s.State.Turn == p.ID && p.Begun && !p.Acted }

func (s *Skirmish) unaffordable(p *Party, cost Cost) string {
	turn, after := s.hasTurn(p), s.State.Last == p.ID
	switch {
	case cost == Free, cost == Reaction:
	case cost == Horseback && p.Spurred:
		return "the horse has had its action this turn"
	case cost == Horseback && after, cost == Fast && (p.HeldFast || after && p.Fast == 0):
	case cost == Extended && p.Held:
		return "an extended action cannot be delayed"
	case p.Held && cost != Fast:
	case !turn:
		return "it is not the turn of " + p.Name
	case cost == Fast && p.Fast >= s.Rules.Fight.FastActions:
		return fmt.Sprintf("a turn has room for %d fast actions at most", s.Rules.Fight.FastActions)
	case (cost == Action || cost == Extended) && p.Fast > 1:
		return "more than one fast action leaves no time for an action"
	}
	return ""
}

// spend takes a cost out of the turn, and reports whether that is the end of the party's own turn.
func (s *Skirmish) spend(p *Party, cost Cost) (ends bool) {
	if cost == Free || cost == Reaction {
		return false
	}
	if s.State.Last != p.ID {
		s.State.Last = 0
	}
	switch cost {
	case Fast:
		p.Fast, p.HeldFast = p.Fast+1, false
	case Horseback:
		p.Spurred = true
	default:
		for _, other := range s.State.Parties {
			other.Waived = false
		}
		p.Held = false
		return s.hasTurn(p)
	}
	return false
}

func option(value, label string) ask.Option { return ask.Option{Value: value, Label: label} }

// plain lists options that are their own labels.
func plain(values ...string) (options []ask.Option) {
	for _, value := range values {
		options = append(options, option(value, value))
	}
	return options
}

// promote is a list with the thing at a place, if any, moved to the front, where it is what an order gets by default.
func promote[T any](list []T, i int) []T {
	if i < 1 {
		return list
	}
	return slices.Concat(list[i:i+1], list[:i], list[i+1:])
}

// told is a deed that only has to be told.
func told(format string) func(*action, *Party, Order) {
	return func(a *action, p *Party, o Order) { a.say(format, p.Name, o.Choice) }
}

func turnDeeds() []deed {
	return []deed{
		{id: Delay, label: "Delay", cost: Action, when: (*Skirmish).hasTurn, do: func(a *action, p *Party, _ Order) {
			p.Held, p.HeldFast, p.Waived, p.Pressed = true, p.Fast == 0, true, slices.Clone(p.Attackers)
			a.say("%s holds an action", p.Name)
		}},
		{id: KeepHolding, label: "Keep holding", cost: Free, when: func(s *Skirmish, p *Party) bool { return s.State.Turn == p.ID && p.called() },
			do: func(a *action, p *Party, _ Order) {
				p.Waived = true
				a.say("%s lets the chance go by", p.Name)
			}},
		{id: "hold-fast", label: "Hold the fast action", cost: Free,
			when: func(s *Skirmish, p *Party) bool {
				return (s.hasTurn(p) || s.State.Last == p.ID) && p.Fast == 0 && !p.HeldFast && p.Task == nil
			},
			do: func(a *action, p *Party, _ Order) {
				p.Fast, p.HeldFast = 1, true
				a.say("%s holds a fast action", p.Name)
			}},
		{id: EndTurn, label: "End the turn", cost: Free, when: func(s *Skirmish, p *Party) bool { return s.hasTurn(p) && p.Task == nil }, do: func(a *action, p *Party, _ Order) {
			a.say("%s does no more this turn", p.Name)
			a.endTurn(p)
		}},
		{id: "brace", label: "Exert on defence", cost: Free, when: func(_ *Skirmish, p *Party) bool { return !p.Exerted }, do: func(a *action, p *Party, _ Order) {
			a.say("%s exerts on every defence until the next turn", p.Name)
			p.Exerted, p.Braced = true, true
			a.tire(a.ranks(p), 1)
		}},
		{id: "declare", label: "Declare what Initiative follows", cost: Free, form: func(s *Skirmish, p *Party, _ Order) Form {
			f := s.Front(p)
			form := Form{ChoiceTitle: "Will use", Choices: append(s.meleeArms(f), plain(byNothing)...)}
			if w := s.weapon(f); w.Missile() {
				form.Choices = append(plain(w.Name), form.Choices...)
			}
			if f.Profile.Magus {
				form.Choices = append(plain(bySpell), form.Choices...)
			}
			for _, power := range f.Profile.Powers {
				form.Choices = append(form.Choices, plain(power.Name)...)
			}
			return form
		}, do: func(a *action, p *Party, o Order) {
			was := a.rung(p)
			a.use(p, o.Choice)
			a.say("%s turns to %s: %s", p.Name, o.Choice, a.shift(was))
		}},
		{id: "other", label: "Another action", cost: Action, open: true, do: told("%s takes an action: %s"), form: func(*Skirmish, *Party, Order) Form {
			return Form{ChoiceTitle: "Which", Choices: plain("working a door", "crossing an obstacle", "triggering an item", "something else")}
		}},
		{id: "other-fast", label: "Another fast action", cost: Fast, routed: true, do: told("%s takes a fast action: %s"), form: func(*Skirmish, *Party, Order) Form {
			return Form{ChoiceTitle: "Which", Choices: plain("shouting a few words", "ordering a group", "taking something from a table", "changing to or from a heartbeast", "something else")}
		}},
		{id: "rage", label: "Rage, or calm down", cost: Free,
			when: func(s *Skirmish, p *Party) bool { return slices.Contains(s.Front(p).Profile.Virtues, "Berserk") },
			do: func(a *action, p *Party, _ Order) {
				f := a.Front(p)
				f.Raging = !f.Raging
				a.say("%s %s", f.Name, map[bool]string{true: "goes berserk", false: "calms down"}[f.Raging])
			}},
	}
}

// use has a party's Initiative follow a weapon, spell or power.
func (s *Skirmish) use(p *Party, means string) {
	if p.Means = means; means == s.weapon(s.Front(p)).Name {
		p.Means = ""
	}
}
