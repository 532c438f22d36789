package figure

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// MaxAttacks is the most attacks that a routine has.
const MaxAttacks = 24

// longestRoutine is as much of a text as is read. Any more is prose.
const longestRoutine = 600

const (
	limb = `(?:claw|bite|talon|beak|horn|hoof|hoove|tail|sting|gore|butt|kick|fist|slam|tentacle|tusk|pincer|touch|trample|wing|maw)s?`
	// namedBlow is "2 claws (1d4)" or "bite 1d8".
	namedBlow = `(?:\d+ ?[x×]? ?)?` + limb + `:? ?(?:\(d?\d[^()]*\)|` + DiceForm + `)`
	plainBlow = `(?:\d+ ?[x×] ?)?(?:` + DiceForm + `(?:\+\d+)?|\d+)(?: ?\([x×] ?\d+\))?`

	// AttacksForm is attacks that need no label, since each is named.
	AttacksForm = namedBlow + `(?:(?: ?[,/&]| and)+ ?` + namedBlow + `)*`
	// DamageForm is what may follow the label of damage.
	DamageForm = `(?:` + AttacksForm + `|` + plainBlow + `(?: ?/ ?` + plainBlow + `)*|nil|none)`
)

// Blow is one attack of a round.
type Blow struct {
	Dice dice.Expr
	// One that is ByWeapon or Special has no dice. A Special one only brings a power to bear.
	ByWeapon, Special bool
}

// Routine is the attacks of a round.
type Routine []Blow

// Dice are the routine as a sheet holds it: the attacks that have dice or, if all are special, those, with no damage.
func (r Routine) Dice() (all []dice.Expr) {
	allSpecial := !slices.ContainsFunc(r, func(b Blow) bool { return !b.Special })
	for _, b := range r {
		if allSpecial || !b.ByWeapon && !b.Special {
			all = append(all, b.Dice)
		}
	}
	return all
}

// IsHarmless reports whether no attack does damage.
func (r Routine) IsHarmless() bool {
	return !slices.ContainsFunc(r, func(b Blow) bool { return b.ByWeapon || !b.Dice.IsZero() })
}

// IsRolled reports whether any attack has dice to roll.
func (r Routine) IsRolled() bool {
	return slices.ContainsFunc(r, func(b Blow) bool { return b.Dice.Count > 0 })
}

// String writes the attacks between strokes, so that Damage reads them back.
func (r Routine) String() string {
	words := make([]string, len(r))
	for i, b := range r {
		switch {
		case b.ByWeapon:
			words[i] = "weapon"
		case b.Special:
			words[i] = "special"
		default:
			words[i] = b.Dice.String()
		}
	}
	return strings.Join(words, "/")
}

var (
	errNotDamage = entity.Refuse(dice.ErrNotDice, "write damage as 1d6, 2-8 or 1d3/1d3/2d4")
	errTooMuch   = entity.Refuse(entity.ErrOutOfRange, "a creature may have %d attacks, each adding up to 1,000", MaxAttacks)

	noAttack     = regexp.MustCompile(`^(?:nil|none|no damage|no attacks?|harmless)(?:$|[ .,;(*])`)
	countWord    = regexp.MustCompile(`\b(?:` + strings.Join(countWords, "|") + `)(?: |$)`)
	countWords   = strings.Fields("one two three four five six seven eight nine ten")
	spelledRange = regexp.MustCompile(`\b(\d+)(?: to | ?- ?)(\d+)\b`)
	spacedDice   = regexp.MustCompile(`\b(\d+) ?d (\d)`)

	alternatives = regexp.MustCompile(`[,;]? or\b ?`)

	nextBlow = regexp.MustCompile(`[/,;&]| and | then `)
	// addedBlow is a named attack that a plus sign joins to the one before.
	addedBlow = regexp.MustCompile(`(?:\+|plus) ?((?:\d+ ?x? ?)?` + limb + `\b)`)
)

