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

	// TookToPlot opens the part of a log that follows a melee.
	TookToPlot event.Kind = "took-to-plot"

	crossedBlades  event.Kind = "crossed-blades"
	readFoe        event.Kind = "read-foe"
	neitherRead    event.Kind = "neither-read"
	actsFirst      event.Kind = "acts-first"
	strikeTogether event.Kind = "strike-together"
	roundEnded     event.Kind = "round-ended"
	outOfRounds    event.Kind = "out-of-rounds"

	couldNotReach event.Kind = "could-not-reach"
	stillTrapped  event.Kind = "still-trapped"
	keptTrap      event.Kind = "kept-trap"

	diedUnaided  event.Kind = "died-unaided"
	tended       event.Kind = "tended"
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

	crossedBlades:  "$actor and $target face each other.",
	TookToPlot:     "$actor and $target, the last two standing, take to the plot.",
	readFoe:        "$actor reads $target.",
	neitherRead:    "Neither reads the other.",
	actsFirst:      "Initiative: $actor acts first.",
	strikeTogether: "Initiative: they strike together.",
	// Whether a round's end is logged at all depends on the figures of both duelists.
	roundEnded:  "<Round $round ends.>",
	outOfRounds: "After $round rounds neither can beat the other.",

	couldNotReach: "$actor cannot reach $target, who has withdrawn.",
	stillTrapped:  "$actor cannot strike with the trapped $what.",
	keptTrap:      "$actor keeps the foe's weapon trapped.",

	diedUnaided:  "No help comes in time, and $actor dies.",
	tended:       "$actor is tended, and will live.",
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
	if f := d.find(id); f != nil {
		return f.Name
	}
	return ""
}

// logEvent logs something that anyone watching may know.
func (d *Duel) logEvent(e event.Event) { d.addEntry(Wordings.Entry(d20.GM(d.NameOf), e)) }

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
		first, technique := entry.Events[0], ""
		if first.Kind == d20.OpenedWith && len(entry.Events) > 1 {
			technique = " with " + first.What
			first = entry.Events[1]
		}
		deed := Wordings.Predicate(opponent{}, first)
		if deed != "" && first.Actor == d.Fighter(s).ID {
			deeds = append(deeds, deed+technique)
		}
	}
	return deeds
}

// opponent is a d20.Reader who knows the other duelist only as the foe.
type opponent struct{}

func (opponent) Name(entity.ID) string       { return "the foe" }
func (opponent) Sees(entity.ID) bool         { return true }
func (opponent) KnowsFigures(entity.ID) bool { return false }
