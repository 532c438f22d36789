// Package phrasetest makes units from typed lines, for the tests of other packages.
package phrasetest

import (
	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/bestiary"
	"muster/domain/must"
	"muster/domain/phrase"
	"muster/domain/rules"
)

// Unit is the unit of a line that has no dice, by the standard rules.
func Unit(line string) army.Unit {
	reading := phrase.Read(must.Have(rules.Standard()), must.Have(bestiary.Standard()), line)
	return must.Have(reading.Units(ask.Resume(nil, ask.Source{})))[0]
}
