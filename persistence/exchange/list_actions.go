package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/figure"
	"muster/domain/importplan"
	"muster/domain/rules"
)

const blowPattern = `(\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*|\d+[-–]\d+)`

var (
	// blowsInWords are the ways in which an action gives its damage, the surest first.
	blowsInWords = []*regexp.Regexp{
		regexp.MustCompile(`(?i)` + blowPattern + `\)?(?: \w+)? (?:damage|dmg)`),
		regexp.MustCompile(`(?i)(?:damage|dmg|hit)[:*_]* (?:\d+ )?\(?` + blowPattern),
		regexp.MustCompile(`(?i)\(` + blowPattern + `[ ),]`),
		regexp.MustCompile(`(?i)^` + blowPattern + `(?:$|[ ,;.])`),
		regexp.MustCompile(`(?i)(?:^|[:,] )(\d+)(?:$|(?: \w+)? (?:damage|dmg))`),
	}
	actionCount = regexp.MustCompile(`(?i)^(\d+) ?[x×]? |[x×] ?(\d+)\)?$|\((\d+)[x×]?\)$`)
	// apartFromMelee marks an action that is taken in place of a round's blows.
	apartFromMelee = regexp.MustCompile(`(?i)\b(?:breath|ranged?|recharge|spit|gaze|trample|charge|thrown|per day)\b|/day`)
	// laterEdition marks an action of a game in which a creature takes only one.
	laterEdition   = regexp.MustCompile(`(?i)weapon attack|attack roll`)
	numbersInWords = figure.NumberWords(1, 6)
	// madeSoOften is "two claw" or "two with its claws" in the account of a multiattack.
	madeSoOften = regexp.MustCompile(`\b(` + strings.Join(numbersInWords, "|") +
		`) (?:(?:melee )?attacks? )?(?:with (?:its|his|her) )?(\pL+)`)
)

// action is something that a creature of a list can do.
type action struct {
	name, about, damage string
	// times is how often it is made in a round, or 0 if that is not said.
	times int
}

// newAction reads a mapping, a pair of a name and an account, a name with its dice, or a line of words.
func newAction(t *tree) action {
	a := action{name: cmp.Or(t.text("name"), t.key, t.value), about: cmp.Or(t.text("desc", "description"), t.value)}
	if len(t.branches) == 2 && t.branches[0].key == "" {
		a.name = t.branches[0].value
		a.about = t.branches[1].value
	}
	a.damage = cmp.Or(t.text("damage", "dmg"), blowIn(a.about), t.text("damage_dice"), blowIn(a.name))
	times := t.text("count", "number", "times")
	if m := actionCount.FindStringSubmatch(a.name); m != nil {
		times = m[1] + m[2] + m[3]
	}
	a.times, _ = strconv.Atoi(times) // Anything else does not say how often.
	return a
}

func blowIn(words string) string {
	for _, pattern := range blowsInWords {
		if m := pattern.FindStringSubmatch(words); m != nil && !strings.HasPrefix(strings.TrimPrefix(m[1], "1"), "d20") {
			return m[1]
		}
	}
	return ""
}

// readActions takes a round's attacks from a creature's actions, as far as the first that starts with "or".
func readActions(r *rules.Set, record *importplan.Record, listed []*tree) {
	const mostActions = 100
	var attacks []action
	multiattack := ""
	for _, t := range listed[:min(len(listed), mostActions)] {
		a := newAction(t)
		name := strings.ToLower(a.name)
		if strings.HasPrefix(name, "or ") || name == "or" {
			break
		}
		if strings.HasPrefix(name, "multiattack") {
			multiattack = strings.ToLower(a.about)
		} else if a.damage != "" {
			attacks = append(attacks, a)
		}
	}
	if attacks == nil {
		return
	}
	if multiattack != "" {
		addRoutine(record, routineInWords(multiattack, attacks))
		return
	}
	var routine []string
	guessed := false
	for _, a := range attacks {
		if a.times > 0 || !a.standsAlone(r) {
			routine = append(routine, repeatBlow(a.damage, a.times)...)
			guessed = guessed || a.times == 0
		}
	}
	if routine == nil {
		routine = []string{attacks[0].damage}
	}
	if guessed && len(routine) > 1 && record.Text(importplan.Attacks) != strconv.Itoa(len(routine)) {
		record.Warn(`an attack with no count, such as "2 x", is taken to be made once in each round`)
	}
	addRoutine(record, routine)
}

// standsAlone reports whether an attack with no count is an alternative to the others, as a weapon or a breath is.
func (a action) standsAlone(r *rules.Set) bool {
	name, _, _ := strings.Cut(a.name, "(")
	_, isWeapon := r.Weapons.Lookup(name)
	return isWeapon || apartFromMelee.MatchString(a.name+" "+a.about) || laterEdition.MatchString(a.about)
}

// routineInWords follows "one bite and two claw attacks". If no attack is named, the number is of the first.
func routineInWords(words string, attacks []action) (routine []string) {
	words, _, _ = strings.Cut(words, " or ")
	inAll := 0
	for _, m := range madeSoOften.FindAllStringSubmatch(words, len(numbersInWords)) {
		times := 1 + slices.Index(numbersInWords, m[1])
		inAll = cmp.Or(inAll, times)
		isNamed := func(a action) bool { return strings.HasPrefix(strings.ToLower(a.name), strings.TrimSuffix(m[2], "s")) }
		if i := slices.IndexFunc(attacks, isNamed); i >= 0 {
			routine = append(routine, repeatBlow(attacks[i].damage, times)...)
		}
	}
	if routine == nil {
		return repeatBlow(attacks[0].damage, inAll)
	}
	return routine
}
