package school

import (
	"fmt"
	"slices"

	"muster/domain/agenda"
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Agenda lists what waits for the pupil and what is coming, most pressing first.
func (p *Pupil) Agenda() (items agenda.Items) {
	sheet := p.Sheet
	if sheet.Status == roster.Dead || sheet.Status == roster.Retired {
		return nil
	}
	add := func(item agenda.Item) {
		item.Character = sheet.ID
		item.Who = sheet.Name
		item.Public = true
		items = append(items, item)
	}
	if sheet.LevelDue(p.Rules.Characters) {
		text := "Has the XP for " + sheet.NextLevelName(p.Rules.Characters)
		add(agenda.Item{Kind: agenda.Level, Now: true, Short: "Level up", Text: text})
	}
	if p.HasStolenPassToRoll() {
		add(agenda.Item{Kind: agenda.StolenPass, Now: true, Short: "Stolen pass", Text: "A new level allows a check for a stolen pass"})
	}
	if p.CanStartWith(Technique) {
		const text = "A monk starts with a technique of the first chamber"
		first := p.Rules.KungFu.Techniques[0].Name
		add(agenda.Item{Kind: agenda.FirstTechnique, Now: true, Short: "First technique", Text: text, Subject: first})
	}
	if minutes := p.PracticeMinutes().Total(); minutes > p.Rules.KungFu.TooManyMinutes {
		text := fmt.Sprintf("Practice takes %d hours %d minutes a day", minutes/60, minutes%60)
		add(agenda.Item{Kind: agenda.Overworked, Now: true, Short: "Overworked", Text: text})
	}
	if course := p.Course(); course != nil {
		day := max(course.Due, p.Today)
		days := explain.Count(int(day-p.Today), "day", "days")
		add(agenda.Item{Kind: agenda.Course, Day: day, Short: "Study, " + days, Text: course.Name + " in " + days, Subject: course.Name})
	} else if paused := p.PresentCourse(); paused != nil && p.CanTrain() {
		add(agenda.Item{Kind: agenda.Paused, Now: true, Short: "Paused", Text: paused.Name + " is paused", Subject: paused.Name})
	}
	if p.paysDues() {
		text := fmt.Sprintf("Dues of %s gp to %s", explain.Number(p.Terms(p.School).Dues), p.School)
		if p.Terms(p.School).Dues > max(sheet.Gold, 0) {
			text += ", more than the purse holds"
		}
		add(agenda.Item{Kind: agenda.Dues, Day: p.nextDues(), Text: text, Minor: p.nextDues()-p.Today > agenda.NearDays})
	}
	return items
}

// NextDue is the next day on which time brings the pupil something.
func (p *Pupil) NextDue() (day calendar.Day, coming bool) {
	var days []calendar.Day
	if course := p.Course(); course != nil {
		days = append(days, course.Due)
	}
	if p.paysDues() {
		days = append(days, p.nextDues())
	}
	if days == nil {
		return 0, false
	}
	return max(slices.Min(days), p.Today), true
}

// ResolveToday brings the pupil whatever falls due today: dues, and the end of a course.
func (p *Pupil) ResolveToday(t *ask.Transcript) error {
	if p.paysDues() && p.DuesDue <= p.Today {
		// Years spent dead or retired are not charged for.
		p.DuesDue = p.Today
		p.payDues()
	}
	if course := p.Course(); course != nil && course.Due <= p.Today {
		return p.finishCourse(course, t)
	}
	return nil
}

func (p *Pupil) paysDues() bool {
	return p.School != "" && !p.Rank.onStaff() && (p.Sheet.Status == roster.Active || p.Sheet.Status == roster.Captive)
}

// nextDues is when dues fall next. That is today, if the day went by while the pupil was out of play.
func (p *Pupil) nextDues() calendar.Day { return max(p.DuesDue, p.Today) }

func (p *Pupil) payDues() {
	p.pay(chronicle.Dues, p.Terms(p.School).Dues, fact(chronicle.PaidDues, p.School))
	p.DuesDue = p.Calendar.AddYears(p.DuesDue, 1)
}
