package school

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// LevelBar says why the pupil can have no next level, or nothing if they can.
func (p *Pupil) LevelBar() error {
	switch c := p.Sheet; {
	case c.Kind == roster.Monster:
		return fmt.Errorf("%s is a monster, with Hit Dice rather than levels: change those on the sheet", c.Name)
	case c.Status == roster.Dead:
		return fmt.Errorf("%s is dead", c.Name)
	case c.Level >= roster.MaxLevel:
		return fmt.Errorf("%s is at level %d, the highest that Muster keeps", c.Name, c.Level)
	}
	return nil
}

func (p *Pupil) levelUp(r Request, t *ask.Transcript) error {
	if err := p.LevelBar(); err != nil {
		return err
	}
	gains := p.levelGains()
	steps := []func() error{
		func() error { return p.gainLevel(r.HP, gains, t) },
		// Locks lift and waiting passes take the new slots before any fresh claim on them.
		func() error { p.Settle(); return p.practise(t) },
	}
	return ask.Each(len(steps), func(i int) error { return steps[i]() })
}

func (p *Pupil) gainLevel(typed *int, gains []string, t *ask.Transcript) (err error) {
	c := p.Sheet
	sides, hp := c.NextHitDie(p.Rules.Characters)
	c.Level++
	e := chronicle.Entry{Kind: chronicle.Learning, Text: fmt.Sprintf("reaches level %d.", c.Level)}
	switch {
	case typed != nil:
		hp, err = explain.Of("as typed", *typed), entity.CheckRange("the hit points gained", *typed, 0, 100)
	case sides > 0:
		var roll ask.Answer
		roll, err = t.One(p.die("hit-die", "hit die", "", sides))
		hp = explain.Of("", roll.Total()).Join(hp)
		hp, e.Rolls = hp.Become("to reach 1", max(hp.Total(), 1)), []ask.Answer{roll}
	}
	c.HP, c.MaxHP = c.HP+hp.Total(), c.MaxHP+hp.Total()
	e.Lines = append([]string{fmt.Sprintf("Hit points gained: %s, making %d.", hp, c.MaxHP)}, gains...)
	p.log(e)
	return err
}

// next is the pupil as they would be a level higher, before any roll.
func (p *Pupil) next() *Pupil {
	later := *p
	later.Sheet, later.Studies, later.Logged = p.Sheet.Clone(), slices.Clone(p.Studies), nil
	later.Sheet.Level++
	return &later
}

// levelGains lists what the next level brings that needs no roll.
func (p *Pupil) levelGains() []string {
	var gains []string
	later, r := p.next(), p.Rules.Characters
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
	gains = append(gains, p.armsGains(later.Sheet.Level)...)
	if later.chamber() > p.chamber() {
		gains = append(gains, fmt.Sprintf("Chamber %d of kung-fu opens.", later.chamber()))
	}
	for _, s := range p.Where(Pass, Mastered) {
		if p.Subject(&s).School == p.School && !p.onStaff() && s.Level+p.Rules.Fencing.TeachAfter == later.Sheet.Level {
			gains = append(gains, s.Name+" may be taught, with the school's leave.")
		}
	}
	return gains
}

// armsGains lists how the pupil's blows in an OSRIC melee improve on reaching a level.
func (p *Pupil) armsGains(level int) (gains []string) {
	c, r := p.Sheet, p.Rules.OSRIC
	class := c.Figures(p.Rules.Characters)
	if was, now := r.Training(class).Attacks(level-1), r.Training(class).Attacks(level); now != was {
		gains = append(gains, fmt.Sprintf("Attacks a round go from %s to %s.", was, now))
	}
	if slots := c.Arms.Specialised; slots > 0 && c.SpecialtyBar(p.Rules) == nil && r.Mastery(slots, level) != r.Mastery(slots, level-1) {
		m := r.Mastery(slots, level)
		gains = append(gains, fmt.Sprintf("Specialisation in the %s gives %+d to hit, %+d damage and %s a round.", c.Arms.Specialty, m.ToHit, m.Damage, m.Attacks))
	}
	switch was, now := r.Pummel(level-1), r.Pummel(level); {
	case class.ID == p.Rules.KungFu.Monk && now.Monk != was.Monk:
		gains = append(gains, fmt.Sprintf("Unarmed blows do %s.", now.Monk))
	case class.Group == rules.Warrior && c.Arms.Skilled(r.UnarmedSkill) && now.Fighter != was.Fighter:
		gains = append(gains, fmt.Sprintf("Unarmed blows do %s.", now.Fighter))
	}
	return gains
}

// AtNextLevel lists every roll, unlock and slot that the next level will bring.
func (p *Pupil) AtNextLevel() []string {
	if p.LevelBar() != nil {
		return nil
	}
	sides, bonus := p.Sheet.NextHitDie(p.Rules.Characters)
	hp := fmt.Sprintf("Hit points: %s.", explain.Signed(bonus.Total()))
	if sides > 0 {
		hp = fmt.Sprintf("Roll %s for hit points.", dice.Expr{Count: 1, Sides: sides, Plus: bonus.Total()})
	}
	items, later := append([]string{hp}, p.levelGains()...), p.next()
	later.Settle()
	for _, s := range p.Studies {
		switch {
		case s.State == Locked && later.Study(s.Name) == nil:
			items = append(items, s.Name+" may be tried again.")
		case s.State == AwaitingSlot && later.Knows(s.Name):
			items = append(items, s.Name+" gets its slot, and is mastered.")
		case later.checkDue(s):
			items = append(items, fmt.Sprintf("Roll to master the stolen %s: %s.", s.Name, p.theftCheck(&s)))
		}
	}
	return items
}
