package desk

import (
	"fmt"
	"math"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/odds"
	"muster/domain/roster"
	"muster/domain/school"
)

// rivalsLevelGap is the most levels by which a proposed rival differs from the pupil.
const rivalsLevelGap = 2

// Rivals lists those against whom a pupil's studies can be measured.
func (d *Desk) Rivals(pupil entity.ID) []*roster.Character {
	return d.current().FitToFight(func(c *roster.Character) bool { return c.ID != pupil })
}

// ProposeRival is the armed NPC nearest to a pupil in level, and of those a fencer first. It is 0 if none is near.
func (d *Desk) ProposeRival(pupil entity.ID) (rival entity.ID) {
	sheet := d.current().Characters.Get(pupil)
	if sheet == nil {
		return 0
	}
	nearest := math.MaxInt
	for _, c := range d.Rivals(pupil) {
		gap := max(c.EffectiveLevel()-sheet.EffectiveLevel(), sheet.EffectiveLevel()-c.EffectiveLevel())
		if c.Kind != roster.NPC || c.Arms.Weapon == "" || gap > rivalsLevelGap {
			continue
		}
		distance := 2 * gap
		if len(d.Candidate(c.ID).Passes) == 0 {
			distance++
		}
		if distance < nearest {
			nearest = distance
			rival = c.ID
		}
	}
	return rival
}

// Rivalry sets a pupil against a rival, both unhurt, as the pupil is today and with one subject more.
// With rival 0 it is a made-up champion of the pupil's level. Any goroutine may play it.
func (d *Desk) Rivalry(pupil entity.ID, subject school.Subject, rival entity.ID) (odds.Rivalry, error) {
	p := d.Pupil(pupil)
	switch {
	case p == nil || rival != 0 && d.current().Characters.Get(rival) == nil:
		return odds.Rivalry{}, roster.ErrNotOnRoster
	case pupil == rival:
		return odds.Rivalry{}, d20.Forbid("nobody is their own rival: choose someone else")
	}
	foe, err := d.rivalOf(p, rival)
	if err != nil {
		return odds.Rivalry{}, err
	}
	game := d.Games().Prefer(combat.SouthSeas, combat.OSRIC)
	today := unhurt(d.Candidate(pupil))
	taught := withSubject(today, subject, p.Swords())
	without, err := bout{game: game, toTheDeath: true, pair: [2]d20.Candidate{today, foe}}.begin(d.Rules())
	if err != nil {
		return odds.Rivalry{}, err
	}
	with, err := bout{game: game, toTheDeath: true, pair: [2]d20.Candidate{taught, foe}}.begin(d.Rules())
	if err != nil {
		return odds.Rivalry{}, err
	}
	fighter := d20.NewADnDFighter(taught, d.Rules())
	return odds.Rivalry{
		Pupil: p.Sheet.Name, Rival: foe.Sheet.Name, Subject: subject.Name, Fight: game.Label() + " " + game.Noun(),
		Without: without.trial(), With: with.trial(), Warnings: fighter.FencingWarnings(d.Rules().Fencing),
	}, nil
}

func (d *Desk) rivalOf(p *school.Pupil, rival entity.ID) (d20.Candidate, error) {
	if rival != 0 {
		return unhurt(d.Candidate(rival)), nil
	}
	level := p.Sheet.EffectiveLevel()
	return imaginedChampion(d.Rules(), fmt.Sprintf("a level-%d champion", level), level)
}

func unhurt(c d20.Candidate) d20.Candidate {
	c.Sheet = c.Sheet.Clone()
	c.Sheet.HP = c.Sheet.MaxHP
	c.Sheet.DP = c.Sheet.MaxDP
	c.Sheet.Wounds = nil
	c.Sheet.Arms.Subdual = 0
	return c
}

// withSubject is a candidate who has mastered one subject more. A pass is theirs with any of some swords.
func withSubject(c d20.Candidate, subject school.Subject, swords []string) d20.Candidate {
	switch subject.Kind {
	case school.Pass:
		c.Passes = append(slices.Clip(c.Passes), d20.KnownPass{Name: subject.Name, Swords: swords})
	case school.Style:
		// The first style that suits the weapon is the one fought in.
		c.Styles = append([]string{subject.Name}, c.Styles...)
	default:
		c.Techniques = append(slices.Clip(c.Techniques), subject.Name)
	}
	return c
}
