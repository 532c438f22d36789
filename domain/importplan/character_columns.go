package importplan

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/figure"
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
	valueColumn(Dex, strconv.Itoa, figure.Score, func(c *characterRow) *int { return &c.Dex }),
	valueColumn(Con, strconv.Itoa, figure.Score, func(c *characterRow) *int { return &c.Con }),
	{Int, func(c *characterRow) string { return strconv.Itoa(c.Int) }, readIntelligence},
	valueColumn(Wis, strconv.Itoa, figure.Score, func(c *characterRow) *int { return &c.Wis }),
	valueColumn(Cha, strconv.Itoa, figure.Score, func(c *characterRow) *int { return &c.Cha }),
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
	{Damage, func(c *characterRow) string { return figure.WriteDice(c.Arms.Natural) }, readNaturalDamage},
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
	c.Kind = roster.Kind(figure.Normalise(text))
	return nil
}

func readStatus(c *characterRow, text string) error {
	c.Status = roster.Status(strings.Replace(figure.Normalise(text), "alive", string(roster.Active), 1))
	return nil
}

func readIntelligence(c *characterRow, text string) error {
	read, err := figure.Intelligence(text)
	// Words that are no grade change nothing.
	if read.Value > 0 || !read.SaysMore {
		c.Int = read.Value
	}
	return remarkOn(read, err)
}

var oddCoins = regexp.MustCompile(`^[$£€]?(\d+|\d{1,3}(?:,\d{3})+)\.\d+$`)

// eighths matches gold such as 12.375, which is more likely to be eighths of a piece than thousands.
var eighths = regexp.MustCompile(`^\d+\.(?:125|375|625|875)$`)

// readGold drops any part of a gold piece.
func readGold(text string) (int, error) {
	gold, err := figure.Number(text)
	if m := oddCoins.FindStringSubmatch(text); m != nil && (err != nil || eighths.MatchString(text)) {
		gold, err = figure.Number(m[1])
		return gold, cmp.Or[error](err, caveat("gold is kept in whole pieces, so this is read as "+m[1]))
	}
	return gold, err
}

func readStrength(c *characterRow, text string) error {
	read, err := figure.Strength(text)
	c.Str = read.Value.Score
	c.StrPercent = read.Value.Percent
	return remarkOn(read, err)
}

func readStrengthPercent(c *characterRow, text string) error {
	if text == "0" {
		return nil
	}
	return c.SetStrength(fmt.Sprintf("%d/%s", c.Str, strings.TrimSuffix(text, "%")))
}

func readMaxDP(c *characterRow, text string) error {
	n, err := figure.Number(text)
	c.SetMaxDP(n)
	return err
}

func readMaxHP(c *characterRow, text string) error {
	n, err := figure.Number(text)
	c.SetMaxHP(n)
	return cmp.Or(err, entity.CheckRange("full hit points", n, 1, roster.MaxHP))
}

func readHP(c *characterRow, text string) error {
	err := readPool(c, text, MaxHP, c.SetMaxHP, c.SetHP)
	if !wasRead(err) {
		return err
	}
	return cmp.Or(entity.CheckRange("full hit points", c.MaxHP, 1, roster.MaxHP), err)
}

// readPool reads "19/23", or one figure: the full one, unless that has a cell of its own.
func readPool(c *characterRow, text string, full Field, setFull, setPresent func(int)) error {
	read, err := figure.HitPoints(text)
	switch points := read.Value; {
	case err != nil:
	case points.Both:
		setFull(points.Full)
		setPresent(points.Left)
	case c.record.lacks(full):
		setFull(points.Full)
	default:
		setPresent(points.Left)
	}
	return remarkOn(read, err)
}

// sizes gives the sheet's letter for each word. Man-sized has none.
var sizes = map[string]string{
	"t": "S", "tiny": "S", "s": "S", "small": "S",
	"m": "", "medium": "", "man-sized": "",
	"l": "L", "large": "L", "h": "L", "huge": "L", "g": "L", "gargantuan": "L",
}

func readSize(c *characterRow, text string) error {
	word, more, _ := strings.Cut(figure.Normalise(text), " ")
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
