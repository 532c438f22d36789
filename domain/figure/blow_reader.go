package figure

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"muster/domain/dice"
)

const (
	// amount is "30", "1-4" or "+ 1d6".
	amount      = `(?:\+ ?)?(?:\d*d)?\d+(?:-\d+)?`
	unit        = `ft|feet|yards?|rounds?|turns?|days?|hours?|hd|levels?|to hit`
	abilityLoss = `(?:points? (?:of )?)?(?:str|strength|con|constitution|dex|wis|int)(?: drain| loss|$)`
	reference   = `\b(?:page|p\.|table|type|level|range) ?[\d-]+`
)

var (
	// bracket is what stands in round brackets, which may hold another pair, or else in square ones.
	bracket = regexp.MustCompile(`\(([^()]*(?:\([^()]*\)[^()]*)*)\)|\[([^\]]*)\]`)
	// measure is a distance, a time or the like, whose numbers are not damage.
	measure = regexp.MustCompile(amount + ` ?(?:['"%]|(?:` + unit + `|` + abilityLoss + `)\b)|` + reference)

	plainDice = regexp.MustCompile(`^\d\d?[d-]\d+$`)

	// A blow is repeated by a number before it or after it.
	timesBefore = regexp.MustCompile(`^(\d+)(?: ?x ?| )(d\d|[\pL(]|\d+[d-]|\d+$)`)
	timesAfter  = regexp.MustCompile(`(?: ?\( ?(?:x ?(\d+)|(\d+) ?(?:x|times|attacks)) ?\)|(?:\b|(\d))(?:x|times) ?(\d+)\b)`)
	// countInName is "claws (2): 1d4".
	countInName = regexp.MustCompile(`^(\pL[\pL ]*) ?\((\d+)\):? ?(\d*d\d|\d+-\d)`)

	// rolledCount is a number of attacks that varies.
	rolledCount = regexp.MustCompile(`^\d*[d-]\d+ ?x? ?\pL+ ?\(`)

	// rolled is the first term of a sum, and term any other.
	rolled = regexp.MustCompile(`(?:^|[^\pL\d.+-]|\pL-)(?:(\d+) ?\+ ?)?(` + oneKindOfDice + `|\d+-\d+)`)
	term   = regexp.MustCompile(`^ ?([+-]) ?(` + oneKindOfDice + `|\d+-\d+|\d+)`)
	// rider names damage of another kind, as in "+ 2d6 poison".
	rider     = regexp.MustCompile(`^ ?(?:\(|\pL)`)
	plainWord = regexp.MustCompile(`^ ?(?:each|damage|dmg|hp|points?)\b`)
	moreDice  = regexp.MustCompile(`\dd\d|\bd\d|\d-\d`)

	// flat is damage with no dice, as in "1 point", and namedFlat is "bite for 1".
	flat      = regexp.MustCompile(`^(0|[1-9]\d*)\**(?:$| ?\+| ?(?:hps?|points?|pts?|damage|dmg|each|plus|per|` + effects + `))`)
	namedFlat = regexp.MustCompile(`^(?:\pL+ )?` + limb + `:? (?:for )?(\d.*)`)
	effect    = regexp.MustCompile(`\b(?:` + effects + `)`)
)

// effects are what an attack may do in place of damage.
const effects = `special|paraly|poison|petrif|drain|disease|rust|entangl|stun|sleep|charm|gaze|nil\b|none\b`

// blows reads one kind of attack, as many times as it is made. Words that are no attack give none.
//
//	blow = [times] [name] (sum | number | "(" text ")") [times] [words]
func (r *routineReader) blows(text string) (Routine, error) {
	// Most blows are nothing but dice.
	if !r.numbersCount && plainDice.MatchString(text) {
		damage, err := dice.Parse(text)
		return Routine{{Dice: damage}}, err
	}
	text, times := r.takeTimes(strings.TrimSpace(measure.ReplaceAllString(text, "")))
	if times > MaxAttacks {
		return nil, errTooMuch
	}
	outside := strings.TrimSpace(bracket.ReplaceAllString(text, "()"))
	hasName := strings.ContainsFunc(rolled.ReplaceAllString(outside, ""), unicode.IsLetter)
	inside, err := inBrackets(text, hasName)
	damage, rest, found, sumErr := r.sum(outside)
	// The brackets have the damage in "7 (2d6)", and among attacks in "1d4 tentacles (1d6)".
	afterAverage := damage.Count == 0 && !hasName && inside.Value.IsRolled()
	afterCount := r.numbersCount && rolledCount.MatchString(outside)
	switch {
	case len(inside.Value) > 0 && (!found || afterAverage || afterCount):
		r.doubt = cmp.Or(r.doubt, inside.Doubt)
		r.doubtAny(outside)
		if len(inside.Value) > 1 {
			// "Claw/claw/bite (1d3/1d3/1d6)" has the dice of the attacks before it.
			r.lacksDice = false
			return inside.Value, nil
		}
		return slices.Repeat(inside.Value, max(times, 1)), nil
	case found:
		r.doubtAny(rest)
		// In "3-12 (1d10+2)" the brackets say which dice make the range.
		if len(inside.Value) == 1 && sameEnds(inside.Value[0].Dice, damage) {
			damage = inside.Value[0].Dice
		}
		return slices.Repeat(Routine{{Dice: damage}}, max(times, 1)), sumErr
	case err != nil:
		return nil, err
	}
	return r.withoutDice(text, times), nil
}

