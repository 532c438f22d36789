package importplan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// sheet is a character being read from a record, or written to one.
type sheet struct {
	roster.Character
	rules  *rules.Set
	record *Record
}

func (s sheet) clone() sheet { s.Character = *s.Clone(); return s }

// settle checks the sheet, whose hit points may be still to come.
func (s *sheet) settle() error {
	if s.MaxHP != 0 {
		return s.Settle(s.rules)
	}
	s.MaxHP = 1
	defer func() { s.MaxHP = 0 }()
	return s.Settle(s.rules)
}

// check is settle on a copy. Settling a half-read sheet would drop a ransom or a buckler whose column is still to come.
func (s *sheet) check() error { return new(s.clone()).settle() }

func figureColumn[T any](f Field, read func(string) (int, error), of func(*T) *int) column[T] {
	return column[T]{f, func(t *T) string { return strconv.Itoa(*of(t)) }, func(t *T, text string) (err error) {
		*of(t), err = read(text)
		return err
	}}
}

// sheetColumns are in the order in which they are read: a figure that can be derived comes after what it follows from.
var sheetColumns = []column[sheet]{
	{Rest, nil, readRest},
	{Kind, func(s *sheet) string { return s.Kind.Label() }, func(s *sheet, text string) error { s.Kind = roster.Kind(plain(text)); return nil }},
	{Class, writeClass, readClass},
	{Level, func(s *sheet) string { return onlyIf(s.Kind != roster.Monster, strconv.Itoa(s.Level)) }, readLevel},
	{HitDice, func(s *sheet) string { return onlyIf(s.Kind == roster.Monster, s.HitDice.String()) }, readSheetHitDice},
	{Str, func(s *sheet) string { return s.Strength() }, readStrength},
	{StrPercent, nil, func(s *sheet, text string) error {
		if text == "0" {
			return nil
		}
		return s.SetStrength(fmt.Sprintf("%d/%s", s.Str, strings.TrimSuffix(text, "%")))
	}},
	figureColumn(Dex, readScore, func(s *sheet) *int { return &s.Dex }),
	figureColumn(Con, readScore, func(s *sheet) *int { return &s.Con }),
	figureColumn(Int, readScore, func(s *sheet) *int { return &s.Int }),
	figureColumn(Wis, readScore, func(s *sheet) *int { return &s.Wis }),
	figureColumn(Cha, readScore, func(s *sheet) *int { return &s.Cha }),
	{MaxHP, func(s *sheet) string { return onlyIf(s.MaxHP > 0, strconv.Itoa(s.MaxHP)) }, readFullHP},
	{HP, nil, readHP},
	{MaxDP, func(s *sheet) string { return strconv.Itoa(s.MaxDP) }, func(s *sheet, text string) error {
		n, err := readNumber(text)
		s.SetMaxDP(n)
		return err
	}},
	{DP, nil, func(s *sheet, text string) error { return readPool(s, text, MaxDP, s.SetMaxDP, s.SetDP) }},
	{Armour, func(s *sheet) string { return s.Armour }, readArmour},
	{Shield, func(s *sheet) string { return writeYes(s.Shield) }, func(s *sheet, text string) (err error) { s.Shield, err = readYes(text); return err }},
	{AC, func(s *sheet) string { return strconv.Itoa(s.AC(s.rules.Characters).Total()) }, readSheetAC},
	{THAC0, func(s *sheet) string { return strconv.Itoa(s.THAC0(s.rules.Characters).Total()) }, func(s *sheet, text string) error {
		n, more, err := readFirst(text)
		s.TypedTHAC0 = nil
		s.TypedTHAC0 = unlessDerived(n, s.THAC0(s.rules.Characters).Total())
		return andNoted(more, err)
	}},
	{Saves, nil, readSaves},
	{Weapon, func(s *sheet) string {
		return s.Arms.Weapon + onlyIf(s.Arms.Plus != 0 && s.Arms.Weapon != "", fmt.Sprintf(" %+d", s.Arms.Plus))
	}, func(s *sheet, text string) error { return wield(s, text, &s.Arms.Weapon, &s.Arms.Plus) }},
	{OffHand, func(s *sheet) string { return s.Arms.OffHand }, func(s *sheet, text string) error {
		plus := 0
		err := wield(s, text, &s.Arms.OffHand, &plus)
		return andNoted(plus != 0, err)
	}},
	{Damage, func(s *sheet) string { return writeDamage(s.Arms.Natural) }, func(s *sheet, text string) (err error) {
		s.Arms.Natural, err = ReadDamage(text)
		return andNoted(strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune("0123456789dD+-–/ ", r) }), err)
	}},
	{Attacks, nil, readAttacks},
	{Size, nil, readSize},
	figureColumn(XP, readNumber, func(s *sheet) *int { return &s.XP }),
	figureColumn(Gold, readNumber, func(s *sheet) *int { return &s.Gold }),
	{Status, func(s *sheet) string { return s.Status.Label() }, func(s *sheet, text string) error {
		s.Status = roster.Status(strings.Replace(plain(text), "alive", string(roster.Active), 1))
		return nil
	}},
	{Gear, func(s *sheet) string { return strings.Join(s.Gear, "; ") }, readGear},
}

