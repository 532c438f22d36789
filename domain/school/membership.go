package school

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// EntryRequirement says in words what a school asks of a new pupil.
func EntryRequirement(s rules.School) string {
	ways := slices.Concat(s.Entry.Skills, s.Entry.Styles)
	if s.Entry.Str > 0 {
		ways = append(ways, fmt.Sprintf("STR %d", s.Entry.Str))
	}
	if s.Entry.Dex > 0 {
		ways = append(ways, fmt.Sprintf("DEX %d", s.Entry.Dex))
	}
	return explain.List(ways, "or")
}

// JoinRefusals lists the rules against the pupil's joining a school.
func (p *Pupil) JoinRefusals(s rules.School) (refusals Refusals) {
	sheet := p.Sheet
	refusals.addIf(p.School != "", "One school for life",
		"nobody joins a second school, and %s belongs to %s for life", sheet.Name, p.School)
	refusals.addIf(!p.admittedBy(s), "Not admitted",
		"%s takes only those with %s, which %s lacks", s.Name, EntryRequirement(s), sheet.Name)
	return refusals
}

// admittedBy reports whether the pupil has what a school asks of a new member.
func (p *Pupil) admittedBy(s rules.School) bool {
	sheet := p.Sheet
	byScore := s.Entry.Str > 0 && sheet.Str >= s.Entry.Str || s.Entry.Dex > 0 && sheet.Dex >= s.Entry.Dex
	byTraining := slices.ContainsFunc(s.Entry.Skills, sheet.Arms.Skilled) || slices.ContainsFunc(s.Entry.Styles, p.Knows)
	return EntryRequirement(s) == "" || byScore || byTraining
}

func (p *Pupil) joinSchool(r Request, t *ask.Transcript) error {
	s, err := p.Rules.Fencing.School(r.School)
	if err != nil {
		return err
	}
	if p.School == s.Name {
		return entity.Refuse(ErrAlreadyDone, "%s already belongs to %s", p.Sheet.Name, s.Name)
	}
	rank := cmp.Or(r.Rank, Member)
	if err := entity.CheckOneOf("a rank", rank, Ranks()...); err != nil {
		return err
	}
	if err := p.checkActive(); err != nil && !r.Veteran {
		return err
	}
	if r.SpendSlots {
		if err := p.spendSlotOnEntry(s); err != nil {
			return err
		}
	}
	if err := p.enforce(p.JoinRefusals(s), r.Overrule); err != nil {
		return err
	}
	if r.Test != "" {
		score, err := p.Sheet.Score(r.Test)
		if err != nil {
			return err
		}
		wording := checkWording{
			key:     "test",
			what:    "entry test",
			success: fact(chronicle.PassedEntryTest, s.Name),
			failure: fact(chronicle.FailedEntryTest, s.Name),
		}
		if passed, err := p.rollCheck(abilityCheck(strings.ToUpper(r.Test), score), t, wording); !passed {
			return err
		}
	}
	p.School, p.Rank = s.Name, Member
	p.MayTeach = false
	p.DuesDue = p.Today
	p.logLearning(fact(chronicle.Joined, s.Name))
	p.FirstPassFree = r.Veteran && rank == Member && !p.hasStudied(Pass)
	if r.Veteran || rank.onStaff() {
		p.DuesDue = p.Calendar.AddYears(p.DuesDue, 1)
	} else {
		p.payDues()
	}
	return p.setRank(rank)
}

// setRank changes a member's rank. Masters know all their school's passes and
// instructors the lower tiers, so those ranks bring the passes, and slots for them.
func (p *Pupil) setRank(rank Rank) error {
	if p.School == "" {
		return entity.Refuse(ErrNoSchool, "%s belongs to no school", p.Sheet.Name)
	}
	if err := entity.CheckOneOf("a rank", rank, Ranks()...); err != nil || rank == p.Rank {
		return err
	}
	p.Rank = rank
	p.logLearning(fact(chronicle.Ranked, p.School).Labelled(chronicle.Rank, strings.ToLower(rank.Label())))
	f := p.Rules.Fencing
	weapon, _, _ := p.chooseSword("")
	tiersKnown := map[Rank]int{Instructor: f.InstructorTiers, Master: len(f.Tiers)}
	for tier := 1; tier <= tiersKnown[rank]; tier++ {
		for _, pass := range f.PassesOf(p.School, tier) {
			if !p.Knows(pass.Name) && len(p.ladderRefusals(tier)) == 0 {
				p.Sheet.Arms.ExtraSlots++
				p.setMastered(passSubject(p.Rules, pass), fromRecord, weapon)
			}
		}
	}
	return nil
}

// SetStanding records the school's leave to teach, and whether a disgrace and
// the anger of other schools still stand.
func (p *Pupil) SetStanding(mayTeach, disgraced bool, angered []string) {
	if mayTeach && !p.MayTeach {
		p.logLearning(chronicle.Public(chronicle.GivenLeave))
	} else if !mayTeach && p.MayTeach {
		p.logLearning(chronicle.Public(chronicle.LostLeave))
	}
	if disgraced && !p.Disgraced {
		p.logLearning(chronicle.Public(chronicle.Disgraced))
	} else if !disgraced && p.Disgraced {
		p.logLearning(chronicle.Public(chronicle.Forgiven))
	}
	for _, school := range p.Angered {
		if !slices.Contains(angered, school) {
			p.logLearning(fact(chronicle.MadePeace, school))
		}
	}
	p.MayTeach = mayTeach
	p.Disgraced = disgraced
	p.Angered = angered
}

// onStaff reports whether a rank pays no dues, and teaches without waiting or asking.
func (r Rank) onStaff() bool { return r == Master || r == Instructor }
