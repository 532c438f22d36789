package report

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
)

// hiddenName stands for the name of a hidden character.
const hiddenName = chronicle.Unseen

// treatment is what becomes of a phrase where a text has it.
type treatment int

const (
	keep treatment = iota + 1
	strike
	// strikeIfCapital is for an ordinary word, which is taken for a name only if it has a capital.
	strikeIfCapital
)

// nameStriker strikes names, and parts of names, out of text. Its zero value strikes nothing.
type nameStriker struct {
	// phrases is keyed by phraseKey. Of the phrases that start at a word of a text, the longest decides.
	phrases map[string]treatment
	// longest has, for each word that starts a phrase, the most words that such a phrase has.
	longest map[string]int
	months  []string
}

// knownNames are the names that a nameStriker tells apart.
type knownNames struct {
	hidden []string
	// visible are the names that visible characters have now, and formerlyVisible any others that they have had.
	visible, formerlyVisible []string
	months                   []string
}

// borrowedName matches what a name has from someone else, as in "Vane's Hound" and "Champion of Vane".
var borrowedName = regexp.MustCompile(`^.*['’]s |^Champion of .*`)

// ownParts cuts from visible characters' names what they have from a master or an army.
func ownParts(visible []string) (own []string) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(visible))) {
		own = append(own, borrowedName.ReplaceAllString(name, ""))
	}
	return own
}

// newNameStriker settles each phrase. Where two claims on a phrase meet, the later one here wins.
func newNameStriker(names knownNames) nameStriker {
	s := nameStriker{phrases: map[string]treatment{}, longest: map[string]int{}}
	for _, name := range names.hidden {
		for _, part := range partsOf(withoutHome(name)) {
			s.set(part, treatmentOfPart(part))
		}
	}
	visible := ownParts(names.visible)
	for _, name := range visible {
		for _, part := range partsOf(name) {
			s.set(part, keep)
		}
	}
	for _, phrase := range slices.Concat(rulesVocabulary().names, ownParts(names.formerlyVisible), []string{hiddenName}) {
		s.set(phrase, keep)
	}
	for _, name := range names.hidden {
		s.set(name, treatmentOfWhole(name))
	}
	for _, name := range visible {
		s.set(name, keep)
	}
	for _, month := range names.months {
		s.months = append(s.months, phraseKey(month))
	}
	return s
}

// set gives a phrase a treatment, unless that is none.
func (s nameStriker) set(phrase string, t treatment) {
	words := findWords(phrase)
	if t == 0 || len(words) == 0 {
		return
	}
	first := phraseKey(words[:1].in(phrase))
	s.longest[first] = max(s.longest[first], len(words))
	s.phrases[phraseKey(words.in(phrase))] = t
}

func treatmentOfWhole(name string) treatment {
	switch key := phraseKey(name); {
	case isNumber(key):
		return 0
	case !isRare(key):
		return strikeIfCapital
	}
	return strike
}

func treatmentOfPart(part string) treatment {
	switch key := phraseKey(part); {
	case isNumber(key) || isGeneric(key) || utf8.RuneCountInString(key) == 1:
		return 0
	case !slices.ContainsFunc(strings.Fields(key), isRare) || utf8.RuneCountInString(key) == 2:
		return strikeIfCapital
	}
	return strike
}

// partsOf lists every run of a name's words that neither starts nor ends with a word such as "the".
func partsOf(name string) (parts []string) {
	words := findWords(name)
	joins := func(i int) bool { return joiningWords[phraseKey(words[i:i+1].in(name))] }
	for first := range words {
		for last := first; last < len(words); last++ {
			if !joins(first) && !joins(last) {
				parts = append(parts, words[first:last+1].in(name))
			}
		}
	}
	return parts
}