func onlyIf(so bool, text string) string {
	if so {
		return text
	}
	return ""
}

// unlessDerived types a figure only if the sheet does not give it anyway, so that it goes on following level and armour.
func unlessDerived(given, derived int) *int {
	if given == derived {
		return nil
	}
	return &given
}

func readScore(text string) (int, error) {
	if bare := plain(text); strings.HasPrefix(bare, "+") || strings.HasPrefix(bare, "-") {
		return 0, errors.New("that is a modifier, not a score")
	}
	return readSmall(text)
}

var exceptional = regexp.MustCompile(`^18 ?(?:[/:%(-] ?|[.,]| )(\d\d|100|[1-9])[ %)]*$`)

func readStrength(s *sheet, text string) (err error) {
	// 18.00 is how a spreadsheet shows a plain 18.
	if score, err := readScore(text); err == nil {
		s.Str, s.StrPercent = score, 0
		return nil
	}
	if m := exceptional.FindStringSubmatch(plain(text)); m != nil && (len(m[1]) > 1 || strings.Contains(text, "/")) {
		return s.SetStrength("18/" + m[1])
	}
	if month, day, isDate := readDate(text); isDate && day == 18 {
		s.Str, s.StrPercent = day, month
		return aside("a spreadsheet made a date of this; it is read as " + s.Strength())
	}
	if _, err = readScore(text); !strings.Contains(err.Error(), "modifier") {
		err = errors.New("write Strength as 16 or 18/76")
	}
	return err
}

func readFullHP(s *sheet, text string) error {
	n, err := readNumber(text)
	s.SetMaxHP(n)
	return cmp.Or(err, entity.CheckRange("full hit points", n, 1, roster.MaxHP))
}

func readHP(s *sheet, text string) error {
	if err := readPool(s, text, MaxHP, s.SetMaxHP, s.SetHP); err != nil {
		return err
	}
	return entity.CheckRange("full hit points", s.MaxHP, 1, roster.MaxHP)
}

// readPool reads "19/23", or one figure: the full one, unless that has a cell of its own.
func readPool(s *sheet, text string, full Field, setFull, setPresent func(int)) error {
	first, second, both := strings.Cut(text, "/")
	n, err := readNumber(first)
	switch {
	case err != nil:
	case both:
		var most int
		most, err = readNumber(second)
		setFull(most)
		setPresent(n)
		return cmp.Or(err, entity.CheckRange("what is left", n, min(n, 0), most))
	case blank(s.record.Cell(full).Text):
		setFull(n)
	default:
		setPresent(n)
	}
	return err
}

