package importplan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// characterRow is a character being read from a record, or written to one.
type characterRow struct {
	roster.Character
	rules  *rules.Set
	record *Record
}

func (c characterRow) clone() characterRow { return characterRow{*c.Clone(), c.rules, c.record} }

// validate checks and tidies the sheet, whose hit points may be still to come.
func (c *characterRow) validate() error {
	if c.MaxHP == 0 {
		c.MaxHP = 1
		defer func() { c.MaxHP = 0 }()
	}
	return c.Normalise(c.rules)
}

// characterColumns are in the order in which they are read: a figure that can be derived comes after what it follows from.
var characterColumns = []column[characterRow]{
	{Rest, nil, readRest},
	{Kind, func(c *characterRow) string { return c.Kind.Label() }, readKind},
	{Class, writeClass, readClass},
	{Level, writeLevel, readLevel},
	{HitDice, writeHitDice, readCharacterHitDice},
	{Str, func(c *characterRow) string { return c.Strength() }, readStrength},
	{StrPercent, nil, readStrengthPercent},
	valueColumn(Dex, strconv.Itoa, readScore, func(c *characterRow) *int { return &c.Dex }),
	valueColumn(Con, strconv.Itoa, readScore, func(c *characterRow) *int { return &c.Con }),
	{Int, func(c *characterRow) string { return strconv.Itoa(c.Int) }, readIntelligence},
	valueColumn(Wis, strconv.Itoa, readScore, func(c *characterRow) *int { return &c.Wis }),
	valueColumn(Cha, strconv.Itoa, readScore, func(c *characterRow) *int { return &c.Cha }),
	{MaxHP, func(c *characterRow) string { return writeUnlessZero(max(c.MaxHP, 0)) }, readMaxHP},
	{HP, nil, readHP},
	{MaxDP, func(c *characterRow) string { return strconv.Itoa(c.MaxDP) }, readMaxDP},
	{DP, nil, func(c *characterRow, text string) error { return readPool(c, text, MaxDP, c.SetMaxDP, c.SetDP) }},
	{Armour, func(c *characterRow) string { return withPlus(c.Armour, c.Arms.ArmourPlus) }, readArmour},
	valueColumn(Shield, writeYes, readYes, func(c *characterRow) *bool { return &c.Shield }),
	{AC, func(c *characterRow) string { return strconv.Itoa(c.AC(c.rules.Characters).Total()) }, readCharacterAC},
	{THAC0, func(c *characterRow) string { return strconv.Itoa(c.THAC0(c.rules.Characters).Total()) }, readTHAC0},
	{Saves, nil, readSaves},
	handColumn(Weapon, roster.InHand),
	handColumn(OffHand, roster.InOffHand),
	{Damage, func(c *characterRow) string { return writeDamage(c.Arms.Natural) }, readNaturalDamage},
	{Attacks, nil, readAttacks},
	{Size, nil, readSize},
	{XP, func(c *characterRow) string { return strconv.Itoa(c.XP) }, readXP},
	valueColumn(Gold, strconv.Itoa, readGold, func(c *characterRow) *int { return &c.Gold }),
	{Status, func(c *characterRow) string { return c.Status.Label() }, readStatus},
	{Gear, writeGear, readGear},
}

func handColumn(field Field, hand roster.Place) column[characterRow] {
	write := func(c *characterRow) string {
		item := c.ItemAt(c.rules, hand)
		return withPlus(item.Held(), item.Plus)
	}
	return column[characterRow]{field, write, func(c *characterRow, text string) error { return readWeapon(c, text, hand) }}
}

func readKind(c *characterRow, text string) error {
	c.Kind = roster.Kind(normalise(text))
	return nil
}

func readStatus(c *characterRow, text string) error {
	c.Status = roster.Status(strings.Replace(normalise(text), "alive", string(roster.Active), 1))
	return nil
}

var errModifier = errors.New("that is a modifier, not a score")

func readScore(text string) (int, error) {
	if bare := normalise(text); strings.HasPrefix(bare, "+") || strings.HasPrefix(bare, "-") {
		return 0, errModifier
	}
	return readSmallNumber(text)
}

var (
	// intelligences are the middle scores of the grades that bestiaries give.
	intelligences = map[string]int{
		"non": 1, "none": 1, "mindless": 1, "animal": 1, "semi": 3, "low": 6, "average": 9, "avg": 9, "very": 11, "high": 13,
		"highly": 13, "exceptional": 15, "exceptionally": 15, "genius": 17, "supra": 19, "godlike": 21,
	}
	gradeOfMind = regexp.MustCompile(`^(\pL+)\D*(?:(\d\d?)(?:-(\d\d?))?\b)?`)
	rangeOfMind = regexp.MustCompile(`^(?:0|\d\d?-\d\d?)$`)
	oddCoins    = regexp.MustCompile(`^[$£€]?(\d+|\d{1,3}(?:,\d{3})+)\.\d+$`)
)

