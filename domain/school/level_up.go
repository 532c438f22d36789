package school

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// CheckCanLevelUp returns an error if the pupil can have no next level.
func (p *Pupil) CheckCanLevelUp() error {
	switch c := p.Sheet; {
	case c.Kind == roster.Monster:
		return entity.Refuse(ErrNoNextLevel, "%s is a monster, with Hit Dice rather than levels: change those on the sheet", c.Name)
	case c.Status == roster.Dead:
		return entity.Refuse(ErrOutOfPlay, "%s is dead", c.Name)
	case c.NextClass(p.Rules.Characters).Level >= roster.MaxLevel:
		return entity.Refuse(ErrNoNextLevel, "%s is at level %d, the highest that Muster keeps", c.Name, roster.MaxLevel)
	}
	return nil
}

func (p *Pupil) levelUp(r Request, t *ask.Transcript) error {
	if err := p.CheckCanLevelUp(); err != nil {
		return err
	}
	// The hit die and the checks for stolen passes are asked for together.
	return ask.Each(2, func(step int) error {
		if step == 0 {
			return p.gainLevel(r.HP, t)
		}
		// Locks lift and waiting passes take the new slots before any fresh claim on them.
		p.UpdateStudies()
		return p.rollForStolenPasses(t)
	})
}

// gainLevel raises the level and the hit points, by the hit die unless the GM typed a figure.
func (p *Pupil) gainLevel(typedHP *int, t *ask.Transcript) (err error) {
	sheet := p.Sheet
	gains := p.levelGains()
	sides, hp := sheet.NextHitDie(p.Rules.Characters)
	class := sheet.NextClass(p.Rules.Characters)
	reached := chronicle.Public(chronicle.ReachedLevel).With(chronicle.Level, class.Level+1)
	if sheet.IsMultiClass() {
		reached = reached.About(class.WithArticle())
	}
	sheet.GainLevel(p.Rules.Characters)
	e := chronicle.NewEntry(chronicle.Learning, reached)
	switch {
	case typedHP != nil:
		hp = explain.Of("as typed", *typedHP)
		err = entity.CheckRange("the hit points gained", *typedHP, 0, 100)
	case sides > 0:
		var roll ask.Answer
		roll, err = t.AskOne(p.dieQuestion("hit-die", "hit die", sides))
		hp = explain.Of("", roll.Total()).Join(hp)
		hp = sheet.ShareHitPoints(hp.AdjustTo("to reach 1", max(hp.Total(), 1)))
		e.Rolls = []ask.Answer{roll}
	default:
		hp = sheet.ShareHitPoints(hp)
	}
	sheet.HP += hp.Total()
	sheet.MaxHP += hp.Total()
	e.Lines = append([]string{fmt.Sprintf("Hit points gained: %s, making %d.", hp, sheet.MaxHP)}, gains...)
	p.log(e)
	return err
}

// oneLevelHigher is a copy of the pupil at the next level, before any roll.
func (p *Pupil) oneLevelHigher() *Pupil {
	later := p.copy()
	later.Sheet.GainLevel(p.Rules.Characters)
	return later
}

// levelGains lists what the next level brings that needs no roll.
func (p *Pupil) levelGains() []string {
	var gains []string
	r := p.Rules.Characters
	later := p.oneLevelHigher()
	if slots := later.FreeSlots().Total() - p.FreeSlots().Total(); slots > 0 {
		gains = append(gains, explain.Count(slots, "more proficiency slot.", "more proficiency slots."))
	}
	if was, now := p.Sheet.THAC0(r).Total(), later.Sheet.THAC0(r).Total(); now != was {
		gains = append(gains, fmt.Sprintf("THAC0 goes from %d to %d.", was, now))
	}
	for kind := range r.SaveNames {
		if later.Sheet.Save(r, kind).Total() != p.Sheet.Save(r, kind).Total() {
			gains = append(gains, "Better saving throws.")
			break
		}
	}
	gains = append(gains, p.meleeGains(later.Sheet)...)
	gains = append(gains, p.spellGains(later.Sheet)...)
	if p.DoesKungFu() && later.highestChamber() > p.highestChamber() {
		gains = append(gains, fmt.Sprintf("Chamber %d of kung-fu opens.", later.highestChamber()))
	}
	for _, s := range p.StudiesIn(Pass, Mastered) {
		teachesAt := s.Level + p.Rules.Fencing.TeachAfter
		reachesIt := p.Sheet.EffectiveLevel() < teachesAt && later.Sheet.EffectiveLevel() >= teachesAt
		if p.SubjectOf(&s).School == p.School && !p.Rank.onStaff() && reachesIt {
			gains = append(gains, s.Name+" may be taught, with the school's leave.")
		}
	}
	return gains
}

