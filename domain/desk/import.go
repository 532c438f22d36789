package desk

import (
	"errors"

	"muster/domain/army"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
)

// Ground is the campaign as it stands, for making a plan of an import on any goroutine.
func (d *Desk) Ground() importplan.Ground {
	g := importplan.Ground{Campaign: d.Campaign(), Rules: d.Rules(), LastID: d.history.LastID}
	if d.draft != nil {
		g.LastID = d.draft.LastID
	}
	return g
}

// ErrMovedOn refuses a plan made for the campaign as it no longer is.
var ErrMovedOn = errors.New("the campaign has changed since the import was previewed")

// Import carries out a plan as one step, after a backup. source names where the records came from.
func (d *Desk) Import(source string, g importplan.Ground, plan *importplan.Plan) error {
	return d.commit(func(e *draft) (string, error) {
		since := e.Since(g.Campaign)
		if e.LastID != g.LastID || e.rules != g.Rules || !since.Characters.IsEmpty() || !since.Armies.IsEmpty() || !since.Units.IsEmpty() {
			return "", ErrMovedOn
		}
		if len(plan.Characters)+len(plan.Armies)+len(plan.Units) == 0 {
			return "", nil
		}
		if err := d.Backup("import"); err != nil {
			return "", err
		}
		// The plan has settled every sheet and name, so each table is copied once and not once a row.
		e.LastID = plan.LastID
		e.Characters.Apply(entity.Delta[roster.Character]{Put: plan.Characters})
		e.Armies.Apply(entity.Delta[army.Army]{Put: plan.Armies})
		e.Units.Apply(entity.Delta[army.Unit]{Put: plan.Units})
		studying := map[entity.ID]bool{}
		for _, study := range e.Studies.All() {
			studying[study.Character] = true
		}
		for _, c := range plan.Characters {
			if old := g.Campaign.Characters.Get(c.ID); old == nil {
				e.addLedgerLine(c, chronicle.Sundry, c.Gold, "the purse at first")
			} else {
				e.addLedgerLine(c, chronicle.Sundry, c.Gold-old.Gold, "changed by an import")
			}
			if studying[c.ID] {
				if err := e.putCharacter(c.Clone()); err != nil {
					return "", err
				}
			}
		}
		return "Import " + source, nil
	})
}

// AddFoes adds sheets as one step, numbered past any of the same name, and returns their ids.
func (d *Desk) AddFoes(sheets []*roster.Character) (ids []entity.ID, err error) {
	err = d.commit(func(e *draft) (string, error) {
		if err := entity.CheckRange("the number of foes", len(sheets), 1, maxCopies); err != nil {
			return "", err
		}
		for _, sheet := range sheets {
			id, err := d.AddCopies(*sheet, 1)
			if err != nil {
				return "", err
			}
			ids = append(ids, id)
		}
		if len(ids) > 1 {
			return "Add " + explain.Number(len(ids)) + " foes", nil
		}
		return e.Label, nil
	})
	return ids, err
}
