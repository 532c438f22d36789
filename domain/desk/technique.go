package desk

import (
	"strings"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
)

// technique is the use of a kung-fu technique or a spell outside a fight. It gives the entry for the chronicle.
type technique func(tx *draft, adept *melee.Combatant, t *ask.Transcript) (chronicle.Entry, error)

// useTechnique commits the use of a technique, and says how it went.
// thrown is its one die as thrown at the table, or empty for Muster to roll it.
func (d *Desk) useTechnique(id entity.ID, name, thrown string, use technique) (outcome string, err error) {
	err = d.commit(func(tx *draft) (string, error) {
		adept := d.Combatant(id)
		if adept.ID == 0 {
			return "", roster.ErrNotOnRoster
		}
		if err := tx.AsTheyStand(tx.Characters.Get(id)).CheckCanFight(); err != nil {
			return "", err
		}
		return name + " of " + adept.Name, d.withDice(tx, nil, func(source ask.Source) error {
			script := ask.Script{Faces: strings.Fields(thrown)}
			if source.Script == nil || len(script.Faces) > 0 {
				source.Script = &script
			}
			entry, err := use(tx, &adept, ask.Resume(nil, source))
			if err != nil {
				return err
			}
			outcome = tx.addEntryAbout(tx.Characters.Get(id), entry).Text
			return script.Spent()
		})
	})
	return outcome, err
}

// WalkLightly rolls for a character's Light Walk, and says how it went.
func (d *Desk) WalkLightly(id entity.ID, thrown string) (string, error) {
	walk := func(tx *draft, adept *melee.Combatant, t *ask.Transcript) (chronicle.Entry, error) {
		return adept.WalkLightly(tx.rules.OSRICFight(), t)
	}
	return d.useTechnique(id, "Light Walk", thrown, walk)
}

// Treat has a healer use Mystic Medicine on a patient, at the healer's expense, and says how it went.
func (d *Desk) Treat(healer, patient entity.ID, thrown string) (string, error) {
	treat := func(tx *draft, adept *melee.Combatant, t *ask.Transcript) (chronicle.Entry, error) {
		c, err := tx.copyCharacter(patient)
		if err != nil {
			return chronicle.Entry{}, err
		}
		var entry chronicle.Entry
		var cost int
		err = tx.editHealth(c, func(c *roster.Character) (err error) {
			entry, cost, err = adept.Treat(tx.rules.OSRICFight(), c, tx.Characters.Get(healer).Gold, tx.Settings.Today, t)
			return err
		})
		if err != nil {
			return entry, err
		}
		if err := tx.putCharacter(c); err != nil || cost == 0 {
			return entry, err
		}
		return entry, d.AdjustGold(healer, chronicle.Sundry, -cost, "herbs for "+c.Name)
	}
	return d.useTechnique(healer, "Mystic Medicine", thrown, treat)
}
