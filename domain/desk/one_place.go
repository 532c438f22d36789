package desk

import (
	"fmt"
	"slices"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// One body is in one place: nobody in a running battle or fight can begin or join another.
// The one exception is a battle's character, who may also fight a duel or a melee.

// BusyError refuses something because it needs those who are in a running battle or fight. It is an ErrStillFighting.
type BusyError struct {
	// Who names the armies, units, groups and characters.
	Who []string
	// In is the battle or fight, which EndNow would end.
	In combat.Summary
}

func (e *BusyError) Error() string { return e.Whereabouts() + ", which must end first" }

func (e *BusyError) Unwrap() error { return ErrStillFighting }

// Whereabouts says who is where, as in "Ann is in the running battle Ford".
func (e *BusyError) Whereabouts() string {
	const mostNamed = 4
	names := e.Who
	if len(names) > mostNamed {
		names = append(slices.Clone(names[:mostNamed-1]), fmt.Sprintf("%d others", len(names)-mostNamed+1))
	}
	verb := "are"
	if len(names) == 1 {
		verb = "is"
	}
	return fmt.Sprintf("%s %s in %s", explain.List(names, "and"), verb, combat.NameRunning(e.In))
}

// checkFree refuses if any of some armies, units, groups and characters is in one of the places. It names the first such place.
func (s *state) checkFree(places campaign.Places, bodies ...entity.ID) error {
	for _, place := range places {
		var names []string
		for _, id := range bodies {
			if name := s.nameIn(place, id); name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if names != nil {
			return &BusyError{Who: names, In: place.Summary(s.NameOf)}
		}
	}
	return nil
}

// nameIn names an army, a unit, a group or a character if it is in a place, and is otherwise empty.
func (s *state) nameIn(place campaign.Place, id entity.ID) string {
	if place.Has(id) {
		return s.NameOf(id)
	}
	switch p := place.(type) {
	case *battle.Battle:
		if a := s.Armies.Get(id); a != nil && p.HasArmy(id) {
			return a.Name
		}
		if u := s.Units.Get(id); u != nil && p.HasUnit(id) {
			return u.Name
		}
	case *skirmish.Skirmish:
		if group := s.Groups.Get(id); group != nil && p.Setup.Has(id) {
			return group.Name
		}
	}
	return ""
}

// runningFights lists the running duels, melees and skirmishes.
func (s *state) runningFights() campaign.Places {
	return slices.DeleteFunc(s.RunningPlaces(), isBattle)
}

func isBattle(p campaign.Place) bool {
	_, is := p.(*battle.Battle)
	return is
}

// Whereabouts lists the running battles and fights that an army or a character is in.
func (d *Desk) Whereabouts(id entity.ID) (places []combat.Summary) {
	s := d.current()
	for _, place := range s.RunningPlaces() {
		if s.nameIn(place, id) != "" {
			places = append(places, place.Summary(s.NameOf))
		}
	}
	return places
}

// CheckAllFree returns a *BusyError if anyone in the set-up of a battle or fight is needed elsewhere.
func (d *Desk) CheckAllFree(id entity.ID) error {
	s := d.current()
	if b := s.Battles.Get(id); b != nil {
		return s.checkFree(s.RunningPlaces().Except(id), s.plannedFor(b)...)
	}
	switch fight := s.GetFight(id).(type) {
	case *duel.Duel:
		return s.checkFreeToFight(id, fight.Setup.Sides[0].Character, fight.Setup.Sides[1].Character)
	case *melee.Melee:
		var characters []entity.ID
		for _, e := range fight.Setup.Entrants {
			characters = append(characters, e.Character)
		}
		return s.checkFreeToFight(id, characters...)
	case *skirmish.Skirmish:
		return s.checkFreeToSkirmish(id, fight.Setup.Entrants...)
	}
	return nil
}

// beginIfAllFree begins a battle or fight, unless anyone in it is needed elsewhere.
// Its own faults are reported first, so that the GM never ends another for the sake of one that cannot begin.
func (d *Desk) beginIfAllFree(id entity.ID, begin func() error) error {
	return d.Together(func() error {
		if err := begin(); err != nil {
			return err
		}
		return d.CheckAllFree(id)
	})
}

// plannedFor lists the armies in a battle's set-up, their leaders and the characters entered.
func (s *state) plannedFor(b *battle.Battle) []entity.ID {
	var armies, characters []entity.ID
	for _, side := range b.Plan.Sides {
		if a := s.Armies.Get(side.Army); a != nil {
			characters = append(characters, a.Leader)
		}
		armies = append(armies, side.Armies()...)
	}
	for _, e := range b.Plan.Entrants {
		characters = append(characters, e.Character)
	}
	return append(armies, characters...)
}

// checkFreeToFight refuses to bring characters into a duel or melee from another fight or,
// if this one belongs to a battle, from another battle.
func (s *state) checkFreeToFight(fight entity.ID, characters ...entity.ID) error {
	if err := s.checkFree(s.runningFights().Except(fight), characters...); err != nil {
		return err
	}
	b, _ := s.Encounter(fight)
	if b == nil {
		return nil
	}
	outsiders := slices.DeleteFunc(slices.Clone(characters), b.Has)
	return s.checkFree(s.RunningPlaces().Except(fight), outsiders...)
}

// checkFreeToSkirmish refuses to bring characters and groups into a skirmish from any other battle or fight.
func (s *state) checkFreeToSkirmish(fight entity.ID, entrants ...skirmish.Entrant) error {
	var bodies []entity.ID
	for _, e := range entrants {
		bodies = append(bodies, e.ID)
		if group := s.Groups.Get(e.ID); group != nil {
			bodies = append(bodies, group.Members...)
		}
	}
	return s.checkFree(s.RunningPlaces().Except(fight), bodies...)
}

// checkMayRise refuses to put a fighter back in a duel or melee while anything outside it keeps them out.
func (s *state) checkMayRise(fight, who entity.ID) error {
	sheet := s.Sheet(who)
	if sheet == nil {
		return roster.ErrNotOnRoster
	}
	if status := s.RunningPlaces().Except(fight).Harmed(sheet).Status; status != roster.Active {
		const format = "%s is %s outside this fight: change that first, on the sheet or in the battle"
		return entity.Refuse(ErrNotEligible, format, sheet.Name, status)
	}
	return s.checkFreeToFight(fight, who)
}
