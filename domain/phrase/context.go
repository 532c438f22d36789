package phrase

import (
	"slices"

	"muster/domain/bestiary"
	"muster/domain/rules"
)

// at is the token at a place. Beyond either end of the line there is a separator.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{meaning: meaning{kind: separator}}
	}
	return tokens[i]
}

func has(tokens []token, kinds ...kind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.is(kinds...) })
}

// settleMeanings decides, by its neighbours, each token that could mean two things.
func settleMeanings(tokens []token) {
	for i := range tokens {
		t := &tokens[i]
		switch before := at(tokens, i-1); {
		case before.kind == negation && t.weapon != "":
			lacked := t.weapon
			tokens[i-1].kind = filler
			t.say = func(g *Group) { g.lacks = append(g.lacks, lacked) }
		case before.kind == negation && t.is(kit, steed, training, article):
			// Rather than give what was denied, both words are marked.
			t.meaning = meaning{}
		case t.kind == article:
			t.kind = filler
			if before.kind != riding && subjectFollows(tokens, i) {
				t.kind = count
				t.number.Plus = 1
			}
		case t.kind == count && isLevelOfClass(tokens, i):
			level := t.number.Plus
			t.meaning = meaning{kind: statistic, topic: levelTopic, say: func(g *Group) { g.Level = &level }}
		case t.is(subject, steed):
			settleSteed(tokens, i)
		}
	}
	for i, t := range tokens {
		if t.is(negation, naming) {
			tokens[i].kind = unknown
		}
	}
}

// subjectFollows reports whether the words straight after a token lead to a subject, as those of "a big old ogre" do.
func subjectFollows(tokens []token, i int) bool {
	for i++; at(tokens, i).is(unknown, statistic, kit, training); {
		i++
	}
	return at(tokens, i).kind == subject
}

// isLevelOfClass reports whether a number is that of "cleric 5".
func isLevelOfClass(tokens []token, i int) bool {
	before, t := at(tokens, i-1), tokens[i]
	isClass := before.calling != nil && before.calling.Class != "" && !before.isPlural()
	return isClass && t.number.Count == 0 && !t.trailing && !subjectFollows(tokens, i)
}

// settleSteed decides whether a word such as "worgs" names the troops, or what they ride.
func settleSteed(tokens []token, i int) {
	t := &tokens[i]
	switch {
	case isRidden(tokens, i):
		t.meaning = meaning{kind: steed, steed: steedOf(*t)}
	case t.steed == nil:
	case isBesideSubject(tokens, i):
		t.meaning = meaning{kind: steed, steed: t.steed}
	case t.kind == steed:
		// Eagles that nobody rides are creatures that the bestiary lacks.
		t.kind = unknown
	}
}

// isRidden reports whether the line says that a creature is ridden, as "on a griffon" and "wolf riders" do.
func isRidden(tokens []token, i int) bool {
	t, before, after := tokens[i], at(tokens, i-1), at(tokens, i+1)
	if t.steed == nil && t.creature == nil {
		return false
	}
	for j := i - 1; before.is(filler, unknown, kit); j-- {
		before = at(tokens, j-1)
	}
	isBeast := t.steed != nil || slices.Contains(t.creature.Natures, rules.Inhuman)
	hasRiders := after.calling != nil && after.calling.Steed != "" || after.start == t.end+1 && after.singular == "mounted" && !t.isPlural()
	return before.kind == riding || isBeast && hasRiders
}

// isBesideSubject reports whether a steed has no count of its own, in a line that has someone to ride it.
func isBesideSubject(tokens []token, i int) bool {
	t := tokens[i]
	j := i - 1
	for at(tokens, j).is(unknown, statistic, kit, training) || t.creature == nil && t.kind == subject && at(tokens, j).kind == subject {
		j--
	}
	if at(tokens, j).kind == count || at(tokens, i+1).trailing {
		return false
	}
	isCompanion := at(tokens, i-1).kind == conjunction && at(tokens, i-2).kind == subject
	if t.creature != nil && t.steed.Horse == "" && (!t.isPlural() || isCompanion) {
		return false
	}
	isRider := func(other token) bool {
		return other.start != t.start && (other.is(count, title) || other.kind == subject && other.steed == nil)
	}
	isOwnCount := at(tokens, i+1).kind == separator && at(tokens, i+2).kind == count && at(tokens, i+3).kind == separator
	return !isOwnCount && slices.ContainsFunc(tokens, isRider)
}

// steedOf is a token's steed or, for any other creature that is ridden, the kind of mount that its body makes it.
func steedOf(t token) *rules.Steed {
	if t.steed != nil {
		return t.steed
	}
	steed := &rules.Steed{Name: t.creature.Name, Mount: "heavy"}
	switch c := t.creature; {
	case c.Fly > 0:
		steed.Mount = "aerial"
	case slices.Index(bestiary.Sizes(), c.Size) > slices.Index(bestiary.Sizes(), "L"):
		steed.Mount = "special"
	case c.HitDice.Dice <= 3 && c.HitDice.Plus <= 0 || c.HitDice.Dice < 3:
		steed.Mount = "light"
	}
	return steed
}
