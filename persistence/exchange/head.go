package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/importplan"
)

// cutHead parts a block's name, with whatever describes it, from its figures. These start after the
// last colon or open bracket before the first sure label, or else at that label.
func cutHead(text string) (head, body string) {
	sure := opening.FindStringSubmatchIndex(text)[2]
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
			if c, length := labelAt(text[i:], false, true); text[i-1] == ' ' && i+length == colon && len(c.label) > 1 {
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
	listMark   = regexp.MustCompile(`^(?:[#*•·-]+ ?|\d+[a-z]?[.)] )+`)
	countFirst = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})+|\d+) ?(?:[x×] | )`)
	diceFirst  = regexp.MustCompile(`^(\d*d\d+(?:\+\d+)?|\d+-\d+) `)
	countLast  = regexp.MustCompile(` [x×] ?(\d+)$`)
	bracketed  = regexp.MustCompile(` ?[(\[]([^)\]]*)[)\]]`)
	numbers    = []string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	// calling is a class and level in short: "F7", "MU 3", "F5/T6".
	calling = regexp.MustCompile(`^(?:([\pL-]+) ?\d\d? ?/? ?)+$`)
	levelIn = regexp.MustCompile(`(?i)\b(\d\d?)(?:st|nd|rd|th)?[ -](?:level|lvl)\b|\b(?:level|lvl) (\d\d?)\b| (\d\d?(?:/\d\d?)*)$`)
)

// readHead finds the name, the count and any class in the words before the figures.
func (b *block) readHead(head string) {
	head = strings.Trim(listMark.ReplaceAllString(head, ""), " ,.:-*")
	count := func(figure string) {
		// Too many digits read as the largest number, which is refused later.
		b.count, _ = strconv.Atoi(strings.ReplaceAll(figure, ",", ""))
	}
	for _, m := range bracketed.FindAllStringSubmatch(head, -1) {
		if inside := strings.Trim(m[1], "x× "); inside != "" && strings.Trim(inside, "0123456789,") == "" {
			count(inside)
		} else if diceFirst.MatchString(inside + " ") {
			b.warn("the number appearing, %s, is only noted", inside)
		} else if !b.readCalling(m[1]) {
			continue
		}
		head = strings.Replace(head, m[0], "", 1)
	}
	first, others, _ := strings.Cut(head, " ")
	if m := diceFirst.FindStringSubmatch(head); m != nil {
		b.warn("the number appearing, %s, is only noted", m[1])
		head = others
	} else if m := countFirst.FindStringSubmatch(head); m != nil {
		count(m[1])
		head = head[len(m[0]):]
	} else if m := countLast.FindStringSubmatch(head); m != nil {
		count(m[1])
		head = strings.TrimSuffix(head, m[0])
	} else if n := slices.Index(numbers, strings.ToLower(first)); n >= 0 && (strings.HasSuffix(others, "s") || strings.HasSuffix(others, "men")) {
		b.count, head = n+2, others
	}
	// "Eel, giant" is all name, but "Odile, human cleric" is not.
	if name, about, described := strings.Cut(head, ", "); described && (b.readCalling(about) || len(strings.Fields(about)) > 3) {
		head = name
	}
	b.name = strings.Trim(head, " ,.:-*")
}

// readCalling finds classes and a level among some words, and reports whether there was a class.
func (b *block) readCalling(words string) bool {
	isClass := func(word string) bool { _, is := importplan.ClassOf(b.rules.Characters, word); return is }
	for word := range strings.FieldsSeq(strings.ReplaceAll(words, ",", " ")) {
		if m := calling.FindStringSubmatch(word); m != nil && isClass(m[1]) && (word[0] <= 'Z' || len(m[1]) > 3) {
			b.Cells = slices.DeleteFunc(b.Cells, func(c importplan.Cell) bool { return c.Field == importplan.Class && !figures.MatchString(c.Text) })
			b.set(importplan.Class, word)
			return true
		}
	}
	if m := calling.FindStringSubmatch(words); m != nil && isClass(m[1]) {
		b.set(importplan.Class, words)
		return true
	}
	if len(words) > 80 {
		return false
	}
	var classes []string
	spaced := strings.NewReplacer("magic user", "magic-user", "kung-fu monk", "monk", "-level", " ").Replace(strings.ToLower(words))
	for word := range strings.FieldsFuncSeq(spaced, func(r rune) bool { return strings.ContainsRune(" ,/", r) }) {
		if len(word) > 3 && isClass(word) {
			classes = append(classes, word)
		}
	}
	b.set(importplan.Class, strings.Join(classes, "/"))
	if m := levelIn.FindStringSubmatch(words); m != nil && classes != nil {
		b.set(importplan.Level, m[1]+m[2]+m[3])
	}
	return classes != nil
}
