package figure

import (
	"fmt"
	"regexp"
	"strings"

	"muster/domain/entity"
)

// HitPointsForm is hit points, with any wounds.
const HitPointsForm = `-?\d+(?:/\d+| (?:out )?of \d+| ?\((?:(?:` + fullWords + `|` + leftWords + `):? )?\d+\))?`

// Points are hit points, or those of a defence pool. Unless the text gives Both, they are the same.
type Points struct {
	Left, Full int
	Both       bool
}

const (
	fullWords = `normally|usually|normal|max\pL*|full|originally|of|out of|from|down from|was`
	leftWords = `currently|current|presently|now|wounded|down to|reduced to`

	opens  = ` ?[(\[]`
	closes = `[)\]]`

	// Each of these follows the points that are left: "(normally 19)", "(19 when rested)" and "of 19".
	fullAfterWord   = opens + `(?:` + fullWords + `)[ .:]*(\d+)[^)\]]*` + closes
	fullBeforeWord  = opens + `(\d+) (?:` + fullWords + `|when|at full|if)[\pL ]*` + closes
	fullUnbracketed = `,? (?:of|out of|normally|down from) (\d+)`

	// Each of these follows the full points: "(now 5)", "(5 left)" and "currently 5".
	leftAfterWord   = opens + `(?:` + leftWords + `)[\pL ,:]*(\d+)[^)\]]*` + closes
	leftBeforeWord  = opens + `(\d+) (?:` + leftWords + `|left|remain|at present)[\pL ]*` + closes
	leftUnbracketed = `,? (?:` + leftWords + `)(?: at| to)? (\d+)`
)

var (
	leftFirst       = regexp.MustCompile(`(\d+)(?:` + fullAfterWord + `|` + fullBeforeWord + `|` + fullUnbracketed + `)`)
	fullFirst       = regexp.MustCompile(`(\d+)(?:` + leftAfterWord + `|` + leftBeforeWord + `|` + leftUnbracketed + `)`)
	bracketedPoints = regexp.MustCompile(`^(\d+) ?[(\[](\d+)[)\]]$`)
	// aside is what adds nothing to the figure: "each", a remark in brackets, or an alternative.
	aside = regexp.MustCompile(` ?\b(?:each|ea|apiece)\b\.?| ?\(\d*[^)\d][^)]*\)| or .*`)
)

// plainWounds writes hit points such as "5 (normally 19)" or "19 (now 5)" as "5/19".
func plainWounds(text string) string {
	return fullFirst.ReplaceAllString(leftFirst.ReplaceAllString(Normalise(text), "$1/$2$3$4"), "$2$3$4/$1")
}

// HitPoints reads "23", "19/23", "19 of 23", "19 (23)", "23 (now 19)" or "22 (4d8+4)".
func HitPoints(text string) (read Reading[Points], err error) {
	plain := plainWounds(text)
	bare := aside.ReplaceAllString(plain, "")
	read.SaysMore = bare != plain
	if m := bracketedPoints.FindStringSubmatch(bare); m != nil {
		bare = m[1] + "/" + m[2]
		read.Doubt = fmt.Sprintf("this is read as %s left of %s", m[1], m[2])
		if valueOf(m[1]) >= valueOf(m[2]) {
			bare = m[1]
			read.Doubt = fmt.Sprintf("this is read as %s, unwounded", m[1])
			read.SaysMore = true
		}
	}
	left, full, both := strings.Cut(bare, "/")
	points := &read.Value
	points.Both = both
	points.Left, err = Number(left)
	points.Full = points.Left
	if err != nil || !both {
		return read, err
	}
	points.Full, err = Number(full)
	return read, entity.FirstError(err, entity.CheckRange("what is left", points.Left, min(points.Left, 0), points.Full))
}
