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
	// An interruptible deed can be interrupted by a foe who holds an action.
	// One that moves keeps the bonus for earlier tries to disengage.
	interruptible, moves bool
	// These allow the deed to the routed, on a panicked horse, during an extended action, and to those who are down.
	whileRouted, whilePanicked, whileBusy, whileDown bool
	// when says whether the deed is offered at all. bar says why the rules forbid an order, or nothing if they do not.
	when func(*Skirmish, *Party) bool
	form func(*Skirmish, *Party, Order) Form
	bar  func(*Skirmish, *Party, Order) string
	do   func(*action, *Party, Order)
}

// deeds is the table of deeds. deedIDs has their ids in the same order, which is quicker to search.
var (
	deeds   []deed
	deedIDs []Deed
)

// The deeds refer to their own table, so it cannot have a plain initialiser.
func init() {
	deeds = slices.Concat(attackDeeds(), moveDeeds(), turnDeeds(), spellDeeds(), handDeeds(),
		horseDeeds(), moraleDeeds(), groupDeeds(), taskDeeds(), harmDeeds())
	for _, d := range deeds {
		deedIDs = append(deedIDs, d.id)
	}
}

func (d Deed) rule() *deed {
	if i := slices.Index(deedIDs, d); i >= 0 {
		return &deeds[i]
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
	return (s.takesTurns(p) || d.whileDown && s.present(p)) && (d.when == nil || d.when(s, p))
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
	if p := s.Party(o.Party); o.Deed == Shoot && s.Front(p).Ready && s.whyNoTime(p, Fast) == "" {
		return Fast
	}
	return o.Deed.rule().cost
}

func (s *Skirmish) hasTurn(p *Party) bool { return s.State.Turn == p.ID && p.Begun && !p.Acted }

// whyNoTime says why a party has no time for a cost now, or nothing if it has.
func (s *Skirmish) whyNoTime(p *Party, cost Cost) string {
	justActed := s.State.Last == p.ID
	switch {
	case cost == Free, cost == Reaction:
	case cost == Horseback && p.HorseActed:
		return "the horse has had its action this turn"
	case cost == Horseback && justActed:
	case cost == Fast && (p.HeldFast || justActed && p.FastActions == 0):
	case cost == Extended && p.Held:
		return "an extended action cannot be delayed"
	case p.Held && cost != Fast:
	case !s.hasTurn(p):
		return "it is not the turn of " + p.Name
	case cost == Fast && p.FastActions >= s.Rules.Fight.FastActions:
		return fmt.Sprintf("a turn has room for %d fast actions at most", s.Rules.Fight.FastActions)
	case (cost == Action || cost == Extended) && p.FastActions > 1:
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
		p.FastActions++
		p.HeldFast = false
	case Horseback:
		p.HorseActed = true
	default:
		if !s.isPlain() {
			for _, other := range s.State.Parties {
				other.PassedUp = false
			}
		}
		p.Held = false
		return s.hasTurn(p)
	}
	return false
}

func option(value, label string) ask.Option { return ask.Option{Value: value, Label: label} }

// plainOptions lists options that are their own labels.
func plainOptions(values ...string) (options []ask.Option) {
	options = slices.Grow(options, len(values))
	for _, value := range values {
		options = append(options, option(value, value))
	}
	return options
}

// promote is a list with its first match, if any, moved to the front, where it is an order's default.
func promote[T any](list []T, matches func(T) bool) []T {
	i := slices.IndexFunc(list, matches)
	if i < 1 {
		return list
	}
	return slices.Concat(list[i:i+1], list[:i], list[i+1:])
}

// promoteOption makes the option with a value the default.
func promoteOption(options []ask.Option, value string) []ask.Option {
	return promote(options, func(o ask.Option) bool { return o.Value == value })
}

// barIf gives the reason for a bar if it applies, or else nothing.
func barIf(applies bool, reason string) string {
	if applies {
		return reason
	}
	return ""
}
