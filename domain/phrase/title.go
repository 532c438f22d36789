package phrase

import (
	"slices"
	"strings"
)

// markTitles makes one token of each name that the GM has given: what follows "called", what comes before a colon,
// and a clause in capitals, such as Red Company.
func markTitles(line string, tokens []token) []token {
	var marked []token
	for start := 0; start < len(tokens); {
		end := start
		for at(tokens, end).kind != separator {
			end++
		}
		clause := tokens[start:end]
		others := slices.Concat(tokens[:start], tokens[end:])
		called := slices.IndexFunc(clause, func(t token) bool { return t.kind == naming })
		switch {
		case has(clause, title):
			marked = append(marked, slices.DeleteFunc(slices.Clone(clause), func(t token) bool { return t.kind == naming })...)
		case called >= 0 && called < len(clause)-1:
			name := asTitle(line, clause[called+1:])
			name.inner = nil
			marked = append(append(marked, clause[:called]...), name)
		case at(tokens, end).text == ":" && isHeading(clause, others), isProperName(clause, others, start == 0):
			marked = append(marked, asTitle(line, clause))
		default:
			marked = append(marked, clause...)
		}
		if end < len(tokens) {
			marked = append(marked, tokens[end])
		}
		start = end + 1
	}
	return marked
}

func asTitle(line string, words []token) token {
	start, end := words[0].start, words[len(words)-1].end
	return token{meaning: meaning{kind: title, inner: words}, text: line[start:end], start: start, end: end}
}

// isHeading reports whether what comes before a colon is a name for what follows it.
func isHeading(clause, others []token) bool {
	if len(clause) == 0 || has(clause, statistic) {
		return false
	}
	if has(clause, count) && !has(others, count) {
		return false
	}
	return has(others, subject) || has(clause, unknown) && has(others, count, statistic)
}

// isProperName reports whether a clause is a name by its capitals. A single word is one only at the start of the line.
func isProperName(clause, others []token, isFirst bool) bool {
	breaksName := func(t token) bool {
		isOneCreature := t.creature != nil && !t.isPlural() && t.end == clause[len(clause)-1].end
		isWordy := t.is(filler, article, conjunction)
		return t.is(count, statistic, riding) || isOneCreature || !isWordy && !t.isCapitalised()
	}
	if !has(clause, unknown) || slices.ContainsFunc(clause, breaksName) || !has(others, count, subject, statistic) {
		return false
	}
	// "In Chian" is kit, however it is typed.
	if first := clause[0]; first.kind == filler && !strings.EqualFold(first.text, "the") {
		return false
	}
	return isFirst || len(clause) > 1
}
