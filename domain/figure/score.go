package figure

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"muster/domain/entity"
)

// The forms of the ability scores that may be more than a number.
const (
	StrengthForm     = `-?\d+(?:[/:]\d+%?| ?\(\d\d%?\))?`
	IntelligenceForm = `(?:\d+|(?:non|animal|semi|low|average|very|high|exceptional|genius|godlike)(?:-? \(\d+(?:` + minus + `\d+)?\))?)`
)

var (
	errModifier = entity.Refuse(entity.ErrNotANumber, "that is a modifier, not a score")
	// withModifier is a score with what it gives: "16 (+2)".
	withModifier = regexp.MustCompile(`^(\d\d?) ?[(\[](?:[+-]\d|0)[)\]]$`)
)

// Score reads an ability score.
func Score(text string) (int, error) {
	bare := Normalise(text)
	if strings.HasPrefix(bare, "+") || strings.HasPrefix(bare, "-") {
		return 0, errModifier
	}
	return SmallNumber(withModifier.ReplaceAllString(bare, "$1"))
}

var exceptional = regexp.MustCompile(`^18 ?(?:[/:%(-] ?|[.,]| )(\d\d|100|[1-9])[ %)]*$`)

// StrengthScore is a score, with the percentage of an exceptional one. That of 18/00 is 100.
type StrengthScore struct{ Score, Percent int }

// Strength reads "16", "18/76" or "18 (76%)".
func Strength(text string) (read Reading[StrengthScore], err error) {
	// 18.00 is how a spreadsheet shows a plain 18.
	read.Value.Score, err = Score(text)
	if err == nil || strings.ContainsAny(text[:min(len(text), 1)], "+-") {
		return read, err
	}
	if m := exceptional.FindStringSubmatch(Normalise(text)); m != nil && (len(m[1]) > 1 || strings.Contains(text, "/")) {
		read.Value = StrengthScore{18, cmp.Or(valueOf(m[1]), 100)}
		return read, nil
	}
	if month, day, isDate := date(text); isDate && day == 18 {
		read.Value = StrengthScore{day, month}
		read.Doubt = wasDate(fmt.Sprintf("18/%02d", month))
		return read, nil
	}
	return read, entity.Refuse(entity.ErrOutOfRange, "write Strength as 16 or 18/76")
}

var (
	// intelligences are the middle scores of the grades that bestiaries give.
	intelligences = map[string]int{
		"non": 1, "none": 1, "mindless": 1, "animal": 1, "semi": 3, "low": 6, "average": 9, "avg": 9, "ave": 9, "very": 11, "high": 13,
		"highly": 13, "exceptional": 15, "exceptionally": 15, "exc": 15, "genius": 17, "supra": 19, "godlike": 21, "god": 21,
	}
	// gradeAndRange is a word and any range after it, and graded tells such a text from a plain score.
	gradeAndRange = regexp.MustCompile(`^(?:(\pL+)\D*)?(?:(\d\d?)(?: ?- ?(\d\d?))?\b)?`)
	graded        = regexp.MustCompile(`^(?:0$|\d\d?-\d\d?$|\d\d?(?:-\d\d?)? \(\pL|\pL)`)
)

// Intelligence reads a score, or the middle of a grade such as "Low (5-7)". Words that are no grade give 0.
func Intelligence(text string) (read Reading[int], err error) {
	bare := Normalise(text)
	if !graded.MatchString(bare) {
		read.Value, err = Score(text)
		return read, err
	}
	m := gradeAndRange.FindStringSubmatch(bare)
	read.Value = intelligences[m[1]]
	if m[2] != "" {
		read.Value = max((valueOf(m[2])+valueOf(cmp.Or(m[3], m[2])))/2, 1)
	}
	read.SaysMore = true
	return read, nil
}
