package figure

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

const ordinalWords = `zero|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|` +
	`eleventh|twelfth|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth`

// The forms of a level.
const (
	// OrdinalForm comes before the word "level".
	OrdinalForm = `(?:\d+(?:st|nd|rd|th|d)?|` + ordinalWords + `)`
	// LevelsForm is the level of each of some classes.
	LevelsForm = `\d+(?: ?/ ?\d+)*`
)

// Career is some classes and some levels, in the order in which they were written. Either may be missing.
type Career struct {
	Classes []rules.Class
	Levels  []int
}

var (
	ordinals   = strings.Split(ordinalWords, "|")
	ordinal    = regexp.MustCompile(`\b(?:` + ordinalWords + `)\b`)
	levelWords = regexp.MustCompile(`(\d)(?:st|nd|rd|th|d)\b|\b(?:levels?|lvl|lv)\b\.?|\b(?:lvl|lv|l)(\d)`)
	// folk are the words that may describe someone beside their class.
	folk = regexp.MustCompile(`\b(?:half[- ])?(?:human|el(?:f|ven|vish)|dwar(?:f|ven|vish)|gnom(?:e|ish)|halfling|orc|(?:fe)?male)\b`)

	classSeparator = regexp.MustCompile(`[\d/,&():]+| and `)
)

// inFigures writes "Seventh" as "7".
func inFigures(text string) string {
	return ordinal.ReplaceAllStringFunc(Normalise(text), func(word string) string { return strconv.Itoa(slices.Index(ordinals, word)) })
}

// Levels reads every level in a text: "5", "5/6", "9th-level", "third level".
func Levels(text string) (levels []int, err error) {
	for _, figure := range digits.FindAllString(inFigures(text), roster.MaxClasses+1) {
		levels = append(levels, valueOf(figure))
		if err := entity.CheckRange("level", valueOf(figure), 0, roster.MaxLevel); err != nil {
			return nil, err
		}
	}
	return levels, entity.CheckRange("the number of levels", len(levels), 0, roster.MaxClasses)
}

// Class reads classes with any levels: "Fighter", "F5/T6", "fighter/thief 5/6", "9th-level dwarf cleric", "5/6".
func Class(r *rules.Characters, text string) (Reading[Career], error) {
	levels, err := Levels(text)
	if err != nil {
		return Reading[Career]{}, err
	}
	words := levelWords.ReplaceAllString(inFigures(text), "$1$2")
	var classes []rules.Class
	saysMore := false
	for _, name := range classSeparator.Split(words, -1) {
		name = strings.Trim(name, " -")
		class, known := r.ClassCalled(name)
		bare := strings.Trim(folk.ReplaceAllString(name, ""), " -")
		if !known && bare != name {
			saysMore = true
			name = bare
			class, known = r.ClassCalled(name)
		}
		if known {
			classes = append(classes, class)
		} else if name != "" {
			_, nearest := r.Class(name)
			return Reading[Career]{}, entity.FirstError(nearest, errNoClass)
		}
	}
	switch {
	case saysMore && classes == nil:
		return Reading[Career]{}, errNoClass
	case len(classes) > 0 && len(levels) > len(classes):
		return Reading[Career]{}, entity.Refuse(entity.ErrOutOfRange, "that is more levels than classes")
	}
	return Reading[Career]{Value: Career{classes, levels}, SaysMore: saysMore}, nil
}

var errNoClass = entity.Refuse(entity.ErrUnknownName, "there is no such class")

// These are the ways to give levels among other words: "5th/6th level", "level 5/6" and "fighter/thief 5/6".
const (
	beforeLevelWord = `\b(\d\d?)(?:st|nd|rd|th|d)?((?:/\d\d?(?:st|nd|rd|th|d)?)*)[ -](?:level|lvl)\b`
	afterLevelWord  = `\b(?:level|lvl)\.? (\d\d?(?:/\d\d?)*)\b`
	levelsAtEnd     = ` (\d\d?(?:/\d\d?)*)$`
)

var (
	// shortClass is a class and level in short: "F7", "MU 3", "F5/T6".
	shortClass     = regexp.MustCompile(`^(?:([\pL-]+) ?\d\d? ?/? ?)+$`)
	oneWordClasses = strings.NewReplacer("magic user", "magic-user", "kung-fu monk", "monk", "-level", " ")
	levelAmong     = regexp.MustCompile(beforeLevelWord + `|` + afterLevelWord + `|` + levelsAtEnd)
)

// ClassAmong finds the text of any classes among the words that describe someone, and that of their level if it stands apart.
func ClassAmong(r *rules.Characters, words string) (class, level string) {
	const longestAbbreviation, longestDescription = 3, 80
	isClass := func(word string) bool {
		_, found := r.ClassCalled(Normalise(word))
		return found
	}
	if m := shortClass.FindStringSubmatch(words); m != nil && isClass(m[1]) {
		return words, ""
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(words, ",", " ")) {
		m := shortClass.FindStringSubmatch(word)
		hasCapital := word[0] <= 'Z'
		if m != nil && isClass(m[1]) && (hasCapital || len(m[1]) > longestAbbreviation) {
			return word, ""
		}
	}
	if len(words) > longestDescription {
		return "", ""
	}
	bare := inFigures(words)
	var classes []string
	for word := range strings.FieldsFuncSeq(oneWordClasses.Replace(bare), func(r rune) bool { return strings.ContainsRune(" ,/", r) }) {
		if len(word) > longestAbbreviation && isClass(word) {
			classes = append(classes, word)
		}
	}
	if m := levelAmong.FindStringSubmatch(bare); m != nil && classes != nil {
		level = strings.Join(digits.FindAllString(m[0], -1), "/")
	}
	return strings.Join(classes, "/"), level
}
