package desk

import (
	"slices"

	"muster/domain/campaign"
	"muster/domain/roster"
)

// rememberName keeps the name that a character is giving up, which old text may still hold if they are ever hidden.
func (tx *draft) rememberName(old *roster.Character) {
	former := campaign.FormerName{Character: old.ID, Name: old.Name}
	if !slices.Contains(tx.Settings.FormerNames, former) {
		tx.editSettings().FormerNames = append(slices.Clip(tx.Settings.FormerNames), former)
	}
}

// settleNamesOfDeleted keeps the names of a hidden character who is being deleted, and forgets those of any other.
func (tx *draft) settleNamesOfDeleted(c *roster.Character) {
	names := tx.Settings.FormerNames
	isTheirs := func(former campaign.FormerName) bool { return former.Character == c.ID }
	switch {
	case c.Hidden:
		last := campaign.FormerName{Character: c.ID, Name: c.Name, DeletedHidden: true}
		tx.editSettings().FormerNames = append(slices.Clip(names), last)
	case slices.ContainsFunc(names, isTheirs):
		tx.editSettings().FormerNames = slices.DeleteFunc(slices.Clone(names), isTheirs)
	}
}
