package desk

import (
	"fmt"
	"strings"

	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
)

// mostHurtNamed is how many of those who are still hurt a set-up names.
const mostHurtNamed = 6

// StillHurt says who in the set-up of a battle or fight has wounds from before. It is empty if nobody has.
func (d *Desk) StillHurt(id entity.ID) string {
	s := d.current()
	_, inSaga := s.GetFight(id).(*skirmish.Skirmish)
	var hurt []string
	seen := map[entity.ID]bool{}
	for _, entrant := range s.entrantsOf(id) {
		if text := s.describeHurt(entrant, inSaga); text != "" && !seen[entrant] {
			hurt = append(hurt, text)
		}
		seen[entrant] = true
	}
	switch {
	case hurt == nil:
		return ""
	case len(hurt) > mostHurtNamed:
		hurt = append(hurt[:mostHurtNamed-1], fmt.Sprintf("and %d others", len(hurt)-mostHurtNamed+1))
	}
	return "Still hurt: " + strings.Join(hurt, "; ") + "."
}

// entrantsOf lists the armies and characters in the set-up of a battle or fight.
func (s *state) entrantsOf(id entity.ID) (entrants []entity.ID) {
	if b := s.Battles.Get(id); b != nil {
		return s.plannedFor(b)
	}
	switch fight := s.GetFight(id).(type) {
	case *duel.Duel:
		return []entity.ID{fight.Setup.Sides[0].Character, fight.Setup.Sides[1].Character}
	case *melee.Melee:
		for _, e := range fight.Setup.Entrants {
			entrants = append(entrants, e.Character)
		}
	case *skirmish.Skirmish:
		for _, e := range fight.Setup.Entrants {
			entrants = append(entrants, e.ID)
			if group := s.Groups.Get(e.ID); group != nil {
				entrants = append(entrants, group.Members...)
			}
		}
	}
	return entrants
}

// describeHurt names an army or a character with what ails them, and is empty if nothing does.
func (s *state) describeHurt(id entity.ID, inSaga bool) string {
	force := s.Force(id)
	wounded := 0
	for _, u := range force.Units {
		wounded += u.Wounded
	}
	sheet, sagaSheet := s.Characters.Get(id), s.SagaSheets.Get(id)
	switch {
	case wounded > 0:
		return fmt.Sprintf("%s (%s wounded)", force.Army.Name, explain.Number(wounded))
	case inSaga && sagaSheet != nil && sagaSheet.Health.WorstWound() > saga.Unhurt:
		return fmt.Sprintf("%s, with %s", sheet.Name, s.body(sagaSheet).Condition())
	case inSaga || sheet == nil:
		return ""
	}
	if now := s.AsTheyStand(sheet); now.IsHurt(s.rules) {
		return fmt.Sprintf("%s (%s)", now.Name, now.DescribeHurt(s.rules))
	}
	return ""
}
