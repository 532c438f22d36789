package school

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// countMastered counts the pupil's passes of a tier, of whatever school.
func (p *Pupil) countMastered(tier int) int {
	n := 0
	for _, s := range p.StudiesIn(Pass, Mastered) {
		if p.SubjectOf(&s).Tier == tier {
			n++
		}
	}
	return n
}

// ladderRefusals applies the ladder to one more pass of a tier: it needs enough passes of the tier below,
// and may not outnumber them.
func (p *Pupil) ladderRefusals(tier int) Refusals {
	if tier == 1 {
		return nil
	}
	this, below := p.Rules.Fencing.Tier(tier), p.Rules.Fencing.Tier(tier-1)
	have, need := p.countMastered(tier-1), p.Rules.Fencing.MasteredBelow
	switch {
	case have < need:
		return refuse(fmt.Sprintf("Needs %d %s", need, below.Plural),
			"a %s needs %d %s mastered, and %s has %d: master %d more first", this.Name, need, below.Plural, p.Sheet.Name, have, need-have)
	case p.countMastered(tier) >= have:
		return refuse("Needs another "+below.Name,
			"nobody may have more %s than %s: master another %s first", this.Plural, below.Plural, below.Name)
	}
	return nil
}

// lockRefusals refuses a subject that the pupil has failed at this level.
func (p *Pupil) lockRefusals(s Subject) Refusals {
	if study := p.Study(s.Name); study != nil && study.State == Locked {
		return refuse("Locked", "%s failed at %s, and may try again at level %d", p.Sheet.Name, s.Name, study.Level+1)
	}
	return nil
}

// membershipRefusals refuses a school's teaching to all but its members.
func (p *Pupil) membershipRefusals(school string) Refusals {
	switch p.School {
	case "":
		return refuse("Not a member", "%s belongs to no school: join %s first, or see the pass used and steal it",
			p.Sheet.Name, school)
	case school:
		return nil
	}
	return refuse("Only by theft", "%s belongs to %s for life, so a %s pass can only be stolen", p.Sheet.Name, p.School, school)
}

// busyRefusals refuses to start or resume a course while another is running.
func (p *Pupil) busyRefusals() Refusals {
	if course := p.Course(); course != nil {
		until := p.Calendar.Format(course.Due)
		return refuse("Busy", "one course at a time: %s is at %s until %s, unless that is paused", p.Sheet.Name, course.Name, until)
	}
	return nil
}

// Refusals lists what stands between the pupil and learning a subject in the ordinary way today.
func (p *Pupil) Refusals(s Subject) Refusals {
	if s.Kind == Style {
		return p.slotRefusals()
	}
	return append(p.UnmetPrerequisites(s), p.busyRefusals()...)
}

// UnmetPrerequisites lists the rules against learning a subject, leaving aside any course that is running.
func (p *Pupil) UnmetPrerequisites(s Subject) Refusals {
	switch study := p.Study(s.Name); {
	case s.Kind == Style:
		return p.slotRefusals()
	case study != nil && study.State == Lapsed:
		return nil
	case s.Kind == Technique:
		return append(p.lockRefusals(s), p.chamberRefusals(s.Tier)...)
	}
	_, noSword, _ := p.chooseSword("")
	return p.passRefusals(s, noSword)
}

// passRefusals lists the rules against being taught a pass, given those against the sword that it is learned on.
func (p *Pupil) passRefusals(pass Subject, noSword Refusals) Refusals {
	return slices.Concat(
		p.lockRefusals(pass), p.membershipRefusals(pass.School), p.ladderRefusals(pass.Tier), noSword, p.slotRefusals())
}

// checkNotBegun refuses a subject that the pupil already has or is already at work on.
// No overrule helps with that.
func (p *Pupil) checkNotBegun(s Subject) error {
	if study := p.Study(s.Name); study != nil && study.State != Locked {
		return entity.Refuse(ErrAlreadyDone, "%s already has %s: %s", p.Sheet.Name, s.Name, explain.Lower(p.ProgressText(study)))
	}
	return nil
}

func (p *Pupil) checkActive() error {
	if p.Sheet.Status != roster.Active {
		return entity.Refuse(ErrOutOfPlay, "%s is %s, and cannot train", p.Sheet.Name, p.Sheet.Status)
	}
	return nil
}

// OpenSubjects lists what the pupil could take up next, were no course running.
func (p *Pupil) OpenSubjects(kind Kind) []Subject {
	return slices.DeleteFunc(Subjects(p.Rules), func(s Subject) bool {
		return s.Kind != kind || p.Study(s.Name) != nil || len(p.UnmetPrerequisites(s)) > 0
	})
}

// teachingRefusals lists the rules against the pupil's teaching a subject.
func (p *Pupil) teachingRefusals(s Subject) (refusals Refusals) {
	if !p.Knows(s.Name) {
		return refuse("Does not know it", "%s has not mastered %s, and cannot teach it", p.Sheet.Name, s.Name)
	}
	if p.Sheet.Status == roster.Dead {
		return refuse("Dead", "%s is dead, and cannot teach", p.Sheet.Name)
	}
	if s.Kind != Pass || p.School == s.School && p.Rank.onStaff() {
		return nil
	}
	wait := p.Rules.Fencing.TeachAfter
	from := p.Study(s.Name).Level + wait
	refusals.addIf(p.Sheet.EffectiveLevel() < from, "Too soon to teach",
		"%s may teach %s from level %d, %d levels after learning it", p.Sheet.Name, s.Name, from, wait)
	hasLeave := p.School == s.School && p.MayTeach
	refusals.addIf(!hasLeave, "No leave to teach", "%s needs the leave of %s to teach", p.Sheet.Name, s.School)
	return refusals
}
