package figure

import (
	"regexp"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// MaxAttacks is the most attacks that a routine has.
const MaxAttacks = 24

const (
	// limb is the name of a creature's own attack.
	limb = `(?:claw|bite|talon|beak|horn|hoof|hoove|tail|sting|gore|butt|kick|fist|slam|tentacle|tusk|pincer|touch|trample|wing|maw)s?`
	// namedBlow is "2 claws (1d4)" or "bite 1d8".
	namedBlow = `(?:\d+ ?[x×]? ?)?` + limb + `:? ?(?:\(d?\d[^()]*\)|` + DiceForm + `)`
	// plainBlow is "2x1d4", "1d6+1" or "1d4 (x2)".
	plainBlow = `(?:\d+ ?[x×] ?)?(?:` + DiceForm + `(?:\+\d+)?|\d+)(?: ?\([x×] ?\d+\))?`

	// AttacksForm is attacks that need no label, since each is named.
	AttacksForm = namedBlow + `(?:(?: ?[,/&]| and)+ ?` + namedBlow + `)*`
	// DamageForm is what may follow the label of damage.
	DamageForm = `(?:` + AttacksForm + `|` + plainBlow + `(?: ?/ ?` + plainBlow + `)*|nil|none)`
)

var (
	errNotDamage = entity.Refuse(dice.ErrNotDice, "write damage as 1d6, 2-8 or 1d3/1d3/2d4")
	errTooMuch   = entity.Refuse(entity.ErrOutOfRange, "a creature may have %d attacks, each adding up to 1,000", MaxAttacks)

	noAttack = regexp.MustCompile(`^(?:nil|none|no damage|no attacks?|harmless)(?:$|[ .,;(*])`)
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

var startsWithLimb = regexp.MustCompile(`^` + limb + `\b`)
