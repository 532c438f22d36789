package combat

import "strings"

// InSentence is a side's name as it reads within a sentence: "The party" becomes "the party".
func InSentence(side string) string {
	if rest, has := strings.CutPrefix(side, "The "); has {
		return "the " + rest
	}
	return side
}
