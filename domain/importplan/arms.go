package importplan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/domain/roster"
	"muster/domain/rules"
)

var withShield = regexp.MustCompile(`(?:^| ?(?:,|&|\+|and|with) ?(?:a )?)shield$`)

// splitArmour parts "chain armour and shield" into "chain" and a shield.
func splitArmour(text string) (suit string, shield bool) {
	text = normalise(text)
	suit = withShield.ReplaceAllString(text, "")
	return strings.TrimSuffix(strings.TrimSuffix(suit, " armour"), " armor"), suit != text
}

func readArmour(c *characterRow, text string) error {
	if _, err := readSmallNumber(text); err == nil && c.record.Text(AC) == "" {
		return readCharacterAC(c, text)
	}
	name, shield := splitArmour(text)
	c.Shield = c.Shield || shield
	if slices.Contains([]string{"", "none", "no", "unarmoured", "unarmored"}, name) {
		c.Armour = ""
		return nil
	}
	// The armour class that is read next needs the suit's proper name.
	suit, err := c.rules.Characters.Suit(name)
	c.Armour = suit.Name
	return err
}

// unlessDerived types a figure only if the sheet does not give it anyway, so that it goes on following level and armour.
func unlessDerived(given, derived int) *int {
	if given == derived {
		return nil
	}
	return &given
}

func readCharacterAC(c *characterRow, text string) error {
	c.TypedAC = nil
	if text == readExported(c.record).AC {
		return nil
	}
	derived := c.AC(c.rules.Characters).Total()
	ac, more, err := readAC(text, max(worstAC, derived))
	c.TypedAC = unlessDerived(ac, derived)
	return keepInNotesIf(more, err)
}

func readTHAC0(c *characterRow, text string) error {
	c.TypedTHAC0 = nil
	if text == readExported(c.record).THAC0 {
		return nil
	}
	derived := c.THAC0(c.rules.Characters).Total()
	thac0, more, err := readFirstNumber(text)
	c.TypedTHAC0 = unlessDerived(thac0, derived)
	return keepInNotesIf(more, err)
}

func readSaves(c *characterRow, text string) error {
	figures := digits.FindAllString(text, rules.SaveCount+1)
	if len(figures) != rules.SaveCount || strings.ContainsFunc(text, func(r rune) bool { return r > '9' }) {
		return errKeepInNotes
	}
	c.TypedSaves = [rules.SaveCount]*int{}
	for i, figure := range figures {
		n, err := readSmallNumber(figure)
		if err != nil {
			return err
		}
		c.TypedSaves[i] = unlessDerived(n, c.Save(c.rules.Characters, i).Total())
	}
	return nil
}

var magicBonus = regexp.MustCompile(`^([+-]\d+) |,? ?([+-]\d+)$`)

// readWeapon reads "long sword +1" into a hand, and makes the character proficient. Of several weapons the first is taken.
func readWeapon(c *characterRow, text string, hand *string, plus *int) error {
	name := normalise(text)
	if name == "none" {
		*hand, *plus = "", 0
		return nil
	}
	weapon, err := c.rules.Weapons.Find(magicBonus.ReplaceAllString(name, ""))
	several := err != nil
	if several {
		name = strings.TrimSpace(listSeparator.Split(alternative.ReplaceAllString(name, ""), 2)[0])
		weapon, err = c.rules.Weapons.Find(magicBonus.ReplaceAllString(name, ""))
	}
	if err != nil {
		return err
	}
	*hand, *plus = weapon.Name, 0
	c.Arms.BecomeProficient(weapon.Name)
	if m := magicBonus.FindStringSubmatch(name); m != nil {
		*plus, err = readSmallNumber(m[1] + m[2])
	}
	return keepInNotesIf(several, err)
}

func writeWeapon(c *characterRow) string {
	if c.Arms.Weapon == "" || c.Arms.Plus == 0 {
		return c.Arms.Weapon
	}
	return fmt.Sprintf("%s %+d", c.Arms.Weapon, c.Arms.Plus)
}

// readOffHand keeps a magic bonus in the notes, since a sheet has none for the off hand.
func readOffHand(c *characterRow, text string) error {
	plus := 0
	err := readWeapon(c, text, &c.Arms.OffHand, &plus)
	return keepInNotesIf(plus != 0, err)
}

func readNaturalDamage(c *characterRow, text string) (err error) {
	c.Arms.Natural, err = ReadDamage(text)
	hasWords := strings.Trim(text, "0123456789dD+-–/ ") != ""
	return keepInNotesIf(hasWords, err)
}

// readAttacks repeats a monster's one kind of blow. Anything else is for the notes: a class gives its own rate.
func readAttacks(c *characterRow, text string) error {
	count, _, _ := strings.Cut(normalise(text), " ")
	n, err := readSmallNumber(count)
	if err != nil || c.Kind != roster.Monster || n > maxAttacks || n < 1 {
		return errKeepInNotes
	}
	if len(c.Arms.Natural) == 1 && !strings.Contains(text, " or ") {
		c.Arms.Natural = slices.Repeat(c.Arms.Natural, n)
	}
	return keepInNotesIf(len(c.Arms.Natural) != n || count != text, nil)
}
