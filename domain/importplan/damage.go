package importplan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
)

const (
	maxAttacks = 24
	// rolledDamage is dice or a range.
	rolledDamage = `\d*d\d+(?:(?:k[hl]?|d[hl])\d+)?(?:\+\d*d\d+)*(?: ?[+-] ?\d+\b)?|\d+-\d+(?: ?\+ ?\d+)?`
)

var (
	gloss         = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]`)
	alternative   = regexp.MustCompile(`[,;]? or\b.*$`)
	listSeparator = regexp.MustCompile(`[/,;&]| and `)
	// blow matches a number of times, the dice, a bonus, a number of times again, and any words.
	blow = regexp.MustCompile(`^(?:(\d+) ?[x×] ?)?(\d* ?d ?\d+(?: ?[+-] ?\d+)?|\d+ ?- ?\d+|\d+)( ?\+ ?\d+)?` +
		`(?: ?(?:[x×]|times) ?(\d+))?(?: ?\+.*| \D.*|\*+)?$`)
	timesGloss = regexp.MustCompile(` ?[(\[] ?(?:[x×] ?(\d+)|(\d+) ?[x×]) ?[)\]]`)
	// namedBlow is "2 claws 1d4", and bonusFirst "2 + 1d6".
	namedBlow  = regexp.MustCompile(`^(?:(\d+) ?[x×]? ?)?\pL[\pL :]+ (` + rolledDamage + `)`)
	bonusFirst = regexp.MustCompile(`^(\d+) ?\+ ?(\d*d\d+)`)
	// sumOfDice is a blow that is nothing but dice, which may be of several kinds, with any number of times.
	sumOfDice     = regexp.MustCompile(`^(?:(\d+) ?[x×] ?)?([\d +]*d\d[\dkhld +-]*?)(?: ?(?:[x×]|times) ?(\d+))?$`)
	spacedFigures = regexp.MustCompile(`\d +\d`)
	orMoreDice    = regexp.MustCompile(`^[^/]* or \d`)
	anyDice       = regexp.MustCompile(rolledDamage)
	harmless      = regexp.MustCompile(`^(?:(?:\d+x)?0|nil|none|no damage)(?:$| ?[(+,;]| \pL)`)
)

// ReadDamage reads the dice of each attack: "1-3/1-3/2-8", "1d4 (x2), 1d8", "2 claws (1d4), bite (1d6)".
// Of alternatives the first is taken. "By weapon" is no dice at all.
func ReadDamage(text string) ([]dice.Expr, error) { return readDamage(text, 0) }

// readDamage is ReadDamage for a creature whose number of attacks is known, unless that is 0.
func readDamage(text string, attacks int) ([]dice.Expr, error) {
	parts := splitDamage(text, attacks)
	if first := parts[0]; isBlank(first) && len(parts) == 1 || first == "none" || first == "no damage" {
		return nil, nil
	}
	var blows []dice.Expr
	understood := false
	for _, part := range parts {
		isWeapon := strings.Contains(part, "weapon") && !digits.MatchString(part[:1])
		understood = understood || isWeapon
		if isWeapon || !digits.MatchString(part) {
			continue
		}
		damage, times, err := readBlow(part)
		if err != nil {
			return nil, err
		}
		if times > maxAttacks-len(blows) || damage.Plus > 1000 {
			return nil, fmt.Errorf("a creature may have %d attacks, each adding up to 1,000", maxAttacks)
		}
		understood = true
		if !damage.IsZero() {
			blows = append(blows, slices.Repeat([]dice.Expr{damage}, times)...)
		}
	}
	if !understood {
		return nil, errNotDamage
	}
	return blows, nil
}

var errNotDamage = errors.New("write damage as 1d6, 2-8 or 1d3/1d3/2d4")

// splitDamage lists the attacks of the first routine that a text gives. There is always one, which may be empty.
func splitDamage(text string, attacks int) []string {
	text = timesGloss.ReplaceAllString(normalise(text), " times$1$2")
	bare := gloss.ReplaceAllString(text, "")
	if routine := damageOfRoutine(text); routine != "" && !anyDice.MatchString(bare) {
		bare = routine
	}
	parts := listSeparator.Split(alternative.ReplaceAllString(bare, ""), maxAttacks+2)
	for i, part := range parts {
		parts[i] = strings.Join(strings.Fields(part), " ")
	}
	// In "1d4, 1d8 or 2d6" the commas also part alternatives.
	if orMoreDice.MatchString(bare) && !strings.Contains(bare, " and ") && len(parts) != attacks {
		return parts[:1]
	}
	return parts
}

func readBlow(text string) (damage dice.Expr, times int, err error) {
	if m := namedBlow.FindStringSubmatch(text); m != nil {
		text = cmp.Or(m[1], "1") + "x" + m[2]
	}
	if m := sumOfDice.FindStringSubmatch(text); m != nil && !spacedFigures.MatchString(m[2]) {
		if damage, err := dice.Parse(m[2]); err == nil {
			times, _ = strconv.Atoi(cmp.Or(m[1], m[3])) // None reads as 0, and too many as the largest number.
			return damage, max(times, 1), nil
		}
	}
	m := blow.FindStringSubmatch(bonusFirst.ReplaceAllString(text, "$2+$1"))
	if m == nil {
		return damage, 0, errNotDamage
	}
	damage, err = dice.Parse(m[2])
	// The pattern admits only digits: none reads as 0, and too many as the largest number.
	plus, _ := strconv.Atoi(strings.Trim(m[3], "+ "))
	times, _ = strconv.Atoi(cmp.Or(m[1], m[4]))
	damage.Plus += min(plus, 1_000_000)
	return damage, max(times, 1), err
}

var (
	// namedAttack matches a number of times, a name, and what follows in brackets.
	namedAttack = regexp.MustCompile(`(?:(\d+) ?[x×]? ?)?(\pL[^()\[\],;\d]*)?(?:[+-]\d+ ?)?\(([^()]*)\)`)
	// damageInBrackets is dice, or a number that is not a range in feet or a bonus to hit.
	damageInBrackets = regexp.MustCompile(`^(?:(` + rolledDamage + `)|(\d+)(?:$| ?(?:[+,;]|hp|points?|damage|each|plus)))`)
	routineEnd       = regexp.MustCompile(`[)\]][,;]? or\b`)
	numberWords      = strings.NewReplacer("two ", "2 ", "three ", "3 ", "four ", "4 ", "six ", "6 ", "eight ", "8 ")
)

// damageOfRoutine finds the dice in "[2 x claw (1d3), 1 x bite (1)] or breath", and writes them as "2x1d3/1x1".
func damageOfRoutine(attacks string) string {
	attacks = numberWords.Replace(normalise(attacks))
	for _, end := range routineEnd.FindAllStringIndex(attacks, maxAttacks) {
		// An "or" within an attack's own brackets does not end the routine.
		if first := attacks[:end[0]+1]; strings.Count(first, "(") == strings.Count(first, ")") {
			attacks = first
			break
		}
	}
	var blows []string
	for _, m := range namedAttack.FindAllStringSubmatch(attacks, maxAttacks+1) {
		damage := damageInBrackets.FindStringSubmatch(m[3])
		// In "1 (2)" both are numbers of attacks.
		if damage != nil && (damage[1] != "" || m[2] != "") {
			blows = append(blows, cmp.Or(m[1], "1")+"x"+damage[1]+damage[2])
		}
	}
	return strings.Join(blows, "/")
}

var (
	// dateMark tells a date from "1/1/2", which is three small attacks.
	dateMark     = regexp.MustCompile(`\pL{3}|\d{4}|^\d+[-.]\d+[-.]\d+$|^\d+/\d+/[2-9]\d$`)
	monthAndYear = regexp.MustCompile(`^(\pL{3,9})[-. ]+([2-9]\d)$`)
)

// rangeOfDate gives the range, such as 1-8, of which a spreadsheet has made a date.
func rangeOfDate(text string) (was string, isDate bool) {
	low, high, isDate := readDate(text)
	if !isDate || !dateMark.MatchString(text) {
		return "", false
	}
	if m := monthAndYear.FindStringSubmatch(normalise(text)); m != nil {
		return fmt.Sprintf("%d-%s", readDayOrMonth(m[1]), m[2]), true
	}
	return fmt.Sprintf("%d-%d", low, high), true
}

func writeDamage(blows []dice.Expr) string {
	words := make([]string, len(blows))
	for i, b := range blows {
		words[i] = b.String()
	}
	return strings.Join(words, "/")
}
