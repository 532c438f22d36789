package desk

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/roster"
	"muster/domain/saga"
	"muster/domain/school"
)

// sagaDue is something that time will bring to a saga sheet or, if group is set, to a group.
type sagaDue struct {
	school.AgendaItem
	group entity.ID
}

// sagaAgenda lists the next Recovery roll or rest of each of the living, and the end of each group's season.
func (s *state) sagaAgenda() (agenda []sagaDue) {
	for _, sheet := range s.SagaSheets.All() {
		body := s.body(sheet)
		day, what := body.NextDue(s.Clock())
		if what == "" || s.Characters.Get(sheet.Character).Status == roster.Dead {
			continue
		}
		due := school.AgendaItem{Character: sheet.Character, Who: body.Name, Short: "Healing", Text: what, Day: day}
		if body.WorstWound() == saga.Unhurt {
			due.Short = "Resting"
		}
		agenda = append(agenda, sagaDue{AgendaItem: due})
	}
	for _, group := range s.Groups.Where(func(g *saga.Group) bool { return g.Training.Drill != "" && g.Leader != 0 }) {
		due := school.AgendaItem{
			Character: group.Leader, Who: group.Name, Day: max(group.Training.Due, s.Settings.Today),
			Short: "Drilling", Text: "A season of " + group.Training.Drill + " ends",
		}
		agenda = append(agenda, sagaDue{due, group.ID})
	}
	return agenda
}

// resolveSagaDue carries out something that has fallen due today.
func (tx *draft) resolveSagaDue(due sagaDue, t *ask.Transcript) error {
	if group := tx.Groups.Get(due.group); group != nil {
		return tx.endTrainingSeason(group)
	}
	sheet := tx.SagaSheets.Get(due.Character).Clone()
	scene := saga.NewScene(t, fmt.Sprintf("saga %d", due.Character))
	tx.body(sheet).PassDay(scene, tx.Clock())
	if scene.Err != nil {
		return scene.Err
	}
	return tx.putRecovery(sheet, chronicle.Public(chronicle.Recovered), scene)
}

func (tx *draft) endTrainingSeason(old *saga.Group) error {
	group := old.Clone()
	group.Training = tx.Troop(old, tx.rules.Saga).AfterSeason()
	drilled := chronicle.Public(chronicle.Drilled).About(group.Training.Drill).Labelled(chronicle.Band, group.Name)
	tx.addEntryAbout(tx.Characters.Get(group.Leader), chronicle.Entry{
		Kind:   chronicle.Learning,
		Events: []event.Event{drilled.With(chronicle.Points, group.Training.Points-old.Training.Points)},
		Lines:  []string{"Group Training Bonus: " + tx.Troop(group, tx.rules.Saga).TrainingBonus().String() + "."},
	})
	return tx.putGroup(group)
}
