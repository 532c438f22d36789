package desk

import (
	"cmp"
	"strings"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
)

// useTechnique commits the use of a technique from the sheet. thrown is its one die as thrown at the table, or empty for Muster to roll it.
func (d *Desk) useTechnique(id entity.ID, thrown, label string, use func(*draft, *melee.Combatant, *ask.Transcript) (chronicle.Entry, error)) error {
	return d.commit(func(e *draft) (string, error) {
		adept := d.Combatant(id)
		if adept.ID == 0 {
			return "", roster.ErrGone
		}
		if err := e.Characters.Get(id).Unfit(); err != nil {
			return "", err
		}
		return label + adept.Name, d.withDice(e, nil, func(source ask.Source) error {
			script := ask.Script{Faces: strings.Fields(thrown)}
			if source.Script == nil || len(script.Faces) > 0 {
				source.Script = &script
			}
			entry, err := use(e, &adept, ask.Resume(nil, source))
			if err == nil {
				e.addEntryAbout(e.Characters.Get(id), entry)
			}
			return cmp.Or(err, script.Spent())
		})
	})
}

// WalkLightly rolls for a character's Light Walk, and says how it went.
func (d *Desk) WalkLightly(id entity.ID, thrown string) (told string, err error) {
	err = d.useTechnique(id, thrown, "Light Walk of ", func(e *draft, adept *melee.Combatant, t *ask.Transcript) (chronicle.Entry, error) {
		entry, err := adept.WalkLightly(e.rules.OSRIC, t)
		told = entry.Text
		return entry, err
	})
	return told, err
}

// Treat has a healer use Mystic Medicine on a patient, at the healer's expense, and says how it went.
func (d *Desk) Treat(healer, patient entity.ID, thrown string) (told string, err error) {
	err = d.useTechnique(healer, thrown, "Mystic Medicine of ", func(e *draft, adept *melee.Combatant, t *ask.Transcript) (chronicle.Entry, error) {
		c, err := e.copyCharacter(patient)
		if err != nil {
			return chronicle.Entry{}, err
		}
		entry, cost, err := adept.Treat(e.rules.OSRIC, c, e.Characters.Get(healer).Gold, e.Settings.Today, t)
		if told = entry.Text; err == nil {
			err = e.putCharacter(c)
		}
		if err != nil || cost == 0 {
			return entry, err
		}
		return entry, d.AdjustGold(healer, chronicle.Sundry, -cost, "herbs for "+c.Name)
	})
	return told, err
}
