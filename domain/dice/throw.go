package dice

import (
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
)

// ReadFace reads one die as it lies on the table: 08 is 8, 00 on a d100 is
// 100, and 0 on a d10 is 10.
func ReadFace(text string, sides int) (int, error) {
	text = strings.TrimSpace(text)
	if sides == 100 && text == "00" || sides == 10 && text == "0" {
		return sides, nil
	}
	face, err := strconv.Atoi(text)
	if err != nil || face < 1 || face > sides {
		return 0, entity.Refuse(ErrBadThrow, "a d%d shows 1 to %d, not %s", sides, sides, quoteUnlessNumber(text))
	}
	return face, nil
}

// ReadThrow reads the pips of a throw, before any bonus or multiplier. Several
// dice may be given one by one ("4 5 2") or added up ("11").
func (e Expr) ReadThrow(text string) (int, error) {
	if e.Count == 1 && e.IsPlain() {
		return ReadFace(text, e.Sides)
	}
	faces := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,+\t", r) })
	if len(faces) == 1 {
		pips, err := strconv.Atoi(faces[0])
		low, high := e.FewestPips(), e.MostPips()
		if err != nil || pips < low || pips > high {
			given := quoteUnlessNumber(faces[0])
			return 0, entity.Refuse(ErrBadThrow, "%s add up to between %d and %d, not %s", e.DiceOnly(), low, high, given)
		}
		return pips, nil
	}
	sides := slices.Collect(e.Each)
	if len(faces) != len(sides) {
		return 0, entity.Refuse(ErrBadThrow, "%s takes %d faces or their sum, not %d faces", e.DiceOnly(), len(sides), len(faces))
	}
	shown := make([]int, len(faces))
	for i, text := range faces {
		face, err := ReadFace(text, sides[i])
		if err != nil {
			return 0, err
		}
		shown[i] = face
	}
	return e.Pips(shown), nil
}

func quoteUnlessNumber(text string) string {
	if _, err := strconv.Atoi(text); err == nil {
		return text
	}
	return strconv.Quote(text)
}
