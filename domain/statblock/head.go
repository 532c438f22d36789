package statblock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/figure"
	"muster/domain/importplan"
)

// cutHead parts a block's name, with whatever describes it, from its figures. These start after the
// last colon or open bracket before the first sure label, or else at that label.
func cutHead(text string) (head, body string) {
	sure := sureLabel.FindStringSubmatchIndex(text)[2]
	var open []int
	colon, early := -1, -1
	for i, b := range []byte(text[:sure]) {
		switch {
		case early < 0 && len(open) == 0 && (b == ';' || i > 0 && text[i-1] == ' ' && isEarlyLabel(text, i)):
			early = i
		case b == '(' || b == '[':
			open = append(open, i)
		case (b == ')' || b == ']') && len(open) > 0:
			open = open[:len(open)-1]
		case b == ':' && colon < 0 && len(open) == 0:
			colon = i
		}
	}
	switch {
	case len(open) > 0:
		return text[:open[0]], withoutStory(text[open[0]:])
	case colon >= 0 && (early < 0 || colon < early || text[early] == ';'):
		// In "Orc Size: M", the colon is a label's.
		for i := 1; i < colon; i++ {
			c, found := labelAt(text[i:], false, true)
			if found && text[i-1] == ' ' && i+len(c.label) == colon && len(c.label) > 1 {
				return text[:i], text[i:]
			}
		}
		return text[:colon], text[colon+1:]
	}
	if early >= 0 {
		return text[:early], text[early:]
	}
	return text[:sure], text[sure:]
}

var (
	alignment  = regexp.MustCompile(`(?i)^al:? [lnc][gne]?[;,]`)
	shortValue = regexp.MustCompile(`^:? [^;:]{1,20};`)
)

// isEarlyLabel reports whether a label in capitals, such as AL, starts at a place before the first sure one.
func isEarlyLabel(text string, i int) bool {
	c, found := labelAt(text[i:], false, false)
	afterPunctuation := i > 1 && strings.IndexByte(".,)", text[i-2]) >= 0
	isShort := len(c.label) == 2 || len(c.label) == 3
	label, _ := importplan.LabelAt(text[i:])
	startsFields := len(label.Text) > 2 && i > 1 && text[i-2] == '.' && shortValue.MatchString(text[i+len(label.Text):])
	if startsFields || afterPunctuation && alignment.MatchString(text[i:]) {
		return true
	}
	return found && isShort && c.label == strings.ToUpper(c.label) && (afterPunctuation || c.label == "AL" && text != strings.ToUpper(text))
}

// withoutStory gives the figures in brackets at the start of a text, and what follows them unless it is prose.
func withoutStory(text string) string {
	const mostWords = 3
	end := endOfBrackets(text, 0)
	after := strings.TrimLeft(text[end:], " ,.;:")
	if _, isFigure := labelAt(after, false, false); !isFigure && len(strings.Fields(after)) > mostWords {
		return text[1:end]
	}
	return text[1:]
}

