package desk

import (
	"slices"

	"muster/domain/agenda"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/domain/school"
)

// maxYears bounds one advance of the calendar.
const maxYears = 100

func (s *state) furthestDay() calendar.Day {
	return s.Settings.Calendar.AddYears(s.Settings.Today, maxYears)
}

// DayAfter is the day so many months and then days from today.
func (d *Desk) DayAfter(months, days int) (calendar.Day, error) {
	s := d.current().Settings
	if months < 0 || days < 0 || months+days == 0 {
		return 0, ErrBackwards
	}
	err := entity.FirstError(
		entity.CheckRange("months", months, 0, maxYears*len(s.Calendar.Months)),
		entity.CheckRange("days", days, 0, maxYears*s.Calendar.YearDays()))
	if err != nil {
		return 0, err
	}
	return s.Calendar.AddMonths(s.Today, months) + calendar.Day(days), nil
}

// AdvanceTime lets so many months and then days of rest and study pass for everyone.
func (d *Desk) AdvanceTime(months, days int) error { return d.AdvanceBy(months, days, calendar.Pace{}) }

// AdvanceBy lets so many months and then days pass, at a pace.
func (d *Desk) AdvanceBy(months, days int, pace calendar.Pace) error {
	return d.Together(func() error {
		day, err := d.DayAfter(months, days)
		if err != nil {
			return err
		}
		return d.advanceTo(day, pace)
	})
}

// AdvanceTo lets time pass until a day, at a pace. Today itself will do, if something is still due.
func (d *Desk) AdvanceTo(day calendar.Day, pace calendar.Pace) error {
	return d.Together(func() error {
		s := d.current()
		if day > s.furthestDay() {
			return entity.Refuse(entity.ErrOutOfRange, "one advance can take at most %d years", maxYears)
		}
		if day == s.Settings.Today {
			if next, coming := d.NextStop(calendar.Pace{}); !coming || next.Day > day {
				return ErrBackwards
			}
		}
		return d.advanceTo(day, pace)
	})
}

// AdvanceToNext lets time pass at a pace, to the next day on which anything falls due.
func (d *Desk) AdvanceToNext(pace calendar.Pace) error {
	return d.Together(func() error {
		next, coming := d.NextStop(pace)
		if !coming {
			return entity.Refuse(ErrNothingToDo, "nothing is coming: no course is running, and no dues or events lie ahead")
		}
		return d.advanceTo(next.Day, pace)
	})
}

func (d *Desk) advanceTo(day calendar.Day, pace calendar.Pace) error {
	switch {
	case pace.InBed && pace.Hard:
		return entity.Refuse(ErrNotEligible, "days cannot be both hard and spent in bed")
	case pace.InBed && !d.Rules().Characters.Switches.Has(rules.SecondEditionHealing):
		return entity.Refuse(ErrNothingToDo, "days in bed heal faster only while the healing switch is 2e")
	}
	return d.Learn(school.Request{Act: school.Advance, Until: day, Pace: pace})
}

// NextStop is the first thing to fall due if the days are spent at a pace. The end of someone's healing is not one.
func (d *Desk) NextStop(pace calendar.Pace) (next agenda.Item, coming bool) {
	s := d.current()
	for _, item := range d.Agenda() {
		if item.Now || item.Kind == agenda.Healing {
			continue
		}
		putOff := item.Kind == agenda.Course && s.missesLessons(item.Character, pace)
		if !putOff {
			return item, true
		}
	}
	return next, false
}

// passBattleNights moves the calendar a day for each night that a battle was fought through.
// They are hard days, away from any school, for all who fought.
func (d *Desk) passBattleNights(tx *draft, b *battle.Battle) error {
	if b == nil || b.Phase != battle.InAftermath || b.Nights() == 0 {
		return nil
	}
	pace := calendar.Pace{Hard: true, Away: true}
	for _, side := range battle.Sides() {
		pace.Only = append(pace.Only, b.Armies(side)...)
		pace.Only = append(pace.Only, b.State.Sides[side].Leader)
	}
	for _, hero := range b.State.Heroes {
		pace.Only = append(pace.Only, hero.ID)
	}
	until := tx.Settings.Today + calendar.Day(b.Nights())
	if tx.Settings.Pending != nil {
		// No other roll can be asked for, so whatever falls due in those days waits on the agenda.
		return tx.passDays(until, pace)
	}
	return d.advanceTo(until, pace)
}

// advance is time on its way to a day. It stops on each day that has an appointment, which may need dice.
type advance struct {
	tx           *draft
	until        calendar.Day
	pace         calendar.Pace
	appointments []appointment
}

// appointment is the next day on which a subject has something for one character, group or event.
type appointment struct {
	subject *agendaSubject
	owner   entity.ID
	day     calendar.Day
}

func (tx *draft) newAdvance(until calendar.Day, pace calendar.Pace) *advance {
	a := &advance{tx: tx, until: until, pace: pace}
	for _, subject := range agendaSubjects() {
		if subject.owners == nil {
			continue
		}
		for _, owner := range subject.owners(&tx.state) {
			a.appointments = append(a.appointments, appointment{&subject, owner, tx.Settings.Today})
		}
	}
	return a
}

// nextStop moves the calendar to the next day that has any appointment, and returns the procedure that keeps them.
// If none is left on the way, it moves to the end and returns nil.
func (a *advance) nextStop() func(*ask.Transcript) error {
	tx := a.tx
	a.renewAppointments()
	day := a.until
	for _, next := range a.appointments {
		day = min(day, next.day)
	}
	if err := tx.passDays(day, a.pace); err != nil {
		return func(*ask.Transcript) error { return err }
	}
	today := tx.Settings.Today
	due := slices.DeleteFunc(slices.Clone(a.appointments), func(next appointment) bool { return next.day > today })
	if len(due) == 0 {
		return nil
	}
	return func(t *ask.Transcript) error {
		return ask.Each(len(due), func(i int) error {
			// Something on the way, such as a death, may have called it off.
			if day, coming := due[i].subject.next(&tx.state, due[i].owner); !coming || day > today {
				return nil
			}
			return due[i].subject.keep(tx, due[i].owner, t)
		})
	}
}

// renewAppointments gives each appointment whose day has come the next day of its owner, or drops it.
func (a *advance) renewAppointments() {
	renewed := a.appointments[:0]
	for _, next := range a.appointments {
		coming := true
		if next.day <= a.tx.Settings.Today {
			next.day, coming = next.subject.next(&a.tx.state, next.owner)
		}
		if coming {
			renewed = append(renewed, next)
		}
	}
	a.appointments = renewed
}

// passDays moves the calendar on to a day, one day at a time for as long as that changes anything.
func (tx *draft) passDays(until calendar.Day, pace calendar.Pace) error {
	subjects := slices.DeleteFunc(agendaSubjects(), func(subject agendaSubject) bool { return subject.passDay == nil })
	for tx.Settings.Today < until {
		tx.editSettings().Today++
		anyChanged := false
		for _, subject := range subjects {
			changed, err := subject.passDay(tx, pace)
			if err != nil {
				return err
			}
			anyChanged = anyChanged || changed
		}
		if !anyChanged {
			tx.editSettings().Today = until
		}
	}
	return nil
}
