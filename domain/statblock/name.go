package statblock

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/domain/figure"
	"muster/domain/importplan"
)

const sortOfMember = `males?|females?|m[ae]n|wom[ae]n|adults?|young|juveniles?|cubs?|pups?|child|children|warriors?|large|small`

var (
	bullet          = regexp.MustCompile(`^(?:[#*•·-]+ ?|\d+[a-z]?[.)] )+`)
	countFirst      = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})+|\d+) ?(?:[xX×] | )`)
	diceFirst       = regexp.MustCompile(`(?i)^(` + figure.DiceForm + `) `)
	countLast       = regexp.MustCompile(` [xX×] ?(\d+)$`)
	bracketed       = regexp.MustCompile(` ?[(\[]([^)\]]*)[)\]]`)
	countAfterComma = regexp.MustCompile(`(?i)^(.*(?:s|men)), (\d+)$`)
	// members counts a group by its sorts: "3 male, 5 female".
	members      = regexp.MustCompile(`(?i)^(?:\d{1,4} (?:` + sortOfMember + `)(?:,? (?:and |& )?|$))+$`)
	nameFollows  = regexp.MustCompile(`^ \pL`)
	numberWords  = figure.NumberWords(2, 20)
	countInWords = regexp.MustCompile(`(?i)\b(?:a pair of|half a dozen|a dozen) `)
	wordedCounts = map[string]string{"a pair of ": "two ", "half a dozen ": "six ", "a dozen ": "twelve "}
	article      = regexp.MustCompile(`^(?:[Aa]n?|[Oo]ne) (\p{Ll})`)
)

// readHead finds the name, the count and any class in the words before the figures.
func (b *block) readHead(head string) {
	head = strings.Trim(bullet.ReplaceAllString(head, ""), " ,.:-*|•·/")
	head = countInWords.ReplaceAllStringFunc(head, func(words string) string { return wordedCounts[strings.ToLower(words)] })
	head = article.ReplaceAllString(nameInProse(addUpMembers(head)), "$1")
	for _, m := range bracketed.FindAllStringSubmatch(head, -1) {
		inside := strings.Trim(m[1], "xX× ")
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
	if described && (b.readClass(description) || len(strings.Fields(description)) > 3 && !strings.Contains(description, "(")) {
		head = name
	}
	b.name = strings.Trim(head, " ,.:-*")
}

// addUpMembers turns "(3 male, 5 female) Newts" into "8 Newts", and "Newts (3 male, 5 female)" into "Newts (8)".
func addUpMembers(head string) string {
	for _, m := range bracketed.FindAllStringSubmatchIndex(head, -1) {
		before, inside, after := head[:m[0]], head[m[2]:m[3]], head[m[1]:]
		if !members.MatchString(inside) {
			continue
		}
		total := 0
		for _, n := range digits.FindAllString(inside, -1) {
			total += readCount(n)
		}
		if nameFollows.MatchString(after) {
			return strings.TrimSpace(fmt.Sprintf("%s %d%s", before, total, after))
		}
		return fmt.Sprintf("%s (%d)%s", before, total, after)
	}
	return head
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
