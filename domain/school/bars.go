package school

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// mastered counts the pupil's passes of a tier, of whatever school.
func (p *Pupil) mastered(tier int) int {
	n := 0
	for _, s := range p.Where(Pass, Mastered) {
		if p.Subject(&s).Rank == tier {
			n++
		}
	}
	return n
}

// ladderBars stand between the pupil and one more pass of a tier.
func (p *Pupil) ladderBars(tier int) (bars Refusals) {
	if tier == 1 {
		return nil
	}
	f := p.Rules.Fencing
	this, below, have := f.Tier(tier), f.Tier(tier-1), p.mastered(tier-1)
	if have < f.MasteredBelow {
		return barred(fmt.Sprintf("Needs %d %s", f.MasteredBelow, below.Plural), fmt.Sprintf("a %s needs %d %s mastered, and %s has %d: master %d more first", this.Name, f.MasteredBelow, below.Plural, p.Sheet.Name, have, f.MasteredBelow-have))
	}
	bars.add(p.mastered(tier) >= have, "Needs another "+below.Name, fmt.Sprintf("nobody may have more %s than %s: master another %s first", this.Plural, below.Plural, below.Name))
	return bars
}

func (p *Pupil) slotBars() (bars Refusals) {
	if p.FreeSlots().Total() > 0 {
		return nil
	}
	why := p.Sheet.Name + " has no free proficiency slot"
	later := *p
	later.Sheet = p.Sheet.Clone()
	for later.Sheet.Kind != roster.Monster && later.Sheet.Level < roster.MaxLevel {
		if later.Sheet.Level++; later.FreeSlots().Total() > 0 {
			return barred(fmt.Sprintf("No slot until level %d", later.Sheet.Level), fmt.Sprintf("%s: the next comes at level %d", why, later.Sheet.Level))
		}
	}
	return barred("No free slot", why+": give them one on the sheet")
}

// Swords lists the one-handed swords that the pupil is proficient with, the wielded one first.
func (p *Pupil) Swords() []string {
	var swords []string
	for _, name := range p.Sheet.Arms.Proficient {
		if w, err := p.Rules.Weapons.Find(name); err != nil || !w.OneHandedSword() {
			continue
		}
		if name == p.Sheet.Arms.Weapon {
			swords = append([]string{name}, swords...)
		} else {
			swords = append(swords, name)
		}
	}
	return swords
}

// sword settles which weapon a pass is learned on: the one named, or else the
// first that the pupil is proficient with, or else one that they merely wield.
func (p *Pupil) sword(named string) (string, Refusals, error) {
	if swords := p.Swords(); named == "" && len(swords) > 0 {
		return swords[0], nil, nil
	}
	if held, _ := p.Rules.Weapons.Find(p.Sheet.Arms.Weapon); named == "" && held.OneHandedSword() {
		named = held.Name
	}
	if named == "" {
		return "rapier", barred("Needs a sword", p.Sheet.Name+" is proficient with no one-handed sword: add one on the Roster tab"), nil
	}
	w, err := p.Rules.Weapons.Find(named)
	var bars Refusals
	bars.add(!w.OneHandedSword(), "Needs a sword", notASword(w.Name))
	bars.add(!p.Sheet.Arms.ProficientWith(w), "Not proficient", fmt.Sprintf("%s is not proficient with the %s: add it on the Roster tab", p.Sheet.Name, w.Name))
	return w.Name, bars, err
}

func notASword(weapon string) string {
	return "passes are made with a one-handed sword, and " + withArticle(weapon) + " is not one"
}

func withArticle(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

func (p *Pupil) lockBars(s Subject) (bars Refusals) {
	if study := p.Study(s.Name); study != nil && study.State == Locked {
		bars.add(true, "Locked", fmt.Sprintf("%s failed at %s, and may try again at level %d", p.Sheet.Name, s.Name, study.Level+1))
	}
	return bars
}

func (p *Pupil) memberBars(school string) (bars Refusals) {
	bars.add(p.School == "", "Not a member", fmt.Sprintf("%s belongs to no school: join %s first, or see the pass used and steal it", p.Sheet.Name, school))
	bars.add(p.School != "" && p.School != school, "Only by theft", fmt.Sprintf("%s belongs to %s for life, so a %s pass can only be stolen", p.Sheet.Name, p.School, school))
	return bars
}

// courseBars stand between the pupil and starting or resuming any course.
func (p *Pupil) courseBars() (bars Refusals) {
	if course := p.Course(); course != nil {
		bars.add(true, "Busy", fmt.Sprintf("one course at a time: %s is at %s until %s, unless that is paused", p.Sheet.Name, course.Name, p.Calendar.Format(course.Due)))
	}
	return bars
}

// chamber is the highest chamber open to the pupil.
func (p *Pupil) chamber() int {
	if table := p.chambers(); table != nil {
		return table.At(p.Sheet.Level)
	}
	return 0
}

func (p *Pupil) chambers() rules.Steps {
	if p.Sheet.Kind == roster.Monster {
		return nil
	}
	return p.Rules.KungFu.Chambers(p.Sheet.Figures(p.Rules.Characters))
}

func (p *Pupil) chamberBars(chamber int) Refusals {
	if chamber <= p.chamber() {
		return nil
	}
	class := withArticle(explain.Lower(cmp.Or(p.Sheet.ClassName(p.Rules.Characters), "monster")))
	if p.chambers() == nil {
		return barred("Not for this class", fmt.Sprintf("kung-fu is for monks and fighters, and %s is %s", p.Sheet.Name, class))
	}
	if level, ever := p.chambers().Reaches(chamber); ever {
		return barred(fmt.Sprintf("From level %d", level), fmt.Sprintf("chamber %d opens to %s at level %d, and %s is level %d", chamber, class, level, p.Sheet.Name, p.Sheet.Level))
	}
	return barred("Monks only", fmt.Sprintf("chamber %d is open only to a kung-fu monk", chamber))
}

// Bars lists what stands between the pupil and learning a subject in the ordinary way today.
func (p *Pupil) Bars(s Subject) Refusals {
	if s.Kind == Style {
		return p.slotBars()
	}
	return append(p.Prerequisites(s), p.courseBars()...)
}

// Prerequisites is Bars, but for the course that is running.
func (p *Pupil) Prerequisites(s Subject) Refusals {
	switch study := p.Study(s.Name); {
	case s.Kind == Style:
		return p.slotBars()
	case study != nil && study.State == Lapsed:
		return nil
	case s.Kind == Technique:
		return append(p.lockBars(s), p.chamberBars(s.Rank)...)
	}
	_, noSword, _ := p.sword("")
	return slices.Concat(p.lockBars(s), p.memberBars(s.School), p.ladderBars(s.Rank), noSword, p.slotBars())
}

// fresh refuses a subject that the pupil already has or is already at work on.
// No overrule helps with that.
func (p *Pupil) fresh(s Subject) error {
	if study := p.Study(s.Name); study != nil && study.State != Locked {
		return fmt.Errorf("%s already has %s: %s", p.Sheet.Name, s.Name, explain.Lower(p.Standing(study)))
	}
	return nil
}

func (p *Pupil) active() error {
	if p.Sheet.Status != roster.Active {
		return fmt.Errorf("%s is %s, and cannot train", p.Sheet.Name, p.Sheet.Status)
	}
	return nil
}
