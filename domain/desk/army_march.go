package desk

import (
	"muster/domain/agenda"
	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
)

// SetPlace says where an army is now, and calls off any march.
func (d *Desk) SetPlace(id entity.ID, place string) error {
	return d.EditArmy(id, "the place", func(a *army.Army) error {
		a.Post = army.Post{Place: place}
		return nil
	})
}

// March sends an army to a place, which it reaches on a day that is still to come.
func (d *Desk) March(id entity.ID, to string, arrival calendar.Day) error {
	return d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		switch {
		case entity.Tidy(to) == "":
			return "", entity.Refuse(entity.ErrNoName, "say where %s marches to", f.Army.Name)
		case arrival <= tx.Settings.Today:
			return "", entity.Refuse(ErrBackwards, "a march must end on a day that is still to come")
		case arrival > tx.furthestDay():
			return "", entity.Refuse(entity.ErrOutOfRange, "a march can take at most %d years", maxYears)
		}
		if err := tx.checkFree(tx.RunningPlaces(), id); err != nil {
			return "", err
		}
		a := f.Army.Clone()
		a.Post.Goal = to
		a.Post.Arrival = arrival
		return "March " + a.Name + " to " + entity.Tidy(to), tx.putArmy(a)
	})
}

func (s *state) nextArrival(id entity.ID) (calendar.Day, bool) {
	a := s.Armies.Get(id)
	if a == nil || !a.Post.Marching() {
		return 0, false
	}
	return max(a.Post.Arrival, s.Settings.Today), true
}

// arrive ends an army's march. The players hear of it only if the army is the party's.
func (tx *draft) arrive(id entity.ID, _ *ask.Transcript) error {
	goal := tx.Armies.Get(id).Post.Goal
	a := tx.record(id, army.Entry{Kind: army.Arrived, Name: goal})
	a.Post = army.Post{Place: goal}
	arrived := event.Event{Kind: chronicle.ArmyArrived}.Labelled(chronicle.Band, a.Name).Labelled(chronicle.Place, goal)
	if tx.IsPartysArmy(a) {
		arrived = arrived.Public()
	}
	tx.addEntry(chronicle.NewEntry(chronicle.March, arrived))
	return nil
}

func (d *Desk) arrivalItems() (items agenda.Items) {
	s := d.current()
	for _, a := range s.Armies.All() {
		if day, coming := s.nextArrival(a.ID); coming {
			items = append(items, agenda.Item{
				Kind: agenda.Arrival, Day: day, About: a.ID, Who: a.Name, Text: "Reaches " + a.Post.Goal, Public: s.IsPartysArmy(a),
			})
		}
	}
	return items
}