var (
	// sentenceEnd does not follow a short word with a capital, such as St. or Mrs.
	sentenceEnd = regexp.MustCompile(`(?:\pL{4}|\b\p{Ll}+|[\d)])[.!?]"? `)
	shortRank   = regexp.MustCompile(`(?i)^(?:capt|cmdr|prof|serg)\.`)
	lastCount   = regexp.MustCompile(`(?i)^.*\s((?:\d+|` + strings.Join(numberWords, "|") + `) \pL.*)$`)
	lastName    = regexp.MustCompile(`(?:^|\s)((?:\p{Lu}[\pL'-]*,? (?:of |the )*)*\p{Lu}[\pL'-]*)$`)
	lastEpithet = regexp.MustCompile(`\s((?:\p{Lu}[\pL'-]* )+the \p{Ll}+)$`)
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
		if !strings.HasPrefix(last, "(") && !strings.Contains(strings.ToLower(last), "level") || len(head) > maxPhrase {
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

var (
	bullet          = regexp.MustCompile(`^(?:[#*•·-]+ ?|\d+[a-z]?[.)] )+`)
	countFirst      = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})+|\d+) ?(?:[xX×] | )`)
	diceFirst       = regexp.MustCompile(`(?i)^(` + figure.DiceForm + `) `)
	countLast       = regexp.MustCompile(` [xX×] ?(\d+)$`)
	bracketed       = regexp.MustCompile(` ?[(\[]([^)\]]*)[)\]]`)
	countAfterComma = regexp.MustCompile(`(?i)^(.*(?:s|men)), (\d+)$`)
	// members counts a group by its sorts: "3 male, 5 female".
	members = regexp.MustCompile(`(?i)^(?:\d{1,4} (?:males?|females?|m[ae]n|wom[ae]n|adults?|young|juveniles?|cubs?|pups?|child|children|` +
		`warriors?|large|small)(?:,? (?:and |& )?|$))+$`)
	numberWords = strings.Fields("two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen " +
		"seventeen eighteen nineteen twenty")
	countInWords = regexp.MustCompile(`(?i)\b(?:a pair of|half a dozen|a dozen) `)
	wordedCounts = map[string]string{"a pair of ": "two ", "half a dozen ": "six ", "a dozen ": "twelve "}
	article      = regexp.MustCompile(`^(?:[Aa]n?|[Oo]ne) (\p{Ll})`)
)

// readHead finds the name, the count and any class in the words before the figures.
func (b *block) readHead(head string) {
	head = strings.Trim(bullet.ReplaceAllString(head, ""), " ,.:-*|•·/")
	head = countInWords.ReplaceAllStringFunc(head, func(words string) string { return wordedCounts[strings.ToLower(words)] })
	head = article.ReplaceAllString(nameInProse(head), "$1")
	for _, m := range bracketed.FindAllStringSubmatch(head, -1) {
		inside := strings.Trim(m[1], "xX× ")
		switch {
		case inside != "" && strings.Trim(inside, "0123456789,") == "":
			b.count = readCount(inside)
		case members.MatchString(inside):
			for _, n := range digits.FindAllString(inside, -1) {
				b.count += readCount(n)
			}
		case diceFirst.MatchString(inside + " "):
			b.Warn("the number appearing, %s, is only noted", inside)
		case !b.readClass(m[1]):
			continue
		}
		head = strings.Replace(head, m[0], "", 1)
	}
	head = b.takeCount(head)
	// "Eel, giant" is all name, but "Odile, human cleric" is not.
	name, description, described := strings.Cut(head, ", ")
	if described && (b.readClass(description) || len(strings.Fields(description)) > 3 && !strings.Contains(description, "(")) {
		head = name
	}
	b.name = strings.Trim(head, " ,.:-*")
}

// takeCount reads the number in "3 Orcs", "Orcs x3" or "Three Orcs", and returns the rest.
func (b *block) takeCount(head string) string {
	first, rest, _ := strings.Cut(head, " ")
	if m := diceFirst.FindStringSubmatch(head); m != nil {
		b.Warn("the number appearing, %s, is only noted", m[1])
		return head[len(m[0]):]
	}
	if m := countAfterComma.FindStringSubmatch(head); m != nil {
		b.count = readCount(m[2])
		return m[1]
	}
	for _, pattern := range []*regexp.Regexp{countFirst, countLast} {
		if m := pattern.FindStringSubmatch(head); m != nil {
			b.count = readCount(m[1])
			return pattern.ReplaceAllString(head, "")
		}
	}
	isPlural := strings.HasSuffix(strings.ToLower(rest), "s") || strings.HasSuffix(strings.ToLower(rest), "men")
	if i := slices.Index(numberWords, strings.ToLower(first)); i >= 0 && isPlural {
		b.count = i + 2
		return rest
	}
	return head
}

// readClass finds classes and a level among some words, and reports whether there was a class.
func (b *block) readClass(words string) bool {
	class, level := figure.ClassAmong(b.rules.Characters, words)
	if digits.MatchString(class) {
		// A class with its level replaces one that was found without.
		b.Cells = slices.DeleteFunc(b.Cells, func(c importplan.Cell) bool {
			return c.Field == importplan.Class && !digits.MatchString(c.Text)
		})
	}
	b.setOnce(importplan.Class, class)
	b.setOnce(importplan.Level, level)
	return class != ""
}
