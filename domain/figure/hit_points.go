package figure

import (
	"fmt"
	"regexp"
	"slices"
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
)

var (
	leftFirst = regexp.MustCompile(`(\d+)(?: ?[(\[](?:` + fullWords + `)[ .:]*(\d+)[^)\]]*[)\]]` +
		`| ?[(\[](\d+) (?:` + fullWords + `|when|at full|if)[\pL ]*[)\]]|,? (?:of|out of|normally|down from) (\d+))`)
	fullFirst = regexp.MustCompile(`(\d+)(?: ?[(\[](?:` + leftWords + `)[\pL ,:]*(\d+)[^)\]]*[)\]]` +
		`| ?[(\[](\d+) (?:` + leftWords + `|left|remain|at present)[\pL ]*[)\]]|,? (?:` + leftWords + `)(?: at| to)? (\d+))`)
	bracketedPoints = regexp.MustCompile(`^(\d+) ?[(\[](\d+)[)\]]$`)
	aside           = regexp.MustCompile(` ?\b(?:each|ea|apiece)\b\.?| ?\(\d*[^)\d][^)]*\)| or .*`)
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

// MaxListed is the most figures that a List has.
const MaxListed = 1000

var (
	listSeparator = regexp.MustCompile(`,? (?:and|&) |, ?| `)
	thousands     = regexp.MustCompile(`(^|[^\d,])(\d{1,2}),(\d{3})\b`)
	timesSign     = regexp.MustCompile(` ?\( ?[x×] ?(\d+) ?\)| ?[x×@] ?| (?:at|with) `)
	tightened     = strings.NewReplacer(" (", "(", " [", "[", " / ", "/")
	// Each of these is a way to read a figure that several have. The first is the usual one.
	repeats = []*regexp.Regexp{
		regexp.MustCompile(`^(?P<value>\d+)x(?P<times>\d+)$`),
		regexp.MustCompile(`^(?P<times>\d+)x(?P<value>\d+)$`),
		regexp.MustCompile(`^(?P<value>\d+)\((?P<times>\d+)\)$`),
	}
)

// List parts the hit points or XP of several creatures: "5, 9, 7 and 3", "3 each" or "4x2, 7". That last is two with 4,
// unless only four with 2 gives the count. A text that is no list is left whole.
func List(text string, count int) []string {
	if text == "" {
		return nil
	}
	bare := aside.ReplaceAllString(timesSign.ReplaceAllString(plainWounds(text), "x$1"), "")
	bare = tightened.Replace(thousands.ReplaceAllString(bare, "$1$2$3"))
	items := listSeparator.Split(bare, MaxListed+1)
	for _, repeat := range repeats {
		if values := expand(items, repeat); len(values) == count && values != nil {
			return values
		}
	}
	if values := expand(items, repeats[0]); values != nil {
		return values
	}
	return []string{text}
}

// expand gives nil unless every item is a figure.
func expand(items []string, repeat *regexp.Regexp) (values []string) {
	for _, value := range items {
		times := 1
		if m := repeat.FindStringSubmatch(value); m != nil {
			value = m[repeat.SubexpIndex("value")]
			times = valueOf(m[repeat.SubexpIndex("times")])
		}
		if value == "" || !digits.MatchString(value[:1]) || strings.Contains(value, "x") || times > MaxListed-len(values) {
			return nil
		}
		values = append(values, slices.Repeat([]string{value}, times)...)
	}
	return values
}
