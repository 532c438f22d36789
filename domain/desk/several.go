package desk

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// HealSeveral heals, as one step, those of some characters who are alive and have lost points.
func (d *Desk) HealSeveral(ids []entity.ID) error {
	return d.forSeveral("Heal", d.Healable(ids), d.Heal)
}

// RetireSeveral retires, as one step, those of some characters who are active.
func (d *Desk) RetireSeveral(ids []entity.ID) error {
	return d.forSeveral("Retire", d.Retirable(ids), d.Retire)
}

// RemoveSeveral deletes some characters as one step. If one of them cannot be deleted, none is.
func (d *Desk) RemoveSeveral(ids []entity.ID) error {
	return d.forSeveral("Delete", ids, d.RemoveCharacter)
}

// Healable keeps those of some characters whom HealSeveral would heal.
func (d *Desk) Healable(ids []entity.ID) []entity.ID {
	return d.keepCharacters(ids, func(c *roster.Character) bool { return c.Status != roster.Dead && (c.HP < c.MaxHP || c.DP < c.MaxDP) })
}

// Retirable keeps those of some characters whom RetireSeveral would retire.
func (d *Desk) Retirable(ids []entity.ID) []entity.ID {
	return d.keepCharacters(ids, func(c *roster.Character) bool { return c.Status == roster.Active })
}

// keepCharacters tests each character as any running battle or fight has left them.
func (d *Desk) keepCharacters(ids []entity.ID, keep func(*roster.Character) bool) []entity.ID {
	campaign := d.Campaign()
	places := campaign.RunningPlaces()
	return slices.DeleteFunc(slices.Clone(ids), func(id entity.ID) bool {
		c := campaign.Characters.Get(id)
		return c == nil || !keep(places.Harmed(c))
	})
}

func (d *Desk) forSeveral(verb string, ids []entity.ID, act func(entity.ID) error) error {
	return d.commit(func(tx *draft) (string, error) {
		if len(ids) == 0 {
			return "", entity.Refuse(ErrNothingToDo, "there is nobody among them to %s", explain.Lower(verb))
		}
		for _, id := range ids {
			if err := act(id); err != nil {
				return "", err
			}
		}
		if len(ids) == 1 {
			return tx.Label, nil
		}
		return verb + " " + explain.Count(len(ids), "character", "characters"), nil
	})
}
