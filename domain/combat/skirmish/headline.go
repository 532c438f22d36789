package skirmish

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/event"
	"muster/domain/explain"
)

// setTitle gives the step its title.
func (a *action) setTitle(f fact) {
	if a.Told() {
		a.title = f.identified()
	}
}

// setTitleIfNone gives the step a title unless it has one.
func (a *action) setTitleIfNone(f fact) {
	if a.title.Kind == "" {
		a.setTitle(f)
	}
}

// addResult adds what came of the step to its title, and tells a GM who is asked for more dice before it ends.
func (a *action) addResult(f fact) {
	if a.Told() {
		f = f.identified()
		a.Note(a.tell([]fact{f}, trueNames))
		a.results = append(a.results, f)
	}
}

// facts lists the step's title, if it has one, and its results.
func (a *action) facts() []fact {
	if a.title.Kind == "" {
		return a.results
	}
	return append([]fact{a.title}, a.results...)
}

// entryOf is the log entry that tells some facts. Those that would give away someone who is still in hiding are the GM's alone.
func (s *Skirmish) entryOf(facts ...fact) combat.LogEntry {
	entry := combat.LogEntry{Text: s.headline(facts, trueNames)}
	for _, f := range facts {
		if s.betraysHiding(f.Event) {
			f = f.forGMOnly()
		}
		entry.Events = append(entry.Events, f.Event)
	}
	return entry
}

// betraysHiding reports whether an event is the doing of an NPC in hiding, or is a friend's dealing with one.
func (s *Skirmish) betraysHiding(e event.Event) bool {
	if e.Actor == 0 {
		return false
	}
	actor := s.PartyOf(s.Fighter(e.Actor))
	if s.InHiding(actor) {
		return true
	}
	if e.Target == 0 {
		return false
	}
	target := s.PartyOf(s.Fighter(e.Target))
	return target.Side == actor.Side && s.InHiding(target)
}

// InHiding reports whether a party of NPCs has so far kept out of sight. A ridden horse hides with its rider.
func (s *Skirmish) InHiding(p *Party) bool {
	p = s.riderOrSelf(p)
	return p.Situation.Hidden && s.anyUp(p) && !slices.ContainsFunc(s.members(p), func(f *Fighter) bool { return f.Player })
}

// Headline tells some events of one step in a sentence. A kind that has no wording is left out.
func (s *Skirmish) Headline(events []event.Event, name Namer) string {
	var facts []fact
	for _, e := range events {
		if _, known := wordings[e.Kind]; known {
			facts = append(facts, fact{Event: e})
		}
	}
	return s.headline(facts, name)
}

func (s *Skirmish) headline(facts []fact, name Namer) string {
	heading := ""
	if len(facts) > 0 && IsTitle(facts[0].Event) {
		heading = s.tell(facts[:1], name)
		facts = facts[1:]
	}
	if len(facts) == 0 {
		return explain.Sentence(heading)
	}
	var results []string
	for len(facts) > 0 {
		alike := countAlike(facts)
		results = append(results, s.tell(facts[:alike], name))
		facts = facts[alike:]
	}
	return explain.Sentence(cmp.Or(heading, "Meanwhile") + ": " + strings.Join(results, "; "))
}

// countAlike counts how many facts, from the first, are the same thing happening to different fighters.
func countAlike(facts []fact) int {
	first := facts[0]
	for i := 1; i < len(facts); i++ {
		next := facts[i]
		same := next.Kind == first.Kind && next.What == first.What && maps.Equal(next.Figures, first.Figures)
		repeated := slices.ContainsFunc(facts[:i], func(f fact) bool { return f.Actor == next.Actor })
		if !same || repeated || wordings[first.Kind].plural == "" {
			return i
		}
	}
	return len(facts)
}

// tell words one fact, or several that are alike.
func (s *Skirmish) tell(alike []fact, name Namer) string {
	first := alike[0]
	text := wordings[first.Kind].text
	if len(alike) > 1 {
		text = wordings[first.Kind].plural
	}
	var actors []string
	for _, f := range alike {
		actors = append(actors, s.actorName(f.Event, name))
	}
	return s.phrase(text, explain.List(actors, "and"), first.Event, name) + first.detail
}

// logForGM logs an entry that has no events, and so nothing for the players.
func (s *Skirmish) logForGM(format string, args ...any) {
	s.log.Add(s.State.Round, combat.LogEntry{Text: "For the GM: " + fmt.Sprintf(format, args...)})
}
