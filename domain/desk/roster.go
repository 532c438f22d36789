package desk

import (
	"fmt"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

const maxCopies = 100

// putCharacter stores a sheet, and lets the character's learning follow from it.
func (tx *draft) putCharacter(c *roster.Character) error {
	if err := tx.putSheet(c); err != nil {
		return err
	}
	p := tx.pupil(c.ID)
	p.UpdateStudies()
	return tx.putPupil(p)
}

func (tx *draft) putSheet(c *roster.Character) error {
	if err := c.Normalise(tx.rules); err != nil {
		return err
	}
	old := tx.Characters.Get(c.ID)
	if err := entity.FirstError(tx.CharacterNames().CheckUnique(c, old), c.CheckArms(old, tx.rules)); err != nil {
		return err
	}
	if old != nil {
		c.CountRestSince(old)
	}
	if old != nil && old.Name != c.Name {
		tx.rememberName(old)
	}
	if old != nil && old.Is(rules.Inhuman) != c.Is(rules.Inhuman) {
		tx.passNatureToSetups(c)
	}
	tx.Characters.Put(c)
	return nil
}

func (tx *draft) copyCharacter(id entity.ID) (*roster.Character, error) {
	if c := tx.Characters.Get(id); c != nil {
		return c.Clone(), nil
	}
	return nil, roster.ErrNotOnRoster
}

func (tx *draft) addCharacter(sheet roster.Character) (entity.ID, error) {
	c := sheet.Clone()
	c.ID = tx.newID()
	c.FillBlanks(tx.rules.Characters)
	return c.ID, tx.putNewCharacter(c)
}

func (tx *draft) putNewCharacter(c *roster.Character) error {
	c.Name = entity.Tidy(c.Name)
	tx.addSheetLine(c, c.Gold, "starting gold")
	return tx.putCharacter(c)
}

// AddCharacter puts a new sheet on the roster, filling in what it leaves blank.
func (d *Desk) AddCharacter(sheet roster.Character) (id entity.ID, err error) {
	err = d.commit(func(tx *draft) (_ string, err error) {
		id, err = tx.addCharacter(sheet)
		return "Add " + entity.Tidy(sheet.Name), err
	})
	return id, err
}

// AddCopies adds copies of a sheet, numbered as need be, and returns the id of the last.
func (d *Desk) AddCopies(sheet roster.Character, count int) (id entity.ID, err error) {
	err = d.commit(func(tx *draft) (_ string, err error) {
		if err := entity.CheckRange("the number of copies", count, 1, maxCopies); err != nil {
			return "", err
		}
		stem := entity.Tidy(sheet.Name)
		if err := entity.CheckName("a character", stem); err != nil {
			return "", err
		}
		name := stem
		if count > 1 {
			name += " 1"
		}
		for range count {
			sheet.Name = tx.CharacterNames().Unique(name)
			id, err = tx.addCharacter(sheet)
			if err != nil {
				return "", err
			}
		}
		if count == 1 {
			return "Add " + sheet.Name, nil
		}
		return fmt.Sprintf("Add %s x %d", stem, count), nil
	})
	return id, err
}

// DuplicateCharacter adds a numbered copy of a character, with their school and studies.
func (d *Desk) DuplicateCharacter(id entity.ID) (copyID entity.ID, err error) {
	err = d.commit(func(tx *draft) (_ string, err error) {
		original := tx.pupil(id)
		if original == nil {
			return "", roster.ErrNotOnRoster
		}
		copyID, err = d.AddCopies(*original.Sheet, 1)
		if err != nil {
			return "", err
		}
		tx.duplicateSagaSheet(id, copyID)
		twin := tx.pupil(copyID)
		twin.Student = original.Student
		twin.Studies = original.Studies
		twin.Character = copyID
		for i := range twin.Studies {
			twin.Studies[i].ID = 0
			twin.Studies[i].Character = copyID
		}
		return "Duplicate " + original.Sheet.Name, tx.putPupil(twin)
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
			return entity.Refuse(ErrNotEligible, "%s is dead: to raise them, set their status to active first", c.Name)
		}
		c.Heal()
		return nil
	})
}

// Retire takes a character out of play but keeps the sheet.
func (d *Desk) Retire(id entity.ID) error { return d.setStatus(id, "Retire ", roster.Retired) }

func (d *Desk) setStatus(id entity.ID, verb string, status roster.Status) error {
	return d.changeCharacter(id, verb, func(c *roster.Character) error {
		c.Status = status
		return nil
	})
}

func (d *Desk) changeCharacter(id entity.ID, verb string, edit func(*roster.Character) error) error {
	return d.commit(func(tx *draft) (string, error) {
		c, err := tx.copyCharacter(id)
		if err != nil {
			return "", err
		}
		label := verb + c.Name
		purse := c.Gold
		wasDead := c.Status == roster.Dead
		if err := tx.editHealth(c, edit); err != nil {
			return "", err
		}
		c.FollowEdit(tx.Characters.Get(id), tx.rules.Characters)
		if wasDead && c.Status != roster.Dead && c.MortallyHurt(tx.rules) {
			// Someone who is raised would otherwise die again of the same wounds.
			c.HP = 1
		}
		tx.addSheetLine(c, c.Gold-purse, "changed on the sheet")
		return label, tx.putCharacter(c)
	})
}

// RemoveCharacter deletes a character who is in no running battle or fight. Armies
// lose them as leader and set-ups as an entrant; past fights keep their snapshot.
func (d *Desk) RemoveCharacter(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		c, err := tx.copyCharacter(id)
		if err != nil {
			return "", err
		}
		if err := tx.checkFree(tx.RunningPlaces(), id); err != nil {
			return "", err
		}
		if err := tx.leaveSchools(c); err != nil {
			return "", err
		}
		tx.leaveBattles(c)
		tx.leaveDuels(c)
		tx.leaveMelees(c)
		tx.leaveSaga(id)
		tx.settleNamesOfDeleted(c)
		tx.Characters.Remove(id)
		return "Delete " + c.Name, nil
	})
}