// withoutHome drops the place from "Maren of Gullhaven", but not from "the Duke of Vane", who goes by it.
func withoutHome(name string) string {
	own, _, _ := strings.Cut(name, " of ")
	if slices.ContainsFunc(strings.Fields(own), func(word string) bool { return treatmentOfPart(word) != 0 }) {
		return own
	}
	return name
}

// text replaces each hidden name in a text, along with any title before it.
func (s nameStriker) text(text string) string {
	if s.phrases == nil {
		return text
	}
	var out strings.Builder
	copied := 0
	for _, name := range s.findHidden(text) {
		out.WriteString(text[copied:name.start])
		if startsSentence(text[:name.start]) {
			out.WriteString(explain.Capital(hiddenName))
		} else {
			out.WriteString(hiddenName)
		}
		copied = name.end
	}
	return out.String() + text[copied:]
}

// findHidden finds the stretches of a text that name a hidden character.
func (s nameStriker) findHidden(text string) (found []span) {
	words := findWords(text)
	for i := 0; i < len(words); {
		count, t := s.phraseAt(text, words[i:])
		phrase := words[i : i+count]
		isName := t == strike || t == strikeIfCapital && hasCapital(phrase.in(text))
		if isName && !s.isMonthOfDate(text, words[:i], phrase) {
			name := span{startOfTitles(text, words[:i], phrase[0].start), phrase[count-1].end}
			if last := len(found) - 1; last >= 0 && name.start <= found[last].end+1 && text[name.start-1] == ' ' {
				found[last].end = name.end
			} else {
				found = append(found, name)
			}
		}
		i += count
	}
	return found
}

// phraseAt finds the longest known phrase that the words begin with. If there is none, it gives one word with no treatment.
func (s nameStriker) phraseAt(text string, words spans) (count int, t treatment) {
	for count = min(s.longest[phraseKey(words[:1].in(text))], len(words)); count > 0; count-- {
		if t, known := s.phrases[phraseKey(words[:count].in(text))]; known {
			return count, t
		}
	}
	return 1, 0
}

// isMonthOfDate reports whether a phrase is a month that follows the number of a day.
func (s nameStriker) isMonthOfDate(text string, before, phrase spans) bool {
	return len(before) > 0 && isNumber(before[len(before)-1:].in(text)) && slices.Contains(s.months, phraseKey(phrase.in(text)))
}

// startOfTitles moves the start of a name back over any titles that come just before it.
func startOfTitles(text string, before spans, start int) int {
	for _, word := range slices.Backward(before) {
		if text[word.end:start] != " " || !titles[phraseKey(text[word.start:word.end])] {
			break
		}
		start = word.start
	}
	return start
}

// span is a stretch of a text, in bytes.
type span struct{ start, end int }

type spans []span

// in is the text from the first span to the last.
func (s spans) in(text string) string { return text[s[0].start:s[len(s)-1].end] }

// wordPattern takes each sign of a script that has no spaces as a word.
var wordPattern = regexp.MustCompile(`[\p{Han}\p{Hiragana}\p{Katakana}]|[\pL\pM\pN]+`)

func findWords(text string) (words spans) {
	for _, at := range wordPattern.FindAllStringIndex(text, -1) {
		words = append(words, span{at[0], at[1]})
	}
	return words
}

// phraseKey is the same for phrases that differ only in letter case, accents, hyphens or apostrophes.
func phraseKey(phrase string) string {
	plain := func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case strings.ContainsRune("-_'", r):
			return ' '
		}
		return r
	}
	return entity.Tidy(strings.Map(plain, norm.NFD.String(entity.Fold(phrase))))
}

func isNumber(word string) bool { return !strings.ContainsFunc(word, unicode.IsLetter) }

func hasCapital(word string) bool { return strings.ContainsFunc(word, unicode.IsUpper) }

var sentenceStart = regexp.MustCompile(`(^|\n|[.!?] )$`)

func startsSentence(before string) bool {
	return sentenceStart.MatchString(before[max(len(before)-2, 0):])
}
