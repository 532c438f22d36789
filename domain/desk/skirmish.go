package desk

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// maxStockNPCs is how many lone NPCs can be made at once.
const maxStockNPCs = 50

// EditSkirmishSetup edits a skirmish's set-up.
func (d *Desk) EditSkirmishSetup(id entity.ID, edit func(*skirmish.Setup)) error {
	return actInFight(d, id, func(_ *draft, s *skirmish.Skirmish) (string, error) {
		return "Change the set-up of " + s.Name, s.EditSetup(edit)
	})
}

// EnterSkirmish adds a character or group to a set-up or, once the skirmish has begun, as a latecomer.
func (d *Desk) EnterSkirmish(id entity.ID, entrant skirmish.Entrant) error {
	return actInFight(d, id, func(tx *draft, s *skirmish.Skirmish) (string, error) {
		name := tx.EntrantName(entrant.ID)
		recruit, err := tx.recruit(entrant, id)
		switch {
		case err != nil:
		case s.Phase != combat.Planning:
			err = s.Reinforce(recruit)
		case s.Setup.Has(entrant.ID):
			err = fmt.Errorf("%s is already in %s", name, s.Name)
		default:
			s.Setup.Entrants = append(s.Setup.Entrants, entrant)
		}
		return "Bring " + name + " into " + s.Name, err
	})
}

// RaiseSkirmishers puts so many NPCs on the roster, each with a stock sheet,
// and brings them into a skirmish singly or as one group.
func (d *Desk) RaiseSkirmishers(id entity.ID, side skirmish.Side, stock string, count int, grouped bool) error {
	return d.TogetherAs("Bring in "+explain.Count(count, "new NPC", "new NPCs"), func() error {
		entrants, err := d.addStockEntrants(stock, count, grouped)
		if err != nil {
			return err
		}
		for _, entrant := range entrants {
			if err := d.EnterSkirmish(id, skirmish.Entrant{ID: entrant, Side: side}); err != nil {
				return err
			}
		}
		return nil
	})
}

func (d *Desk) addStockEntrants(stock string, count int, grouped bool) ([]entity.ID, error) {
	if !grouped {
		return d.addStockNPCs(stock, count, maxStockNPCs)
	}
	group, err := d.RaiseGroup(d.current().GroupNames().Unique(explain.Capital(stock)+" group"), stock, count)
	return []entity.ID{group}, err
}

// skirmisher is a character who is fit to fight, with their horse if that is fit too.
func (s *state) skirmisher(id entity.ID) (*skirmish.Person, error) {
	sheet, err := s.copySagaSheet(id)
	if err != nil {
		return nil, err
	}
	c := s.Characters.Get(id)
	if out := s.body(sheet).OutOfAction(); out != "" {
		return nil, fmt.Errorf("%s is %s", c.Name, out)
	}
	if c.Status != roster.Active {
		return nil, fmt.Errorf("%s is %s", c.Name, c.Status)
	}
	p := &skirmish.Person{Name: c.Name, Player: c.Kind == roster.PC, Sheet: sheet}
	p.Horse, _ = s.skirmisher(sheet.Mount)
	return p, nil
}

// recruit gathers an entrant. A group comes without those of its members who are unfit.
func (s *state) recruit(entrant skirmish.Entrant, into entity.ID) (skirmish.Recruit, error) {
	recruit := skirmish.Recruit{Entrant: entrant, Group: s.Groups.Get(entrant.ID)}
	if err := s.checkFreeToSkirmish(into, entrant); err != nil {
		return recruit, err
	}
	members := []entity.ID{entrant.ID}
	if recruit.Group != nil {
		members = recruit.Group.Members
	}
	for _, id := range members {
		person, unfit := s.skirmisher(id)
		if unfit != nil {
			if recruit.Group == nil {
				return recruit, unfit
			}
			continue
		}
		if person.Horse != nil && s.checkFree(s.RunningPlaces().Except(into), person.Sheet.Mount) != nil {
			person.Horse = nil
		}
		recruit.People = append(recruit.People, *person)
	}
	if len(recruit.People) == 0 {
		return recruit, fmt.Errorf("nobody in %s is fit to fight", recruit.Group.Name)
	}
	return recruit, nil
}

// leaveSkirmishSetups takes a character or group out of every set-up.
func (tx *draft) leaveSkirmishSetups(id entity.ID) {
	isPlanned := func(s *skirmish.Skirmish) bool { return s.Phase == combat.Planning && s.Setup.Has(id) }
	for _, s := range tx.Skirmishes.Loaded().Where(isPlanned) {
		s = s.Clone()
		s.Setup.Withdraw(id)
		tx.Skirmishes.Put(s)
	}
}

func (s *state) beginSkirmish(fight *skirmish.Skirmish) error {
	var recruits []skirmish.Recruit
	for _, entrant := range fight.Setup.Entrants {
		recruit, err := s.recruit(entrant, fight.ID)
		if err != nil && fight.Phase == combat.Planning {
			return err
		}
		recruits = append(recruits, recruit)
	}
	return fight.Begin(recruits, s.rules.Saga, s.Date())
}

// GiveSkirmishOrder carries out an order as far as it can go without the GM's dice. The GM can overrule some of its refusals.
func (d *Desk) GiveSkirmishOrder(id entity.ID, o skirmish.Order) error {
	return actInFight(d, id, func(_ *draft, s *skirmish.Skirmish) (string, error) {
		err := s.GiveOrder(o)
		return s.UndoLabel(), err
	})
}

// SetPosition changes where a party stands: its ground, cover and the like.
func (d *Desk) SetPosition(id entity.ID, party int, to skirmish.Situation) error {
	return editFight(d, id, "Change a situation", func(s *skirmish.Skirmish) error { return s.SetPosition(party, to) })
}

// SetLightAndWeather changes a running skirmish's light and weather.
func (d *Desk) SetLightAndWeather(id entity.ID, f skirmish.Field) error {
	return editFight(d, id, "Change the light", func(s *skirmish.Skirmish) error { return s.SetLightAndWeather(f) })
}

// OverruleSkirmisher sets a fighter's wounds and state.
func (d *Desk) OverruleSkirmisher(id, character entity.ID, r skirmish.FighterRuling, why string) error {
	return editFight(d, id, "Overrule a fighter", func(s *skirmish.Skirmish) error { return s.Overrule(character, r, why) })
}

// OverruleParty sets a party's side, its place on the ladder, its order and its melee.
func (d *Desk) OverruleParty(id entity.ID, party int, to skirmish.PartyRuling, why string) error {
	return editFight(d, id, "Overrule the ladder", func(s *skirmish.Skirmish) error { return s.OverruleParty(party, to, why) })
}
