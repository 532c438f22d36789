package desk

import (
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/roster"
)

// A character has one body, though their sheet, a battle and a fight each keep figures for it. A running battle or
// fight holds only its own harm, which it writes on the sheet in the end. The rest it follows from the sheet and the others.

// mostPasses bounds how often harm is passed on, as when a battle's wound ends a fight whose last blow wounds another.
const mostPasses = 8

// reconcile brings every running battle and fight up to date with the sheets, the units and one another.
// It ends every action, so no action need know who is fighting where.
func (d *Desk) reconcile(tx *draft) error {
	for range mostPasses {
		anyChanged := false
		for _, place := range tx.RunningPlaces() {
			catchUp := d.catchUpFight
			if isBattle(place) {
				catchUp = d.catchUpBattle
			}
			changed, err := catchUp(tx, place.Key())
			if err != nil {
				return err
			}
			anyChanged = anyChanged || changed
		}
		if !anyChanged {
			break
		}
	}
	return nil
}

func (d *Desk) catchUpBattle(tx *draft, id entity.ID) (changed bool, err error) {
	b := tx.Battles.Get(id).Clone()
	defer d.suspendScriptIf(b.Pending != nil)()
	if !tx.followInBattle(b) {
		return false, nil
	}
	if err := d.withDice(tx, nil, b.Proceed); err != nil {
		return false, err
	}
	return true, tx.putBattle(b)
}

func (d *Desk) catchUpFight(tx *draft, id entity.ID) (changed bool, err error) {
	fight := tx.CopyFight(id)
	if fight == nil {
		return false, combat.ErrGone
	}
	defer d.suspendScriptIf(fight.Waiting())()
	if !tx.followInFight(fight) {
		return false, nil
	}
	tx.recordAfresh(fight)
	if err := d.proceed(tx, fight, nil); err != nil {
		return false, err
	}
	return true, tx.putFight(fight)
}

// suspendScriptIf keeps a script from answering a question that was left for the GM, until resume is called.
func (d *Desk) suspendScriptIf(waiting bool) (resume func()) {
	script := d.script
	if waiting {
		d.script = nil
	}
	return func() { d.script = script }
}

// sheetsOutside gives each sheet as it would stand but for one battle or fight.
func (s *state) sheetsOutside(place entity.ID) func(entity.ID) *roster.Character {
	others := s.RunningPlaces().Except(place)
	return func(id entity.ID) *roster.Character { return others.Harmed(s.Characters.Get(id)) }
}

// followInBattle brings a copy of a battle up to date, and reports whether that changed it.
func (s *state) followInBattle(b *battle.Battle) (changed bool) {
	if !b.Running() {
		return false
	}
	heroesChanged := b.Follow(s.sheetsOutside(b.ID))
	return b.FollowUnits(s.Units) || heroesChanged
}

// followInFight brings a copy of a fight up to date, and reports whether that changed it.
func (s *state) followInFight(fight combat.Fight) (changed bool) {
	switch f := fight.(type) {
	case d20Fight:
		return f.Running() && f.Follow(s.sheetsOutside(f.Key()))
	case *skirmish.Skirmish:
		return f.Running() && f.Follow(s.sheetsOutside(f.ID), s.SagaSheets)
	}
	return false
}

// editHealth has an edit see a copy of a sheet with the hit points that its character has now, in any battle or fight.
// If it changes them, the new figures hold everywhere. Otherwise the sheet keeps its own.
func (tx *draft) editHealth(c *roster.Character, edit func(*roster.Character) error) error {
	written, now := c.Health(), tx.AsTheyStand(c).Health()
	c.SetHealth(now)
	if err := edit(c); err != nil {
		return err
	}
	if c.Health() == now {
		c.SetHealth(written)
		return nil
	}
	places := tx.RunningPlaces().With(c.ID)
	for _, place := range places {
		if place.Harm(c.ID).Status == roster.Dead {
			where := combat.NameRunning(place.Summary(tx.NameOf))
			return entity.Refuse(ErrNotEligible, "%s lies dead in %s: overrule that there, or end it first", c.Name, where)
		}
	}
	tx.settleWounds(c.ID, places)
	return nil
}

// settleWounds tells some places that a character's wounds so far are now on the sheet.
func (tx *draft) settleWounds(character entity.ID, places campaign.Places) {
	for _, place := range places {
		if b, isBattle := place.(*battle.Battle); isBattle {
			b = b.Clone()
			b.SettleWounds(character)
			tx.Battles.Put(b)
		} else if fight, isD20 := tx.CopyFight(place.Key()).(d20Fight); isD20 {
			fight.SettleWounds(character)
			tx.recordAfresh(fight)
			tx.PutFight(fight)
		}
	}
}

// takeBattleWounds moves a character's wounds from any running battle to a copy of their sheet.
func (tx *draft) takeBattleWounds(c *roster.Character) {
	for _, place := range tx.RunningPlaces().With(c.ID) {
		if harm := place.Harm(c.ID); isBattle(place) && harm.Status != roster.Dead {
			c.Suffer(roster.Harm{HP: harm.HP, DP: harm.DP})
			tx.settleWounds(c.ID, campaign.Places{place})
		}
	}
}
