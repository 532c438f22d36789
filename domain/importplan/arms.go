package importplan

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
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

func writeDamage(blows []dice.Expr) string {
	words := make([]string, len(blows))
	for i, b := range blows {
		words[i] = b.String()
	}
	return strings.Join(words, "/")
}

// damage reads the Damage cell, with the help of the number of attacks.
func (r *Record) damage() (figure.Reading[figure.Routine], error) {
	return figure.Damage(r.Text(Damage), sum(figure.AttackCounts(r.Text(Attacks))))
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

func readNaturalDamage(c *characterRow, _ string) error {
	read, err := c.record.damage()
	c.Arms.Natural = read.Value.Dice()
	if err == nil && read.Value.IsHarmless() && (c.Kind != roster.Monster || c.Arms.Weapon != "") {
		// It would only take the place of their fists.
		c.Arms.Natural = nil
		return errKeepInNotes
	}
	if !read.Value.IsHarmless() && c.Kind == roster.Monster && c.Arms.Natural == nil && c.Arms.Weapon == "" {
		read.Doubt = "no weapon is named, so give it an attack, or it will fight with its fists"
	}
	return remarkOn(read, err)
}

// readAttacks makes each of a monster's blows as often as it says. Anything else is for the notes: a class gives its own rate.
func readAttacks(c *characterRow, text string) error {
	counts := figure.AttackCounts(text)
	n := sum(counts)
	// Damage that cannot be read has been reported.
	read, _ := c.record.damage()
	routine := read.Value
	if c.record.lacks(Damage) && len(c.Arms.Natural) == 1 {
		routine = figure.Routine{{Dice: c.Arms.Natural[0]}}
	}
	switch {
	case c.Kind != roster.Monster:
		return errKeepInNotes
	case figure.AttacksVary(text):
		return notedCaveat("the number varies, so each damage that is given counts once")
	case n > 1 && len(c.Arms.Natural) == 0 && c.Arms.Weapon != "":
		return notedCaveat("with a weapon it attacks once a round; for more, give the dice of each attack")
	case n < 1 || len(c.Arms.Natural) == 0 || len(routine) == 0:
		return errKeepInNotes
	case n == len(routine):
	case n <= figure.MaxAttacks && len(routine) == 1 && (read.Doubt == "" || !strings.Contains(text, " or ")):
		c.Arms.Natural = slices.Repeat(c.Arms.Natural, n)
	case n <= figure.MaxAttacks && len(routine) == len(counts) && len(counts) > 1:
		var repeated figure.Routine
		for i, count := range counts {
			repeated = append(repeated, slices.Repeat(routine[i:i+1], count)...)
		}
		c.Arms.Natural = repeated.Dice()
	case text == "1" && len(c.Arms.Natural) > 1:
		c.Arms.Natural = c.Arms.Natural[:1]
		return caveat("it has one attack, so only the first damage of " + Quote(c.record.Text(Damage)) + " is taken")
	case n > len(routine):
		return notedCaveat(fmt.Sprintf("its damage is given for %d of these", len(routine)))
	}
	return keepInNotesIf(len(c.Arms.Natural) != n || strconv.Itoa(n) != text, nil)
}
