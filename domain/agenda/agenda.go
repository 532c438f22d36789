// Package agenda is the one list of what needs the GM now and of what time will bring.
// Each subject makes its own items, and the desk gathers them.
package agenda

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Kind is what an item is about, and so how it is settled.
type Kind string

// The kinds of item that need the GM now.
const (
	// Roll is a lesson, a level or an advance of time that waits for dice, and SagaRoll a rest or strain that does.
	Roll     Kind = "roll"
	SagaRoll Kind = "saga-roll"
	Level    Kind = "level"
	// StolenPass is a check that a new level allows, and Theft a pass just seen that an onlooker could try to steal.
	StolenPass     Kind = "stolen-pass"
	Theft          Kind = "theft"
	FirstTechnique Kind = "first-technique"
	Overworked     Kind = "overworked"
	Paused         Kind = "paused"
	Ransom         Kind = "ransom"
	Prisoner       Kind = "prisoner"
	Debt           Kind = "debt"
	// Unpaid is an army that is owed wages.
	Unpaid Kind = "unpaid"
	// Prize is an item of Battle Honours that is still to be named. Its Number is its place in the desk's UnnamedItems.
	Prize Kind = "prize"
	// Encounter is one of a battle's single combats that has no outcome yet.
	Encounter Kind = "encounter"
	// Unfinished is a battle or fight that is still undecided, and Results one whose results are not yet applied.
	Unfinished Kind = "unfinished"
	Results    Kind = "results"
	// Spoils are those of a duel or a melee that are not yet shared out.
	Spoils Kind = "spoils"
)

// The kinds of item that time brings.
const (
	Course   Kind = "course"
	Dues     Kind = "dues"
	Recovery Kind = "recovery"
	Drill    Kind = "drill"
	Event    Kind = "event"
	Payday   Kind = "payday"
	Arrival  Kind = "arrival"
	// Healing is the day on which rest will have made a character or an army well. Time does not stop for it.
	Healing Kind = "healing"
)

// Item is something that needs the GM now, or that time will bring.
type Item struct {
	Kind Kind
	// Character is whom it concerns, if anyone, and Who names them or whatever else it concerns.
	Character entity.ID
	Who       string
	// Short is a word or two for the roster, if it belongs there, and Text the whole of it.
	Short, Text string
	// Now is set for what needs the GM now. Anything else comes on Day.
	Now bool
	Day calendar.Day
	// About is the battle, fight, army, group or event concerned. Subject names a pass or technique, and Number an encounter.
	About   entity.ID
	Subject string
	Number  int
	// Minor items of one kind share a line, so that they do not crowd out the rest.
	Minor bool
	// Public items may be shown to the players, unless they concern a character whose affairs are not theirs.
	Public bool
}

// Items are some of the agenda.
type Items []Item

// NearDays is how far ahead a routine item, such as a school's dues, gets a line of its own.
const NearDays = 30

// Sort puts what needs the GM first, and the rest in date order.
func (items Items) Sort() {
	when := func(item Item) calendar.Day {
		if item.Now {
			return -1
		}
		return item.Day
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(when(a), when(b)) })
}

// Where lists the items that pass a test.
func (items Items) Where(keep func(Item) bool) Items {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !keep(item) })
}

// Waiting lists what needs the GM now.
func (items Items) Waiting() Items { return items.Where(func(item Item) bool { return item.Now }) }

// Coming lists what time will bring.
func (items Items) Coming() Items { return items.Where(func(item Item) bool { return !item.Now }) }

// foldedTexts say what the minor items of a kind are, once they share a line.
var foldedTexts = map[Kind]string{
	Dues:    "Yearly dues, the first on this day",
	Healing: "Well again with rest, the first on this day",
}

// Folded gives the minor items of each kind one line, in the place of the first of them.
func (items Items) Folded() Items {
	names := map[Kind][]string{}
	var folded Items
	for _, item := range items {
		if !item.Minor || names[item.Kind] == nil {
			folded = append(folded, item)
		}
		if item.Minor {
			names[item.Kind] = append(names[item.Kind], item.Who)
		}
	}
	for i, first := range folded {
		if who := names[first.Kind]; first.Minor && len(who) > 1 {
			folded[i] = Item{Kind: first.Kind, Who: nameFew(who), Text: foldedTexts[first.Kind], Day: first.Day, Minor: true}
		}
	}
	return folded
}

func nameFew(names []string) string {
	if len(names) > 2 {
		return fmt.Sprintf("%s and %d others", names[0], len(names)-1)
	}
	return explain.List(names, "and")
}
