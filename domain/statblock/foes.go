package statblock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/phrase"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Foes are those whom one paragraph describes.
type Foes struct {
	// Sheets are none if it is not a stat block. One with no hit points given has the average, marked as untyped.
	Sheets []*roster.Character
	// Reading is the figures as they were read, or why they were not.
	Reading  string
	Warnings []string
}

// Foes reads the paragraph as foes for a melee. A monster that has a creature's name also has its nature and powers.
func (p Paragraph) Foes(r *rules.Set, creatures *bestiary.Book) (Foes, error) {
	records := p.blockRecords(r, roster.NPC, "")
	plan, err := importplan.NewPlan(importplan.Base{Campaign: new(campaign.Campaign), Rules: r}, records, true, nil)
	if err != nil {
		return Foes{}, err
	}
	first := plan.Lines[0]
	foes := Foes{Sheets: plan.Characters, Reading: first.Reading}
	foes.Warnings = slices.DeleteFunc(first.Warnings, func(w string) bool { return w == importplan.AverageHPWarning })
	if len(foes.Sheets) == 0 {
		return foes, nil
	}
	clauses := p.cut().clauses
	for _, c := range foes.Sheets {
		if len(foes.Sheets) > 1 {
			// The number is the melee's to give, after the name of one of them.
			c.Name = singular(c.Name[:strings.LastIndexByte(c.Name, ' ')], creatures)
		}
		c.Arms.AsFoe.Morale = r.OSRIC.Morale.UsualScore(c.EffectiveLevel())
		if kind := creatures.Lookup(c.Name); kind != nil && c.Kind == roster.Monster {
			takeAfter(c, kind, r)
		}
		readMoraleAndPowers(&c.Arms.AsFoe, clauses)
	}
	return foes, nil
}

func singular(name string, creatures *bestiary.Book) string {
	if kind := creatures.Lookup(name); kind != nil && bestiary.Stem(entity.Fold(kind.Name)) == bestiary.Stem(entity.Fold(name)) {
		return kind.Name
	}
	return phrase.GuessSingular(name)
}

// takeAfter gives a monster what the bestiary knows of its kind, and a stat block leaves out.
func takeAfter(c *roster.Character, kind *bestiary.Creature, r *rules.Set) {
	foe := kind.AsFoe(r)
	// The block's own figures are taken to count these.
	foe.ToHit, foe.Damage = 0, 0
	if c.HitDice != kind.HitDice {
		foe.XPBase, foe.XPPerHP = 0, 0
	}
	c.Arms.AsFoe = foe
	c.Arms.Natures = kind.AllNatures()
	c.Arms.Immunities = kind.Immunities()
	c.Arms.UndeadType = min(kind.UndeadType(), rules.UndeadTypes)
}

var (
	moraleLabel = regexp.MustCompile(`(?i)^(?:morale|ml)$`)
	powersLabel = regexp.MustCompile(`(?i)^(?:special.*|spells?|s[adq]|magic resistance|mr)$`)
	attackLabel = regexp.MustCompile(`(?i)^(?:special att.*|sa)$`)
	noPower     = regexp.MustCompile(`(?i)^(?:nil|none|no|standard|std|n/a|-*|0%?)$`)
)

// leastPerCent is the lowest morale that is taken for a percentage. Lower ones are for other games' dice.
const leastPerCent = 21

func readMoraleAndPowers(foe *roster.AsFoe, clauses []clause) {
	var powers, onHit []string
	for _, c := range clauses {
		// Anything but a number reads as 0.
		score, _ := strconv.Atoi(digits.FindString(c.value))
		switch {
		case moraleLabel.MatchString(c.label) && score >= leastPerCent && score <= roster.MaxMorale:
			foe.Morale = score
			foe.Fearless = false
		case powersLabel.MatchString(c.label) && !noPower.MatchString(c.value):
			words := explain.Capital(c.label) + ": " + entity.Tidy(c.value)
			powers = append(powers, words)
			if attackLabel.MatchString(c.label) {
				onHit = append(onHit, words)
			}
		}
	}
	foe.Powers = slices.Concat(foe.Powers, powers)
	foe.OwedOnHit = slices.Concat(foe.OwedOnHit, onHit)
}
