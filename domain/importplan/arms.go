package importplan

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
)

var withShield = regexp.MustCompile(`(?:^| ?(?:,|&|\+|and|with) ?(?:a )?)shield$`)

// splitArmour parts "chain armour and shield" into "chain" and a shield.
func splitArmour(text string) (suit string, shield bool) {
	text = figure.Normalise(text)
	suit = withShield.ReplaceAllString(text, "")
	return strings.TrimSuffix(strings.TrimSuffix(suit, " armour"), " armor"), suit != text
}

func readArmour(c *characterRow, text string) error {
	if _, err := figure.SmallNumber(text); err == nil && c.record.Text(AC) == "" {
		return readCharacterAC(c, text)
	}
	name, shield := splitArmour(text)
	c.Shield = c.Shield || shield
	if slices.Contains([]string{"", "none", "no", "unarmoured", "unarmored"}, name) {
		c.SetItemAt(roster.OnBody, roster.Item{})
		return nil
	}
	item, err := roster.ReadItemFor(c.rules, roster.OnBody, name)
	if err != nil {
		return err
	}
	c.setItem(roster.OnBody, item)
	// The armour class that is read next needs the suit's proper name.
	suit, err := c.rules.Characters.Suit(item.Base)
	c.Armour = suit.Name
	return err
}

// setItem puts what a column names in use. A column has no room for an item's silver or inscription,
// so those stay unless the column now names something else.
func (c *characterRow) setItem(place roster.Place, item roster.Item) {
	wasEmpty := c.ItemAt(c.rules, place).Base == ""
	if place == roster.OnBody && wasEmpty {
		// The rest of the sheet, which is read first, has the suit's inscription but not the suit.
		c.Armour = item.Base
	}
	if old := c.ItemAt(c.rules, place); old.Base == item.Base {
		item.Silver, item.Inscription = old.Silver, old.Inscription
	}
	c.SetItemAt(place, item)
}

// withPlus writes the name of a weapon or a suit with any magic.
func withPlus(name string, plus int) string {
	if name == "" {
		return ""
	}
	return roster.Item{Base: name, Plus: plus}.Name()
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
	read, err := figure.AC(text, max(roster.WorstAC, derived))
	c.TypedAC = unlessDerived(read.Value, derived)
	return remarkOn(read, err)
}

func readTHAC0(c *characterRow, text string) error {
	c.TypedTHAC0 = nil
	if text == readExported(c.record).THAC0 {
		return nil
	}
	derived := c.THAC0(c.rules.Characters).Total()
	read, err := figure.THAC0(text)
	c.TypedTHAC0 = unlessDerived(read.Value, derived)
	return remarkOn(read, err)
}

func readSaves(c *characterRow, text string) error {
	figures := digits.FindAllString(text, rules.SaveCount+1)
	if len(figures) != rules.SaveCount || strings.ContainsFunc(text, func(r rune) bool { return r > '9' }) {
		return errKeepInNotes
	}
	c.TypedSaves = [rules.SaveCount]*int{}
	for i, save := range figures {
		n, err := figure.SmallNumber(save)
		if err != nil {
			return err
		}
		c.TypedSaves[i] = unlessDerived(n, c.Save(c.rules.Characters, i).Total())
	}
	return nil
}

var (
	magicBonus   = regexp.MustCompile(`^([+-]\d+) |,? ?([+-]\d+)$`)
	otherWeapons = regexp.MustCompile(`(?:[/,;&]| and | or\b).*`)
)

// readWeapon reads "long sword +1" into a hand, and makes the character proficient. Of several weapons the first is taken.
func readWeapon(c *characterRow, text string, hand roster.Place) error {
	name := figure.Normalise(text)
	if name == "none" {
		c.SetItemAt(hand, roster.Item{})
		return nil
	}
	weapon, err := c.rules.Weapons.Find(magicBonus.ReplaceAllString(name, ""))
	several := err != nil
	if several {
		name = strings.TrimSpace(otherWeapons.ReplaceAllString(name, ""))
		weapon, err = c.rules.Weapons.Find(magicBonus.ReplaceAllString(name, ""))
	}
	if err != nil {
		return err
	}
	item := roster.Item{Base: weapon.Proficiency(), Grip: weapon.Name}
	c.Arms.BecomeProficient(weapon.Name)
	if m := magicBonus.FindStringSubmatch(name); m != nil {
		item.Plus, err = figure.SmallNumber(m[1] + m[2])
	}
	c.setItem(hand, item)
	return keepInNotesIf(several, err)
}
