package importplan

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
)

// unitRow is a unit being read from a record, or written to one.
type unitRow struct {
	army.Unit
	rules *rules.Set
}

func (u unitRow) clone() unitRow { return u }

func (u *unitRow) validate() error { return u.Normalise(u.rules) }

// unitColumns are in the order in which they are read.
var unitColumns = []column[unitRow]{
	{Count, func(u *unitRow) string { return strconv.Itoa(u.Full) }, readCount},
	{Present, func(u *unitRow) string { return strconv.Itoa(u.Present) }, readPresent},
	valueColumn(Wounded, strconv.Itoa, figure.Number, func(u *unitRow) *int { return &u.Wounded }),
	valueColumn(HitDice, dice.HitDice.String, readHitDice, func(u *unitRow) *dice.HitDice { return &u.HitDice }),
	{AC, nil, readUnitAC},
	{Armour, func(u *unitRow) string { return u.Armour }, readUnitArmour},
	{Weapon, nil, readUnitWeapons},
	valueColumn(Polearm, writeYes, readYes, func(u *unitRow) *bool { return &u.Polearm }),
	valueColumn(Missile, writeYes, readYes, func(u *unitRow) *bool { return &u.Missile }),
	{Mount, func(u *unitRow) string { return u.Mount }, readMount},
	valueColumn(ExtraAP, strconv.Itoa, figure.SmallNumber, func(u *unitRow) *int { return &u.Extra }),
	valueColumn(StatedAP, writeUnlessZero, figure.Number, func(u *unitRow) *int { return &u.StatedAP }),
}

func readCount(u *unitRow, text string) error {
	n, err := figure.Number(text)
	u.SetFull(n)
	return err
}

func readPresent(u *unitRow, text string) (err error) {
	u.Present, err = figure.Number(text)
	absent := u.Full - u.Present
	u.Wounded = max(min(u.Wounded, absent), 0)
	return err
}

func readUnitAC(u *unitRow, text string) error {
	read, err := figure.AC(text, roster.WorstAC)
	u.Armour = strconv.Itoa(read.Value)
	return remarkOn(read, err)
}

func readUnitArmour(u *unitRow, text string) error {
	u.Armour, _ = splitArmour(text)
	if u.Armour == "none" || u.Armour == "" {
		u.Armour = strconv.Itoa(roster.WorstAC)
	}
	return u.validate()
}

var (
	missiles = regexp.MustCompile(`bow|sling|javelin|dart|arquebus|musket|arbalest|missile|bogen|bögen|armbr|schleuder`)
	polearms = regexp.MustCompile(`pole[ -]?(arm|axe)|\bpik|hellebard`)
)

// readUnitWeapons finds missiles and polearms among a unit's weapons, which the notes keep in full.
func readUnitWeapons(u *unitRow, text string) error {
	bare := figure.Normalise(text)
	u.Missile = missiles.MatchString(bare)
	u.Polearm = polearms.MatchString(bare) || slices.ContainsFunc(u.rules.Weapons.Weapons, func(w rules.Weapon) bool {
		return w.Is("polearm") && strings.Contains(bare, w.Name)
	})
	return errKeepInNotes
}

// steeds are more examples of the kinds of mount, tried in this order after those that the rules give.
var steeds = []struct {
	mount    string
	examples *regexp.Regexp
}{
	{"aerial", regexp.MustCompile(`fly|griff|pegas|wyvern|dragon|eagle`)},
	{"special", regexp.MustCompile(`mammoth`)},
	{"heavy", regexp.MustCompile(`warhorse|destrier|warg|direwol|streitr`)},
	{"light", regexp.MustCompile(`horse|pony|ponies|mule|pferd`)},
}

func readMount(u *unitRow, text string) error {
	bare := lettersAndDigits(text)
	if on, err := readYes(text); err == nil && !on || bare == "foot" || bare == "onfoot" {
		u.Mount = ""
		return nil
	}
	for _, mount := range u.rules.Mass.Mounts {
		named := func(example string) bool {
			return strings.TrimSuffix(lettersAndDigits(example), "s") == strings.TrimSuffix(bare, "s")
		}
		examples := strings.Split(mount.Name+","+mount.Examples, ",")
		if strings.HasPrefix(bare, lettersAndDigits(mount.ID)) || slices.ContainsFunc(examples, named) {
			u.Mount = mount.ID
			return nil
		}
	}
	for _, steed := range steeds {
		if steed.examples.MatchString(bare) {
			u.Mount = steed.mount
			return errKeepInNotes
		}
	}
	return errors.New("say whether the mounts are light, heavy, special or aerial")
}
