package desk

import (
	"slices"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Ledger lists the entries of the chronicle that move a character's gold or, for 0, anyone's.
func (d *Desk) Ledger(character entity.ID) ([]*chronicle.Entry, error) {
	entries, err := d.Chronicle(character)
	return slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.Gold == 0 }), err
}

// AdjustGold adds gold to a character's purse, or takes it if negative, with a line in the ledger.
func (d *Desk) AdjustGold(id entity.ID, account chronicle.Kind, gold int, why string) error {
	return d.commit(func(tx *draft) (string, error) {
		c, err := tx.copyCharacter(id)
		err = entity.FirstError(err,
			entity.CheckOneOf("the account", account, chronicle.Accounts()...),
			entity.CheckText("the reason", why),
			entity.CheckRange("the amount", gold, -roster.MaxXPOrGold, roster.MaxXPOrGold))
		if err != nil {
			return "", err
		}
		if gold == 0 {
			return "", entity.Refuse(ErrNothingToDo, "an entry in the ledger needs an amount")
		}
		c.Gold += gold
		tx.addLedgerLine(c, account, gold, entity.Tidy(why))
		return "Change the purse of " + c.Name, tx.putCharacter(c)
	})
}

// addLedgerLine records gold that has just come into a purse, or left it.
func (tx *draft) addLedgerLine(c *roster.Character, account chronicle.Kind, gold int, why string) {
	if gold != 0 {
		tx.addEntryAbout(c, ledgerLine(account, gold, why))
	}
}

// addSheetLine is addLedgerLine for gold that was typed on a sheet or imported, which the recap does not tell of.
func (tx *draft) addSheetLine(c *roster.Character, gold int, why string) {
	if gold != 0 {
		entry := ledgerLine(chronicle.Sundry, gold, why)
		entry.Events[0].What = chronicle.OnTheSheet
		tx.addEntryAbout(c, entry)
	}
}

func ledgerLine(account chronicle.Kind, gold int, why string) chronicle.Entry {
	moved := chronicle.Public(chronicle.GainedGold).With(chronicle.Gold, gold)
	if gold < 0 {
		moved = chronicle.Public(chronicle.SpentGold).With(chronicle.Gold, -gold)
	}
	entry := chronicle.NewEntry(account, moved.Labelled(chronicle.Reason, why))
	entry.Gold = gold
	return entry
}

// PayRansom frees a captive at the expense of a character, who may be the captive.
func (d *Desk) PayRansom(captive, payer entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		c, err := tx.copyCharacter(captive)
		if err != nil {
			return "", err
		}
		if c.Status != roster.Captive || c.Ransom == 0 {
			return "", entity.Refuse(ErrNotEligible, "%s is not held for ransom", c.Name)
		}
		ransom := c.Ransom
		c.Status = roster.Active
		tx.addEntryAbout(c, chronicle.NewEntry(chronicle.Fighting, chronicle.Public(chronicle.Ransomed)))
		if err := tx.putCharacter(c); err != nil {
			return "", err
		}
		return "Ransom " + c.Name, d.AdjustGold(payer, chronicle.Ransom, -ransom, "the ransom of "+c.Name)
	})
}
