package explain

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	optionalPhrase = regexp.MustCompile(`\[.*?\]`)
	placeholder    = regexp.MustCompile(`\{\w+\}`)
)

// FillIn puts a part in the place of each {name} of a wording. A phrase in [brackets] is left out if its part is empty.
func FillIn(wording string, parts map[string]string) string {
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

var (
	cardinals = strings.Fields(`no one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens     = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")
)

// Spelled writes a number under a hundred in words, and any other in figures.
func Spelled(n int) string {
	switch {
	case n < 0 || n >= 100:
		return Number(n)
	case n < len(cardinals):
		return cardinals[n]
	case n%10 == 0:
		return tens[n/10-2]
	}
	return tens[n/10-2] + "-" + cardinals[n%10]
}

// SpelledCount is Count with a small number spelled out: "one foe", "three foes".
func SpelledCount(n int, one, many string) string {
	if n == 1 {
		return "one " + one
	}
	return Spelled(n) + " " + many
}

// Nth picks one of a series: "the third turn" or, beyond the twelfth, "turn 13".
func Nth(n int, noun string) string {
	if n >= 1 && n <= len(ordinals) {
		return "the " + ordinals[n-1] + " " + noun
	}
	return noun + " " + Number(n)
}

// Times says how often: "once", "twice", "three times".
func Times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return Spelled(n) + " times"
}

// qualifier matches what follows the noun that a name is built on, as in "Host of the Charter" and "long sword +1".
var qualifier = regexp.MustCompile(`( (of|with|in|from) | [+(-]|,).*`)

func headNoun(name string) string {
	head := strings.ToLower(qualifier.ReplaceAllString(name, ""))
	return head[strings.LastIndex(head, " ")+1:]
}

var pluralEnding = regexp.MustCompile(`([^aiosu]s|men)$`)

var bodiesOfMen = strings.Fields(`alliance army band battalion brigade brotherhood cavalry clan cohort column company crew
	expedition fleet foot force gang garrison guard guild horde horse host infantry league legion levy militia mob order pack
	rearguard regiment squadron tribe troop vanguard warband watch`)

// TheArmy is an army's name as it stands in a sentence: "the Fen Reavers" and "the Host of the Charter", but "Harrowmere"
// and "Vane's Raiders". A name in doubt gets no article.
func TheArmy(name string) string {
	if rest, hasArticle := strings.CutPrefix(name, "The "); hasArticle {
		return "the " + rest
	}
	head := headNoun(name)
	isOwned := strings.ContainsAny(qualifier.ReplaceAllString(name, ""), "'’")
	if isOwned || startsWithDeterminer(name) || !pluralEnding.MatchString(head) && !slices.Contains(bodiesOfMen, head) {
		return name
	}
	return "the " + name
}

// ShortArmy is TheArmy for a name that has been given once: "the Reavers", "the Host".
func ShortArmy(name string) string {
	full := TheArmy(name)
	if !strings.HasPrefix(full, "the ") || slices.Contains([]string{"army", "force", "forces", "men"}, headNoun(name)) {
		return full
	}
	head := qualifier.ReplaceAllString(name, "")
	return "the " + head[strings.LastIndex(head, " ")+1:]
}

var (
	determiners = strings.Fields("a an the some one two three four five six several")
	uncounted   = strings.Fields(`ale armor armour banded chain chainmail dust food gear gold incense jewellery leather mail oil
		padded plate poison powder scale silk silver splint studded water wine`)
)

func startsWithDeterminer(name string) bool {
	first, _, _ := strings.Cut(strings.ToLower(name), " ")
	return slices.Contains(determiners, first) || strings.IndexFunc(first, unicode.IsDigit) == 0
}

// AnItem is an item's name as it stands in a sentence: "a long sword +1", but "chain mail", "3 potions" and "Frostbrand".
func AnItem(name string) string {
	head := headNoun(name)
	if name != Lower(name) || startsWithDeterminer(name) || pluralEnding.MatchString(head) || slices.Contains(uncounted, head) {
		return name
	}
	return WithArticle(name)
}

// pluralForms are tried in order, and the last fits any noun.
var pluralForms = []struct {
	ending *regexp.Regexp
	plural string
}{
	{regexp.MustCompile(`(?i)(human|shaman)$`), "${1}s"},
	{regexp.MustCompile(`(?i)(m)an$`), "${1}en"},
	{regexp.MustCompile(`(l|ar|thie)f$`), "${1}ves"},
	{regexp.MustCompile(`([^aeiou])y$`), "${1}ies"},
	{regexp.MustCompile(`(s|x|ch|sh)$`), "${1}es"},
	{regexp.MustCompile(`$`), "s"},
}

// Several is the plural of what someone is called: "wolves", "reavers with a halberd".
func Several(name string) string {
	rest := qualifier.FindString(name)
	noun := strings.TrimSuffix(name, rest)
	for _, form := range pluralForms {
		if form.ending.MatchString(noun) {
			return form.ending.ReplaceAllString(noun, form.plural) + rest
		}
	}
	return name
}

// Deeds makes sentences of what a subject did: up to three plain phrases to a sentence, or two if either has parts of its own.
func Deeds(subject string, phrases []string) (sentences []string) {
	hasParts := func(phrase string) bool {
		return strings.Contains(phrase, ", ") || strings.Contains(phrase, " and ") || strings.Contains(phrase, " but ")
	}
	for len(phrases) > 0 {
		count := min(len(phrases), 3)
		words := List(phrases[:count], "and")
		if slices.ContainsFunc(phrases[:count], hasParts) {
			count = min(count, 2)
			words = strings.Join(phrases[:count], ", and ")
		}
		sentences = append(sentences, Sentence(subject+" "+words))
		phrases = phrases[count:]
	}
	return sentences
}
