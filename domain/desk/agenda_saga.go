package desk

import (
	"fmt"

	"muster/domain/agenda"
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/roster"
	"muster/domain/saga"
)

// recoveryItems lists the next Recovery roll or rest of each of the living.
func (d *Desk) recoveryItems() (items agenda.Items) {
	s := d.current()
	for _, sheet := range s.SagaSheets.All() {
		if _, coming := s.nextRecovery(sheet.Character); !coming {
			continue
		}
		body := s.body(sheet)
		item := agenda.Item{Kind: agenda.Recovery, Character: sheet.Character, Who: body.Name, Short: "Healing", Public: true}
		item.Day, item.Text = body.NextDue(s.Clock())
		if body.WorstWound() == saga.Unhurt {
			item.Short = "Resting"
		}
		items = append(items, item)
	}
	return items
}

func (s *state) sagaPatients() []entity.ID { return idsOf(s.SagaSheets.All()) }

func (s *state) nextRecovery(id entity.ID) (calendar.Day, bool) {
	day, what := s.body(s.SagaSheets.Get(id)).NextDue(s.Clock())
	return day, what != "" && s.Characters.Get(id).Status != roster.Dead
}

func (tx *draft) rollRecovery(id entity.ID, t *ask.Transcript) error {
	sheet := tx.SagaSheets.Get(id).Clone()
	scene := saga.NewScene(t, fmt.Sprintf("saga %d", id))
	tx.body(sheet).PassDay(scene, tx.Clock())
	if scene.Err != nil {
		return scene.Err
	}
	return tx.putRecovery(sheet, chronicle.Public(chronicle.Recovered), scene)
}

// drillItems lists the end of the season of each group that practises together.
func (d *Desk) drillItems() (items agenda.Items) {
	s := d.current()
	for _, group := range s.Groups.All() {
		if day, coming := s.nextSeasonEnd(group.ID); coming {
			items = append(items, agenda.Item{
				Kind: agenda.Drill, Day: day, Character: group.Leader, About: group.ID, Who: group.Name,
				Short: "Drilling", Text: "A season of " + group.Training.Drill + " ends", Public: true,
			})
		}
	}
	return items
}

func (s *state) drillingGroups() []entity.ID { return idsOf(s.Groups.All()) }

func (s *state) nextSeasonEnd(id entity.ID) (calendar.Day, bool) {
	group := s.Groups.Get(id)
	if group == nil || group.Training.Drill == "" || group.Leader == 0 {
		return 0, false
	}
	return max(group.Training.Due, s.Settings.Today), true
}

func (tx *draft) endTrainingSeason(id entity.ID, _ *ask.Transcript) error {
	old := tx.Groups.Get(id)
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
