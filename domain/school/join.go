package school

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Requirement says in words what a school asks of a new pupil.
func Requirement(s rules.School) string {
	ways := slices.Concat(s.Entry.Skills, s.Entry.Styles)
	if s.Entry.Str > 0 {
		ways = append(ways, fmt.Sprintf("STR %d", s.Entry.Str))
	}
	if s.Entry.Dex > 0 {
		ways = append(ways, fmt.Sprintf("DEX %d", s.Entry.Dex))
	}
	return explain.List(ways, "or")
}

// JoinBars stand between the pupil and a school.
func (p *Pupil) JoinBars(s rules.School) (bars Refusals) {
	bars.add(p.School != "", "One school for life", fmt.Sprintf("nobody joins a second school, and %s belongs to %s for life", p.Sheet.Name, p.School))
	e, c := s.Entry, p.Sheet
	admitted := Requirement(s) == "" || e.Str > 0 && c.Str >= e.Str || e.Dex > 0 && c.Dex >= e.Dex ||
		slices.ContainsFunc(e.Skills, c.Arms.Skilled) || slices.ContainsFunc(e.Styles, p.Knows)
	bars.add(!admitted, "Not admitted", fmt.Sprintf("%s takes only those with %s, which %s lacks", s.Name, Requirement(s), c.Name))
	return bars
}

func (p *Pupil) join(r Request, t *ask.Transcript) error {
	s, err := p.Rules.Fencing.School(r.School)
	if err != nil {
		return err
	}
	if p.School == s.Name {
		return fmt.Errorf("%s already belongs to %s", p.Sheet.Name, s.Name)
	}
	rank := cmp.Or(r.Rank, Member)
	if err := entity.CheckOneOf("a rank", rank, Ranks()...); err != nil {
		return err
	}
	if err := p.active(); err != nil && !r.Veteran {
		return err
	}
	if err := p.pass(p.JoinBars(s), r.Overrule); err != nil {
		return err
	}
	if r.Test != "" {
		score, err := p.Sheet.Score(r.Test)
		if err != nil {
			return err
		}
		test := "the entry test of " + s.Name + "."
		if passed, err := p.roll(abilityCheck(strings.ToUpper(r.Test), score), "test", "entry test", "passes "+test, "fails "+test, t); !passed {
			return err
		}
	}
	p.School, p.Rank, p.MayTeach, p.DuesDue = s.Name, Member, false, p.Today
	p.tell("joins " + s.Name + ", and is shown its secret sign.")
	if r.Veteran {
		p.DuesDue += calendar.Day(p.Calendar.YearDays())
	} else {
		p.payDues()
	}
	return p.promote(rank)
}

func (p *Pupil) payDues() {
	p.pay(chronicle.Dues, p.Terms(p.School).Dues, "in yearly dues to "+p.School)
	p.DuesDue += calendar.Day(p.Calendar.YearDays())
}

// promote changes a member's rank. Masters know all their school's passes and
// instructors the lower tiers, so those ranks bring the passes, and slots for them.
func (p *Pupil) promote(rank Rank) error {
	if p.School == "" {
		return fmt.Errorf("%s belongs to no school", p.Sheet.Name)
	}
	if err := entity.CheckOneOf("a rank", rank, Ranks()...); err != nil || rank == p.Rank {
		return err
	}
	p.Rank = rank
	p.tell(fmt.Sprintf("now ranks in %s as: %s.", p.School, strings.ToLower(rank.Label())))
	f := p.Rules.Fencing
	weapon, _, _ := p.sword("")
	for tier := 1; tier <= map[Rank]int{Instructor: f.InstructorTiers, Master: len(f.Tiers)}[rank]; tier++ {
		for _, pass := range f.Table(p.School, tier) {
			if !p.Knows(pass.Name) && len(p.ladderBars(tier)) == 0 {
				p.Sheet.Arms.ExtraSlots++
				p.master(passSubject(p.Rules, pass), fromRecord, weapon)
			}
		}
	}
	return nil
}

// SetStanding records the school's leave to teach, and whether a disgrace and
// the anger of other schools still stand.
func (p *Pupil) SetStanding(mayTeach, disgraced bool, angered []string) {
	if mayTeach != p.MayTeach {
		p.tell(map[bool]string{true: "has leave to teach.", false: "no longer has leave to teach."}[mayTeach])
	}
	if disgraced != p.Disgraced {
		p.tell(map[bool]string{true: "is in disgrace.", false: "is no longer in disgrace."}[disgraced])
	}
	for _, school := range p.Angered {
		if !slices.Contains(angered, school) {
			p.tell("makes peace with " + school + ".")
		}
	}
	p.MayTeach, p.Disgraced, p.Angered = mayTeach, disgraced, angered
}

// onStaff reports whether the pupil's rank lets them teach without waiting or asking.
func (p *Pupil) onStaff() bool { return p.Rank == Master || p.Rank == Instructor }

// teachingBars stand between the pupil and teaching a subject.
func (p *Pupil) teachingBars(s Subject) (bars Refusals) {
	if !p.Knows(s.Name) {
		return barred("Does not know it", fmt.Sprintf("%s has not mastered %s, and cannot teach it", p.Sheet.Name, s.Name))
	}
	if p.Sheet.Status == roster.Dead {
		return barred("Dead", p.Sheet.Name+" is dead, and cannot teach")
	}
	if s.Kind != Pass || p.School == s.School && p.onStaff() {
		return nil
	}
	from := p.Study(s.Name).Level + p.Rules.Fencing.TeachAfter
	bars.add(p.Sheet.Rank() < from, "Too soon to teach", fmt.Sprintf("%s may teach %s from level %d, %d levels after learning it", p.Sheet.Name, s.Name, from, p.Rules.Fencing.TeachAfter))
	bars.add(p.School != s.School || !p.MayTeach, "No leave to teach", fmt.Sprintf("%s needs the leave of %s to teach", p.Sheet.Name, s.School))
	return bars
}
