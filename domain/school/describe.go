package school

import (
	"fmt"
	"strings"

	"muster/domain/explain"
)

// ProgressText says in a few words where a study stands.
func (p *Pupil) ProgressText(s *Study) string {
	switch {
	case s.Interrupted:
		return "On hold with " + explain.Count(s.DaysLeft, "day", "days") + " to go"
	case s.Paused():
		return "Paused with " + explain.Count(s.DaysLeft, "day", "days") + " to go"
	case s.State == Training:
		return "Training until " + p.Calendar.Format(s.Due)
	case s.State == Retraining:
		return "Retraining until " + p.Calendar.Format(s.Due)
	case s.State == Locked:
		return fmt.Sprintf("Failed; locked until level %d", s.Level+1)
	case s.State == Practising:
		return fmt.Sprintf("Stolen; check at level %d", s.Level+1)
	case s.State == AwaitingSlot && len(p.ladderRefusals(p.SubjectOf(s).Tier)) > 0:
		return "Waiting for room on the ladder"
	case s.State == AwaitingSlot:
		return "Waiting for a slot"
	case s.State == Lapsed:
		return "Lapsed"
	case s.AnySword:
		return "Mastered on any sword"
	case s.Kind == Pass:
		return "Mastered on the " + s.Weapon
	}
	return "Mastered"
}

// Details tells the rest of what there is to know about the pupil and a subject.
func (p *Pupil) Details(s Subject) []string {
	study := p.Study(s.Name)
	var lines []string
	if s.Kind == Pass {
		lines = append(lines, "Opens on a hit by "+p.MarginText(s, study)+".")
	}
	if s.Kind == Technique {
		lines = append(lines, fmt.Sprintf("Takes %d minutes of practice a day.", s.Tier*p.Rules.KungFu.MinutesAChamber))
	}
	if study != nil && study.Source == FromTeacher && study.Teacher != "" {
		lines = append(lines, explain.Sentence("taught by "+study.Teacher))
	}
	switch {
	case s.Kind == Style:
		lines = append(lines, "Takes a proficiency slot.")
	case study == nil || study.State == Locked:
		lines = append(lines, "Learning it takes "+p.CostText(s)+".")
	case study.State == Training:
		lines = append(lines, fmt.Sprintf("The course ends with %s.", p.Exam(s)))
	case study.State == Practising:
		lines = append(lines, fmt.Sprintf("The next check is %s.", p.stolenPassCheck(study)))
	case study.State == AwaitingSlot:
		lines = append(lines, explain.Sentence(p.roomRefusals(s).Error()))
	case study.State == Lapsed || study.State == Retraining:
		lines = append(lines, "Retraining takes "+p.courseLength(s)+" and no roll.")
	case s.Kind == Pass && len(p.teachingRefusals(s)) == 0:
		lines = append(lines, fmt.Sprintf("Learned at level %d. %s may teach it.", study.Level, p.Sheet.Name))
	case s.Kind == Pass:
		lines = append(lines, fmt.Sprintf("Learned at level %d. %s", study.Level, explain.Sentence(p.teachingRefusals(s).Error())))
	}
	return lines
}

// CostText says what a course in a pass or technique takes.
func (p *Pupil) CostText(s Subject) string {
	cost := p.courseLength(s)
	if s.Kind == Pass {
		cost += fmt.Sprintf(", %s gp and a slot", explain.Number(p.Fee(s)))
	}
	return fmt.Sprintf("%s, then %s", cost, p.Exam(s))
}
func (p *Pupil) courseLength(s Subject) string { return explain.Count(p.Months(s), "month", "months") }

// MarginText says by how much an attack must hit to open a pass. study may be nil.
func (p *Pupil) MarginText(s Subject, study *Study) string {
	f := p.Rules.Fencing
	if study != nil && !study.AnySword {
		return fmt.Sprint(f.Margin(s.Tier, study.Weapon))
	}
	return fmt.Sprintf("%d (rapier) or %d", f.Tier(s.Tier).Rapier, f.Tier(s.Tier).Sword)
}

// MembershipText says how the pupil stands with the schools.
func (p *Pupil) MembershipText() string {
	parts := []string{"No school"}
	if p.School != "" {
		parts = []string{p.Rank.Label() + " of " + p.School}
		if p.paysDues() {
			dues := explain.Number(p.Terms(p.School).Dues)
			parts = append(parts, fmt.Sprintf("dues of %s gp on %s", dues, p.Calendar.Format(p.nextDues())))
		}
	}
	if p.Away {
		parts = append(parts, "away")
	}
	if p.MayTeach {
		parts = append(parts, "has leave to teach")
	}
	if p.Disgraced {
		parts = append(parts, "in disgrace")
	}
	if len(p.Angered) > 0 {
		parts = append(parts, "has angered "+explain.List(p.Angered, "and"))
	}
	return strings.Join(parts, "; ")
}
