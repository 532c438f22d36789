package phrase

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
)

// name gives the group its title, or else the words that say who they are. Either way, no unknown word is lost.
func (g *Group) name(line string, tokens []token) {
	g.markUnknown(line, tokens)
	var titles []string
	for _, t := range tokens {
		if t.kind == title {
			titles = append(titles, entity.Tidy(t.text))
		}
	}
	g.isTitled = titles != nil
	g.saysWho = has(tokens, title, subject, unknown, training) || at(tokens, 1).kind == kit
	if g.isTitled {
		g.Name = entity.Shorten(strings.Join(append(titles, g.Unknown...), ", "))
		g.Singular = g.Name
		return
	}
	var plural, singular strings.Builder
	last := -1
	for i, t := range tokens {
		if !isNameWord(tokens, i) {
			continue
		}
		gap := gapInName(line, tokens, last, i)
		plural.WriteString(gap + t.text)
		if t.kind == subject && (t.isPlural() || t.creature != nil) {
			t.text = t.singular
			if last >= 0 {
				t.text = explain.Lower(t.text)
			}
		}
		if t.kind == unknown && !has(tokens, subject) && at(tokens, i+1).kind != unknown && g.most() > 1 {
			t.text = GuessSingular(t.text)
		}
		singular.WriteString(gap + t.text)
		last = i
	}
	g.Name = entity.Shorten(cmp.Or(plural.String(), "Troops"))
	g.Singular = explain.Capital(entity.Shorten(cmp.Or(singular.String(), "Foe")))
}

// GuessSingular makes a singular of a word that is not known, by the usual endings.
func GuessSingular(word string) string {
	for _, end := range [][2]string{{"men", "man"}, {"ies", "y"}, {"ches", "ch"}, {"sses", "ss"}, {"ss", "ss"}, {"s", ""}} {
		if start, has := strings.CutSuffix(word, end[0]); has && start != "" {
			return start + end[1]
		}
	}
	return word
}

// who is the group's number and name, as they are shown.
func (g *Group) who() string {
	if g.isTitled || !g.Counted {
		return g.Name + " (" + g.countText() + ")"
	}
	return g.countText() + " " + g.Name
}

// isNameWord reports whether a token belongs in a group's name: a subject, an unknown word, training, or kit that leads up to those.
func isNameWord(tokens []token, i int) bool {
	t := tokens[i]
	if t.is(subject, unknown, training) {
		return true
	}
	if !t.is(kit, steed) {
		return false
	}
	next := i + 1
	for at(tokens, next).is(kit, steed) {
		next++
	}
	isAllThatIsSaid := !has(tokens, subject, unknown, training) && !has(tokens[:i], kit, steed)
	return at(tokens, next).is(subject, unknown, training) || isInProperName(tokens, i) && !has(tokens, subject) || isAllThatIsSaid
}

// gapInName is what stands between two words of a name: what was typed there, but for any figures and kit.
func gapInName(line string, tokens []token, from, to int) string {
	if from < 0 {
		return ""
	}
	between := tokens[from+1 : to]
	if !has(between, count, statistic, kit, steed, separator) {
		return line[tokens[from].end:tokens[to].start]
	}
	first := to
	for tokens[first-1].is(filler, riding) {
		first--
	}
	gap := " "
	if has(between, separator) && (tokens[to].kind != subject || tokens[from].kind == subject) {
		gap = ", "
	}
	return gap + line[tokens[first].start:tokens[to].start]
}

// isInProperName reports whether a token is one of a run of capitalised words, as in "40 pikemen of the Red Hand".
func isInProperName(tokens []token, i int) bool {
	isCapitalWord := func(t token) bool { return t.is(unknown, subject, kit, steed, training) && t.isCapitalised() }
	return isCapitalWord(tokens[i]) && (isCapitalWord(at(tokens, i-1)) || isCapitalWord(at(tokens, i+1)))
}

// markUnknown lists each run of unknown words that is not plainly a name, and notes those that stand apart from the subject.
func (g *Group) markUnknown(line string, tokens []token) {
	for start := 0; start < len(tokens); start++ {
		if tokens[start].kind != unknown {
			continue
		}
		end := start
		for at(tokens, end+1).kind == unknown {
			end++
		}
		words := line[tokens[start].start:tokens[end].end]
		isLowerCase := func(t token) bool { return !t.isCapitalised() }
		isName := (end > start || leadsToSubject(tokens, end, 1)) && !slices.ContainsFunc(tokens[start:end+1], isLowerCase)
		if !isName || has(tokens, title) {
			g.Unknown = append(g.Unknown, words)
		}
		if !leadsToSubject(tokens, end, 1) && !leadsToSubject(tokens, start, -1) && has(tokens, subject, title) {
			g.strays = append(g.strays, words)
		}
		start = end
	}
}

// leadsToSubject reports whether a subject is reached from a token, in one direction, before the clause ends.
func leadsToSubject(tokens []token, i, step int) bool {
	for !at(tokens, i).endsClause() && tokens[i].kind != subject {
		i += step
	}
	return at(tokens, i).kind == subject
}

func quote(words []string) string {
	quoted := make([]string, len(words))
	for i, w := range words {
		quoted[i] = strconv.Quote(w)
	}
	return explain.List(quoted, "and")
}

func (g *Group) unknownRemark() string {
	return "Not understood, and kept only in the name: " + quote(g.Unknown) + "."
}
