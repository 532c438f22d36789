package chronicle

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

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

// Tell words the events of an entry about a character of the given name.
func (n Narrator) Tell(who string, events ...event.Event) string {
	var sentences []string
	for _, e := range events {
		if wording := cmp.Or(variantWordings[variant{e.Kind, e.What}], wordings[e.Kind]); wording != "" {
			sentences = append(sentences, fillIn(wording, n.parts(who, e, events)))
		}
	}
	return strings.Join(sentences, " ")
}

// parts has the words for each part of one of an entry's events.
func (n Narrator) parts(who string, e event.Event, entry []event.Event) map[string]string {
	parts := map[string]string{"who": who, "what": e.What, "text": e.Text, "foes": n.foes(entry)}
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

// foes names the other side of a fight. Those who are hidden are left out, and if that is all of them they pass for one.
func (n Narrator) foes(entry []event.Event) string {
	var names []string
	for _, e := range entry {
		if e.Kind == Faced && !n.Hidden[e.Target] {
			names = append(names, e.Labels[TargetName])
		}
	}
	if len(names) > 2 {
		return fmt.Sprintf("%s and %d others", names[0], len(names)-1)
	}
	return cmp.Or(explain.List(names, "and"), Unseen)
}

var (
	optionalPhrase = regexp.MustCompile(`\[.*?\]`)
	placeholder    = regexp.MustCompile(`\{\w+\}`)
)

func fillIn(wording string, parts map[string]string) string {
	part := func(name string) string { return parts[strings.Trim(name, "{}")] }
	wording = optionalPhrase.ReplaceAllStringFunc(wording, func(phrase string) string {
		if part(placeholder.FindString(phrase)) == "" {
			return ""
		}
		return strings.Trim(phrase, "[]")
	})
	text := placeholder.ReplaceAllStringFunc(strings.TrimSuffix(wording, "."), part)
	// A sentence whose last part ends in a stop gets no second one.
	if strings.HasSuffix(wording, ".") && strings.TrimRight(text, ".?!") == text {
		text += "."
	}
	return text
}
