package melee

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// The kinds of event that only a melee has.
const (
	// LeftPlot opens the part of a log that follows a duel.
	LeftPlot event.Kind = "left-plot"

	sidesMet        event.Kind = "sides-met"
	joined          event.Kind = "joined"
	reinforced      event.Kind = "reinforced"
	nobodySurprised event.Kind = "nobody-surprised"
	wereSurprised   event.Kind = "surprised"
	wonInitiative   event.Kind = "won-initiative"
	actsFirst       event.Kind = "acts-first"
	stoodOnGuard    event.Kind = "stood-on-guard"
	tiedInitiative  event.Kind = "tied-initiative"
	outOfRounds     event.Kind = "out-of-rounds"

	setForCharge    event.Kind = "set-for-charge"
	pulledFromHorse event.Kind = "pulled-from-horse"
	landedProne     event.Kind = "landed-prone"
	mounted         event.Kind = "mounted"
	dismounted      event.Kind = "dismounted"
	stoodBack       event.Kind = "stood-back"
	cameForward     event.Kind = "came-forward"
	floatedDown     event.Kind = "floated-down"
	stoodUp         event.Kind = "stood-up"
	boundWounds     event.Kind = "bound-wounds"
	putWeaponsAway  event.Kind = "put-weapons-away"
	waited          event.Kind = "waited"
	madeNoAttack    event.Kind = "made-no-attack"
	slewHelpless    event.Kind = "slew-helpless"
	boundHelpless   event.Kind = "bound-helpless"
	wokeFriend      event.Kind = "woke-friend"
	heldBack        event.Kind = "held-back"

	missedGrab    event.Kind = "missed-grab"
	lostStruggle  event.Kind = "lost-struggle"
	clungTo       event.Kind = "clung-to"
	tookHold      event.Kind = "took-hold"
	keptHold      event.Kind = "kept-hold"
	releasedHold  event.Kind = "released-hold"
	brokeFree     event.Kind = "broke-free"
	stillHeld     event.Kind = "still-held"
	broughtDown   event.Kind = "brought-down"
	wasPushedBack event.Kind = "pushed-back"

	flaskHit   event.Kind = "flask-hit"
	wentAstray event.Kind = "went-astray"
	flaskHeld  event.Kind = "flask-held"
	flaskBurst event.Kind = "flask-burst"
	splashed   event.Kind = "splashed"

	tookDamage event.Kind = "took-damage"
	failedSave event.Kind = "failed-save"
	keptItem   event.Kind = "kept-item"
	lostItem   event.Kind = "lost-item"
	leaptOil   event.Kind = "leapt-oil"
	caughtFire event.Kind = "caught-fire"
	untouched  event.Kind = "untouched"

	foughtOn    event.Kind = "fought-on"
	gaveGround  event.Kind = "gave-ground"
	tookFlight  event.Kind = "took-flight"
	surrendered event.Kind = "surrendered"
	leftField   event.Kind = "left-field"

	// beat is the verdict over losers whose fates differ. Those that follow then say who met each.
	beat          event.Kind = "beat"
	endedFelled   event.Kind = "ended-felled"
	endedOvercome event.Kind = "ended-overcome"
	endedFled     event.Kind = "ended-fled"
	endedYielded  event.Kind = "ended-yielded"

	overcame      event.Kind = "overcame"
	stillFighting event.Kind = "still-fighting"
	drawn         event.Kind = "drawn"
)

