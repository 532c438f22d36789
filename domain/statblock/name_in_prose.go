package statblock

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// sentenceEnd does not follow a short word with a capital, such as St. or Mrs.
	sentenceEnd = regexp.MustCompile(`(?:\pL{4}|\b\p{Ll}+|[\d)])[.!?]"? `)
	shortRank   = regexp.MustCompile(`(?i)^(?:capt|cmdr|prof|serg)\.`)
	// introduction starts "Otho, a 4th-level cleric".
	introduction = regexp.MustCompile(`^\p{Lu}[\pL' -]*, (?:an?|the) `)
	// These find who a sentence ends with: "six guards", "Otho of the Marsh" and "Otho the bold".
	lastCount   = regexp.MustCompile(`(?i)^.*\s((?:\d+|` + strings.Join(numberWords, "|") + `) \pL.*)$`)
	lastName    = regexp.MustCompile(`(?:^|\s)((?:\p{Lu}[\pL'-]*,? (?:of |the )*)*\p{Lu}[\pL'-]*)$`)
	lastEpithet = regexp.MustCompile(`\s((?:\p{Lu}[\pL'-]* )+the \p{Ll}+)$`)
	// lastBrackets end "a den of Ghouls (4)".
	lastBrackets = regexp.MustCompile(` \([^()]*\)$`)
	// whereabouts ends "twelve rats in the shaft", and roomLabel starts "Barracks: 4 guards".
	whereabouts = regexp.MustCompile(` (?:in|on|at|under|behind|near|inside|among|beside) (?:the|an?|this)(?: \p{Ll}+){1,2}$`)
	roomLabel   = regexp.MustCompile(`^[^()]*: ([\d\p{Lu}])`)
	lastArticle = regexp.MustCompile(`(?i)^(?:.*\s)?(?:an?|the|their|his|her|its|one) (.*)$`)
	// narration is a word that a sentence has, and a name with its description does not.
	narration = regexp.MustCompile(`^(?:and|with) |\b(?:is|are|was|were|here|there|by|has|have|holds?|contains?|lives?|lairs?|` +
		`guards? the|sits?|sleeps?|waits?|lurks?|stands?|home (?:of|to)) `)
)

// nameInProse finds, in the story that leads up to a block, the words that say who it is.
func nameInProse(head string) string {
	const mostWords = 8
	endsRank := func(end []int) bool { return shortRank.MatchString(head[end[0]:end[1]]) }
	if ends := slices.DeleteFunc(sentenceEnd.FindAllStringIndex(head, -1), endsRank); len(ends) > 0 {
		last := head[ends[len(ends)-1][1]:]
		onlyDescribes := strings.HasPrefix(last, "(") || strings.Contains(strings.ToLower(last), "level") && !introduction.MatchString(last)
		if !onlyDescribes || len(head) > maxPhrase {
			head = last
		}
	}
	head = roomLabel.ReplaceAllString(head, "$1")
	name, _, _ := strings.Cut(bracketed.ReplaceAllString(head, ""), ", ")
	isShouted := isInCapitals(head) && strings.Count(head, " ") > 4
	isStory := narration.MatchString(head) || isShouted && narration.MatchString(strings.ToLower(head))
	if !isStory && len(strings.Fields(name)) <= mostWords {
		return head
	}
	aside := lastBrackets.FindString(head)
	return lastSubject(strings.TrimSuffix(head, aside)) + aside
}

// lastSubject is the shortest ending of a sentence that says who it is about.
func lastSubject(head string) string {
	if before := whereabouts.ReplaceAllString(head, ""); lastCount.MatchString(before) {
		head = before
	}
	shortest := head
	for _, pattern := range []*regexp.Regexp{lastCount, lastEpithet, lastArticle, lastName} {
		m := pattern.FindStringSubmatch(head)
		isStillProse := shortest == head || narration.MatchString(shortest) || strings.Count(shortest, " ") > 3
		if m != nil && len(m[1]) < len(shortest) && isStillProse {
			shortest = m[1]
		}
	}
	return shortest
}
