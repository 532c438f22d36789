package importplan

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/dice"
	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
)

// These find the figures that a creature has and a sheet does not, among a record's labelled values.
var (
	statedMorale = regexp.MustCompile(`(?i)\b(?:morale|ml)\b:? ?([a-z ]+\()?(\d{1,3})(%| ?[-–] ?\d)?`)
	statedMove   = regexp.MustCompile(`(?i)\b(?:move|movement|mv)\b:? ?(\d{1,4})( ?(?:ft|feet|'|’))?`)
	statedNumber = regexp.MustCompile(`(?i)\b(?:appearing|encountered|na)\b:? ?(\d*d\d+(?:\+\d+)?|\d+[-–]\d+|\d+)`)
)

// describeKindOf gives a creature the figures that a record has, from the sheet that was read from it.
func describeKindOf(c *bestiary.Creature, r *rules.Set, sheet *roster.Character, record *Record, isNew bool) {
	hitDice := sheet.HitDice
	if sheet.Kind != roster.Monster {
		hitDice = dice.HitDice{Dice: sheet.Level}
	}
	isRated := !record.lacks(HitDice) || !record.lacks(Level) || !record.lacks(Class)
	if isRated && hitDice != c.HitDice {
		c.HitDice = hitDice
		c.HP = dice.Expr{}
		c.ExtraHP = dice.Expr{}
	}
	if read, err := figure.HitDice(record.Text(HitDice)); err == nil && read.Value.HitDice == hitDice {
		c.TakeHitDice(read.Value)
	}
	if isNew || !record.lacks(AC) {
		c.AC = sheet.AC(r.Characters).Total()
	}
	if isNew || len(sheet.Arms.Natural) > 0 || sheet.Arms.Weapon != "" {
		armCreature(c, sheet)
	}
	if !record.lacks(Size) && slices.Contains(bestiary.Sizes(), strings.ToUpper(record.Text(Size)[:1])) {
		c.Size = record.Text(Size)[:1]
	}
	if read, err := record.worth(); err == nil && sheet.Kind == roster.Monster {
		c.XPBase = read.Value.Base
		c.XPPerHP = read.Value.PerHP
	}
	if sheet.TypedTHAC0 != nil {
		attackAs(c, r.Characters, *sheet.TypedTHAC0)
	}
	var labelled strings.Builder
	for _, cell := range record.Cells {
		if cell.Field != LeftOut && (cell.Field != Notes || record.Origin == FromStatBlock) {
			labelled.WriteString(cell.Heading + ": " + cell.Text + "\n")
		}
	}
	readHabits(c, labelled.String())
	c.Notes = new(leftovers).fitNotes(strings.TrimSpace(mergeNotes(c.Notes, sheet.Notes, nil)))
}

func armCreature(c *bestiary.Creature, sheet *roster.Character) {
	c.Damage = nil
	c.Weapons = nil
	for _, blow := range sheet.Arms.Natural {
		c.Damage = append(c.Damage, bestiary.AttackOf(figure.Blow{Dice: blow}))
	}
	if sheet.Arms.Weapon != "" {
		c.Weapons = []string{sheet.Arms.Weapon}
		if c.Damage == nil {
			c.Damage = []bestiary.Attack{bestiary.ByWeapon}
		}
	}
}

// attackAs has a creature attack as one of the fewest Hit Dice that give a THAC0 at least as good as that stated.
func attackAs(c *bestiary.Creature, r *rules.Characters, thac0 int) {
	const tag, mostDice = "attacks-as:", 30
	c.Tags = slices.DeleteFunc(c.Tags, func(old string) bool { return strings.HasPrefix(old, tag) })
	model := roster.New(c.Name, roster.Monster)
	for n := range mostDice {
		model.HitDice = dice.HitDice{Dice: n}
		if model.THAC0(r).Total() <= thac0 {
			c.Tags = append(c.Tags, tag+model.HitDice.String())
			return
		}
	}
}

// readHabits takes morale, move and number met from labelled text. The patterns admit only short numbers.
func readHabits(c *bestiary.Creature, text string) {
	if m := statedMorale.FindStringSubmatch(text); m != nil {
		score, _ := strconv.Atoi(m[2])
		c.Morale = moraleOnD100(score, m[3] == "%", m[1] != "" || m[3] != "")
	}
	if m := statedMove.FindStringSubmatch(text); m != nil {
		const mostInches, feetToAnInch = 36, 10
		c.Move, _ = strconv.Atoi(m[1])
		if m[2] == "" && c.Move <= mostInches {
			c.Move *= feetToAnInch
		}
	}
	if m := statedNumber.FindStringSubmatch(text); m != nil {
		if number, err := dice.Parse(m[1]); err == nil {
			c.Number = number
		}
	}
}

// moraleOnD100 gives the same chance of standing as a score on the Basic game's 2d6 or, if it is worded or higher, on 2nd Edition's 2d10.
func moraleOnD100(score int, isPercent, isWorded bool) int {
	if isPercent || score > 20 {
		return score
	}
	roll := dice.Expr{Count: 2, Sides: 6}
	if isWorded || score > 12 {
		roll.Sides = 10
	}
	chance := 0.0
	for _, c := range roll.Chances()[:max(score-1, 1)] {
		chance += c
	}
	return int(math.Round(100 * chance))
}
