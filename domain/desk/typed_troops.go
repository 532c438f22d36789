package desk

import (
	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/phrase"
)

// ReadPhrase reads troops or foes as the GM has typed them, by the campaign's rules and bestiary. It changes nothing.
func (d *Desk) ReadPhrase(text string) phrase.Reading {
	return phrase.Read(d.Rules(), d.Bestiary(), text)
}

// RaiseUnits adds to an army the units of some typed lines, all of them or none. A name that is taken is numbered.
func (d *Desk) RaiseUnits(armyID entity.ID, text string) error {
	return d.actOnArmy(armyID, func(tx *draft, f army.Force) (string, error) {
		units, err := d.rollUnits(tx, d.ReadPhrase(text))
		if err != nil {
			return "", err
		}
		for _, u := range units {
			u.Name = tx.UnitNames(armyID).Unique(u.Name)
			if _, err := d.AddUnit(armyID, u); err != nil {
				return "", err
			}
		}
		what := explain.Count(len(units), "unit", "units")
		if len(units) == 1 {
			what = units[0].Name
		}
		return "Add " + what + " to " + f.Army.Name, nil
	})
}

// rollUnits makes the units of a reading. Muster rolls any count that is dice, since a GM who has thrown them types the number.
func (d *Desk) rollUnits(tx *draft, reading phrase.Reading) (units []army.Unit, err error) {
	err = d.withDice(tx, nil, func(source ask.Source) error {
		source.Mode = ask.MusterRolls
		units, err = reading.Units(ask.Resume(nil, source))
		return err
	})
	return units, err
}
