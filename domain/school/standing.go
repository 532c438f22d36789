package school

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Standing says in a few words where a study stands.
func (p *Pupil) Standing(s *Study) string {
	switch {
	case s.Paused():
		return "Paused with " + explain.Count(s.Left, "day", "days") + " to go"
	case s.State == Training:
		return "Training until " + p.Calendar.Format(s.Due)
	case s.State == Retraining:
		return "Retraining until " + p.Calendar.Format(s.Due)
	case s.State == Locked:
		return fmt.Sprintf("Failed; locked until level %d", s.Level+1)
	case s.State == Practising:
		return fmt.Sprintf("Stolen; check at level %d", s.Level+1)
	case s.State == AwaitingSlot && len(p.ladderBars(p.Subject(s).Rank)) > 0:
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
		lines = append(lines, "Opens on a hit by "+p.Margin(s, study)+".")
	}
	if s.Kind == Technique {
		lines = append(lines, fmt.Sprintf("Takes %d minutes of practice a day.", s.Rank*p.Rules.KungFu.MinutesAChamber))
	}
	switch months := explain.Count(p.Months(s), "month", "months"); {
	case s.Kind == Style:
		lines = append(lines, "Takes a proficiency slot.")
	case study == nil || study.State == Locked:
		lines = append(lines, "Learning it takes "+p.Cost(s)+".")
	case study.State == Training:
		lines = append(lines, fmt.Sprintf("The course ends with %s.", p.Exam(s)))
	case study.State == Practising:
		lines = append(lines, fmt.Sprintf("The next check is %s.", p.theftCheck(study)))
	case study.State == AwaitingSlot:
		lines = append(lines, explain.Sentence(p.roomBars(s).Error()))
	case study.State == Lapsed || study.State == Retraining:
		lines = append(lines, "Retraining takes "+months+" and no roll.")
	case s.Kind == Pass && len(p.teachingBars(s)) == 0:
		lines = append(lines, fmt.Sprintf("Learned at level %d. %s may teach it.", study.Level, p.Sheet.Name))
	case s.Kind == Pass:
		lines = append(lines, fmt.Sprintf("Learned at level %d. %s", study.Level, explain.Sentence(p.teachingBars(s).Error())))
	}
	return lines
}

// Cost says what a course in a pass or technique takes.
func (p *Pupil) Cost(s Subject) string {
	cost := explain.Count(p.Months(s), "month", "months")
	if s.Kind == Pass {
		cost += fmt.Sprintf(", %s gp and a slot", explain.Number(p.Fee(s)))
	}
	return fmt.Sprintf("%s, then %s", cost, p.Exam(s))
}

// Margin says by how much an attack must hit to open a pass. study may be nil.
func (p *Pupil) Margin(s Subject, study *Study) string {
	f := p.Rules.Fencing
	if study != nil && !study.AnySword {
		return fmt.Sprint(f.Margin(s.Rank, study.Weapon))
	}
	return fmt.Sprintf("%d (rapier) or %d", f.Tier(s.Rank).Rapier, f.Tier(s.Rank).Sword)
}

// Practice is the minutes a day that the pupil's techniques take.
func (p *Pupil) Practice() explain.Sum {
	var minutes explain.Sum
	for _, s := range p.Where(Technique, Mastered) {
		minutes = minutes.Add(s.Name, p.Subject(&s).Rank*p.Rules.KungFu.MinutesAChamber)
	}
	return minutes
}

// Open lists what the pupil could take up next, were no course running.
func (p *Pupil) Open(kind Kind) []Subject {
	return slices.DeleteFunc(Subjects(p.Rules), func(s Subject) bool {
		return s.Kind != kind || p.Study(s.Name) != nil || len(p.Prerequisites(s)) > 0
	})
}

// Membership says how the pupil stands with the schools.
func (p *Pupil) Membership() string {
	parts := []string{"No school"}
	if p.School != "" {
		parts = []string{p.Rank.Label() + " of " + p.School}
		if p.paysDues() {
			parts = append(parts, fmt.Sprintf("dues of %s gp on %s", explain.Number(p.Terms(p.School).Dues), p.Calendar.Format(p.nextDues())))
		}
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

// Due is something that waits for the GM now, or that time will bring.
type Due struct {
	Character entity.ID
	Who       string
	// Short is a word or two, and Text the whole of it.
	Short, Text string
	// Now is set for what waits now; otherwise it comes on Day.
	Now bool
	Day calendar.Day
	// Act, if any, is what deals with it, and Subject what it concerns.
	Act     Act
	Subject string
}

// Due lists what waits for the pupil and what is coming, most pressing first.
func (p *Pupil) Due() []Due {
	c := p.Sheet
	if c.Status == roster.Dead || c.Status == roster.Retired {
		return nil
	}
	var due []Due
	add := func(holds bool, d Due) {
		if holds {
			d.Character, d.Who = c.ID, c.Name
			due = append(due, d)
		}
	}
	add(c.LevelDue(p.Rules.Characters), Due{Now: true, Short: "Level up", Text: fmt.Sprintf("Has the XP for level %d", c.Level+1), Act: LevelUp})
	add(slices.ContainsFunc(p.Studies, p.checkDue), Due{Now: true, Short: "Stolen pass", Text: "A new level allows a check for a stolen pass", Act: CatchUp})
	add(c.Ransom > 0 && c.Status == roster.Captive, Due{Now: true, Short: "Ransom", Text: "Held for " + explain.Number(c.Ransom) + " gp"})
	add(p.Owed(Technique), Due{Now: true, Short: "First technique", Text: "A monk starts with a technique of the first chamber", Subject: p.Rules.KungFu.Techniques[0].Name})
	minutes := p.Practice().Total()
	add(minutes > p.Rules.KungFu.TooManyMinutes, Due{Now: true, Short: "Overworked", Text: fmt.Sprintf("Practice takes %d hours %d minutes a day", minutes/60, minutes%60)})
	add(c.Gold < 0, Due{Now: true, Short: "In debt", Text: chronicle.Purse(c.Gold)})
	if course := p.Course(); course != nil {
		days := explain.Count(int(course.Due-p.Today), "day", "days")
		add(true, Due{Day: course.Due, Short: "Study, " + days, Text: course.Name + " in " + days, Subject: course.Name})
	} else if i := slices.IndexFunc(p.Studies, func(s Study) bool { return s.Paused() }); i >= 0 {
		add(true, Due{Now: true, Short: "Paused", Text: p.Studies[i].Name + " is paused", Subject: p.Studies[i].Name})
	}
	add(p.paysDues(), Due{Day: p.nextDues(), Text: fmt.Sprintf("Dues of %s gp to %s", explain.Number(p.Terms(p.School).Dues), p.School)})
	return due
}

// SortDue puts what waits now first, and the rest in date order.
func SortDue(due []Due) {
	when := func(d Due) calendar.Day {
		if d.Now {
			return -1
		}
		return d.Day
	}
	slices.SortStableFunc(due, func(a, b Due) int { return cmp.Compare(when(a), when(b)) })
}