// takeTimes finds how many times a blow is made, which is 0 if the text does not say, and gives the rest.
func (r *routineReader) takeTimes(text string) (rest string, times int) {
	if m := countInName.FindStringSubmatch(text); m != nil {
		return countInName.ReplaceAllString(text, "$1 $3"), valueOf(m[2])
	}
	if m := timesBefore.FindStringSubmatch(text); m != nil && r.isCount(m, text) {
		text = text[len(m[0])-len(m[2]):]
		times = valueOf(m[1])
	}
	if span := timesAfter.FindStringIndex(text); span != nil && isOutside(text, span[0]) {
		m := timesAfter.FindStringSubmatch(text)
		return strings.TrimSpace(text[:span[0]] + m[3] + text[span[1]:]), valueOf(m[1] + m[2] + m[4])
	}
	return text, times
}

// isCount reports whether the number with which a blow begins counts it. That of "1 point", "1 (x5)" or "7 (2d6)" does not.
func (r *routineReader) isCount(m []string, text string) bool {
	hasSign := strings.Contains(m[0][:len(m[0])-len(m[2])], "x")
	switch {
	case r.numbersCount:
		return true
	case hasSign:
		return m[1] != "1" || !onlyDigits.MatchString(m[2])
	case m[2] == "(":
		return strings.Contains(text, "each")
	}
	// In "2 poison fangs (1d4)" the number only looks like damage.
	hasOwnDice := rolled.MatchString(text) && !strings.Contains(text, "+") && !strings.Contains(text, "plus")
	return hasOwnDice || !flat.MatchString(text) && !onlyDigits.MatchString(m[2])
}

var onlyDigits = regexp.MustCompile(`^\d+$`)

// inBrackets reads the damage in the first of a blow's brackets that has any. A bare number is damage only after a name.
func inBrackets(text string, hasName bool) (read Reading[Routine], err error) {
	for _, m := range bracket.FindAllStringSubmatch(text, -1) {
		var inner routineReader
		routine, err := inner.firstRoutine(m[1] + m[2])
		if err != nil {
			return read, err
		}
		routine = slices.DeleteFunc(routine, func(b Blow) bool { return b.ByWeapon || b.Special })
		// Only a stroke parts attacks here: what follows a comma is more about the first.
		if len(routine) > 1 && strings.ContainsAny(m[0], ",;") {
			routine = routine[:1]
		}
		if routine.IsRolled() || hasName && len(routine) > 0 {
			return Reading[Routine]{Value: routine, Doubt: inner.doubt}, nil
		}
	}
	return read, nil
}

// sum reads the first dice or flat damage of a text, with all that is added to them.
func (r *routineReader) sum(text string) (damage dice.Expr, rest string, found bool, err error) {
	span := rolled.FindStringSubmatchIndex(text)
	bareFlat := flat.FindStringSubmatch(namedFlat.ReplaceAllString(strings.ReplaceAll(text, " ()", ""), "$1"))
	isFlatFirst := bareFlat != nil && !r.numbersCount && (span == nil || span[0] > 0 && span[2] < 0)
	switch {
	case isFlatFirst:
		return dice.Expr{Plus: valueOf(bareFlat[1])}, text, true, checkBonus(valueOf(bareFlat[1]))
	case span == nil:
		return damage, text, false, nil
	}
	m := rolled.FindStringSubmatch(text)
	if r.numbersCount && span[0] == 0 && !strings.Contains(m[2], "d") {
		return damage, text, false, nil
	}
	damage, err = dice.Parse(m[2])
	damage.Plus += valueOf(m[1])
	rest = text[span[1]:]
	for m := term.FindStringSubmatch(rest); m != nil && err == nil; m = term.FindStringSubmatch(rest) {
		after := rest[len(m[0]):]
		if !onlyDigits.MatchString(m[2]) && rider.MatchString(after) && !plainWord.MatchString(after) {
			break
		}
		var more dice.Expr
		more, err = dice.Parse(m[2])
		if err == nil {
			damage, err = dice.Parse(damage.String() + m[1] + more.String())
		}
		rest = after
	}
	return damage, rest, true, cmp.Or(err, checkBonus(damage.Plus))
}

func checkBonus(bonus int) error {
	const most = 1000
	if bonus > most || bonus < -most {
		return errTooMuch
	}
	return nil
}

func sameEnds(a, b dice.Expr) bool {
	return a.Total(a.FewestPips()) == b.Total(b.FewestPips()) && a.Total(a.MostPips()) == b.Total(b.MostPips())
}

// doubtAny raises a doubt if what is left of a blow has dice.
func (r *routineReader) doubtAny(rest string) {
	if moreDice.MatchString(rest) {
		r.doubt = "an attack has further dice, which are not counted"
	}
}

// withoutDice reads an attack by weapon, or one that has only an effect.
func (r *routineReader) withoutDice(text string, times int) Routine {
	switch {
	case strings.Contains(text, "weapon"):
		return slices.Repeat(Routine{{ByWeapon: true}}, max(times, 1))
	case effect.MatchString(text):
		return slices.Repeat(Routine{{Special: true}}, max(times, 1))
	case startsWithLimb.MatchString(text) || digits.MatchString(text) && !strings.Contains(text, "+"):
		r.lacksDice = true
	}
	return nil
}