var withShield = regexp.MustCompile(`(?:^| ?(?:,|&|\+|and|with) ?(?:a )?)shield$`)

func readArmour(s *sheet, text string) error {
	if _, err := readSmall(text); err == nil && s.record.Cell(AC).Text == "" {
		return readSheetAC(s, text)
	}
	bare := withShield.ReplaceAllString(plain(text), "")
	s.Shield = s.Shield || bare != plain(text)
	s.Armour = strings.TrimSuffix(strings.TrimSuffix(bare, " armour"), " armor")
	if slices.Contains([]string{"none", "no", "unarmoured", "unarmored"}, s.Armour) {
		s.Armour = ""
	}
	// The armour class that is read next needs the suit's proper name.
	if s.Armour == "" {
		return nil
	}
	suit, err := s.rules.Characters.Suit(s.Armour)
	s.Armour = suit.Name
	return err
}

func readSheetAC(s *sheet, text string) error {
	s.TypedAC = nil
	derived := s.AC(s.rules.Characters).Total()
	ac, more, err := readAC(text, max(worstAC, derived))
	s.TypedAC = unlessDerived(ac, derived)
	return andNoted(more, err)
}

func readSaves(s *sheet, text string) error {
	figures := digits.FindAllString(text, rules.SaveCount+1)
	if len(figures) != rules.SaveCount || strings.ContainsFunc(text, func(r rune) bool { return r > '9' }) {
		return errKept
	}
	s.TypedSaves = [rules.SaveCount]*int{}
	for i, figure := range figures {
		n, err := readSmall(figure)
		if err != nil {
			return err
		}
		s.TypedSaves[i] = unlessDerived(n, s.Save(s.rules.Characters, i).Total())
	}
	return nil
}

var magic = regexp.MustCompile(`^([+-]\d+) |,? ?([+-]\d+)$`)

// wield reads "long sword +1", and makes the character proficient. Of several weapons the first is taken.
func wield(s *sheet, text string, hand *string, plus *int) error {
	if plain(text) == "none" {
		*hand, *plus = "", 0
		return nil
	}
	first := strings.TrimSpace(blowMarks.Split(alternative.ReplaceAllString(plain(text), ""), 2)[0])
	var err error
	for i, name := range []string{plain(text), first} {
		w, unknown := s.rules.Weapons.Find(magic.ReplaceAllString(name, ""))
		if err = unknown; err != nil {
			continue
		}
		*hand, *plus, s.Arms.Proficient = w.Name, 0, append(s.Arms.Proficient, w.Name)
		if m := magic.FindStringSubmatch(name); m != nil {
			*plus, err = readSmall(m[1] + m[2])
		}
		return andNoted(i > 0, err)
	}
	return err
}

// readAttacks repeats a monster's one kind of blow. Anything else is for the notes: a class gives its own rate.
func readAttacks(s *sheet, text string) error {
	count, _, _ := strings.Cut(plain(text), " ")
	n, err := readSmall(count)
	if err != nil || s.Kind != roster.Monster || n > mostAttacks || n < 1 {
		return errKept
	}
	if len(s.Arms.Natural) == 1 && !strings.Contains(text, " or ") {
		s.Arms.Natural = slices.Repeat(s.Arms.Natural, n)
	}
	return andNoted(len(s.Arms.Natural) != n || count != text, nil)
}

func readSize(s *sheet, text string) error {
	word, more, _ := strings.Cut(plain(text), " ")
	size, known := map[string]string{"t": "S", "tiny": "S", "s": "S", "small": "S", "m": "", "medium": "", "man-sized": "",
		"l": "L", "large": "L", "h": "L", "huge": "L", "g": "L", "gargantuan": "L"}[word]
	if known {
		s.Arms.Size = size
	}
	return andNoted(!known || more != "", nil)
}

func readGear(s *sheet, text string) error {
	marks := ";\n"
	if !strings.ContainsAny(text, marks) {
		marks = ","
	}
	s.Gear = strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks, r) })
	return nil
}
