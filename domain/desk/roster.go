package desk

import (
	"cmp"
	"fmt"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

const maxCopies = 100

// putCharacter stores a sheet, and lets the character's learning follow from it.
func (e *draft) putCharacter(c *roster.Character) error {
	if err := e.putSheet(c); err != nil {
		return err
	}
	p := e.pupil(c.ID)
	p.Settle()
	return e.putPupil(p)
}

func (e *draft) putSheet(c *roster.Character) error {
	if err := c.Settle(e.rules); err != nil {
		return err
	}
	old := e.Characters.Get(c.ID)
	if err := entity.FirstError(e.CharacterNames().CheckUnique(c, old), c.CheckArms(old, e.rules)); err != nil {
		return err
	}
	e.Characters.Put(c)
	return nil
}

func (e *draft) copyCharacter(id entity.ID) (*roster.Character, error) {
	if c := e.Characters.Get(id); c != nil {
		return c.Clone(), nil
	}
	return nil, roster.ErrGone
}

func (e *draft) addCharacter(sheet roster.Character) (entity.ID, error) {
	c := sheet.Clone()
	c.ID = e.newID()
	c.Complete(e.rules.Characters)
	c.Name = entity.Tidy(c.Name)
	e.addLedgerLine(c, chronicle.Sundry, c.Gold, "the purse at first")
	return c.ID, e.putCharacter(c)
}

// AddCharacter puts a new sheet on the roster, filling in what it leaves blank.
func (d *Desk) AddCharacter(sheet roster.Character) (id entity.ID, err error) {
	err = d.commit(func(e *draft) (_ string, err error) {
		id, err = e.addCharacter(sheet)
		return "Add " + entity.Tidy(sheet.Name), err
	})
	return id, err
}

// AddCopies adds copies of a sheet, numbered as need be, and returns the id of the last.
func (d *Desk) AddCopies(sheet roster.Character, count int) (id entity.ID, err error) {
	err = d.commit(func(e *draft) (_ string, err error) {
		if err := entity.CheckRange("the number of copies", count, 1, maxCopies); err != nil {
			return "", err
		}
		stem := entity.Tidy(sheet.Name)
		if err := entity.CheckName("a character", stem); err != nil {
			return "", err
		}
		label, name := fmt.Sprintf("Add %s x %d", stem, count), stem
		if count > 1 {
			name += " 1"
		}
		for range count {
			sheet.Name = e.CharacterNames().Free(name)
			if id, err = e.addCharacter(sheet); err != nil {
				return "", err
			}
		}
		if count == 1 {
			label = "Add " + sheet.Name
		}
		return label, nil
	})
	return id, err
}

// Duplicate adds a numbered copy of a character, with their school and studies.
func (d *Desk) Duplicate(id entity.ID) (copyID entity.ID, err error) {
	err = d.commit(func(e *draft) (_ string, err error) {
		original := e.pupil(id)
		if original == nil {
			return "", roster.ErrGone
		}
		if copyID, err = d.AddCopies(*original.Sheet, 1); err != nil {
			return "", err
		}
		e.duplicateSagaSheet(id, copyID)
		twin := e.pupil(copyID)
		twin.Student, twin.Studies = original.Student, original.Studies
		twin.Character = copyID
		for i := range twin.Studies {
			twin.Studies[i].ID, twin.Studies[i].Character = 0, copyID
		}
		return "Duplicate " + original.Sheet.Name, e.putPupil(twin)
	})
	return copyID, err
}

// EditCharacter changes a sheet. what names the change, as in "hit points".
func (d *Desk) EditCharacter(id entity.ID, what string, edit func(*roster.Character) error) error {
	return d.changeCharacter(id, "Change "+what+" of ", edit)
}

// Heal restores a character's hit points and defence pool.
func (d *Desk) Heal(id entity.ID) error {
	return d.changeCharacter(id, "Heal ", func(c *roster.Character) error {
		if c.Status == roster.Dead {
			return fmt.Errorf("%s is dead: to raise them, set their status to active first", c.Name)
		}
		c.Heal()
		return nil
	})
}

// Retire takes a character out of play but keeps the sheet.
func (d *Desk) Retire(id entity.ID) error {
	return d.changeCharacter(id, "Retire ", func(c *roster.Character) error { c.Status = roster.Retired; return nil })
}

func (d *Desk) changeCharacter(id entity.ID, verb string, edit func(*roster.Character) error) error {
	return d.commit(func(e *draft) (string, error) {
		c, err := e.copyCharacter(id)
		if err != nil {
			return "", err
		}
		label, purse := verb+c.Name, c.Gold
		if err := edit(c); err != nil {
			return "", err
		}
		e.addLedgerLine(c, chronicle.Sundry, c.Gold-purse, "changed on the sheet")
		return label, e.putCharacter(c)
	})
}

// RemoveCharacter deletes a character who is in no running battle or duel. Armies
// lose them as leader and set-ups as an entrant; past fights keep their snapshot.
func (d *Desk) RemoveCharacter(id entity.ID) error {
	return d.commit(func(e *draft) (string, error) {
		c, err := e.copyCharacter(id)
		if err != nil {
			return "", err
		}
		for _, b := range e.Battles.AtHand().All() {
			switch {
			case b.Running() && b.Hero(id) != nil:
				return "", stillFighting(c.Name, b)
			case b.Phase == battle.Planning && b.Plan.Has(id):
				b = b.Clone()
				b.Plan.Withdraw(id)
				e.Battles.Put(b)
			}
		}
		for _, a := range e.Armies.Where(func(a *army.Army) bool { return a.Leader == id }) {
			a = a.Clone()
			a.Leader = 0
			e.Armies.Put(a)
		}
		if p := e.Settings.Pending; p != nil && (p.Request.Character == id || p.Request.Teacher == id || p.Request.Act == school.Advance) {
			return "", fmt.Errorf("a roll is waiting on the Schools tab: make it before deleting %s", c.Name)
		}
		if err := cmp.Or(e.leaveDuels(c), e.leaveMelees(c)); err != nil {
			return "", err
		}
		if err := e.leaveSaga(id); err != nil {
			return "", err
		}
		for _, study := range e.pupil(id).Studies {
			e.Studies.Remove(study.ID)
		}
		e.Students.Remove(id)
		e.Characters.Remove(id)
		return "Delete " + c.Name, nil
	})
}

func stillFighting(who string, b *battle.Battle) error {
	return fmt.Errorf("%s is in the running battle %s: apply its aftermath or delete it first", who, b.Name)
}
