package importplan

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/army"
	"muster/domain/rules"
)

// troop is a unit being read from a record, or written to one.
type troop struct {
	army.Unit
	rules  *rules.Set
	record *Record
}

func (t *troop) settle() error { return t.Settle(t.rules) }

func flagColumn(f Field, of func(*troop) *bool) column[troop] {
	return column[troop]{f, func(t *troop) string { return writeYes(*of(t)) }, func(t *troop, text string) (err error) {
		*of(t), err = readYes(text)
		return err
	}}
}

var unitColumns = []column[troop]{
	{Count, func(t *troop) string { return strconv.Itoa(t.Full) }, func(t *troop, text string) error {
		n, err := readNumber(text)
		t.SetFull(n)
		return err
	}},
	{Present, func(t *troop) string { return strconv.Itoa(t.Present) }, func(t *troop, text string) (err error) {
		t.Present, err = readNumber(text)
		t.Wounded = max(min(t.Wounded, t.Full-t.Present), 0)
		return err
	}},
	figureColumn(Wounded, readNumber, func(t *troop) *int { return &t.Wounded }),
	{HitDice, func(t *troop) string { return t.HitDice.String() }, func(t *troop, text string) (err error) {
		t.HitDice, err = readHitDice(text)
		return err
	}},
	{AC, nil, func(t *troop, text string) error {
		ac, more, err := readAC(text, worstAC)
		t.Armour = strconv.Itoa(ac)
		return andNoted(more, err)
	}},
	{Armour, func(t *troop) string { return t.Armour }, func(t *troop, text string) error {
		bare := strings.TrimSuffix(strings.TrimSuffix(withShield.ReplaceAllString(plain(text), ""), " armour"), " armor")
		if t.Armour = bare; bare == "none" || bare == "" {
			t.Armour = strconv.Itoa(worstAC)
		}
		return t.settle()
	}},
	{Weapon, nil, readTroopWeapons},
	flagColumn(Polearm, func(t *troop) *bool { return &t.Polearm }),
	flagColumn(Missile, func(t *troop) *bool { return &t.Missile }),
	{Mount, func(t *troop) string { return t.Mount }, readMount},
	figureColumn(ExtraAP, readSmall, func(t *troop) *int { return &t.Extra }),
	{StatedAP, func(t *troop) string { return onlyIf(t.StatedAP != 0, strconv.Itoa(t.StatedAP)) }, func(t *troop, text string) (err error) {
		t.StatedAP, err = readNumber(text)
		return err
	}},
}

var (
	missiles = regexp.MustCompile(`bow|sling|javelin|dart|arquebus|musket|arbalest|missile|bogen|bögen|armbr|schleuder`)
	polearms = regexp.MustCompile(`pole[ -]?(arm|axe)|\bpik|hellebard`)
)

// readTroopWeapons finds missiles and polearms among a unit's weapons, which the notes keep in full.
func readTroopWeapons(t *troop, text string) error {
	bare := plain(text)
	t.Missile = missiles.MatchString(bare)
	t.Polearm = polearms.MatchString(bare) || slices.ContainsFunc(t.rules.Weapons.Weapons, func(w rules.Weapon) bool {
		return w.Is("polearm") && strings.Contains(bare, w.Name)
	})
	return errKept
}

// steeds are more examples of the kinds of mount, tried in this order after those that the rules give.
var steeds = [][2]string{
	{"aerial", "fly griff pegas wyvern dragon eagle"}, {"special", "mammoth"}, {"heavy", "warhorse destrier warg direwol streitr"}, {"light", "horse pony ponies mule pferd"},
}

func readMount(t *troop, text string) error {
	bare := squeeze(text)
	if on, err := readYes(text); err == nil && !on || bare == "foot" || bare == "onfoot" {
		t.Mount = ""
		return nil
	}
	for _, mount := range t.rules.Mass.Mounts {
		named := func(example string) bool {
			return strings.TrimSuffix(squeeze(example), "s") == strings.TrimSuffix(bare, "s")
		}
		if strings.HasPrefix(bare, squeeze(mount.ID)) || slices.ContainsFunc(strings.Split(mount.Name+","+mount.Examples, ","), named) {
			t.Mount = mount.ID
			return nil
		}
	}
	for _, kind := range steeds {
		if slices.ContainsFunc(strings.Fields(kind[1]), func(steed string) bool { return strings.Contains(bare, steed) }) {
			t.Mount = kind[0]
			return errKept
		}
	}
	return errors.New("say whether the mounts are light, heavy, special or aerial")
}

var unitFields = append(fieldsOf(unitColumns), Army, Name, Leader, Casters, ArmyNotes)

// readUnit reads a record over a unit. Its notes are for the army, since a unit has none.
func readUnit(r *rules.Set, was army.Unit, record *Record) (*army.Unit, reading) {
	t, left := fill(troop{was, r, record}, record, unitColumns, func(t troop) troop { return t }, (*troop).settle)
	left.leftovers(record, unitFields)
	for i, note := range left.notes {
		left.notes[i] = was.Name + ", " + note
	}
	return &t.Unit, left
}
