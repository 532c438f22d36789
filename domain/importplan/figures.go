package importplan

import (
	"errors"
	"regexp"
	"strconv"

	"muster/domain/figure"
)

var digits = regexp.MustCompile(`\d+`)

func writeUnlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func readYes(text string) (bool, error) {
	switch figure.Normalise(text) {
	case "yes", "y", "true", "x", "1", "✓", "ja", "wahr", "oui", "vrai":
		return true, nil
	case "no", "n", "false", "0", "none", "nein", "falsch", "non", "faux":
		return false, nil
	}
	return false, errors.New("write yes or no")
}

func writeYes(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}
