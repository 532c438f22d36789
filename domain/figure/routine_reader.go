package figure

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// These part one routine from another, and one blow from the next.
	alternatives = regexp.MustCompile(`[,;]? or\b ?`)
	nextBlow     = regexp.MustCompile(`[/,;&]| and | then `)
)

// routineReader reads this grammar, in which a blow is as blow_reader.go has it:
//
//	text    = routine { "or" routine }
//	routine = item { ("/" | "," | "and") item }
//	item    = "[" text "]" | blow
type routineReader struct {
	attacks int
	// numbersCount is set in a list of attacks, where "2" and "1-4" are not damage.
	numbersCount bool
	doubt        string
	// lacksDice is set if the routine names an attack, and gives it no damage.
	lacksDice bool
}

func (r *routineReader) read(text string) (read Reading[Routine], err error) {
	bare := plainRoutine(text)
	if IsBlank(bare) || IsNoAttack(bare) && (bare != "0" || r.numbersCount) {
		return read, nil
	}
	read.Value, err = r.firstRoutine(bare)
	switch {
	case err != nil:
	case len(read.Value) == 0:
		err = errNotDamage
	case len(read.Value) > MaxAttacks:
		err = errTooMuch
	case read.Value.IsHarmless() && read.Value[0].Special:
		r.doubt = "no dice are given, so a hit does no damage: apply its effect by hand"
	}
	if err != nil {
		return Reading[Routine]{}, err
	}
	read.Doubt = r.doubt
	read.SaysMore = strings.Trim(bare, "0123456789d+-/ ") != "" || r.doubt != ""
	return read, nil
}

// firstRoutine reads the first alternative that has dice or, if none has, the first that says anything.
func (r *routineReader) firstRoutine(text string) (fallback Routine, err error) {
	all := splitOutside(text, alternatives)
	for i, alternative := range all {
		items := splitOutside(alternative, nextBlow)
		// In "1d4, 1d8 or 2d6" the commas also part alternatives.
		if i == 0 && len(all) > 1 && len(items) != r.attacks && commasAndDice.MatchString(alternative+", "+all[1]) {
			items = items[:1]
		}
		r.lacksDice = false
		routine, err := r.routine(items)
		switch {
		case err != nil:
			return nil, err
		case slices.ContainsFunc(routine, func(b Blow) bool { return !b.Dice.IsZero() }):
			if fallback != nil {
				r.doubt = cmp.Or(r.doubt, "the first alternative has no dice, so "+routine.String()+" is taken")
			}
			if r.lacksDice {
				r.doubt = cmp.Or(r.doubt, "an attack that has no damage beside it is left out")
			}
			return routine, nil
		case fallback == nil:
			fallback = routine
		}
	}
	return fallback, nil
}

var (
	// commasAndDice is a list of nothing but dice and numbers.
	commasAndDice = regexp.MustCompile(`^(?:\d[\dd+-]*, ?)+\d[\dd+-]*(?:$| \(| [^x])`)
	// variant is the damage that the blow before does in another case.
	variant = regexp.MustCompile(`^\d[\dd+-]* \(?(?:(?:vs|versus|against|if|when|on a charge|charging|two-handed|large)\b|l\))`)
	// scaled is damage that grows with the creature, and wrapped a whole routine in square brackets.
	scaled  = regexp.MustCompile(`\bper (?:head|level|hd|hit di)`)
	wrapped = regexp.MustCompile(`^\[([^\[\]]*)\]$`)
)

func (r *routineReader) routine(items []string) (routine Routine, err error) {
	for i, item := range items {
		if i > 0 && variant.MatchString(item) {
			continue
		}
		if scaled.MatchString(item) {
			r.doubt = "the damage is counted once, and not for each head or level"
		}
		var blows Routine
		if m := wrapped.FindStringSubmatch(item); m != nil {
			blows, err = r.firstRoutine(m[1])
		} else {
			blows, err = r.blows(item)
		}
		if err != nil {
			return nil, err
		}
		routine = append(routine, blows...)
	}
	return routine, nil
}

// longestRoutine is as much of a text as is read. Any more is prose.
const longestRoutine = 600

var (
	countWords   = NumberWords(1, 10)
	countWord    = regexp.MustCompile(`\b(?:` + strings.Join(countWords, "|") + `)(?: |$)`)
	spelledRange = regexp.MustCompile(`\b(\d+)(?: to | ?- ?)(\d+)\b`)
	spacedDice   = regexp.MustCompile(`\b(\d+) ?d (\d)`)
	// addedBlow is a named attack that a plus sign joins to the one before.
	addedBlow = regexp.MustCompile(`(?:\+|plus) ?((?:\d+ ?x? ?)?` + limb + `\b)`)
)

// plainRoutine gives attacks one spelling for each of their numbers, ranges and signs.
func plainRoutine(text string) string {
	bare := strings.ReplaceAll(Normalise(text[:min(len(text), longestRoutine)]), "×", "x")
	bare = countWord.ReplaceAllStringFunc(bare, func(word string) string {
		return strconv.Itoa(slices.Index(countWords, strings.TrimSpace(word))+1) + " "
	})
	bare = spelledRange.ReplaceAllString(spacedDice.ReplaceAllString(bare, "${1}d$2"), "$1-$2")
	return strings.TrimRight(addedBlow.ReplaceAllString(bare, "/$1"), " .")
}
