package desk

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

// advanceToNextDue moves the calendar to the next day, up to until, on which anything falls due, and returns
// the procedure that plays that day. If nothing falls due, it moves to until and returns nil.
func (tx *draft) advanceToNextDue(until calendar.Day) func(*ask.Transcript) error {
	day, who, coming := tx.nextDue()
	if !coming || day > until {
		tx.advanceTo(until)
		return nil
	}
	tx.advanceTo(day)
	return func(t *ask.Transcript) error {
		sagaDues := slices.DeleteFunc(tx.sagaAgenda(), func(due sagaDue) bool { return due.Day != day })
		return ask.Each(len(who)+len(sagaDues), func(i int) error {
			if i >= len(who) {
				return tx.resolveSagaDue(sagaDues[i-len(who)], t)
			}
			p := tx.pupil(who[i])
			if err := p.ResolveToday(t); err != nil {
				return err
			}
			return tx.putPupil(p)
		})
	}
}

// nextDue is the first day on which anything falls due, and for which pupils.
func (s *state) nextDue() (first calendar.Day, who []entity.ID, coming bool) {
	for _, p := range s.pupils(func(_ *roster.Character, isLearning bool) bool { return isLearning }) {
		switch day, isDue := p.NextDue(); {
		case !isDue:
		case who == nil || day < first:
			first = day
			who = []entity.ID{p.Character}
		case day == first:
			who = append(who, p.Character)
		}
	}
	coming = who != nil
	for _, due := range s.sagaAgenda() {
		if !coming || due.Day < first {
			first = due.Day
			who = nil
			coming = true
		}
	}
	return first, who, coming
}

// maxYears bounds one advance of the calendar.
const maxYears = 100

// AdvanceTime lets so many months and then days pass for everyone.
func (d *Desk) AdvanceTime(months, days int) error {
	return d.Together(func() error {
		s := d.current().Settings
		if months < 0 || days < 0 || months+days == 0 {
			return ErrBackwards
		}
		err := entity.FirstError(
			entity.CheckRange("months", months, 0, maxYears*len(s.Calendar.Months)),
			entity.CheckRange("days", days, 0, maxYears*s.Calendar.YearDays()))
		if err != nil {
			return err
		}
		return d.Learn(school.Request{Act: school.Advance, Until: s.Calendar.AddMonths(s.Today, months) + calendar.Day(days)})
	})
}

// AdvanceTo lets time pass until a day, at a pace.
func (d *Desk) AdvanceTo(day calendar.Day, pace calendar.Pace) error {
	return d.Learn(school.Request{Act: school.Advance, Until: day, Pace: pace})
}

// AdvanceToNext lets time pass to the next day on which anything falls due.
func (d *Desk) AdvanceToNext() error {
	return d.Together(func() error {
		day, _, coming := d.current().nextDue()
		if !coming {
			return entity.Refuse(ErrNothingToDo, "nothing is coming: nobody is on a course or owes dues")
		}
		return d.Learn(school.Request{Act: school.Advance, Until: day})
	})
}

// Agenda lists what waits now and what is coming, for everyone.
// It is worked out once for each saved state, and must not be edited.
func (d *Desk) Agenda() []school.AgendaItem {
	if d.draft != nil {
		return d.buildAgenda()
	}
	if d.agenda == nil {
		d.agenda = new(d.buildAgenda())
	}
	return *d.agenda
}

func (d *Desk) buildAgenda() []school.AgendaItem {
	var due []school.AgendaItem
	for _, p := range d.Pupils() {
		due = append(due, p.Agenda()...)
	}
	for _, coming := range d.current().sagaAgenda() {
		due = append(due, coming.AgendaItem)
	}
	school.SortAgenda(due)
	return due
}

const hoursADay = 24

// RestHours lets a character's subdual damage come back for so many hours.
func (d *Desk) RestHours(id entity.ID, hours int) error {
	return d.changeCharacter(id, "Rest ", func(c *roster.Character) error {
		c.Rest(hours)
		return entity.CheckRange("hours", hours, 1, roster.MaxHP)
	})
}

// advanceTo moves the calendar on to a day, and lets subdual damage come back meanwhile.
func (tx *draft) advanceTo(day calendar.Day) {
	recovering := func(c *roster.Character) bool { return c.Arms.Subdual > 0 && day > tx.Settings.Today }
	for _, c := range tx.Characters.Where(recovering) {
		c = c.Clone()
		c.Rest(hoursADay * int(day-tx.Settings.Today))
		tx.Characters.Put(c)
	}
	tx.editSettings().Today = day
}
