package chronicle

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"muster/domain/calendar"
	"muster/domain/event"
	"muster/domain/explain"
)

// Storyteller retells entries of the chronicle as a story in the past tense, with each thing told once.
type Storyteller struct {
	Narrator
	// PlayersKnow reports whether the players may know of an entry's public events.
	PlayersKnow func(*Entry) bool
	// WithSecrets has the story also tell, in paragraphs of their own, what is the GM's alone.
	WithSecrets bool
}

// Paragraph is one thing that happened, or a few small ones of a kind.
type Paragraph struct {
	Day calendar.Day
	// Reach is "By" or "From" if the paragraph also tells of days before Day, or after it.
	Reach string
	// Title is that of a battle or fight, or the reason for an award.
	Title string
	Text  string
	// BeginsNight marks the start of a game night, which Text names.
	BeginsNight bool
	Secret      bool
}

// fact is an event that the story may tell.
type fact struct {
	event.Event
	retelling
	who, foes string
	day       calendar.Day
	secret    bool
	// recurs marks one of the GM's events, which may have fallen on other days too.
	recurs bool
}

// Story tells some entries, which run from the oldest.
func (s Storyteller) Story(entries []*Entry) (story []Paragraph) {
	var facts []fact
	for _, e := range entries {
		facts = append(facts, s.factsOf(e)...)
	}
	if !s.WithSecrets {
		facts = slices.DeleteFunc(facts, isSecret)
	}
	facts = withoutPartsOfBattles(facts)
	facts = withHandoversOnce(facts)
	facts = withoutFinishedSteps(facts)
	for _, episode := range episodes(facts) {
		switch episode[0].topic {
		case fight:
			episode = fromOneSide(episode)
		case battle:
			nameArmiesOnce(episode)
		}
		for _, secret := range []bool{false, true} {
			if told := slices.DeleteFunc(slices.Clone(episode), func(f fact) bool { return f.secret != secret }); len(told) > 0 {
				story = append(story, s.paragraph(told))
			}
		}
	}
	slices.SortStableFunc(story, func(a, b Paragraph) int { return cmp.Compare(a.Day, b.Day) })
	return withoutEmptyNights(story)
}

func isSecret(f fact) bool { return f.secret }

// factsOf picks out what is worth telling of an entry.
func (s Storyteller) factsOf(entry *Entry) (facts []fact) {
	known := s.PlayersKnow(entry)
	events := entry.Events
	switch {
	case !s.WithSecrets:
		events = event.OnlyPublic(events)
	case len(events) == 0 || events[0].Kind == event.Untyped && !known:
		events = []event.Event{{Kind: event.Typed, Text: entry.inFull()}}
	case events[0].Audience == event.GMOnly:
		// What follows is only the players' version of it.
		events = events[:1]
	}
	foes := s.foes(events)
	for _, e := range events {
		f := fact{Event: e, who: entry.Who, foes: cmp.Or(e.Labels[Foes], foes), day: entry.Day, recurs: entry.Kind == Occasion}
		f.secret = !known || e.Audience != event.Everyone
		f.retelling = retellingOf(f, entry.Kind)
		if f.topic != untold && f.words != "" {
			facts = append(facts, f)
		}
	}
	return facts
}

// inFull is all that the GM can read of an entry.
func (e *Entry) inFull() string {
	sentences := []string{explain.Sentence(e.Text)}
	for _, line := range slices.Concat(e.Lines, []string{e.Note}) {
		sentences = append(sentences, explain.Sentence(line))
	}
	return strings.TrimSpace(strings.Join(sentences, " "))
}

func retellingOf(f fact, entry Kind) retelling {
	chronicled := cmp.Or(variantWordings[variant{f.Kind, f.What}], wordings[f.Kind])
	if r, has := variantRetellings[variant{f.Kind, f.What}]; has {
		return r
	}
	if r, has := retellings[f.Kind]; has {
		return r
	}
	if chronicled == "" {
		return retelling{}
	}
	sentence := strings.TrimSuffix(chronicled, ".") + "."
	switch {
	case entry == Night && !f.secret:
		return retelling{gameNight, chronicled}
	case (entry == Story || entry == Occasion) && !f.secret:
		return retelling{tale, sentence}
	}
	return retelling{asWritten, sentence}
}

// title is what a fact's paragraph is called, if anything.
func (f fact) title() string {
	switch f.topic {
	case battle, fight:
		return f.Labels[Title]
	case award:
		return explain.Capital(f.Labels[Reason])
	}
	return ""
}

// episodes sorts facts into those that share a paragraph, in the order of the first of each.
func episodes(facts []fact) (all [][]fact) {
	type key struct {
		topic topic
		title string
		day   calendar.Day
	}
	open := map[key]int{}
	occasions := map[string]int{}
	for _, f := range facts {
		k := key{f.topic, f.title(), f.day}
		if f.topic == healing {
			k.day = 0
		}
		i, joins := open[k]
		if f.recurs {
			i, joins = occasions[f.Text]
		}
		if joins {
			all[i] = append(all[i], f)
			continue
		}
		if f.topic.partsTheStory() {
			maps.DeleteFunc(open, func(k key, _ int) bool { return k.topic != healing || f.topic != tale })
		}
		switch {
		case f.recurs:
			occasions[f.Text] = len(all)
		case f.topic != gameNight && f.topic != tale:
			open[k] = len(all)
		}
		all = append(all, []fact{f})
	}
	return all
}

func (s Storyteller) paragraph(facts []fact) Paragraph {
	first := facts[0]
	p := Paragraph{Day: facts[len(facts)-1].day, Title: first.title(), Secret: first.secret}
	if p.Day > first.day {
		p.Reach = "By"
	}
	switch {
	case first.topic == gameNight:
		p.BeginsNight = true
		p.Text = s.word(first)
	case first.recurs && len(facts) > 1:
		p.Day = first.day
		p.Reach = "From"
		p.Text = explain.Capital(strings.TrimSuffix(s.word(first), ".")) + " (" + explain.Times(len(facts)) + ")."
	default:
		p.Text = s.sentences(facts)
	}
	return p
}

// word fills in a fact's retelling.
func (s Storyteller) word(f fact) string {
	parts := s.parts(f.who, f.Event)
	parts["foes"] = f.foes
	parts["army"] = explain.TheArmy(f.Labels[Band])
	parts["champions"] = "an enemy champion"
	if count := f.Figures[Number]; count > 1 {
		parts["champions"] = explain.Spelled(count) + " enemy champions"
	}
	parts["item"] = explain.AnItem(f.What)
	return explain.FillIn(f.words, parts)
}

func withoutEmptyNights(story []Paragraph) (kept []Paragraph) {
	for i, p := range story {
		if !p.BeginsNight || i+1 < len(story) && !story[i+1].BeginsNight {
			kept = append(kept, p)
		}
	}
	return kept
}
