package desk

import (
	"errors"
	"fmt"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

func (s *state) battleForces(p *battle.Plan) battle.Muster {
	m := battle.Muster{Rules: s.rules, Characters: s.Characters}
	for side, plan := range p.Sides {
		m.Forces[side] = s.Force(plan.Army)
	}
	return m
}

// Muster gathers what a set-up refers to.
func (d *Desk) Muster(p *battle.Plan) battle.Muster { return d.current().battleForces(p) }

// actInBattle commits an action on a clone of a battle, lets the battle
// proceed through whatever that calls for, and logs it.
func (d *Desk) actInBattle(id entity.ID, replies ask.Replies, action func(*draft, *battle.Battle) (string, error)) error {
	return d.commit(func(e *draft) (string, error) {
		old := e.Battles.Get(id)
		if old == nil {
			return "", battle.ErrGone
		}
		b := old.Clone()
		label, err := action(e, b)
		if err != nil {
			return "", err
		}
		if err := d.withDice(e, replies, b.Proceed); err != nil {
			return "", err
		}
		if e.Opens = 0; b.Pending != nil && (old.Pending == nil || e.Joins == id) {
			e.Opens = id
		}
		return label, e.putBattle(b)
	})
}

// editBattle is withBattle for an action that needs only the battle.
func (d *Desk) editBattle(id entity.ID, label string, action func(*battle.Battle) error) error {
	return d.actInBattle(id, nil, func(_ *draft, b *battle.Battle) (string, error) { return label, action(b) })
}

func (e *draft) putBattle(b *battle.Battle) error {
	if err := b.Settle(); err != nil {
		return err
	}
	if old := e.Battles.Get(b.ID); old == nil || entity.Fold(old.Name) != entity.Fold(b.Name) {
		if err := e.BattleNames().CheckUnique(&combat.Summary{Name: b.Name}, nil); err != nil {
			return err
		}
	}
	for _, entry := range b.TakeEntries() {
		entry.ID = e.newID()
		e.logs.BattleLog.Put = append(e.logs.BattleLog.Put, &entry)
	}
	e.Battles.Put(b)
	return nil
}

// AddBattle opens the set-up of a new battle.
func (d *Desk) AddBattle(name string) (id entity.ID, err error) {
	err = d.commit(func(e *draft) (string, error) {
		b := battle.New(name)
		b.ID = e.newID()
		id = b.ID
		return "Set up " + entity.Tidy(name), e.putBattle(&b)
	})
	return id, err
}

// RenameBattle changes a battle's name.
func (d *Desk) RenameBattle(id entity.ID, name string) error {
	return d.editBattle(id, "Rename the battle", func(b *battle.Battle) error { b.Name = name; return nil })
}

// NoteBattle sets the GM's notes on a battle.
func (d *Desk) NoteBattle(id entity.ID, notes string) error {
	return d.editBattle(id, "Change the battle's notes", func(b *battle.Battle) error { b.Notes = notes; return nil })
}

// Replan edits a battle's set-up. what names the change, as in "the scale".
func (d *Desk) Replan(id entity.ID, what string, edit func(*battle.Plan)) error {
	return d.actInBattle(id, nil, func(e *draft, b *battle.Battle) (string, error) {
		if err := b.Replan(e.rules.Mass, edit); err != nil {
			return "", err
		}
		for _, side := range b.Plan.Sides {
			if side.Army != 0 && e.Armies.Get(side.Army) == nil {
				return "", army.ErrGone
			}
		}
		for _, entrant := range b.Plan.Entrants {
			if e.Characters.Get(entrant.Character) == nil {
				return "", roster.ErrGone
			}
		}
		return "Change " + what + " of " + b.Name, nil
	})
}

// ChooseArmy gives a side its army, and enters its leader if that is a PC.
// Choosing the enemy's army has the two change places.
func (d *Desk) ChooseArmy(id entity.ID, s battle.Side, armyID entity.ID) error {
	return d.Replan(id, "the "+s.String(), func(p *battle.Plan) {
		c, old := d.current(), p.Sides[s].Army
		if leader := c.Force(old).Leader; leader != nil && old != armyID {
			p.Withdraw(leader.ID)
		}
		field := func(side battle.Side, host entity.ID) {
			p.Sides[side].Army = host
			if leader := c.Force(host).Leader; leader != nil && leader.Kind == roster.PC {
				p.Enter(battle.Entrant{Character: leader.ID, Side: side})
			}
		}
		if old != 0 && armyID != 0 && p.Sides[s.Enemy()].Army == armyID {
			field(s.Enemy(), old)
		}
		field(s, armyID)
	})
}

// EnterParty enters every fit PC who is not yet in the battle and does not lead the enemy.
func (d *Desk) EnterParty(id entity.ID, s battle.Side) error {
	if len(d.Party()) == 0 {
		return errors.New("there is no party yet: make some characters PCs on the Roster tab")
	}
	return d.Replan(id, "the characters", func(p *battle.Plan) {
		enemy := d.current().Force(p.Sides[s.Enemy()].Army).Leader
		for _, c := range d.current().Characters.All() {
			if c.Kind == roster.PC && c.Unfit() == nil && c != enemy && !p.Has(c.ID) {
				p.Enter(battle.Entrant{Character: c.ID, Side: s})
			}
		}
	})
}

// Overlaps warns of armies and characters in a set-up that are also in a
// running battle, whose losses have not reached them yet.
func (d *Desk) Overlaps(p *battle.Plan) []string {
	c := d.current()
	var warnings []string
	for _, b := range c.Battles.AtHand().Where((*battle.Battle).Running) {
		var names []string
		for _, side := range p.Sides {
			if a := c.Armies.Get(side.Army); a != nil && b.HasArmy(a.ID) {
				names = append(names, a.Name)
			}
		}
		for _, entrant := range p.Entrants {
			if h := b.Hero(entrant.Character); h != nil {
				names = append(names, h.Name)
			}
		}
		if len(names) > 0 {
			warnings = append(warnings, fmt.Sprintf("%s is still running, and its losses have not yet reached %s.", b.Name, explain.List(names, "and")))
		}
	}
	return warnings
}

// BeginBattle fixes the set-up and rolls the preparation.
func (d *Desk) BeginBattle(id entity.ID) error {
	return d.actInBattle(id, nil, func(e *draft, b *battle.Battle) (string, error) {
		return "Begin " + b.Name, b.Begin(e.battleForces(&b.Plan), e.Date())
	})
}

// RemoveBattle deletes a battle and its log. An aftermath already applied stays applied.
func (d *Desk) RemoveBattle(id entity.ID) error {
	return d.commit(func(e *draft) (string, error) {
		b := e.Battles.Get(id)
		if b == nil {
			return "", battle.ErrGone
		}
		log, err := d.BattleLog(id)
		for _, entry := range log {
			e.logs.BattleLog.Removed = append(e.logs.BattleLog.Removed, entry.ID)
		}
		e.Battles.Remove(id)
		return "Delete " + b.Name, err
	})
}
