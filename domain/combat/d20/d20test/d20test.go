// Package d20test is what the tests of the duel and the melee share.
package d20test

import (
	"strings"
	"testing"
	"unicode"

	"muster/domain/combat/d20"
	"muster/domain/must"
)

// Replies splits a script such as "initiative=1 9, attack=19, pass=Iron Lunge" into one reply for each question,
// as asktest.Reply takes them. Each number is the total of one throw.
func Replies(script string) []string {
	var replies []string
	for part := range strings.SplitSeq(script, ", ") {
		question, answer, _ := strings.Cut(part, "=")
		if strings.ContainsFunc(answer, unicode.IsLetter) {
			replies = append(replies, part)
			continue
		}
		for total := range strings.FieldsSeq(answer) {
			replies = append(replies, question+"="+total)
		}
	}
	return replies
}

// Refused requires that the rules refused something, and gave the GM a certain reason.
func Refused(t *testing.T, err error, reason string) {
	t.Helper()
	must.Fail(t, err, d20.ErrNotAllowed)
	must.Tell(t, err, reason)
}
