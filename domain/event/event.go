// Package event holds what happened as facts, beside the words of a log or of the chronicle.
// The GM reads the words. The players are told only what can be built from public events.
package event

import (
	"maps"
	"slices"

	"muster/domain/entity"
)

// Kind is what sort of thing happened. Each game declares its own kinds, beside the rules that give rise to them.
// A kind is stored, so its value never changes.
type Kind string

// The kinds that any log may hold. Both carry Text, out of which hidden names are struck for the players.
const (
	// Typed is the GM's own words.
	Typed Kind = "typed"
	// Untyped is a line from a campaign of format 1, whose logs held only words.
	Untyped Kind = "untyped"
)

// Audience is who may know of an event.
type Audience string

// The audiences. An event is the GM's alone unless it says otherwise.
const (
	GMOnly   Audience = ""
	Everyone Audience = "everyone"
)

// Figure names one of an event's numbers, such as "damage".
type Figure string

// Figures are an event's numbers.
type Figures map[Figure]int

// Label names one of an event's pieces of wording, such as the title of a battle.
type Label string

// Event is one fact. It is never edited once logged.
type Event struct {
	Kind Kind `json:"kind"`
	// Actor did it, or is whom it befell. Target is whom it was done to. Either may be 0.
	Actor  entity.ID `json:"actor,omitzero"`
	Target entity.ID `json:"target,omitzero"`
	// OtherActors and OtherTargets are the rest, where several did it together or it was done to several.
	OtherActors  []entity.ID `json:"other_actors,omitempty"`
	OtherTargets []entity.ID `json:"other_targets,omitempty"`
	// What is the weapon, pass, condition or other thing concerned, by its name in the rules. It never holds a character's name.
	What    string  `json:"what,omitzero"`
	Figures Figures `json:"figures,omitempty"`
	// Labels are names and phrases as they stood at the time. Hidden names are struck out of them for the players.
	Labels map[Label]string `json:"labels,omitempty"`
	// Text is set only for Typed and Untyped.
	Text     string   `json:"text,omitzero"`
	Audience Audience `json:"audience,omitzero"`
}

// To is the event with a target.
func (e Event) To(target entity.ID) Event {
	e.Target = target
	return e
}

// About is the event with the thing that it concerns.
func (e Event) About(what string) Event {
	e.What = what
	return e
}

// With is the event with one more figure.
func (e Event) With(figure Figure, n int) Event {
	figures := Figures{}
	maps.Copy(figures, e.Figures)
	figures[figure] = n
	e.Figures = figures
	return e
}

// Labelled is the event with one more label, unless that is empty.
func (e Event) Labelled(label Label, words string) Event {
	if words == "" {
		return e
	}
	labels := map[Label]string{}
	maps.Copy(labels, e.Labels)
	labels[label] = words
	e.Labels = labels
	return e
}

// Actors lists everyone who did it.
func (e Event) Actors() []entity.ID { return group(e.Actor, e.OtherActors) }

// Targets lists everyone whom it was done to.
func (e Event) Targets() []entity.ID { return group(e.Target, e.OtherTargets) }

func group(first entity.ID, others []entity.ID) []entity.ID {
	if first == 0 {
		return nil
	}
	return append([]entity.ID{first}, others...)
}

// Public is the event as one that the players may know of.
func (e Event) Public() Event {
	e.Audience = Everyone
	return e
}

// OnlyPublic picks out the events that the players may know of.
func OnlyPublic(events []Event) []Event {
	return slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return e.Audience != Everyone })
}
