package desk

import (
	"muster/domain/army"
	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/saga"
)

// ImportBase is the campaign as it stands, from which any goroutine may plan an import.
func (d *Desk) ImportBase() importplan.Base {
	base := importplan.Base{Campaign: d.Campaign(), Rules: d.Rules(), LastID: d.history.LastID}
	if d.draft != nil {
		base.LastID = d.draft.LastID
	}
	return base
}

// Import carries out a plan as one step, after a backup. source names where the records came from.
func (d *Desk) Import(source string, base importplan.Base, plan *importplan.Plan) error {
	return d.commit(func(tx *draft) (string, error) {
		since := tx.ChangeSince(base.Campaign)
		unedited := since.Characters.IsEmpty() && since.Armies.IsEmpty() && since.Units.IsEmpty() &&
			since.SagaSheets.IsEmpty() && since.Creatures.IsEmpty()
		if !unedited || tx.LastID != base.LastID || tx.rules != base.Rules {
			return "", ErrMovedOn
		}
		if len(plan.Characters)+len(plan.Armies)+len(plan.Units)+len(plan.SagaSheets)+len(plan.Creatures) == 0 {
			return "", nil
		}
		if err := d.Backup("import"); err != nil {
			return "", err
		}
		// The plan has settled every sheet and name, so each table is copied once and not once a row.
		tx.LastID = plan.LastID
		tx.Characters.Apply(entity.Delta[roster.Character]{Put: plan.Characters})
		tx.Armies.Apply(entity.Delta[army.Army]{Put: plan.Armies})
		tx.Units.Apply(entity.Delta[army.Unit]{Put: plan.Units})
		tx.SagaSheets.Apply(entity.Delta[saga.Sheet]{Put: plan.SagaSheets})
		tx.Creatures.Apply(entity.Delta[bestiary.Creature]{Put: plan.Creatures})
		studying := map[entity.ID]bool{}
		for _, study := range tx.Studies.All() {
			studying[study.Character] = true
		}
		for _, c := range plan.Characters {
			if old := base.Campaign.Characters.Get(c.ID); old == nil {
				tx.addSheetLine(c, c.Gold, "starting gold")
			} else {
				tx.addSheetLine(c, c.Gold-old.Gold, "changed by an import")
				if c.Health() != old.Health() {
					tx.settleWounds(c.ID, tx.RunningPlaces().With(c.ID))
				}
			}
			if studying[c.ID] {
				if err := tx.putCharacter(c.Clone()); err != nil {
					return "", err
				}
			}
		}
		return "Import " + source, nil
	})
}
