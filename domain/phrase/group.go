package phrase

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Training is what a line says of its troops' experience.
type Training string

// The kinds of training.
const (
	Recruits Training = "recruits"
	Veterans Training = "veterans"
	Elite    Training = "elite"
)

// Group is a body of like troops or foes, as a line describes it. What the line leaves out is zero.
type Group struct {
	// Text is its part of the line. If Err is set, that could not be read.
	Text string
	Err  error
	// Name is what they are called together, and Singular what one of them is.
	Name, Singular string
	// Unknown are the words that were not understood. They are kept in the Name.
	Unknown []string
	// Count is 1 unless Counted.
	Count   dice.Expr
	Counted bool

	Creature *bestiary.Creature
	Troop    *rules.TroopType
	Class    string
	Training Training

	HitDice   *dice.HitDice
	Level, AC *int
	HP        *figure.Points
	Damage    *figure.Routine
	XP        *figure.Worth
	// AP is stated for all of them together, or APEach for each. Extra is added for each.
	AP, APEach, Extra int

	// Suit, Shield, Weapons and Steed include what a troop type brings, where the line does not say otherwise.
	Suit       string
	Unarmoured bool
	Shield     bool
	Weapons    []string
	Steed      *rules.Steed

	doubts   doubts
	callings []*rules.Calling
	// lacks are the weapons that the line says they are without.
	lacks                     []string
	vagueSuit                 string
	noShield, mounted, onFoot bool
	// saysArmour is set if the line itself speaks of a suit, and saysShield if of a shield.
	saysArmour, saysShield bool
	// hasHandWeapon is set if they have one that is not their creature's own.
	hasHandWeapon     bool
	saysWho, isTitled bool
	// strays are the unknown words that stand apart from the words for who they are.
	strays []string
	// nearest are the creatures that the group's unknown words may be meant for.
	nearest []string
}

// newGroup reads the tokens of one group.
func (v *vocabulary) newGroup(line string, tokens []token) *Group {
	tokens = trimJoins(tokens)
	g := &Group{Count: dice.Expr{Plus: 1}}
	if len(tokens) == 0 {
		g.Err = errWho()
		return g
	}
	g.Text = line[tokens[0].start:tokens[len(tokens)-1].end]
	demoteRivals(tokens)
	g.Err = g.hear(tokens)
	if !has(tokens, subject) {
		g.hearTitle(tokens)
	}
	g.name(line, tokens)
	g.completeKit(v.rules)
	if g.AP != 0 || g.APEach != 0 {
		// With the AP stated, a word could be nothing but part of the name.
		g.Unknown = nil
	}
	g.Err = entity.FirstError(g.Err, v.checkSlips(g, tokens), g.check(tokens))
	return g
}

func trimJoins(tokens []token) []token {
	for len(tokens) > 0 && tokens[0].endsClause() {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && tokens[len(tokens)-1].endsClause() && tokens[len(tokens)-1].text != ")" {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// demoteRivals leaves the last of two creatures or troop types as the subject: orc zombies are zombies. The other is marked.
func demoteRivals(tokens []token) {
	for i, t := range tokens {
		if slices.ContainsFunc(tokens[i+1:], t.rivals) {
			tokens[i].meaning = meaning{}
		}
	}
}

// hear takes in what each token says.
func (g *Group) hear(tokens []token) error {
	said := map[string]string{}
	for _, t := range tokens {
		switch t.kind {
		case count:
			g.Count = t.number
			g.Counted = true
		case subject:
			g.hearSubject(t)
		case steed:
			g.Steed = t.steed
			t.topic = "mount"
		case statistic, kit, training:
			t.say(g)
		}
		if earlier := said[t.topic]; t.topic != "" && earlier != "" && !strings.EqualFold(earlier, t.text) {
			return entity.Refuse(ErrContradiction, "both %q and %q give their %s: keep one", earlier, t.text, t.topic)
		}
		said[t.topic] = t.text
	}
	return nil
}

func (g *Group) hearSubject(t token) {
	g.Creature = cmp.Or(t.creature, g.Creature)
	g.Troop = cmp.Or(t.troop, g.Troop)
	if t.calling != nil {
		g.callings = append(g.callings, t.calling)
		g.Class = cmp.Or(t.calling.Class, g.Class)
	}
}

// hearTitle takes who they are from a name such as Royal Archers, for a line that does not say otherwise.
func (g *Group) hearTitle(tokens []token) {
	for _, t := range tokens {
		for _, word := range t.inner {
			if word.kind == subject {
				g.hearSubject(word)
			}
		}
	}
}

// HasSubject reports whether the line names a creature, a troop type or some other kind of people.
func (g *Group) HasSubject() bool { return g.Creature != nil || g.Troop != nil || len(g.callings) > 0 }

// checkSlips refuses a word that looks like a slip for a known one, since troops made without it would be wrong.
// Stated AP leaves nothing to be wrong.
func (v *vocabulary) checkSlips(g *Group, tokens []token) error {
	if g.AP != 0 || g.APEach != 0 {
		return nil
	}
	for i, t := range tokens {
		if len(t.inner) == 1 && at(tokens, i+1).text != ":" {
			t = t.inner[0]
		}
		if t.kind != unknown || isInProperName(tokens, i) && (g.HasSubject() || at(tokens, i+1).kind == unknown) {
			continue
		}
		names := v.slipFor(t.text)
		if !g.HasSubject() && g.HitDice == nil && g.Level == nil && !isInProperName(tokens, i) {
			if t.steed != nil && len(v.kindsOf(t.text)) == 0 {
				return entity.Refuse(entity.ErrUnknownName, "the bestiary has no %s: give their Hit Dice, or say who rides them", t.text)
			}
			if kinds := v.kindsOf(t.text); len(kinds) > 0 && at(tokens, i+1).kind != unknown {
				const advice = "%q could be %s: say which, or give their Hit Dice"
				return entity.Refuse(entity.ErrUnknownName, advice, t.text, explain.List(kinds, "or"))
			}
		}
		if len(names) > 0 {
			const advice = "%q is not known: did you mean %s? If it is a name, put it in quotes"
			return entity.Refuse(entity.ErrUnknownName, advice, t.text, explain.List(names[:min(len(names), 3)], "or"))
		}
		for _, name := range v.creatures.Nearest(t.text) {
			g.nearest = appendNew(g.nearest, name)
		}
	}
	return nil
}

func (g *Group) check(tokens []token) error {
	isSeveral := slices.ContainsFunc(tokens, func(t token) bool { return t.kind == subject && t.isPlural() })
	switch {
	case g.Counted || g.AP != 0:
	case isSeveral:
		return entity.Refuse(ErrIncomplete, `say how many they are, as in "20 pikemen"`)
	case !g.HasSubject() && g.HitDice == nil && g.Level == nil:
		return errWho()
	}
	var checks []error
	if g.AC != nil {
		checks = append(checks, entity.CheckRange("AC", *g.AC, -20, 20))
	}
	if g.HP != nil {
		checks = append(checks, entity.CheckRange("hit points", g.HP.Full, 1, roster.MaxHP))
	}
	return entity.FirstError(checks...)
}

// countText writes the count as it is shown: "1,200" or "2d6".
func (g *Group) countText() string {
	if g.Count.Count > 0 {
		return g.Count.String()
	}
	return explain.Number(g.Count.Plus)
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
