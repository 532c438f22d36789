package desk

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/roster"
)

// PlanInputs gathers the armies, characters and rules that a battle's set-up refers to.
func (d *Desk) PlanInputs(p *battle.Plan) battle.PlanInputs {
	current := d.current()
	m := battle.PlanInputs{Rules: current.rules, Characters: current.Characters}
	for side, plan := range p.Sides {
		m.Forces[side] = current.Fielded(plan)
	}
	return m
}

// AddBattle opens the set-up of a new battle.
func (d *Desk) AddBattle(name string) (id entity.ID, err error) {
	err = d.commit(func(tx *draft) (string, error) {
		b := battle.New(name)
		b.ID = tx.newID()
		id = b.ID
		return "Set up " + entity.Tidy(name), tx.putBattle(&b)
	})
	return id, err
}

// RenameBattle changes a battle's name.
func (d *Desk) RenameBattle(id entity.ID, name string) error {
	return d.editBattle(id, "Rename the battle", func(b *battle.Battle) error {
		b.Name = name
		return nil
	})
}

// SetBattleNotes sets the GM's notes on a battle.
func (d *Desk) SetBattleNotes(id entity.ID, notes string) error {
	return d.editBattle(id, "Change the battle's notes", func(b *battle.Battle) error {
		b.Notes = notes
		return nil
	})
}

// AddBattleNote adds a line to the GM's notes on a battle.
func (d *Desk) AddBattleNote(id entity.ID, text string) error {
	return d.editBattle(id, "Add to the battle's notes", func(b *battle.Battle) error { return addLine(&b.Notes, text) })
}

// SetBattlePassages sets the GM's own passages of the players' summary.
func (d *Desk) SetBattlePassages(id entity.ID, passages battle.Passages) error {
	return d.editBattle(id, "Change the battle's story", func(b *battle.Battle) error {
		b.Passages = passages
		return nil
	})
}

// AddBattlePassage adds a paragraph to the players' summary. With no place, it goes where the battle has come to.
func (d *Desk) AddBattlePassage(id entity.ID, place battle.Place, text string) error {
	return d.editBattle(id, "Add to the battle's story", func(b *battle.Battle) error {
		log, err := d.BattleLog(id)
		place = cmp.Or(place, b.PresentPlace(log))
		if err := entity.FirstError(err, entity.CheckOneOf("a passage's place", place, battle.Places()...)); err != nil {
			return err
		}
		return addLine(b.Passages.At(place), text)
	})
}

func addLine(text *string, line string) error {
	if entity.Tidy(line) == "" {
		return entity.Refuse(ErrNothingToDo, "write something to add")
	}
	*text = strings.TrimSpace(*text + "\n" + strings.TrimSpace(line))
	return nil
}

// SetPlayersSide names the side of a battle whose figures the players may see. With nil, it follows where the PCs are.
func (d *Desk) SetPlayersSide(id entity.ID, side *battle.Side) error {
	return d.editBattle(id, "Choose the players' side", func(b *battle.Battle) error {
		b.Plan.PlayersSide = side
		return nil
	})
}

// EditBattlePlan edits a battle's set-up. what names the change, as in "the scale".
func (d *Desk) EditBattlePlan(id entity.ID, what string, edit func(*battle.Plan)) error {
	return d.actInBattle(id, nil, func(tx *draft, b *battle.Battle) (string, error) {
		if err := b.EditPlan(tx.rules.Mass, edit); err != nil {
			return "", err
		}
		for _, side := range b.Plan.Sides {
			if slices.ContainsFunc(side.Armies(), func(id entity.ID) bool { return tx.Armies.Get(id) == nil }) {
				return "", army.ErrGone
			}
		}
		for _, entrant := range b.Plan.Entrants {
			if tx.Characters.Get(entrant.Character) == nil {
				return "", roster.ErrNotOnRoster
			}
		}
		return "Change " + what + " of " + b.Name, nil
	})
}

// SetBattleScale gives a battle's set-up a scale of the GM's own.
func (d *Desk) SetBattleScale(id entity.ID, scale int) error {
	if err := battle.CheckScale(scale); err != nil {
		return err
	}
	return d.EditBattlePlan(id, "the scale", func(p *battle.Plan) { p.Scale = scale })
}

// SetBattleSwitch sets a switch for one battle that has not begun. Setting the scale's drops any figure of the GM's.
func (d *Desk) SetBattleSwitch(id entity.ID, name, value string) error {
	return d.Together(func() error {
		var refusal error
		err := d.EditBattlePlan(id, "the rules", func(p *battle.Plan) { refusal = p.SetSwitch(d.Rules().Mass, name, value) })
		return entity.FirstError(err, refusal)
	})
}

