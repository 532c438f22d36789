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
	DrewWeapon    event.Kind = "drew-weapon"
	Healed        event.Kind = "healed"
	Fell          event.Kind = "fell"
	KnockedDown   event.Kind = "knocked-down"
	KnockedOut    event.Kind = "knocked-out"
	CameRound     event.Kind = "came-round"
	Killed        event.Kind = "killed"
	Died          event.Kind = "died"
	GaveUp        event.Kind = "gave-up"
	brokeOff      event.Kind = "broke-off"
	GotCondition  event.Kind = "got-condition"
	lostWeapon    event.Kind = "lost-weapon"
	drivenBack    event.Kind = "driven-back"
	badlyHurt     event.Kind = "badly-hurt"
	mortallyHurt  event.Kind = "mortally-hurt"
	brokenWeapon  event.Kind = "broken-weapon"
	flourished    event.Kind = "flourished"
	pressedAttack event.Kind = "pressed-attack"

	// These follow a called shot's hit or miss, and name its target.
	missedPart   event.Kind = "missed-part"
	hitPart      event.Kind = "hit-part"
	numbedPart   event.Kind = "numbed-part"
	disabledPart event.Kind = "disabled-part"

	blockedBlow   event.Kind = "blocked"
	parriedBlow   event.Kind = "parried"
	struckPastPin event.Kind = "struck-past-pin"
	sapped        event.Kind = "sapped"
	threwDown     event.Kind = "threw-down"
	bothFell      event.Kind = "both-fell"
	stayedUp      event.Kind = "stayed-up"
	failedTo      event.Kind = "failed-to"
	disarmedFoe   event.Kind = "disarmed-foe"
	trappedWeapon event.Kind = "trapped-weapon"
	wrestedFree   event.Kind = "wrested-free"

	couldNotAttack event.Kind = "could-not-attack"
	lostAttack     event.Kind = "lost-attack"
	gotUp          event.Kind = "got-up"
	stillBuried    event.Kind = "still-buried"
	heavedWreck    event.Kind = "heaved-wreck"
	couldNotClimb  event.Kind = "could-not-climb"
	climbedBack    event.Kind = "climbed-back"
	stillCloaked   event.Kind = "still-cloaked"
	pulledCloakOff event.Kind = "pulled-cloak-off"
	stillPinned    event.Kind = "still-pinned"
	pulledFree     event.Kind = "pulled-free"
	couldNotPull   event.Kind = "could-not-pull"
	stillLocked    event.Kind = "still-locked"
	shovedClear    event.Kind = "shoved-clear"
	steppedAway    event.Kind = "stepped-away"

	withdrew       event.Kind = "withdrew"
	wipedEyes      event.Kind = "wiped-eyes"
	halfBlinded    event.Kind = "half-blinded"
	tossedCloak    event.Kind = "tossed-cloak"
	heldCloak      event.Kind = "held-cloak"
	stuntFailed    event.Kind = "stunt-failed"
	couldNotTopple event.Kind = "could-not-topple"
	toppled        event.Kind = "toppled"
	couldNotSeize  event.Kind = "could-not-seize"
	seized         event.Kind = "seized"
	leaptClear     event.Kind = "leapt-clear"
	triedTrick     event.Kind = "tried-trick"

	// OpenedWith names the charge, technique or the like of which the following events tell.
	OpenedWith      event.Kind = "opened-with"
	tookOnShield    event.Kind = "took-on-shield"
	ThrewFoe        event.Kind = "threw-foe"
	MadeSave        event.Kind = "made-save"
	usedTechnique   event.Kind = "used-technique"
	techniqueEffect event.Kind = "technique-effect"
	levitated       event.Kind = "levitated"
	snatched        event.Kind = "snatched"
	willDie         event.Kind = "will-die"
	weaponHeld      event.Kind = "weapon-held"
	brokeWeapon     event.Kind = "broke-weapon"
	movedSilently   event.Kind = "moved-silently"
	wasHeard        event.Kind = "was-heard"
	Afflicted       event.Kind = "afflicted"

	savedAgainst event.Kind = "saved-against"
	tookPoison   event.Kind = "took-poison"
	regenerated  event.Kind = "regenerated"

	beganSpell event.Kind = "began-spell"
	lostSpell  event.Kind = "lost-spell"
	// castOpenly is the casting of a spell that anyone watching can put a name to.
	castSpell    event.Kind = "cast-spell"
	castOpenly   event.Kind = "cast-openly"
	hurtBySpell  event.Kind = "hurt-by-spell"
	hitImage     event.Kind = "hit-image"
	turnedUndead event.Kind = "turned-undead"
	failedToTurn event.Kind = "failed-to-turn"
	cameBack     event.Kind = "came-back"
	// Befell is a state or a fate of any number. The players are told of befellUnnoticed only for PCs.
	Befell          event.Kind = "befell"
	befellUnnoticed event.Kind = "befell-unnoticed"

	Slain event.Kind = "slain"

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
	DrewWeapon:    "$actor draws the $what.",
	Healed:        "$actor is healed< of $hp>.",
	Fell:          "$actor falls[ $feet].",
	KnockedDown:   "$actor is knocked down.",
	KnockedOut:    "$actor is down.",
	CameRound:     "$actor comes round.",
	Killed:        "$actor is killed.",
	Died:          "$actor dies.",
	GaveUp:        "$actor has $what.",
	brokeOff:      "$actor breaks off into the press.",
	GotCondition:  "$actor: $what.",
	lostWeapon:    "$actor drops the $what.",
	brokenWeapon:  "The $what of $actor is broken.",
	drivenBack:    "$actor is driven back.",
	badlyHurt:     "$actor is badly hurt.",
	mortallyHurt:  "$actor is mortally wounded.",
	flourished:    "$actor $what.",
	pressedAttack: "$actor presses the attack.",

	missedPart:   ", aiming at the $what.",
	hitPart:      ", in the $what.",
	numbedPart:   ", and numbs the $what.",
	disabledPart: ", and disables the $what.",

	blockedBlow:   "$actor blocks the blow of $target.",
	parriedBlow:   "$actor parries the blow of $target.",
	struckPastPin: "$actor strikes past the pinned weapon[ for $damage].",
	sapped:        "$actor saps $target.",
	threwDown:     "$actor throws $target down.",
	bothFell:      "Both go down together.",
	stayedUp:      "$actor stays on their feet.",
	failedTo:      "$actor fails to $what.",
	disarmedFoe:   "$actor disarms $target.",
	trappedWeapon: "$actor traps the weapon of $target.",
	wrestedFree:   "$actor pulls the $what free.",

	couldNotAttack: "$actor cannot attack: $what.",
	lostAttack:     "$actor loses this attack.",
	gotUp:          "$actor spends an attack getting up.",
	stillBuried:    "$actor is still pinned under the wreck.",
	heavedWreck:    "$actor heaves the wreck aside.",
	couldNotClimb:  "$actor cannot climb back.",
	climbedBack:    "$actor climbs back.",
	stillCloaked:   "$actor is still tangled in the cloak.",
	pulledCloakOff: "$actor pulls the cloak off.",
	stillPinned:    "$actor cannot strike with the weapon pinned.",
	pulledFree:     "$actor pulls the weapon free.",
	couldNotPull:   "$actor cannot pull the weapon free.",
	stillLocked:    "$actor stays locked hilt to hilt.",
	shovedClear:    "$actor shoves clear.",
	steppedAway:    "$actor steps away.",

	withdrew:       "$actor withdraws out of reach.",
	wipedEyes:      "$actor wipes the eyes clear.",
	halfBlinded:    "$actor half blinds $target.",
	tossedCloak:    "$actor tosses the cloak over $target.",
	heldCloak:      "$actor keeps the cloak over $target.",
	stuntFailed:    "$actor tries to $what, and it comes to nothing.",
	couldNotTopple: "$actor cannot set the heavy object moving.",
	toppled:        "$actor brings something heavy down on $target.",
	couldNotSeize:  "$actor cannot get hold of the $what.",
	seized:         "$actor seizes a $what.",
	leaptClear:     "$actor brings something heavy down, and everyone leaps clear.",
	triedTrick:     "$actor tries a dirty trick.",

	OpenedWith:      "$what:",
	tookOnShield:    "$actor hits $target, who takes it on the shield.",
	ThrewFoe:        "$actor throws $target[ $feet][ for $damage].",
	MadeSave:        "$actor makes the save[ and takes $damage damage].",
	usedTechnique:   "$actor uses $what.",
	techniqueEffect: "<: $what.>",
	levitated:       "$actor levitates to $feet.",
	snatched:        "$actor snatches $target's missile from the air.",
	willDie:         "<$actor will die in $turns.>",
	weaponHeld:      "$actor strikes $target's $what, and it holds.",
	brokeWeapon:     "$actor breaks $target's $what.",
	movedSilently:   "$actor moves without a sound or a trace.",
	wasHeard:        "$actor tries to move silently, and can be heard.",
	Afflicted:       "$actor is $what.",

	savedAgainst: "$actor saves against the $what.",
	tookPoison:   "$actor takes $damage damage from the poison.",
	regenerated:  "$actor regenerates< $hp hp>.",

	beganSpell:      "$actor begins to cast <$what|a spell>.",
	lostSpell:       "The spell of $actor is spoiled.",
	castSpell:       "$actor casts <$what|a spell>.",
	castOpenly:      "$actor casts $what.",
	hurtBySpell:     "$damage damage to $actor.",
	hitImage:        "$actor hits an image of $target, and it vanishes.",
	turnedUndead:    "$actor turns the undead.",
	failedToTurn:    "$actor fails to turn the undead.",
	cameBack:        "$actor comes back into the fight.",
	Befell:          "$what: $actor.",
	befellUnnoticed: "<$what: $actor.>",

	Slain: "$actor is put to death.",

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
