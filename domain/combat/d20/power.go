package d20

import (
	"regexp"
	"slices"
	"strconv"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// A creature's powers are words on its sheet. These are the bestiary's words for those that a melee plays.
var (
	paralyses    = regexp.MustCompile(`^a hit paralyses for (\S+) (turns|rounds), unless saved$`)
	deadlyPoison = regexp.MustCompile(`^poison: save or die(?:, at ([+-]\d\d?))?$`)
	mildPoison   = regexp.MustCompile(`^poison: (\S+), or (\S+) on a save$`)
	regenerates  = regexp.MustCompile(`^regenerates (\d{1,3}) hp a round$`)
	sparesElves  = regexp.MustCompile(`^elves are proof against its touch$`)
	risesAgain   = regexp.MustCompile(`^only .* kill it for good$`)
	// followsHit finds the other powers that a hit may bring to bear, in the bestiary's words or a stat block's.
	followsHit = regexp.MustCompile(`(?i)\b(?:a hit|its hits?|touch|both (?:\w+ )?hit|hugs|drains?|poison:|paraly|lycanthropy|` +
		`corrodes|swallows|special attacks?:|sa:)`)
)

// Rigid is the condition of someone whom a creature's touch has paralysed.
const Rigid = "rigid"

// power finds one of the fighter's powers, and gives its words followed by its figures. It is nil if they lack it.
func (f *Fighter) power(kind *regexp.Regexp) []string {
	for _, words := range f.AsFoe.Powers {
		if match := kind.FindStringSubmatch(words); match != nil {
			return match
		}
	}
	return nil
}

// PowersOwedOnHit lists the powers that the GM may have to apply when the fighter hits, since a melee does not play them.
func (f *Fighter) PowersOwedOnHit() []string {
	return slices.DeleteFunc(slices.Clone(f.AsFoe.Powers), func(words string) bool {
		matches := func(kind *regexp.Regexp) bool { return kind.MatchString(words) }
		return !matches(followsHit) || slices.ContainsFunc([]*regexp.Regexp{paralyses, deadlyPoison, mildPoison, sparesElves}, matches)
	})
}

// Paralyse has the victim of a creature's hit save or lie helpless, if the creature has that power.
func (a *Action) Paralyse(b *Blow) {
	power, foe := b.By.power(paralyses), b.At
	if power == nil || foe.Fate != "" {
		return
	}
	lasts, err := dice.Parse(power[1])
	switch {
	case err != nil:
		a.Log("The paralysis is the GM's to apply: %v.", err)
	case foe.Is(rules.Undead) || foe.Is(rules.Elf) && b.By.power(sparesElves) != nil:
		a.Log("%s is proof against the paralysis.", foe.Name)
	case a.SaveVsParalysis(foe, "save against paralysis", nil):
		a.AddToHeadline(foe.Event(savedAgainst).About("paralysis"))
	default:
		rounds := a.Roll(foe, power[2]+" paralysed", "", lasts)
		if power[2] == "turns" {
			rounds *= RoundsATurn
		}
		a.AddCondition(foe, Rigid, 1, rounds)
		a.AddToHeadline(foe.Event(Afflicted).About("paralysed"))
	}
}

// Poison has the victim of a creature's bite or sting save against its poison, if it has any.
func (a *Action) Poison(b *Blow) {
	deadly, mild, foe := b.By.power(deadlyPoison), b.By.power(mildPoison), b.At
	switch {
	case deadly == nil && mild == nil || foe.Fate == Dead:
	case foe.Is(rules.Undead) || slices.Contains(foe.Immunities, rules.Poison):
		a.Log("%s is proof against the poison.", foe.Name)
	case deadly != nil:
		// No figure reads as 0.
		modifier, _ := strconv.Atoi(deadly[1])
		if a.SaveVsParalysis(foe, "save against deadly poison", explain.Sum{}.Add("for this poison", modifier)) {
			a.AddToHeadline(foe.Event(savedAgainst).About("poison"))
			return
		}
		foe.Die()
		a.AddToHeadline(foe.Event(Afflicted).About("poisoned"))
		a.AddFate(foe)
	default:
		a.sicken(foe, mild[1], mild[2])
	}
}

// sicken does a poison's damage, which is less on a save.
func (a *Action) sicken(f *Fighter, full, onSave string) {
	if a.SaveVsParalysis(f, "save against poison", nil) {
		full = onSave
	}
	roll, err := dice.Parse(full)
	if err != nil {
		a.Log("The poison is the GM's to apply: %v.", err)
		return
	}
	damage := a.Roll(f, "damage from the poison", "", roll)
	a.DealDamage(f, explain.Of("poison", damage), false)
	a.AddToHeadline(f.Event(tookPoison).With(Damage, damage))
	a.AddFate(f)
}

// WillRise reports whether the fighter has been struck down, and will regenerate unless finished off.
func (f *Fighter) WillRise() bool {
	return f.Fate == Senseless && f.HP <= 0 && f.power(risesAgain) != nil && f.power(regenerates) != nil
}

// Regenerate gives a creature its hit points of a round, and reports whether it had any. One that WillRise gets up at 1.
func (a *Action) Regenerate(f *Fighter) bool {
	if len(f.AsFoe.Powers) == 0 || f.HP >= f.MaxHP {
		return false
	}
	power, rises := f.power(regenerates), f.WillRise()
	if power == nil || f.HP <= 0 && !rises {
		return false
	}
	// The pattern takes only digits.
	rate, _ := strconv.Atoi(power[1])
	a.AddToHeadline(f.Event(regenerated).With(HP, a.Heal(f, explain.Of("regeneration", rate))))
	if rises && f.HP > 0 {
		f.Fate = ""
		f.Aided = false
		a.AddToHeadline(f.Event(CameRound))
	}
	return true
}
