package report

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
)

// This file has the short record of a melee with like foes: a row for each kind of fighter, and a paragraph for each round.

// storyteller is an onlooker who counts like foes, as in "eight orcs and an ogre".
type storyteller struct {
	onlooker
	own      *d20.Belongings
	bestiary *bestiary.Book
}

// GroupName implements d20.GroupNamer.
func (s storyteller) GroupName(ids []entity.ID) string {
	const mostNamed = 3
	var seen []chronicle.Person
	for _, id := range ids {
		if s.Sees(id) {
			seen = append(seen, chronicle.Person{Name: s.Name(id), Nameless: s.own.HasFoe(id) && s.bestiary.IsKind(s.Name(id))})
		}
	}
	return chronicle.NameFew(seen, mostNamed)
}

// countedVerdict says who won. What became of each loser is left to the table below it.
func countedVerdict(m *melee.Melee, o onlooker) (string, error) {
	book, err := bestiary.Standard()
	if err != nil {
		return "", err
	}
	return explain.Capital(melee.Wordings.Tell(storyteller{o, m.Belongings(), book}, m.VerdictEvents()[0])), nil
}

func bandsTable(m *melee.Melee, bands []band, o onlooker, c Copy) Table {
	isKnown := func(f *d20.Fighter) bool { return !c.players || o.KnowsFigures(f.ID) }
	table := newTable(words("Fighter", "Figures", "How they stand"))
	for _, b := range bands {
		kit := b.sayOfEach(func(f *d20.Fighter) string {
			if !isKnown(f) {
				return ""
			}
			return strings.Join(combatantFigures(m, m.Fighter(f.ID)), " ")
		})
		fates := b.sayOfEach(func(f *d20.Fighter) string {
			if !isKnown(f) {
				return fateOf(f)
			}
			return tollOf(m, m.Fighter(f.ID), len(b) > 1)
		})
		table.addRow(b.title(), linesOrDash(kit...), linesOrDash(fates...))
	}
	return table
}

func fateOf(f *d20.Fighter) string { return explain.Sentence(cmp.Or(string(f.Fate), "still standing")) }

// tollOf is a fighter's fate, and what the melee has cost them. For one of a band it is only what the GM may need again.
func tollOf(m *melee.Melee, c *melee.Combatant, inBand bool) string {
	switch {
	case inBand && (c.HP <= 0 || c.Fate == d20.Dead):
		return fateOf(&c.Fighter)
	case inBand && c.DamageTaken() > 0:
		return strings.TrimSuffix(fateOf(&c.Fighter), ".") + ", " + c.Health() + "."
	case inBand:
		return strings.TrimSuffix(fateOf(&c.Fighter), ".") + ", unhurt."
	case c.Fate == "" || c.Fate == d20.Dead:
		return strings.Join(m.Losses(c), " ")
	}
	return fateOf(&c.Fighter) + " " + strings.Join(m.Losses(c), " ")
}

// foldedRounds has a row for each round. The GM's copy has overrules and their notes, but leaves the working to the log.
func foldedRounds(o onlooker, log []*combat.LogEntry, c Copy) Table {
	// The first entry only says who fights.
	log = log[min(1, len(log)):]
	lines := o.story(log)
	if !c.players {
		lines = o.foldMisses(gmStory(log))
	}
	return toldRounds(lines, " ")
}

func gmStory(log []*combat.LogEntry) (lines []storyLine) {
	for _, e := range log {
		switch {
		case e.Note != "":
			lines = append(lines, storyLine{round: e.Round, text: fmt.Sprintf("%s (Note: %s)", e.Text, e.Note)})
		case e.Overruled:
			lines = append(lines, storyLine{round: e.Round, text: e.Text})
		default:
			lines = append(lines, newStoryLine(e.Round, e.Text, e.Events))
		}
	}
	return lines
}
