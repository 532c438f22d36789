package desk

import (
	"muster/domain/agenda"
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/entity"
)

// agendaSubject is one part of the campaign, as the agenda and the advance of time see it. It sets only what it needs.
type agendaSubject struct {
	// list gives what needs the GM now, and what is coming.
	list func(*Desk) agenda.Items

	// passDay does whatever a day does by itself, and reports whether that changed anything.
	// Once no subject changes anything, the days up to the next appointment are skipped.
	passDay func(*draft, calendar.Pace) (changed bool, err error)

	// owners lists those who may have appointments. next is the day of one owner's next, and keep carries out all of theirs for today.
	owners func(*state) []entity.ID
	next   func(*state, entity.ID) (day calendar.Day, coming bool)
	keep   func(*draft, entity.ID, *ask.Transcript) error
}

// agendaSubjects has a row for each subject. Its order is that of the agenda within a day, and so that of the dice.
func agendaSubjects() []agendaSubject {
	return []agendaSubject{
		{list: (*Desk).waitingRolls},
		{list: (*Desk).unfinishedFights},
		{list: (*Desk).unsharedSpoils},
		{list: (*Desk).possibleThefts},
		{
			list: (*Desk).learningItems, passDay: (*draft).putOffCourses,
			owners: (*state).learners, next: (*state).nextLearningDue, keep: (*draft).keepLearningDue,
		},
		{list: (*Desk).captivesAndDebts},
		{list: (*Desk).prizeItems},
		{list: (*Desk).recoveryItems, owners: (*state).sagaPatients, next: (*state).nextRecovery, keep: (*draft).rollRecovery},
		{list: (*Desk).drillItems, owners: (*state).drillingGroups, next: (*state).nextSeasonEnd, keep: (*draft).endTrainingSeason},
		{list: (*Desk).eventItems, owners: (*state).eventIDs, next: (*state).nextOccurrence, keep: (*draft).recordOccurrence},
		{list: (*Desk).arrivalItems, owners: (*state).armyIDs, next: (*state).nextArrival, keep: (*draft).arrive},
		{list: (*Desk).wageItems, owners: (*state).armyIDs, next: (*state).nextPayday, keep: (*draft).keepPayday},
		{list: (*Desk).healingItems, passDay: (*draft).healCharacters},
		{list: (*Desk).woundedTroopItems, passDay: (*draft).returnWoundedTroops},
	}
}

// Agenda lists what needs the GM now, and then what is coming, in date order.
// It is worked out once for each saved state, and must not be edited.
func (d *Desk) Agenda() agenda.Items {
	if d.draft != nil {
		return d.buildAgenda()
	}
	if d.agenda == nil {
		d.agenda = new(d.buildAgenda())
	}
	return *d.agenda
}

func (d *Desk) buildAgenda() (items agenda.Items) {
	for _, subject := range agendaSubjects() {
		items = append(items, subject.list(d)...)
	}
	items.Sort()
	return items
}

// idsOf lists the ids of some entities.
func idsOf[T entity.Entity](rows []*T) []entity.ID {
	ids := make([]entity.ID, len(rows))
	for i, row := range rows {
		ids[i] = (*row).Key()
	}
	return ids
}
