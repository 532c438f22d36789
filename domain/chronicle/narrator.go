package chronicle

import (
	"cmp"
	"regexp"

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

var serialNumber = regexp.MustCompile(` \d+$`)

// foes names the other side of a fight from the events of an entry, with "Orc 1" to "Orc 8" as "eight orcs".
// Those who are hidden are left out, and if that is all of them they pass for one.
func (n Narrator) foes(entry []event.Event) string {
	var kinds []string
	alike := map[string][]string{}
	for _, e := range entry {
		if e.Kind != Faced || n.Hidden[e.Target] {
			continue
		}
		kind := serialNumber.ReplaceAllString(e.Labels[TargetName], "")
		if alike[kind] == nil {
			kinds = append(kinds, kind)
		}
		alike[kind] = append(alike[kind], e.Labels[TargetName])
	}
	var names []string
	others := 0
	for i, kind := range kinds {
		switch count := len(alike[kind]); {
		case len(kinds) > mostFoesNamed && i >= mostFoesNamed-1:
			others += count
		case count == 1:
			names = append(names, alike[kind][0])
		default:
			names = append(names, explain.Spelled(count)+" "+explain.Several(explain.Lower(kind)))
		}
	}
	if others > 0 {
		names = append(names, explain.Spelled(others)+" others")
	}
	return cmp.Or(explain.List(names, "and"), Unseen)
}
