package statblock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/importplan"
)

// cutHead parts a block's name, with whatever describes it, from its figures. These start after the
// last colon or open bracket before the first sure label, or else at that label.
func cutHead(text string) (head, body string) {
	sure := sureLabel.FindStringSubmatchIndex(text)[2]
	var open []int
	colon := -1
	for i, b := range []byte(text[:sure]) {
		switch {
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
		return text[:open[0]], text[open[0]+1:]
	case colon >= 0:
		// In "Orc Size: M", the colon is a label's.
		for i := 1; i < colon; i++ {
			c, found := labelAt(text[i:], false, true)
			if found && text[i-1] == ' ' && i+len(c.label) == colon && len(c.label) > 1 {
				return text[:i], text[i:]
			}
		}
		return text[:colon], text[colon+1:]
	}
	if semicolon := strings.IndexByte(text[:sure], ';'); semicolon >= 0 {
		return text[:semicolon], text[semicolon+1:]
	}
	return text[:sure], text[sure:]
}

var (
	bullet      = regexp.MustCompile(`^(?:[#*•·-]+ ?|\d+[a-z]?[.)] )+`)
	countFirst  = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})+|\d+) ?(?:[x×] | )`)
	diceFirst   = regexp.MustCompile(`^(\d*d\d+(?:\+\d+)?|\d+-\d+) `)
	countLast   = regexp.MustCompile(` [x×] ?(\d+)$`)
	bracketed   = regexp.MustCompile(` ?[(\[]([^)\]]*)[)\]]`)
	numberWords = []string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	// shortClass is a class and level in short: "F7", "MU 3", "F5/T6".
	shortClass     = regexp.MustCompile(`^(?:([\pL-]+) ?\d\d? ?/? ?)+$`)
	oneWordClasses = strings.NewReplacer("magic user", "magic-user", "kung-fu monk", "monk", "-level", " ")
	levelIn        = regexp.MustCompile(`(?i)\b(\d\d?)(?:st|nd|rd|th)?[ -](?:level|lvl)\b` +
		`|\b(?:level|lvl) (\d\d?)\b| (\d\d?(?:/\d\d?)*)$`)
)

// readHead finds the name, the count and any class in the words before the figures.
func (b *block) readHead(head string) {
	head = strings.Trim(bullet.ReplaceAllString(head, ""), " ,.:-*")
	for _, m := range bracketed.FindAllStringSubmatch(head, -1) {
		inside := strings.Trim(m[1], "x× ")
		switch {
		case inside != "" && strings.Trim(inside, "0123456789,") == "":
			b.count = readCount(inside)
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
	if described && (b.readClass(description) || len(strings.Fields(description)) > 3) {
		head = name
	}
	b.name = strings.Trim(head, " ,.:-*")
}

// takeCount reads the number in "3 Orcs", "Orcs x3" or "Three Orcs", and returns the rest.
func (b *block) takeCount(head string) string {
	first, rest, _ := strings.Cut(head, " ")
	if m := diceFirst.FindStringSubmatch(head); m != nil {
		b.Warn("the number appearing, %s, is only noted", m[1])
		return rest
	}
	for _, pattern := range []*regexp.Regexp{countFirst, countLast} {
		if m := pattern.FindStringSubmatch(head); m != nil {
			b.count = readCount(m[1])
			return pattern.ReplaceAllString(head, "")
		}
	}
	isPlural := strings.HasSuffix(rest, "s") || strings.HasSuffix(rest, "men")
	if i := slices.Index(numberWords, strings.ToLower(first)); i >= 0 && isPlural {
		b.count = i + 2
		return rest
	}
	return head
}

// readClass finds classes and a level among some words, and reports whether there was a class.
func (b *block) readClass(words string) bool {
	isClass := func(word string) bool { return importplan.IsClass(b.rules.Characters, word) }
	for word := range strings.FieldsSeq(strings.ReplaceAll(words, ",", " ")) {
		if m := shortClass.FindStringSubmatch(word); m != nil && isClass(m[1]) && (word[0] <= 'Z' || len(m[1]) > 3) {
			// A class with its level replaces one that was found without.
			b.Cells = slices.DeleteFunc(b.Cells, func(c importplan.Cell) bool {
				return c.Field == importplan.Class && !digits.MatchString(c.Text)
			})
			b.setOnce(importplan.Class, word)
			return true
		}
	}
	if m := shortClass.FindStringSubmatch(words); m != nil && isClass(m[1]) {
		b.setOnce(importplan.Class, words)
		return true
	}
	if len(words) > maxPhrase {
		return false
	}
	var classes []string
	spaced := oneWordClasses.Replace(strings.ToLower(words))
	for word := range strings.FieldsFuncSeq(spaced, func(r rune) bool { return strings.ContainsRune(" ,/", r) }) {
		if len(word) > 3 && isClass(word) {
			classes = append(classes, word)
		}
	}
	b.setOnce(importplan.Class, strings.Join(classes, "/"))
	if m := levelIn.FindStringSubmatch(words); m != nil && classes != nil {
		b.setOnce(importplan.Level, m[1]+m[2]+m[3])
	}
	return classes != nil
}