// spellGains says how many spells a day a later sheet has, on each list where that is more.
func (p *Pupil) spellGains(later *roster.Character) (gains []string) {
	before := p.Sheet.Spellcraft(p.Rules).Castings
	for _, casting := range later.Spellcraft(p.Rules).Castings {
		isSame := func(c roster.Casting) bool { return c.List == casting.List && slices.Equal(c.Slots, casting.Slots) }
		if len(casting.Slots) == 0 || slices.ContainsFunc(before, isSame) {
			continue
		}
		var counts []string
		for _, slots := range casting.Slots {
			counts = append(counts, strconv.Itoa(slots))
		}
		gains = append(gains, fmt.Sprintf("%s spells a day rise to %s.", explain.Capital(casting.List), strings.Join(counts, "/")))
	}
	return gains
}

// meleeGains lists how the pupil's blows in an OSRIC melee are better on a later sheet.
func (p *Pupil) meleeGains(later *roster.Character) (gains []string) {
	c, set := p.Sheet, p.Rules
	if was, now := c.AttackRate(set), later.AttackRate(set); now != was {
		gains = append(gains, fmt.Sprintf("Attacks a round go from %s to %s.", was, now))
	}
	if slots := c.Arms.Specialised; slots > 0 && c.CheckSpecialty(set) == nil {
		was := set.OSRIC.SpecialistBonus(slots, c.SpecialistLevel(set))
		if now := set.OSRIC.SpecialistBonus(slots, later.SpecialistLevel(set)); now != was {
			bonuses := fmt.Sprintf("%+d to hit, %+d damage and %s a round", now.ToHit, now.Damage, now.Attacks)
			gains = append(gains, fmt.Sprintf("Specialisation in the %s gives %s.", c.Arms.Specialty, bonuses))
		}
	}
	was, _ := c.Pummelling(set)
	if now, _ := later.Pummelling(set); now != was {
		gains = append(gains, fmt.Sprintf("Unarmed blows do %s.", now))
	}
	return gains
}

// AtNextLevel lists every roll, unlock and slot that the next level will bring.
func (p *Pupil) AtNextLevel() []string {
	if p.CheckCanLevelUp() != nil {
		return nil
	}
	items := append([]string{p.describeNextHitPoints()}, p.levelGains()...)
	later := p.oneLevelHigher()
	later.UpdateStudies()
	for _, s := range p.Studies {
		switch {
		case s.State == Locked && later.Study(s.Name) == nil:
			items = append(items, s.Name+" may be tried again.")
		case s.State == AwaitingSlot && later.Knows(s.Name):
			items = append(items, s.Name+" gets its slot, and is mastered.")
		case later.stolenPassCheckDue(s):
			items = append(items, fmt.Sprintf("Roll to master the stolen %s: %s.", s.Name, p.stolenPassCheck(&s)))
		}
	}
	return items
}

func (p *Pupil) describeNextHitPoints() string {
	sides, bonus := p.Sheet.NextHitDie(p.Rules.Characters)
	roll := dice.Expr{Count: 1, Sides: sides, Plus: bonus.Total()}
	switch {
	case sides == 0:
		return fmt.Sprintf("Hit points: %s.", explain.Signed(p.Sheet.ShareHitPoints(bonus).Total()))
	case p.Sheet.IsMultiClass():
		return fmt.Sprintf("Roll %s for hit points, and divide by %d.", roll, len(p.Sheet.Classes(p.Rules.Characters)))
	}
	return fmt.Sprintf("Roll %s for hit points.", roll)
}
