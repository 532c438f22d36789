package importplan

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
)

const maxAttacks = 24

var (
	gloss         = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]`)
	alternative   = regexp.MustCompile(` or\b.*$`)
	listSeparator = regexp.MustCompile(`[/,;&]| and `)
	// blow matches a number of times, the dice, a bonus, a number of times again, and any words.
	blow = regexp.MustCompile(`^(?:(\d+) ?[x×] ?)?(\d* ?d ?\d+(?: ?[+-] ?\d+)?|\d+ ?- ?\d+|\d+)( ?\+ ?\d+)?` +
		`(?: ?[x×] ?(\d+))?(?: ?\+.*| \D.*|\*+)?$`)
	timesGloss = regexp.MustCompile(`\( ?([x×] ?\d+) ?\)`)
)

// ReadDamage reads the dice of each attack: "1-3/1-3/2-8", "1d4 (x2), 1d8", "2-5 (pick) or 1-4
// (sling)". Of alternatives the first is taken. "By weapon" is no dice at all.
func ReadDamage(text string) ([]dice.Expr, error) {
	bare := gloss.ReplaceAllString(timesGloss.ReplaceAllString(normalise(text), "$1"), "")
	bare = strings.TrimSpace(alternative.ReplaceAllString(bare, ""))
	if isBlank(bare) || bare == "none" || strings.Contains(bare, "weapon") && !strings.ContainsAny(bare[:1], "0123456789") {
		return nil, nil
	}
	var blows []dice.Expr
	for _, part := range listSeparator.Split(bare, maxAttacks+1) {
		m := blow.FindStringSubmatch(strings.TrimSpace(part))
		if m == nil {
			return nil, errors.New("write damage as 1d6, 2-8 or 1d3/1d3/2d4")
		}
		damage, err := dice.Parse(m[2])
		if err != nil {
			return nil, err
		}
		// The pattern admits only digits: none reads as 0, and too many are refused below.
		plus, _ := strconv.Atoi(strings.Trim(m[3], "+ "))
		times, _ := strconv.Atoi(m[1] + m[4])
		if times > maxAttacks-len(blows) || len(blows) == maxAttacks || plus > 1000 {
			return nil, fmt.Errorf("a creature may have %d attacks, each adding up to 1,000", maxAttacks)
		}
		damage.Plus += plus
		if !damage.IsZero() {
			blows = append(blows, slices.Repeat([]dice.Expr{damage}, max(times, 1))...)
		}
	}
	return blows, nil
}

func writeDamage(blows []dice.Expr) string {
	words := make([]string, len(blows))
	for i, b := range blows {
		words[i] = b.String()
	}
	return strings.Join(words, "/")
}
