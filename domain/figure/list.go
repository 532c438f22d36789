package figure

import (
	"regexp"
	"slices"
	"strings"
)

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
