package d20

import (
	"maps"

	"muster/domain/entity"
	"muster/domain/event"
)

// The kinds of event that duels and melees share.
const (
	Missed        event.Kind = "missed"
	Hit           event.Kind = "hit"
	CriticalHit   event.Kind = "critical-hit"
	Harmless      event.Kind = "harmless"
	MadePass      event.Kind = "made-pass"
	PickedUp      event.Kind = "picked-up"
	Healed        event.Kind = "healed"
	Fell          event.Kind = "fell"
	KnockedDown   event.Kind = "knocked-down"
	KnockedOut    event.Kind = "knocked-out"
	CameRound     event.Kind = "came-round"
	Killed        event.Kind = "killed"
	GaveUp        event.Kind = "gave-up"
	GotCondition  event.Kind = "got-condition"
	lostWeapon    event.Kind = "lost-weapon"
	drivenBack    event.Kind = "driven-back"
	badlyHurt     event.Kind = "badly-hurt"
	mortallyHurt  event.Kind = "mortally-hurt"
	brokenWeapon  event.Kind = "broken-weapon"
	flourished    event.Kind = "flourished"
	pressedAttack event.Kind = "pressed-attack"

	// MadeYield, PutToFlight and Felled are verdicts, whose actors won.
	MadeYield   event.Kind = "made-yield"
	PutToFlight event.Kind = "put-to-flight"
	Felled      event.Kind = "felled"
)

// The figures of those events, and of each game's own.
const (
	Round  event.Figure = "round"
	Damage event.Figure = "damage"
	HP     event.Figure = "hp"
	Feet   event.Figure = "feet"
	Turns  event.Figure = "turns"
	ToHit  event.Figure = "to_hit"
	// Direction runs clockwise from 1, which is straight on past the target.
	Direction event.Figure = "direction"
)

var sharedWordings = Wordings{
	Missed:        "$actor misses $target.",
	Hit:           "$actor hits $target[ for $damage].",
	CriticalHit:   "$actor lands a critical hit on $target[ for $damage].",
	Harmless:      "$actor hits $target, but does no harm< without $what>.",
	MadePass:      "$actor makes $what[ for $damage].",
	PickedUp:      "$actor picks up the $what.",
	Healed:        "$actor is healed< of $hp>.",
	Fell:          "$actor falls[ $feet].",
	KnockedDown:   "$actor is knocked down.",
	KnockedOut:    "$actor is down.",
	CameRound:     "$actor comes round.",
	Killed:        "$actor is killed.",
	GaveUp:        "$actor has $what.",
	GotCondition:  "$actor: $what.",
	lostWeapon:    "$actor drops the $what.",
	brokenWeapon:  "The $what of $actor is broken.",
	drivenBack:    "$actor is driven back.",
	badlyHurt:     "$actor is badly hurt.",
	mortallyHurt:  "$actor is mortally wounded.",
	flourished:    "$actor $what.",
	pressedAttack: "$actor presses the attack.",

	MadeYield:   "$actor made $target yield in round $round.",
	PutToFlight: "$actor put $target to flight in round $round.",
	Felled:      "$actor felled $target in round $round.",
}

// NewWordings is the shared wordings with those of one game, which come first where both have a kind.
func NewWordings(own Wordings) Wordings {
	all := maps.Clone(sharedWordings)
	maps.Copy(all, own)
	return all
}

// Event is something that the fighter does, or that befalls them.
func (f *Fighter) Event(kind event.Kind) event.Event { return event.Event{Kind: kind, Actor: f.ID} }

// GroupEvent is something that several fighters do together, perhaps to several others.
func GroupEvent(kind event.Kind, actors, targets []entity.ID) event.Event {
	e := event.Event{Kind: kind}
	e.Actor, e.OtherActors = firstAndOthers(actors)
	e.Target, e.OtherTargets = firstAndOthers(targets)
	return e
}

func firstAndOthers(ids []entity.ID) (first entity.ID, others []entity.ID) {
	if len(ids) == 0 {
		return 0, nil
	}
	return ids[0], append(others, ids[1:]...)
}

// WithDamage is an event with the damage that was done, if there was any.
func WithDamage(e event.Event, damage int) event.Event {
	if damage <= 0 {
		return e
	}
	return e.With(Damage, damage)
}
