package duel

import (
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/event"
)

// The kinds of event that only a duel has.
const (
	// PlotsRevealed opens an entry whose Plotted events are the two plots, each followed by anything that was Declared.
	PlotsRevealed event.Kind = "plots-revealed"
	Plotted       event.Kind = "plotted"
	Declared      event.Kind = "declared"

	crossedBlades  event.Kind = "crossed-blades"
	readFoe        event.Kind = "read-foe"
	neitherRead    event.Kind = "neither-read"
	actsFirst      event.Kind = "acts-first"
	strikeTogether event.Kind = "strike-together"
	roundEnded     event.Kind = "round-ended"
	outOfRounds    event.Kind = "out-of-rounds"

	blockedBlow   event.Kind = "blocked"
	parriedBlow   event.Kind = "parried"
	couldNotReach event.Kind = "could-not-reach"
	struckPastPin event.Kind = "struck-past-pin"
	sapped        event.Kind = "sapped"
	threwDown     event.Kind = "threw-down"
	bothFell      event.Kind = "both-fell"
	stayedUp      event.Kind = "stayed-up"
	failedTo      event.Kind = "failed-to"
	disarmedFoe   event.Kind = "disarmed-foe"
	trappedWeapon event.Kind = "trapped-weapon"
	stillTrapped  event.Kind = "still-trapped"
	keptTrap      event.Kind = "kept-trap"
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

	diedUnaided  event.Kind = "died-unaided"
	healedInTime event.Kind = "healed-in-time"

	stillFighting event.Kind = "still-fighting"
	drawn         event.Kind = "drawn"
	wonByBlood    event.Kind = "won-by-blood"
	wonByDisarm   event.Kind = "won-by-disarm"
	wonByKilling  event.Kind = "won-by-killing"
	wonByPlunge   event.Kind = "won-by-plunge"
)

// Wordings puts a duel's events in words.
var Wordings = d20.NewWordings(d20.Wordings{
	d20.Missed: "$actor misses.",

	PlotsRevealed: "Round $round: the plots are revealed.",
	Plotted:       "$actor: $what<[ ($to_hit to hit)]>.",
	Declared:      ", having declared: $what.",

	crossedBlades:  "$actor and $target cross blades.",
	readFoe:        "$actor reads $target.",
	neitherRead:    "Neither reads the other.",
	actsFirst:      "Initiative: $actor acts first.",
	strikeTogether: "Initiative: they strike together.",
	// Whether a round's end is logged at all depends on the figures of both duelists.
	roundEnded:  "<Round $round ends.>",
	outOfRounds: "After $round rounds neither can beat the other.",

	blockedBlow:   "$actor blocks the blow of $target.",
	parriedBlow:   "$actor parries the blow of $target.",
	couldNotReach: "$actor cannot reach $target, who has withdrawn.",
	struckPastPin: "$actor strikes past the pinned weapon[ for $damage].",
	sapped:        "$actor saps $target.",
	threwDown:     "$actor throws $target down.",
	bothFell:      "Both go down together.",
	stayedUp:      "$actor stays on their feet.",
	failedTo:      "$actor fails to $what.",
	disarmedFoe:   "$actor disarms $target.",
	trappedWeapon: "$actor traps the weapon of $target.",
	stillTrapped:  "$actor cannot strike with the trapped $what.",
	keptTrap:      "$actor keeps the foe's weapon trapped.",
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
	stuntFailed:    "The stunt of $actor comes to nothing.",
	couldNotTopple: "$actor cannot bring it down.",
	toppled:        "$actor brings it down on $target.",
	couldNotSeize:  "$actor cannot get hold of the $what.",
	seized:         "$actor seizes a $what.",

	diedUnaided:  "No help comes in time, and $actor dies.",
	healedInTime: "$actor is healed in time, and lives.",

	stillFighting: "$actor and $target are still fighting, in round $round.",
	drawn:         "$actor and $target fought to a draw in round $round.",
	wonByBlood:    "$actor drew first blood from $target in round $round.",
	wonByDisarm:   "$actor disarmed $target in round $round.",
	wonByKilling:  "$actor killed $target in round $round.",
	wonByPlunge:   "$actor won when $target went over the edge in round $round.",
})

// NameOf is a duelist's name, by their character's id.
func (d *Duel) NameOf(id entity.ID) string {
	if id == d.Fighter(0).ID {
		return d.Fighter(0).Name
	}
	return d.Fighter(1).Name
}

// event is something that a blow's attacker does to its defender.
func (b *blow) event(kind event.Kind) event.Event { return b.attacker.Event(kind).To(b.defender.ID) }

// logEvent logs something that anyone watching may know.
func (d *Duel) logEvent(e event.Event) { d.addEntry(Wordings.Entry(d.NameOf, e)) }

// Deeds tells what a side did in a round, a few words for each entry of the log that is about them: "hits the foe for 3".
// It gives away nothing of the foe.
func (d *Duel) Deeds(s Side, round int, log []*combat.LogEntry) []string {
	if round < 1 {
		return nil
	}
	var deeds []string
	for _, entry := range log {
		if entry.Round != round || len(entry.Events) == 0 || entry.Events[0].Actor != d.Fighter(s).ID {
			continue
		}
		deed := Wordings.Predicate(opponent{}, entry.Events[0])
		if deed != "" {
			deeds = append(deeds, deed)
		}
	}
	return deeds
}

// opponent is a d20.Reader who knows the other duelist only as the foe.
type opponent struct{}

func (opponent) Name(entity.ID) string       { return "the foe" }
func (opponent) Sees(entity.ID) bool         { return true }
func (opponent) KnowsFigures(entity.ID) bool { return false }