// Wordings puts a melee's events in words.
var Wordings = d20.NewWordings(d20.Wordings{
	d20.Harmless: "$actor hits $target, who is proof against it.",
	d20.MadePass: "$actor makes $what[ for $damage] against $target.",

	sidesMet:        "$actor against $target.",
	joined:          "$actor joins the fight.",
	reinforced:      "Into the fight: $actor.",
	nobodySurprised: "Nobody is surprised.",
	wereSurprised:   "Surprised: $actor.",
	wonInitiative:   "Round $round: the initiative goes to $actor.",
	actsFirst:       "Round $round: $actor acts first.",
	LeftPlot:        "The duel becomes a melee.",
	stoodOnGuard:    "$actor stands on guard: $what.",
	tiedInitiative:  "Round $round: both sides act at once.",
	outOfRounds:     "After $round rounds neither side can beat the other.",

	setForCharge:    "$actor sets the $what against a charge.",
	pulledFromHorse: "$actor pulls $target from the saddle.",
	landedProne:     "$actor lands prone.",
	mounted:         "$actor mounts a $what.",
	dismounted:      "$actor dismounts.",
	stoodBack:       "To the back rank: $actor.",
	cameForward:     "To the front rank: $actor.",
	floatedDown:     "$actor floats down[ to $feet].",
	stoodUp:         "$actor stands up.",
	boundWounds:     "$actor binds the wounds of $target.",
	putWeaponsAway:  "$actor puts all weapons away.",
	waited:          "$actor waits.",
	madeNoAttack:    "$actor makes no attack.",
	slewHelpless:    "$actor slays $target, who lies helpless.",
	boundHelpless:   "$actor ties $target up.",
	wokeFriend:      "$actor wakes $target.",
	heldBack:        "$actor cannot bring themselves to attack $target.",

	missedGrab:    "$actor grabs at $target, and misses.",
	lostStruggle:  "$actor cannot get the better of $target.",
	clungTo:       "$actor clings to $target, who is too big to hold.",
	tookHold:      "$target is held by $actor.",
	keptHold:      "$actor keeps the hold on $target.",
	releasedHold:  "$actor lets go.",
	brokeFree:     "$actor breaks free of $target.",
	stillHeld:     "$actor cannot break free of $target.",
	broughtDown:   "$actor is brought to the ground.",
	wasPushedBack: "$actor is pushed back.",

	flaskHit:   "$actor's $what hits $target.",
	wentAstray: "$actor's $what lands $feet $direction $target.",
	flaskHeld:  ", and does not break.",
	flaskBurst: ", and bursts.",
	splashed:   "$actor takes $damage.",

	tookDamage: "$actor takes $damage damage[ from $what].",
	failedSave: "$actor fails the save[ and takes $damage damage].",
	keptItem:   "$actor keeps the item.",
	lostItem:   "$actor loses the item.",
	leaptOil:   "$actor leaps the oil.",
	caughtFire: "$actor leaps the oil, and their clothes catch fire.",
	untouched:  "$actor is untouched<, having $what>.",

	foughtOn:    "Fighting on: $actor.",
	gaveGround:  "Giving ground: $actor.",
	tookFlight:  "Taking flight: $actor.",
	surrendered: "Surrendering: $actor.",
	leftField:   "Withdrawn from the field: $actor.",

	beat:          "$actor beat $target in round $round.",
	endedFelled:   "Felled: $actor.",
	endedOvercome: "Overcome: $actor.",
	endedFled:     "Fled: $actor.",
	endedYielded:  "Yielded: $actor.",

	overcame:      "$actor overcame $target in round $round.",
	stillFighting: "Still fighting: $actor against $target, in round $round.",
	drawn:         "Nobody won: $actor fought $target until round $round.",
})

// NameOf is a fighter's name, by their character's id.
func (m *Melee) NameOf(id entity.ID) string {
	if c := m.Fighter(id); c != nil {
		return c.Name
	}
	return ""
}

// IDsOn lists the fighters of a side by id.
func (m *Melee) IDsOn(s Side) []entity.ID { return idsOf(m.On(s)) }

// event is something that the action's actor does to its foe.
func (a *action) event(kind event.Kind) event.Event { return a.actor.Event(kind).To(a.foe.ID) }

// logEvent logs something that anyone watching may know, with any details for the GM.
func (m *Melee) logEvent(e event.Event, lines ...string) {
	entry := m.entry(e)
	entry.Lines = lines
	m.addEntry(entry)
}

// entry tells the GM of some events that anyone watching may know, calling each side by any name that it has.
func (m *Melee) entry(events ...event.Event) combat.LogEntry {
	entry := Wordings.Entry(m.gm(), events...)
	if m.Setup.SideNames != [2]string{} {
		entry.Text = explain.Capital(entry.Text)
	}
	return entry
}

// gm is the GM as a reader of this melee's log.
func (m *Melee) gm() d20.Reader { return d20.NamedSides{GM: m.NameOf, SideCalled: m.sideCalled} }

// sideCalled is the GM's name for the side that is just some fighters, as it stands within a sentence, or else empty.
func (m *Melee) sideCalled(ids []entity.ID) string {
	for side, name := range m.Setup.SideNames {
		if slices.Equal(ids, m.IDsOn(Side(side))) {
			return combat.InSentence(name)
		}
	}
	return ""
}
