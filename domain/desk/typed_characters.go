package desk

import (
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/phrase"
	"muster/domain/saga"
)

// ReadCharacters reads characters as the GM has typed them, one a line. It changes nothing.
func (d *Desk) ReadCharacters(text string) phrase.Characters {
	var taken []string
	for _, c := range d.Campaign().Characters.All() {
		taken = append(taken, c.Name)
	}
	return phrase.ReadCharacters(d.Rules(), d.Games(), taken, text)
}

// EnterCharacters adds the characters of some typed lines as one step, all of them or none.
// Its remarks tell of any words that were not understood.
func (d *Desk) EnterCharacters(text string) (ids []entity.ID, remarks []string, err error) {
	err = d.commit(func(*draft) (string, error) {
		reading := d.ReadCharacters(text)
		if err := reading.Check(); err != nil {
			return "", err
		}
		remarks = reading.Remarks()
		for _, c := range reading.All {
			id, err := d.enterCharacter(c)
			if err != nil {
				return "", err
			}
			ids = append(ids, id)
		}
		if len(ids) == 1 {
			return "Add " + reading.All[0].Sheet.Name, nil
		}
		return "Add " + explain.Count(len(ids), "character", "characters"), nil
	})
	return ids, remarks, err
}

func (d *Desk) enterCharacter(c *phrase.Character) (entity.ID, error) {
	id, err := d.AddCharacter(c.Sheet)
	switch {
	case err != nil || !c.HasSagaSheet:
		return id, err
	case c.Stock != "":
		return id, d.StockSagaSheet(id, c.Stock)
	}
	return id, d.EditSagaSheet(id, "the saga sheet", func(*saga.Sheet) error { return nil })
}
