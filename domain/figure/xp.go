package figure

import (
	"cmp"
	"regexp"
	"strings"

	"muster/domain/roster"
	"muster/domain/rules"
)

const forEachPoint = `(?:/| ?per| ?an?) ?(?:h\.?p|hit point|point)`

// XPForm is XP, with any for each hit point.
const XPForm = NumberForm + `(?: ?(?:\+|plus) ?\d+ ?` + forEachPoint + `)?`

// Worth is XP, with more for each hit point if it is a creature's.
type Worth struct{ Base, PerHP int }

// ApplyTo sets a sheet's XP, and what a monster is worth as a foe.
func (w Worth) ApplyTo(c *roster.Character, r *rules.Characters) {
	c.XP = w.Base + w.PerHP*cmp.Or(c.MaxHP, c.AverageHP(r).Total())
	if w.PerHP > 0 && c.Kind == roster.Monster {
		c.Arms.AsFoe.XPBase = w.Base
		c.Arms.AsFoe.XPPerHP = w.PerHP
	}
}

const (
	baseXP = `(\d{1,3}(?:[,.]\d{3})+|\d+)(?: ?xp)?`

	// One of these follows it: "+2/hp", the start of a second figure, or the end of the figure.
	xpPerPoint = `,? ?(?:\(?\+|plus) ?(\d{1,4})(?: ?xp)? ?` + forEachPoint
	secondXP   = `((?: ?-| to| or|,) ?\d)`
	endOfXP    = `\+?\**\.?$|[ ,;] ?[\pL(]|\(| [\d+-]+ ?hd`
)

var (
	levelBeforeXP = regexp.MustCompile(`^(?:level )?(?:\d\d?|([ivx]+|[ab])) ?/ ?(\d)`)
	worth         = regexp.MustCompile(`^` + baseXP + `(?:` + xpPerPoint + `|` + secondXP + `|` + endOfXP + `)`)
)

// XP reads a number, or XP as a bestiary gives it: "65+2/hp", or "III/65+2/hp" with the monster's level first.
// afterLevel is set if the label says that a level comes first.
func XP(text string, afterLevel bool) (read Reading[Worth], err error) {
	bare := Normalise(text)
	if m := levelBeforeXP.FindStringSubmatch(bare); m != nil && (afterLevel || m[1] != "" || strings.Contains(bare, "+")) {
		bare = levelBeforeXP.ReplaceAllString(bare, "$2")
	}
	first := forSmallest(bare)
	read.Value.Base, err = Number(first)
	m := worth.FindStringSubmatch(first)
	if err == nil || m == nil {
		return read, err
	}
	read.Value.Base, err = Number(m[1])
	read.Value.PerHP = valueOf(m[2])
	read.SaysMore = true
	if m[3] != "" {
		read.Doubt = "this is a range of XP; the first, " + m[1] + ", is taken"
	}
	return read, err
}
