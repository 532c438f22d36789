package importplan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/explain"
	"muster/domain/figure"
	"muster/domain/roster"
)

// damage reads the Damage cell, with the help of the number of attacks.
func (r *Record) damage() (figure.Reading[figure.Routine], error) {
	return figure.Damage(r.Text(Damage), explain.Total(figure.AttackCounts(r.Text(Attacks))))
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
	n := explain.Total(counts)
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
		// Each attack has its damage already.
	case n <= figure.MaxAttacks && len(routine) == 1 && (read.Doubt == "" || !strings.Contains(text, " or ")):
		c.Arms.Natural = slices.Repeat(c.Arms.Natural, n)
	case n <= figure.MaxAttacks && len(routine) == len(counts) && len(counts) > 1:
		c.Arms.Natural = repeatEach(routine, counts).Dice()
	case text == "1" && len(c.Arms.Natural) > 1:
		c.Arms.Natural = c.Arms.Natural[:1]
		return caveat("it has one attack, so only the first damage of " + Quote(c.record.Text(Damage)) + " is taken")
	case n > len(routine):
		return notedCaveat(fmt.Sprintf("its damage is given for %d of these", len(routine)))
	}
	return keepInNotesIf(len(c.Arms.Natural) != n || strconv.Itoa(n) != text, nil)
}

// repeatEach makes each blow of a routine as many times as its count says.
func repeatEach(routine figure.Routine, counts []int) (repeated figure.Routine) {
	for i, count := range counts {
		repeated = append(repeated, slices.Repeat(routine[i:i+1], count)...)
	}
	return repeated
}
