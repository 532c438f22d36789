package phrase

import (
	"regexp"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/figure"
)

// mostCounted is far above any headcount that is allowed, and keeps sums from overflowing.
const mostCounted = 1_000_000_000

var (
	trailingCount = opening(`[x×] ?(` + figure.DiceForm + `|` + figure.NumberForm + `)`)
	plainCount    = opening(`(` + figure.DiceForm + `|` + figure.NumberForm + `)(?: ?[x×])?`)
	wholeNumber   = regexp.MustCompile(`^(?:` + figure.NumberForm + `)$`)
	nextWord      = regexp.MustCompile(`(?i)^[ -]?(?:(and|an?) )?(\pL+)`)
	bodyOf        = regexp.MustCompile(
		`(?i)^(?:an?)? ?(?:compan(?:y|ies)|(?:band|warband|regiment|unit|squad|squadron|troop|group|pack|horde|patrol|force)s?) of `)

	numberWords = map[string]int{
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
		"eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16, "seventeen": 17, "eighteen": 18,
		"nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
	}
	multipliers = map[string]int{"pair": 2, "couple": 2, "dozen": 12, "score": 20, "hundred": 100, "thousand": 1000}
)

// readCount reads the headcount with which a text begins, if there is one. "3 companies of 40" is 120.
func readCount(text string) (token, error) {
	t, err := readPlainCount(text)
	body := bodyOf.FindString(text[t.end:])
	if body == "" || err != nil {
		return t, err
	}
	start := t.end + len(body)
	inner, err := readPlainCount(text[start:])
	switch {
	case err != nil:
		return t, err
	case inner.end == 0 && t.end == 0:
		// It is a name, such as Company of the Wolf.
		return t, nil
	case inner.end == 0 || t.number.Count > 0 || t.end > 0 && inner.number.Count > 0:
		return t, entity.Refuse(ErrIncomplete, "say how many they are in all")
	case t.end > 0:
		inner.number.Plus *= t.number.Plus
	}
	inner.end += start
	return inner, nil
}

// readPlainCount reads dice, or a number in figures or in words.
func readPlainCount(text string) (t token, err error) {
	t.kind = count
	match := trailingCount.FindStringSubmatch(text)
	t.trailing = match != nil
	if match == nil {
		match = plainCount.FindStringSubmatch(text)
	}
	if match != nil {
		t.end = len(match[1])
		if !wholeNumber.MatchString(match[2]) {
			t.number, err = dice.Parse(match[2])
			return t, err
		}
		t.number.Plus, err = entity.ReadNumber(match[2])
		if err != nil {
			return t, err
		}
		if t.number.Plus < -mostCounted || t.number.Plus > mostCounted {
			return t, entity.Refuse(entity.ErrOutOfRange, "%s is too large a number", match[2])
		}
	}
	t.readNumberWords(text)
	return t, nil
}

// readNumberWords carries a count on through words such as "two hundred and fifty" or "half a dozen".
func (t *token) readNumberWords(text string) {
	const halfDozen = "half a dozen"
	if len(text) >= len(halfDozen) && strings.EqualFold(text[:len(halfDozen)], halfDozen) {
		t.number.Plus = 6
		t.end = len(halfDozen)
		return
	}
	// room bounds what can still be added: "twenty five" is one number, and "five twenty" is two.
	room := 0
	if t.end == 0 {
		room = 100
	}
	thousands := 0
	for t.number.Plus <= mostCounted {
		match := nextWord.FindStringSubmatch(text[t.end:])
		if match == nil {
			break
		}
		link, word := strings.ToLower(match[1]), strings.ToLower(match[2])
		n, times := numberWords[word], multipliers[word]
		adds := n > 0 && n < room && (link == "" || link == "and" && room == 100 && t.end > 0)
		multiplies := times > 0 && (link == "" || link != "and" && t.end == 0)
		if !adds && !multiplies {
			break
		}
		if adds {
			t.number.Plus += n
			room = 0
			if n >= 20 {
				room = 10
			}
		} else {
			t.number.Plus = max(t.number.Plus, 1) * times
			room = 0
			if times >= 100 {
				room = 100
			}
			if times == 1000 && thousands == 0 {
				thousands = t.number.Plus
				t.number.Plus = 0
			}
		}
		t.end += len(match[0])
	}
	t.number.Plus += thousands
}
