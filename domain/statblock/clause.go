package statblock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/importplan"
)

// clause is a label of a stat block with its value. With no label, it is words that stand by themselves.
type clause struct {
	field        importplan.Field
	label, value string
	// prose is set if the value is words, among which only a clear label starts another clause.
	prose bool
}

// hasWordValue reports whether the clause's value may look like a label itself: "AL C", "SZ S".
func (c clause) hasWordValue() bool {
	wordFields := []importplan.Field{importplan.Remark, importplan.Size, importplan.Class, importplan.Saves, importplan.Gear}
	return c.label != "" && slices.Contains(wordFields, c.field)
}

// splitClauses cuts the figures of a stat block at its labels and semicolons. What is in brackets stays with its value.
func splitClauses(body string) []clause {
	var clauses []clause
	var current clause
	var valueStart, depth int
	endClause := func(end int) {
		current.value = strings.TrimRight(strings.TrimLeft(body[valueStart:end], " :=."), " ,.")
		current.value = strings.TrimSuffix(strings.TrimSuffix(current.value, " /"), " -")
		clauses = append(clauses, current)
	}
	afterPunctuation := true
	for i := 0; i < len(body); i++ {
		b := body[i]
		valueIsDue := current.hasWordValue() && strings.Trim(body[valueStart:i], " :=.") == ""
		if depth == 0 && !valueIsDue && startsWord(body, i) {
			next, found := labelAt(body[i:], afterPunctuation, current.prose)
			isLevelOfSpells := next.field == importplan.Level && current.prose && !afterPunctuation
			if found && !isLevelOfSpells {
				endClause(i)
				current = next
				valueStart = i + len(next.label)
				i = valueStart - 1
				afterPunctuation = false
				continue
			}
			if isVital(current.field) && otherLabel.MatchString(body[i:]) && digits.MatchString(body[valueStart:i]) {
				endClause(i)
				current = clause{prose: true}
				valueStart = i
			}
		}
		endsSentence := i > valueStart && strings.HasPrefix(body[i:], ". ")
		switch {
		case b == '(' || b == '[':
			depth++
		case depth > 0 && (b == ')' || b == ']'):
			depth--
		case depth == 0 && (b == ';' || b == ')' || b == ']' || endsSentence):
			endClause(i)
			current = clause{prose: current.prose}
			valueStart = i + 1
			afterPunctuation = true
			continue
		}
		afterPunctuation = b == ',' && !current.prose || b == ' ' && afterPunctuation
	}
	endClause(len(body))
	resolveLetterLabels(clauses)
	return clauses
}

func startsWord(text string, i int) bool {
	afterGap := i == 0 || strings.IndexByte(" ;,.)]([", text[i-1]) >= 0
	return afterGap && (isLetter(text[i]) || text[i] == '#' || text[i] == '%')
}

var (
	abilityLetters = map[string]importplan.Field{
		"S": importplan.Str, "I": importplan.Int, "W": importplan.Wis, "D": importplan.Dex, "C": importplan.Con,
	}
	abilityScore = regexp.MustCompile(`^[+-]?\d\d?(?: ?[/(] ?\d\d\)?)?$`)
	levelOnly    = regexp.MustCompile(`^\d\d?(?:/[A-Z]{1,2}\d\d?)*$`)
)

// resolveLetterLabels decides what each one-letter label is. In a run of scores it is an ability;
// elsewhere D is damage, and a letter with a level is a class.
func resolveLetterLabels(clauses []clause) {
	damageFollows := false
	for i := range slices.Backward(clauses) {
		c := &clauses[i]
		if ability, isLetterLabel := abilityLetters[c.label]; isLetterLabel {
			amongScores := c.label == "S" || neighbourIsScore(clauses, i, -1) || c.label == "I" && neighbourIsScore(clauses, i, 1)
			switch {
			case amongScores && abilityScore.MatchString(c.value):
				c.field = ability
			case c.label == "D" && (!damageFollows || !levelOnly.MatchString(c.value)):
				c.field = importplan.Damage
			case levelOnly.MatchString(c.value):
				c.field = importplan.Class
			}
		}
		damageFollows = damageFollows || c.field == importplan.Damage
	}
	for i, c := range clauses {
		if c.field == importplan.Class && len(c.label) == 1 {
			clauses[i].label = "Class"
			clauses[i].value = c.label + c.value
		}
	}
}

// neighbourIsScore reports whether the nearest clause before (step -1) or after (step 1) is an ability score.
func neighbourIsScore(clauses []clause, from, step int) bool {
	for i := from + step; i >= 0 && i < len(clauses); i += step {
		if c := clauses[i]; c.label != "" || c.value != "" {
			_, isLetterLabel := abilityLetters[c.label]
			return abilityScore.MatchString(c.value) && (isLetterLabel || slices.Contains(importplan.Abilities, c.field))
		}
	}
	return false
}
