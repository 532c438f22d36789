package statblock

import "regexp"

// These are the values that may come before their label.
const (
	someOfAll    = `\d+ (?:out )?of \d+`
	listOfValues = `\d[\d+/, -]*?|` + someOfAll + `|½`
	oneValue     = `\d{1,3}(?:,\d{3})*|\d[\d+/-]*|` + someOfAll + `|½`
)

// labelAfterValue has three groups: the label, any "each", and the punctuation after them.
const labelAfterValue = ` ?(hd|hp|xp|ac|hit dice|hit points|attacks?)( each)?( ?(?:[;,.()\]]|$))`

var (
	// valueFirst is a clause such as "14 hp", "5, 9 hp each", "5 of 12 hp" or "2 attacks". After a comma the value cannot be a list.
	valueFirst = regexp.MustCompile(`(?i)(^ ?|[;:(\[.] ?)(` + listOfValues + `)` + labelAfterValue +
		`|(, )(` + oneValue + `)` + labelAfterValue)
	// hpInBrackets follows Hit Dice: "HD 2 (hp 9)".
	hpInBrackets = regexp.MustCompile(`(?i)\((hp [^()]*)\)`)
)

var (
	perHitPoint = regexp.MustCompile(`(?i)(\d) ?\+ ?(\d+) ?(?:/|per) ?(?:h\.?p\b|hit points?)`)
	// bar parts two fields. Among digits it is a badly scanned 1.
	bar = regexp.MustCompile(` [|•·] | ?[|•·] ?(\pL\pL|#)`)
	// flatDamage is the "claws (1 hp)" of an attackList, which is not the creature's own hit points.
	flatDamage = regexp.MustCompile(`(?i)(\pL{3} \(\d) ?hps?\)`)
	attackList = regexp.MustCompile(`(?i)\b(?:atks?|att|attacks?)\b[^;.]*`)
	// pointsAsValue is "Hit Dice: 1 hp", in which hp is no label.
	pointsAsValue = regexp.MustCompile(`(?i)\b(hit dice|hd|damage|dmg): ?(\d+) ?hp\b`)
	// savesAs is the class that a creature saves as, where it has no label but stands before the morale.
	savesAs = regexp.MustCompile(`,([A-Z]{1,2}\d\d?,ML)`)
	// appearing is the number appearing, where it has no label but follows the XP.
	appearing = regexp.MustCompile(`(XP[\d,]*\d),(\d*d\d|\d\d?/)`)
	// savingThrows are five, each after its letter: "D12 W13 P14 B15 S16".
	savingThrows = regexp.MustCompile(`\bD ?\d\d?[ ,]+W ?\d\d?[ ,]+P ?\d\d?[ ,]+B ?\d\d?[ ,]+S ?\d\d?`)
)

// readClauses cuts figures into clauses, having first put aside what only looks like a label.
func readClauses(body string) []clause {
	body = attacksAs.ReplaceAllString(bar.ReplaceAllString(body, "; $1"), "")
	body = attackList.ReplaceAllStringFunc(body, func(list string) string { return flatDamage.ReplaceAllString(list, "$1)") })
	body = pointsAsValue.ReplaceAllString(body, "$1 ${2}hp")
	body = appearing.ReplaceAllString(body, "$1,NA $2")
	body = savesAs.ReplaceAllString(body, ",SV $1")
	body = perHitPoint.ReplaceAllString(savingThrows.ReplaceAllString(body, "-"), "$1+$2/point")
	return splitClauses(putLabelsFirst(body))
}

// putLabelsFirst puts each label before its value, and frees hit points from their brackets.
func putLabelsFirst(body string) string {
	// Each alternative of valueFirst has five groups: punctuation, the value, and the three of labelAfterValue.
	const before, value, label, each, after = "$1$6", "$2$7", "$3$8", "$4$9", "$5${10}"
	// A match takes the punctuation that the next one starts with, so neighbours need a second round.
	for range 2 {
		body = valueFirst.ReplaceAllString(body, before+label+" "+value+each+after)
	}
	return hpInBrackets.ReplaceAllString(body, "; $1;")
}