// WithoutKit lists those entered to fight in a battle's set-up whose sheets have no weapon or armour.
func (d *Desk) WithoutKit(id entity.ID) (characters []*roster.Character) {
	s := d.current()
	b := s.Battles.Get(id)
	if b == nil || b.Phase != battle.Planning {
		return nil
	}
	for _, e := range b.Plan.Entrants {
		if c := s.Characters.Get(e.Character); !e.Support && c.LacksKit(s.rules) {
			characters = append(characters, c)
		}
	}
	return characters
}

// HandOutKit gives each of those WithoutKit the kit of their class and level.
func (d *Desk) HandOutKit(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		bare := d.WithoutKit(id)
		if len(bare) == 0 {
			return "", entity.Refuse(ErrNothingToDo, "nobody in the set-up is without a kit")
		}
		for _, old := range bare {
			c := old.Clone()
			c.TakeKit(c.Kit(tx.rules))
			if err := tx.putCharacter(c); err != nil {
				return "", err
			}
		}
		return "Hand out kit", nil
	})
}

// ChooseArmy gives a side its army, and enters its leader if that is a PC.
// Choosing the enemy's army has the two change places.
func (d *Desk) ChooseArmy(id entity.ID, s battle.Side, armyID entity.ID) error {
	return d.EditBattlePlan(id, "the "+s.String(), func(p *battle.Plan) {
		old := p.Sides[s].Army
		p.DropAlly(armyID)
		if leader := d.current().Force(old).Leader; leader != nil && old != armyID {
			p.Withdraw(leader.ID)
		}
		if old != 0 && armyID != 0 && p.Sides[s.Enemy()].Army == armyID {
			d.current().fieldArmy(p, s.Enemy(), old)
		}
		d.current().fieldArmy(p, s, armyID)
	})
}

func (s *state) fieldArmy(p *battle.Plan, side battle.Side, armyID entity.ID) {
	p.Sides[side].Army = armyID
	if leader := s.Force(armyID).Leader; leader != nil && leader.Kind == roster.PC {
		p.Enter(battle.Entrant{Character: leader.ID, Side: side})
	}
}

// EnterParty enters every fit PC who is not yet in the battle and does not lead the enemy.
func (d *Desk) EnterParty(id entity.ID, s battle.Side) error {
	if len(d.Party()) == 0 {
		return entity.Refuse(ErrNothingToDo, "there is no party yet: make some characters PCs on the Roster tab")
	}
	return d.EditBattlePlan(id, "the characters", func(p *battle.Plan) {
		enemies := d.current().Fielded(p.Sides[s.Enemy()]).Armies()
		for _, c := range d.current().Characters.All() {
			leadsEnemy := slices.ContainsFunc(enemies, func(a *army.Army) bool { return a.Leader == c.ID })
			if c.Kind == roster.PC && c.CheckCanFight() == nil && !leadsEnemy && !p.Has(c.ID) {
				p.Enter(battle.Entrant{Character: c.ID, Side: s})
			}
		}
	})
}

// BeginBattle fixes the set-up and rolls the preparation.
func (d *Desk) BeginBattle(id entity.ID) error {
	return d.beginIfAllFree(id, func() error {
		return d.actInBattle(id, nil, func(tx *draft, b *battle.Battle) (string, error) {
			return "Begin " + b.Name, b.Begin(d.PlanInputs(&b.Plan), tx.Date())
		})
	})
}

// RemoveBattle deletes a battle and its log. An aftermath already applied stays applied.
func (d *Desk) RemoveBattle(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		b := tx.Battles.Get(id)
		if b == nil {
			return "", battle.ErrGone
		}
		log, err := d.BattleLog(id)
		for _, entry := range log {
			tx.logs.BattleLog.Removed = append(tx.logs.BattleLog.Removed, entry.ID)
		}
		tx.Battles.Remove(id)
		return "Delete " + b.Name, err
	})
}

// leaveBattles takes a character who is being deleted out of every battle's set-up, and from their posts in every army.
func (tx *draft) leaveBattles(c *roster.Character) {
	for _, b := range tx.Battles.Loaded().All() {
		if b.Phase == battle.Planning && b.Plan.Has(c.ID) {
			b = b.Clone()
			b.Plan.Withdraw(c.ID)
			tx.Battles.Put(b)
		}
	}
	for _, a := range tx.Armies.Where(func(a *army.Army) bool { return a.Leader == c.ID || a.Pay.Paymaster == c.ID }) {
		a = a.Clone()
		if a.Leader == c.ID {
			a.Leader = 0
		}
		if a.Pay.Paymaster == c.ID {
			a.Pay.Paymaster = 0
		}
		tx.Armies.Put(a)
	}
}
