package chronicle

import (
	"slices"
	"strings"

	"muster/domain/event"
	"muster/domain/explain"
)

// deed is something that one or more characters did, or else a whole sentence, which has no doers.
type deed struct {
	words string
	doers []Person
	// shared marks a sum or a thing that each of the doers had.
	shared bool
}

// sentences words the facts of a paragraph. Those who did the same are named together, and all that they did follows.
func (s Storyteller) sentences(facts []fact) string {
	slices.SortStableFunc(facts, func(a, b fact) int { return placeInParagraph(a) - placeInParagraph(b) })
	facts = withSubjectsListed(facts)
	var sentences []string
	for deeds := s.deeds(facts); len(deeds) > 0; {
		first := deeds[0]
		if first.doers == nil {
			sentences = append(sentences, explain.Capital(first.words))
			deeds = deeds[1:]
			continue
		}
		byOthers := func(d deed) bool { return !slices.Equal(d.doers, first.doers) }
		var phrases []string
		for _, d := range slices.DeleteFunc(slices.Clone(deeds), byOthers) {
			phrases = append(phrases, d.phrase())
		}
		sentences = append(sentences, explain.Deeds(NameAll(first.doers), phrases)...)
		deeds = slices.DeleteFunc(deeds, func(d deed) bool { return !byOthers(d) })
	}
	return strings.Join(sentences, " ")
}

// placeInParagraph puts how a battle or fight came out first, then who was in it, and then the rest.
func placeInParagraph(f fact) int {
	switch {
	case f.Kind == BattleEnded || slices.Contains(outcomes, f.Kind):
		return 0
	case f.Kind == Served && f.What == InCommand:
		return 1
	case f.Kind == Served:
		return 2
	}
	return 3
}

// deeds gathers the facts that come to the same words.
func (s Storyteller) deeds(facts []fact) (deeds []deed) {
	type doing struct{ who, words string }
	times := map[doing]int{}
	for _, f := range facts {
		times[doing{f.who, s.word(f)}]++
	}
	for _, f := range facts {
		words := s.word(f)
		count := times[doing{f.who, words}]
		delete(times, doing{f.who, words})
		if strings.HasSuffix(f.words, ".") {
			isRepeat := slices.ContainsFunc(deeds, func(d deed) bool { return d.words == words })
			// The lines of an old entry, such as "Unhurt.", go with the line before them.
			if !isRepeat || f.Kind == event.Untyped {
				deeds = append(deeds, deed{words: words})
			}
			continue
		}
		if count == 0 {
			continue
		}
		if count > 1 {
			words += " " + explain.Times(count)
		}
		words, shared := strings.CutPrefix(words, "each ")
		i := slices.IndexFunc(deeds, func(d deed) bool { return d.words == words })
		if i < 0 {
			i = len(deeds)
			deeds = append(deeds, deed{words: words, shared: shared})
		}
		deeds[i].doers = append(deeds[i].doers, Person{Name: f.who})
	}
	return deeds
}

// phrase is the deed's words, made to agree with the number of its doers.
func (d deed) phrase() string {
	rest, isPassive := strings.CutPrefix(d.words, "was ")
	switch {
	case len(d.doers) == 1:
		return d.words
	case isPassive:
		return "were " + rest
	case d.shared:
		return "each " + d.words
	}
	return d.words
}
