package desk

import (
	"slices"

	"muster/domain/agenda"
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/roster"
)

// waitingRolls lists the dice that wait for the GM outside any battle or fight.
func (d *Desk) waitingRolls() (items agenda.Items) {
	s := d.current()
	if s.Settings.Pending != nil {
		items = append(items, agenda.Item{Kind: agenda.Roll, Now: true, Who: d.PendingLearning(), Text: "A roll is waiting"})
	}
	for _, sheet := range s.SagaSheets.All() {
		if sheet.Pending != nil {
			items = append(items, agenda.Item{
				Kind: agenda.SagaRoll, Now: true, Character: sheet.Character, Who: s.NameOf(sheet.Character),
				Short: "Roll", Text: "A roll for rest or strain is waiting",
			})
		}
	}
	return items
}

func (d *Desk) learningItems() (items agenda.Items) {
	for _, p := range d.Pupils() {
		items = append(items, p.Agenda()...)
	}
	return items
}

// learners lists, in roster order, those who have a school or a course.
func (s *state) learners() []entity.ID {
	ids := idsOf(s.Students.All())
	for _, study := range s.Studies.All() {
		if study.IsCourse() {
			ids = append(ids, study.Character)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// missesLessons reports whether days at a pace keep a character from their course. Unless it names who is away, that is the party.
func (s *state) missesLessons(id entity.ID, pace calendar.Pace) bool {
	return pace.For(id).Away && (pace.Only != nil || s.Characters.Get(id).Kind == roster.PC)
}

// putOffCourses makes the running courses of those who are away end a day later.
func (tx *draft) putOffCourses(pace calendar.Pace) (changed bool, err error) {
	if !pace.Away {
		return false, nil
	}
	for _, study := range tx.Studies.All() {
		if !study.IsCourse() || study.Paused() || !tx.missesLessons(study.Character, pace) {
			continue
		}
		p := tx.pupil(study.Character)
		p.LoseDays(1)
		if err := tx.putPupil(p); err != nil {
			return false, err
		}
		changed = true
	}
	return changed, nil
}

func (s *state) nextLearningDue(id entity.ID) (calendar.Day, bool) { return s.pupil(id).NextDue() }

func (tx *draft) keepLearningDue(id entity.ID, t *ask.Transcript) error {
	p := tx.pupil(id)
	if err := p.ResolveToday(t); err != nil {
		return err
	}
	return tx.putPupil(p)
}
