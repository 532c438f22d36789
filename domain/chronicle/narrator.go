package chronicle

import (
	"cmp"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// Unseen stands for the name of a hidden character.
const Unseen = "someone unseen"

// Narrator puts the chronicle's events in words.
type Narrator struct {
	Calendar calendar.Calendar
	// Hidden is the set of characters who are neither named nor counted. It is empty for the GM.
	Hidden map[entity.ID]bool
}

// Tell words an event as a line of the chronicle, about a character of the given name.
func (n Narrator) Tell(who string, e event.Event) string {
	return explain.FillIn(cmp.Or(variantWordings[variant{e.Kind, e.What}], wordings[e.Kind]), n.parts(who, e))
}

// parts has the words for each part of an event.
func (n Narrator) parts(who string, e event.Event) map[string]string {
	parts := map[string]string{"who": who, "what": e.What, "text": e.Text}
	for label, words := range e.Labels {
		parts[string(label)] = words
	}
	if n.Hidden[e.Target] {
		parts[string(TargetName)] = Unseen
	}
	for figure, number := range e.Figures {
		parts[string(figure)] = n.figure(figure, number)
	}
	return parts
}

func (n Narrator) figure(figure event.Figure, number int) string {
	switch unit := units[figure]; {
	case figure == Until:
		return n.Calendar.Format(calendar.Day(number))
	case unit != "":
		return explain.Count(number, unit, unit+"s")
	}
	return explain.Number(number)
}

// mostFoesNamed is how many foes, or kinds of foe, are named before the rest are only counted.
const mostFoesNamed = 3

// foes names the other side of a fight from the events of an entry.
// Those who are hidden are left out, and if that is all of them they pass for one.
func (n Narrator) foes(entry []event.Event) string {
	var foes []Person
	for _, e := range entry {
		if e.Kind == Faced && !n.Hidden[e.Target] {
			foes = append(foes, Person{Name: e.Labels[TargetName], Nameless: e.What == Nameless})
		}
	}
	return cmp.Or(NameFew(foes, mostFoesNamed), Unseen)
}