// Damage reads the damage of each attack: "1-3/1-3/2-8", "1d4 (x2), 1d8", "2 claws (1d4), bite 1d6", "by weapon", "nil".
// Of alternatives the first is taken. attacks is their number, or 0 if that is not known.
func Damage(text string, attacks int) (Reading[Routine], error) {
	if was, isDate := rangeOfDate(text); isDate {
		read, err := (&routineReader{}).read(was)
		read.Doubt = wasDate(was)
		return read, err
	}
	return (&routineReader{attacks: attacks}).read(text)
}

// Attacks reads the damage in a list of attacks, where a bare number counts them: "[2 × claw (1d3), 1 × bite (1)] or breath".
func Attacks(text string) (Reading[Routine], error) {
	return (&routineReader{numbersCount: true}).read(text)
}

// IsNoAttack reports whether attacks or damage are given as "0", "nil", "none" or the like.
func IsNoAttack(text string) bool {
	bare := Normalise(text)
	return bare == "0" || noAttack.MatchString(bare) && !digits.MatchString(bare) && !strings.Contains(bare, "weapon")
}

// TypedDamage is Damage for a form, which has nowhere to show a doubt, and so refuses what would leave one.
func TypedDamage(text string) (Routine, error) {
	read, err := Damage(text, 0)
	if err == nil && read.Doubt != "" && !read.Value.IsHarmless() {
		return nil, errNotDamage
	}
	return read.Value, err
}

var (
	countOfAttacks = regexp.MustCompile(`^(\d+)(?:[.,]0+)?(?:$|\*| ?[(x+]| \pL)`)
	attackRate     = regexp.MustCompile(`^\d+ ?/ ?[12]\b`)
)

// AttackCounts reads how many attacks there are of each kind: "3", or "2 claws/1 bite". A rate or a range gives none.
func AttackCounts(text string) (counts []int) {
	bare := plainRoutine(text)
	if attackRate.MatchString(bare) {
		return nil
	}
	for _, part := range splitOutside(splitOutside(bare, alternatives)[0], nextBlow) {
		if m := countOfAttacks.FindStringSubmatch(part); m != nil {
			counts = append(counts, valueOf(m[1]))
		} else if startsWithLimb.MatchString(part) {
			counts = append(counts, 1)
		}
	}
	return counts
}

var varyingCount = regexp.MustCompile(`^\d*[d-]\d+(?:$| or | \()`)

// AttacksVary reports whether the number of attacks is rolled, as "1-4" is.
func AttacksVary(text string) bool { return varyingCount.MatchString(plainRoutine(text)) }

var startsWithLimb = regexp.MustCompile(`^` + limb + `\b`)

// plainRoutine gives attacks one spelling for each of their numbers, ranges and signs.
func plainRoutine(text string) string {
	bare := strings.ReplaceAll(Normalise(text[:min(len(text), longestRoutine)]), "×", "x")
	bare = countWord.ReplaceAllStringFunc(bare, func(word string) string {
		return strconv.Itoa(slices.Index(countWords, strings.TrimSpace(word))+1) + " "
	})
	bare = spelledRange.ReplaceAllString(spacedDice.ReplaceAllString(bare, "${1}d$2"), "$1-$2")
	return strings.TrimRight(addedBlow.ReplaceAllString(bare, "/$1"), " .")
}

// isOutside reports whether a place in a text is outside all brackets.
func isOutside(text string, place int) bool {
	before := text[:place]
	return strings.Count(before, "(")+strings.Count(before, "[") <= strings.Count(before, ")")+strings.Count(before, "]")
}

// splitOutside cuts a text at each separator that is outside all brackets.
func splitOutside(text string, separator *regexp.Regexp) (parts []string) {
	start := 0
	for _, span := range separator.FindAllStringIndex(text, -1) {
		if isOutside(text, span[0]) {
			parts = append(parts, strings.TrimSpace(text[start:span[0]]))
			start = span[1]
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}

// routineReader reads this grammar, in which a blow is as blow.go has it:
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
	commasAndDice = regexp.MustCompile(`^(?:\d[\dd+-]*, ?)+\d[\dd+-]*(?:$| \(| [^x])`)
	// variant is the damage that the blow before does in another case.
	variant = regexp.MustCompile(`^\d[\dd+-]* \(?(?:(?:vs|versus|against|if|when|on a charge|charging|two-handed|large)\b|l\))`)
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
