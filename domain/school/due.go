package school

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// AgendaItem is something that waits for the GM now, or that time will bring.
type AgendaItem struct {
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

// Agenda lists what waits for the pupil and what is coming, most pressing first.
func (p *Pupil) Agenda() []AgendaItem {
	sheet := p.Sheet
	if sheet.Status == roster.Dead || sheet.Status == roster.Retired {
		return nil
	}
	var due []AgendaItem
	add := func(d AgendaItem) {
		d.Character, d.Who = sheet.ID, sheet.Name
		due = append(due, d)
	}
	if sheet.LevelDue(p.Rules.Characters) {
		add(AgendaItem{Now: true, Short: "Level up", Text: "Has the XP for " + sheet.NextLevelName(p.Rules.Characters), Act: LevelUp})
	}
	if p.HasStolenPassToRoll() {
		add(AgendaItem{Now: true, Short: "Stolen pass", Text: "A new level allows a check for a stolen pass", Act: RollStolenPasses})
	}
	if sheet.Ransom > 0 && sheet.Status == roster.Captive {
		add(AgendaItem{Now: true, Short: "Ransom", Text: "Held for " + explain.Number(sheet.Ransom) + " gp"})
	}
	if p.CanStartWith(Technique) {
		const text = "A monk starts with a technique of the first chamber"
		add(AgendaItem{Now: true, Short: "First technique", Text: text, Subject: p.Rules.KungFu.Techniques[0].Name})
	}
	if minutes := p.PracticeMinutes().Total(); minutes > p.Rules.KungFu.TooManyMinutes {
		text := fmt.Sprintf("Practice takes %d hours %d minutes a day", minutes/60, minutes%60)
		add(AgendaItem{Now: true, Short: "Overworked", Text: text})
	}
	if sheet.Gold < 0 {
		add(AgendaItem{Now: true, Short: "In debt", Text: chronicle.FormatGold(sheet.Gold)})
	}
	if course := p.Course(); course != nil {
		days := explain.Count(int(course.Due-p.Today), "day", "days")
		add(AgendaItem{Day: course.Due, Short: "Study, " + days, Text: course.Name + " in " + days, Subject: course.Name})
	} else if paused := p.PresentCourse(); paused != nil && !p.Away {
		add(AgendaItem{Now: true, Short: "Paused", Text: paused.Name + " is paused", Subject: paused.Name})
	}
	if p.paysDues() {
		add(AgendaItem{Day: p.nextDues(), Text: fmt.Sprintf("Dues of %s gp to %s", explain.Number(p.Terms(p.School).Dues), p.School)})
	}
	return due
}

// SortAgenda puts what waits now first, and the rest in date order.
func SortAgenda(due []AgendaItem) {
	when := func(d AgendaItem) calendar.Day {
		if d.Now {
			return -1
		}
		return d.Day
	}
	slices.SortStableFunc(due, func(a, b AgendaItem) int { return cmp.Compare(when(a), when(b)) })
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
