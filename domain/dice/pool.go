package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
)

// A throw that keeps only some of its dice is limited, so that its chances are quick to work out.
const (
	maxKeptFrom  = 10
	maxKeptSides = 100
)

// Pool is some dice of one kind. The zero Pool is none.
type Pool struct{ Count, Sides int16 }

// Keep says how many of a throw's dice count: the highest so many or, if it is negative, the lowest. At 0 all count.
type Keep int16

func (k Keep) String() string {
	switch {
	case k > 0:
		return fmt.Sprintf("kh%d", k)
	case k < 0:
		return fmt.Sprintf("kl%d", -k)
	}
	return ""
}

func (k Keep) count() int { return int(max(k, -k)) }

// IsPlain reports whether the dice are all of one kind, and all count.
func (e Expr) IsPlain() bool { return e.Keep == 0 && e.Also[0].Count == 0 }

// Each gives the sides of every die to throw, in the order in which they are thrown.
func (e Expr) Each(yield func(sides int) bool) {
	for range e.Count {
		if !yield(e.Sides) {
			return
		}
	}
	for _, pool := range e.Also {
		for range pool.Count {
			if !yield(int(pool.Sides)) {
				return
			}
		}
	}
}

// FewestPips is the least that the dice can show.
func (e Expr) FewestPips() int {
	if e.Keep != 0 {
		return e.Keep.count()
	}
	return e.Count + int(e.Also[0].Count+e.Also[1].Count)
}

// MostPips is the most that the dice can show.
func (e Expr) MostPips() int {
	if e.Keep != 0 {
		return e.Keep.count() * e.Sides
	}
	pips := e.Count * e.Sides
	for _, pool := range e.Also {
		pips += int(pool.Count) * int(pool.Sides)
	}
	return pips
}

// Average is the mean result.
func (e Expr) Average() float64 {
	if e.Keep == 0 {
		return float64(e.Total(e.FewestPips())+e.Total(e.MostPips())) / 2
	}
	mean := 0.0
	for i, chance := range e.Chances() {
		mean += float64(chance * float64(e.Total(e.FewestPips()+i)))
	}
	return mean
}

// Pips adds up the faces that count.
func (e Expr) Pips(faces []int) (pips int) {
	if e.Keep != 0 {
		faces = slices.Sorted(slices.Values(faces))
		if e.Keep > 0 {
			slices.Reverse(faces)
		}
		faces = faces[:e.Keep.count()]
	}
	for _, face := range faces {
		pips += face
	}
	return pips
}

// Throw rolls all the dice of an expression, and gives their pips.
func (g *Generator) Throw(e Expr) (pips int) {
	if e.IsPlain() {
		for range e.Count {
			pips += g.Roll(e.Sides)
		}
		return pips
	}
	var faces []int
	for sides := range e.Each {
		faces = append(faces, g.Roll(sides))
	}
	return e.Pips(faces)
}

// afterFirstDice writes what follows the first dice, before any bonus: "kh3" or "+2d10".
func (e Expr) afterFirstDice() string {
	text := e.Keep.String()
	for _, pool := range e.Also {
		if pool.Count > 0 {
			text += fmt.Sprintf("+%dd%d", pool.Count, pool.Sides)
		}
	}
	return text
}

var (
	// term is a number or some dice, with its sign and with those that are kept or dropped.
	term      = regexp.MustCompile(`^([+-]?)(?:(\d*d(?:\d+|%))(?:(kh|kl|k|dl|dh)(\d{0,3}))?|(\d{1,7}))`)
	timesAll  = regexp.MustCompile(`^\((.*)\)x(\d{1,7})$|^([^+-]*)x(\d{1,7})$`)
	errNoSum  = entity.Refuse(ErrNotDice, "write them as 2d6+1, 4d8+2d10, 4d6kh3, d%%, 1d6 x 100 or 2-8")
	errNoRoom = entity.Refuse(entity.ErrOutOfRange, "a throw has up to %d dice, of up to three kinds", MaxCount)
)

// parseSum reads dice as other tools write them: 4d8+2d10, 2+1d6, 4d6kh3 or (1d4+1d6)x10.
func parseSum(bare string) (e Expr, err error) {
	if m := timesAll.FindStringSubmatch(bare); m != nil {
		bare = m[1] + m[3]
		e.Times, _ = strconv.Atoi(m[2] + m[4]) // The pattern admits only short numbers.
		if e.Times < 1 || e.Times > maxFigure {
			return Expr{}, errNoSum
		}
		if e.Times == 1 {
			e.Times = 0
		}
	}
	for rest := bare; rest != ""; {
		m := term.FindStringSubmatch(rest)
		if m == nil || m[1] == "" && rest != bare {
			return Expr{}, errNoSum
		}
		rest = rest[len(m[0]):]
		if m[5] != "" {
			plus, _ := strconv.Atoi(m[1] + m[5]) // The pattern admits only short numbers.
			e.Plus += plus
		} else if err := e.addDice(m[1], m[2], m[3], m[4]); err != nil {
			return Expr{}, err
		}
	}
	switch {
	case e.Count == 0:
		return Expr{}, errNoSum
	case e.Plus > maxFigure || e.Plus < -maxFigure:
		return Expr{}, entity.Refuse(entity.ErrOutOfRange, "they have a figure over %d", maxFigure)
	}
	return e, nil
}

// addDice adds one term, joining it to any dice of the same kind.
func (e *Expr) addDice(sign, notation, keep, howMany string) error {
	more, err := Parse(notation)
	switch {
	case err != nil:
		return err
	case sign == "-":
		return entity.Refuse(ErrNotDice, "dice can be added, but not taken away")
	case e.Count > 0 && (e.Keep != 0 || keep != ""):
		return entity.Refuse(ErrNotDice, "dice of which only some are kept cannot be added to others")
	case e.FewestPips()+more.Count > MaxCount:
		return errNoRoom
	case e.Count == 0 || e.Sides == more.Sides:
		e.Count += more.Count
		e.Sides = more.Sides
		return e.setKeep(keep, howMany)
	}
	for i, pool := range e.Also {
		if pool.Count == 0 || int(pool.Sides) == more.Sides {
			e.Also[i] = Pool{pool.Count + int16(more.Count), int16(more.Sides)}
			return nil
		}
	}
	return errNoRoom
}

// setKeep reads "kh3" or "k3", "kl1", "dl1" or "dh1". With no number, it is one die.
func (e *Expr) setKeep(how, howMany string) error {
	if how == "" {
		return nil
	}
	kept, err := strconv.Atoi(howMany)
	if err != nil {
		kept = 1
	}
	if strings.HasPrefix(how, "d") {
		kept = e.Count - kept
	}
	switch {
	case kept < 1 || kept > e.Count:
		return entity.Refuse(entity.ErrOutOfRange, "from 1 to %d of the dice must be kept", e.Count)
	case kept == e.Count:
	case e.Count > maxKeptFrom || e.Sides > maxKeptSides:
		return entity.Refuse(entity.ErrOutOfRange, "some can be kept of up to %d dice, of up to %d sides", maxKeptFrom, maxKeptSides)
	case how == "kl" || how == "dh":
		e.Keep = Keep(-kept)
	default:
		e.Keep = Keep(kept)
	}
	return nil
}
