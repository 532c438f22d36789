package phrase

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"muster/domain/bestiary"
	"muster/domain/dice"
	"muster/domain/rules"
)

// kind is the part that a token plays in its line.
type kind int

const (
	unknown kind = iota
	// A separator is a comma, a bracket or the like, and a conjunction is "and".
	separator
	conjunction
	// A filler is a word such as "in" or "with", and riding one that a steed follows.
	filler
	riding
	article
	negation
	// naming is "called", and a title is a name that the GM has given.
	naming
	title
	count
	// A subject says who they are, and a steed what they ride.
	subject
	steed
	// A statistic is Hit Dice, AP or the like, and kit is armour or a weapon.
	statistic
	kit
	training
)

// token is a word, or several that have one meaning.
type token struct {
	meaning
	text string
	// start and end are its place in the line.
	start, end int
}

// meaning is what some words say. Until its neighbours are known, a token may be both a subject and a steed.
type meaning struct {
	kind kind
	// singular is the word for one of a subject.
	singular string
	creature *bestiary.Creature
	troop    *rules.TroopType
	calling  *rules.Calling
	steed    *rules.Steed
	weapon   string
	// number is a count's. trailing marks one that follows what it counts, as in "orcs x8".
	number   dice.Expr
	trailing bool
	// say applies a figure, some kit or training to a group. A group may be told only one thing for each topic.
	say   func(*Group)
	topic string
	// inner are the tokens of a title that is not in quotes.
	inner []token
}

func (t token) is(kinds ...kind) bool {
	return slices.Contains(kinds, t.kind)
}

func (t token) endsClause() bool { return t.is(separator, conjunction) }

func (t token) isCapitalised() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return unicode.IsUpper(first) || unicode.IsDigit(first)
}

// isPlural reports whether a subject or a steed is in the plural.
func (t token) isPlural() bool {
	return bestiary.LooksPlural(t.text) && !strings.EqualFold(t.text, t.singular)
}

const wordPattern = `[\pL\pM\pN]+(?:['’.][\pL\pM\pN]+)*['’]?`

var (
	word      = regexp.MustCompile(wordPattern)
	firstWord = regexp.MustCompile(`^[+-]?` + wordPattern + `%?`)
	quoted    = regexp.MustCompile(`^(?:["“„«]([^"“”«»]+)["“”»]|['‘](.+?)['’](?:$|[ ,:;]))`)
	joiner    = regexp.MustCompile(`^(?:[&/]|\+(?:$|\D))`)
	pause     = regexp.MustCompile(`^(?:[,;:()\[\]|—=]|[-–.] )`)
)

// tokenise cuts a tidy line into tokens. Only spaces and stray punctuation belong to none.
func (v *vocabulary) tokenise(line string) ([]token, error) {
	var tokens []token
	for start := 0; start < len(line); {
		rest := line[start:]
		first, width := utf8.DecodeRuneInString(rest)
		// A hyphen straight after a word is no minus sign.
		isHyphen := first == '-' && start > 0 && !strings.ContainsRune(" ,;:(", rune(line[start-1]))
		if first == ' ' || isHyphen {
			start += width
			continue
		}
		t, err := v.next(rest)
		switch {
		case err != nil:
			return nil, err
		case t.end == 0:
			start += width
			continue
		case t.text == "":
			t.text = rest[:t.end]
		}
		t.start = start
		t.end += start
		tokens = append(tokens, t)
		start = t.end
	}
	return tokens, nil
}

// next reads the token with which a text begins, and gives its length as its end. That is 0 if there is none.
func (v *vocabulary) next(text string) (token, error) {
	if match := quoted.FindStringSubmatch(text); match != nil {
		return token{meaning: meaning{kind: title}, text: match[1] + match[2], end: len(match[0])}, nil
	}
	if strings.HasPrefix(text, "w/") {
		return token{meaning: meaning{kind: filler}, end: len("w/")}, nil
	}
	if joiner.MatchString(text) {
		return token{meaning: meaning{kind: conjunction}, end: 1}, nil
	}
	if mark := pause.FindString(text); mark != "" {
		return token{meaning: meaning{kind: separator}, end: len(mark)}, nil
	}
	known := v.longestKnown(text)
	t, err := readFigure(text)
	if t.end == 0 && err == nil {
		t, err = readCount(text)
	}
	switch {
	case known.end > t.end && err == nil:
		// A name may begin as a number does, as the two-handed sword's does.
		return known, nil
	case t.end > 0 || err != nil:
		return t, err
	}
	if first, width := utf8.DecodeRuneInString(text); unicode.IsSymbol(first) {
		return token{end: max(width, len(firstWord.FindString(text)))}, nil
	}
	return token{end: len(firstWord.FindString(text))}, nil
}
