package desk

import (
	"fmt"
	"slices"
	"strconv"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/saga"
	"muster/domain/school"
)

func (e *draft) putGroup(b *saga.Group) error {
	old := e.Groups.Get(b.ID)
	if err := entity.FirstError(b.Settle(e.rules.Saga, e.Clock()), e.BandNames().CheckUnique(b, old)); err != nil {
		return err
	}
	joined := false
	for _, id := range b.Members {
		if old != nil && slices.Contains(old.Members, id) {
			continue
		}
		sheet, err := e.copySagaSheet(id)
		switch other := e.BandOf(id); {
		case err != nil:
			return err
		case sheet.Horse != nil:
			return fmt.Errorf("%s is a horse, and comes with its rider", e.NameOf(id))
		case other != nil:
			return fmt.Errorf("%s is already in the group %s", e.NameOf(id), other.Name)
		}
		joined = true
	}
	// Scores must be close when a group forms. If they drift apart later, the GM is only warned.
	if err := e.Troop(b, e.rules.Saga).Mismatch(); joined && err != nil {
		return err
	}
	e.Groups.Put(b)
	return nil
}

// leaveGroup takes a character out of any group that they are in.
func (e *draft) leaveGroup(id entity.ID) {
	if b := e.BandOf(id); b != nil {
		b = b.Clone()
		b.Dismiss(id)
		e.Groups.Put(b)
	}
}

// AddGroup forms one of the saga's groups. Its first member is vanguard and leader until others are named.
func (d *Desk) AddGroup(name string, members ...entity.ID) (id entity.ID, err error) {
	err = d.commit(func(e *draft) (string, error) {
		id = e.newID()
		return "Form " + entity.Tidy(name), e.putGroup(&saga.Group{ID: id, Name: name, Members: slices.Clone(members)})
	})
	return id, err
}

// addStockNPCs puts so many NPCs on the roster, each with a stock sheet.
func (d *Desk) addStockNPCs(stock string, count, most int) (made []entity.ID, err error) {
	if err := entity.CheckRange("the number of NPCs", count, 1, most); err != nil {
		return nil, err
	}
	made = make([]entity.ID, count)
	for i := range made {
		if made[i], err = d.AddCharacter(roster.New(d.current().CharacterNames().Free(explain.Capital(stock)+" 1"), roster.NPC)); err != nil {
			return nil, err
		}
		if err := d.StockSagaSheet(made[i], stock); err != nil {
			return nil, err
		}
	}
	return made, nil
}

// RaiseGroup puts so many NPCs on the roster, each with a stock sheet, and forms them into a group.
func (d *Desk) RaiseGroup(name, stock string, count int) (id entity.ID, err error) {
	err = d.Together(func() error {
		members, err := d.addStockNPCs(stock, count, d.Rules().Saga.Group.Most)
		if err != nil {
			return err
		}
		id, err = d.AddGroup(name, members...)
		return err
	})
	return id, err
}

// EditGroup changes a group. what names the change, as in "the leader".
func (d *Desk) EditGroup(id entity.ID, what string, edit func(*saga.Group)) error {
	return d.commit(func(e *draft) (string, error) {
		old := e.Groups.Get(id)
		if old == nil {
			return "", saga.ErrNoBand
		}
		b := old.Clone()
		edit(b)
		return "Change " + what + " of " + old.Name, e.putGroup(b)
	})
}

// RemoveGroup disbands a group. Its members stay on the roster.
func (d *Desk) RemoveGroup(id entity.ID) error {
	return d.commit(func(e *draft) (string, error) {
		b := e.Groups.Get(id)
		if b == nil {
			return "", saga.ErrNoBand
		}
		e.leaveSkirmishSetups(id)
		e.Groups.Remove(id)
		return "Disband " + b.Name, nil
	})
}

// sagaDue is something that time will bring to a saga sheet or a group.
type sagaDue struct {
	school.Due
	group entity.ID
}

// sagaAgenda lists the next Recovery roll or rest of each of the living, and the end of each group's season.
func (s *state) sagaAgenda() (agenda []sagaDue) {
	for _, sheet := range s.SagaSheets.All() {
		b := s.body(sheet)
		if day, what := b.NextDue(s.Clock()); what != "" && s.Characters.Get(sheet.Character).Status != roster.Dead {
			short := map[bool]string{true: "Resting", false: "Healing"}[b.Worst() == saga.Unhurt]
			agenda = append(agenda, sagaDue{Due: school.Due{Character: sheet.Character, Who: b.Name, Short: short, Text: what, Day: day}})
		}
	}
	for _, b := range s.Groups.Where(func(b *saga.Group) bool { return b.Training.Drill != "" && b.Leader != 0 }) {
		due := school.Due{Character: b.Leader, Who: b.Name, Short: "Drilling", Text: "A season of " + b.Training.Drill + " ends", Day: max(b.Training.Due, s.Settings.Today)}
		agenda = append(agenda, sagaDue{due, b.ID})
	}
	return agenda
}

// resolveSagaDue carries out something that has fallen due today.
func (e *draft) resolveSagaDue(due sagaDue, t *ask.Transcript) error {
	if old := e.Groups.Get(due.group); old != nil {
		b := old.Clone()
		b.Training = e.Troop(old, e.rules.Saga).Trained()
		e.addEntryAbout(e.Characters.Get(b.Leader), chronicle.Entry{
			Kind: chronicle.Learning, Text: fmt.Sprintf("%s ends a season of %s, and earns %s.", b.Name, b.Training.Drill, explain.Count(b.Training.Points-old.Training.Points, "Training Point", "Training Points")),
			Lines: []string{"Group Training Bonus: " + e.Troop(b, e.rules.Saga).TrainingBonus().String() + "."},
		})
		return e.putGroup(b)
	}
	sheet, scene := e.SagaSheets.Get(due.Character).Clone(), saga.NewScene(t, "saga "+strconv.FormatInt(int64(due.Character), 10))
	if e.body(sheet).LiveDay(scene, e.Clock()); scene.Err != nil {
		return scene.Err
	}
	return e.putRecovery(sheet, due.Who, scene)
}

// sagaDueOn is the part of the agenda that falls on a day.
func (s *state) sagaDueOn(day calendar.Day) []sagaDue {
	return slices.DeleteFunc(s.sagaAgenda(), func(due sagaDue) bool { return due.Day != day })
}
