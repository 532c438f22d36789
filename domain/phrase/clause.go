package phrase

import "slices"

// splitIntoGroups divides a line's tokens among the bodies of troops that it names.
func splitIntoGroups(tokens []token) (groups [][]token) {
	var current []token
	for _, clause := range splitIntoClauses(tokens) {
		if beginsGroup(clause, current, at(tokens, slices.IndexFunc(tokens, clause[len(clause)-1].sameAs)+1)) {
			groups = append(groups, current)
			current = nil
		}
		current = append(current, clause...)
	}
	if has(current, unknown, title, count, subject, steed, statistic, kit, training) {
		groups = append(groups, current)
	}
	return groups
}

func (t token) sameAs(other token) bool { return t.start == other.start }

// splitIntoClauses cuts before each comma or "and", and before a count that cannot belong to the words ahead of it.
func splitIntoClauses(tokens []token) (clauses [][]token) {
	start := 0
	for i, t := range tokens {
		sofar := tokens[start:i]
		isNewCount := t.kind == count && (has(sofar, count) || has(sofar, subject) && subjectFollows(tokens, i))
		isNewClause := t.endsClause() && slices.ContainsFunc(sofar, func(t token) bool { return !t.endsClause() })
		if isNewCount || isNewClause {
			clauses = append(clauses, sofar)
			start = i
		}
	}
	if start < len(tokens) {
		clauses = append(clauses, tokens[start:])
	}
	return clauses
}

// beginsGroup reports whether a clause speaks of other troops than the tokens before it do. after is the token that follows it.
func beginsGroup(clause, current []token, after token) bool {
	switch {
	case has(clause, title) && has(current, title):
		return true
	case has(clause, title) && after.text == ":":
		return has(current, count, subject)
	case has(clause, count) && has(current, count):
		return true
	case !has(clause, subject) || !has(current, subject):
		return false
	case has(clause, count, conjunction):
		return true
	}
	return slices.ContainsFunc(clause, func(t token) bool { return t.kind == subject && standsApart(t, current) })
}

// standsApart reports whether a subject after a comma is someone else, as in "8 orcs, ogre", and not more about the same,
// as in "40 elves, archers".
func standsApart(t token, current []token) bool {
	isLeader := t.calling != nil && (t.calling.Class != "" || t.calling.Level > 0)
	count := slices.IndexFunc(current, func(t token) bool { return t.kind == count })
	isCrowd := count >= 0 && (current[count].number.Count > 0 || current[count].number.Plus != 1)
	if isCrowd && !t.isPlural() && (t.creature != nil || isLeader) {
		return true
	}
	return slices.ContainsFunc(current, func(other token) bool { return other.rivals(t) })
}

// rivals reports whether two subjects cannot both be true of the same troops.
func (t token) rivals(other token) bool {
	isClass := func(t token) bool { return t.calling != nil && t.calling.Class != "" }
	return t.creature != nil && other.creature != nil || t.troop != nil && other.troop != nil || isClass(t) && isClass(other)
}