// readIntelligence reads a score, or a grade such as "Low (5-7)".
func readIntelligence(c *characterRow, text string) (err error) {
	bare := normalise(text)
	if c.Kind == roster.Monster && rangeOfMind.MatchString(bare) {
		// The range gives the score, and the grade counts only for 0.
		bare = "non " + bare
	}
	m := gradeOfMind.FindStringSubmatch(bare)
	if m == nil {
		c.Int, err = readScore(text)
		return err
	}
	// The pattern admits only short numbers, and a missing one reads as 0.
	low, _ := strconv.Atoi(m[2])
	high, _ := strconv.Atoi(cmp.Or(m[3], m[2]))
	c.Int = cmp.Or((low+high)/2, intelligences[m[1]], c.Int)
	return errKeepInNotes
}

// readGold drops any part of a gold piece.
func readGold(text string) (int, error) {
	gold, err := readNumber(text)
	if m := oddCoins.FindStringSubmatch(text); m != nil && err != nil {
		gold, err = readNumber(m[1])
		return gold, cmp.Or[error](err, caveat("gold is kept in whole pieces, so this is read as "+m[1]))
	}
	return gold, err
}

var exceptional = regexp.MustCompile(`^18 ?(?:[/:%(-] ?|[.,]| )(\d\d|100|[1-9])[ %)]*$`)

func readStrength(c *characterRow, text string) error {
	// 18.00 is how a spreadsheet shows a plain 18.
	score, err := readScore(text)
	if err == nil {
		c.Str, c.StrPercent = score, 0
		return nil
	}
	if m := exceptional.FindStringSubmatch(normalise(text)); m != nil && (len(m[1]) > 1 || strings.Contains(text, "/")) {
		return c.SetStrength("18/" + m[1])
	}
	if month, day, isDate := readDate(text); isDate && day == 18 {
		c.Str, c.StrPercent = day, month
		return caveat("a spreadsheet made a date of this; it is read as " + c.Strength())
	}
	if errors.Is(err, errModifier) {
		return err
	}
	return errors.New("write Strength as 16 or 18/76")
}

func readStrengthPercent(c *characterRow, text string) error {
	if text == "0" {
		return nil
	}
	return c.SetStrength(fmt.Sprintf("%d/%s", c.Str, strings.TrimSuffix(text, "%")))
}

func readMaxDP(c *characterRow, text string) error {
	n, err := readNumber(text)
	c.SetMaxDP(n)
	return err
}

func readMaxHP(c *characterRow, text string) error {
	n, err := readNumber(text)
	c.SetMaxHP(n)
	return cmp.Or(err, entity.CheckRange("full hit points", n, 1, roster.MaxHP))
}

func readHP(c *characterRow, text string) error {
	if err := readPool(c, text, MaxHP, c.SetMaxHP, c.SetHP); err != nil {
		return err
	}
	return entity.CheckRange("full hit points", c.MaxHP, 1, roster.MaxHP)
}

// readPool reads "19/23", or one figure: the full one, unless that has a cell of its own.
func readPool(c *characterRow, text string, full Field, setFull, setPresent func(int)) error {
	first, second, both := strings.Cut(PlainWounds(text), "/")
	n, err := readNumber(first)
	switch {
	case err != nil:
	case both:
		var most int
		most, err = readNumber(second)
		setFull(most)
		setPresent(n)
		return cmp.Or(err, entity.CheckRange("what is left", n, min(n, 0), most))
	case c.record.lacks(full):
		setFull(n)
	default:
		setPresent(n)
	}
	return err
}

// sizes gives the sheet's letter for each word. Man-sized has none.
var sizes = map[string]string{
	"t": "S", "tiny": "S", "s": "S", "small": "S",
	"m": "", "medium": "", "man-sized": "",
	"l": "L", "large": "L", "h": "L", "huge": "L", "g": "L", "gargantuan": "L",
}

func readSize(c *characterRow, text string) error {
	word, more, _ := strings.Cut(normalise(text), " ")
	size, known := sizes[word]
	if known {
		c.Arms.Size = size
	}
	return keepInNotesIf(!known || more != "", nil)
}

func writeGear(c *characterRow) string { return strings.Join(c.Gear, "; ") }

func readGear(c *characterRow, text string) error {
	// An item may itself have a comma or a semicolon in it, so a list that has not been edited is not split again.
	if text == writeGear(c) {
		return nil
	}
	separators := ";\n"
	if !strings.ContainsAny(text, separators) {
		separators = ","
	}
	c.Gear = strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	return nil
}
