package desk

import (
	"fmt"

	"muster/domain/agenda"
	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// SetPaymaster has a character's purse pay an army from the first of next month. With 0, the army costs nothing.
// Wages that are already owed stay so.
func (d *Desk) SetPaymaster(id, paymaster entity.ID) error {
	return d.EditArmy(id, "the paymaster", func(a *army.Army) error {
		s := d.current()
		if who := s.Characters.Get(paymaster); who != nil && who.Status == roster.Dead {
			return entity.Refuse(ErrNotEligible, "%s is dead, and can pay nobody", who.Name)
		}
		if a.Pay.Paymaster == 0 && paymaster != 0 {
			a.Pay.Since = s.Settings.Today
		}
		a.Pay.Paymaster = paymaster
		return nil
	})
}

// PayArrears pays all the wages that an army is owed from a character's purse, which may go into debt.
func (d *Desk) PayArrears(id, payer entity.ID) error {
	return d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		if err := checkOwed(f.Army); err != nil {
			return "", err
		}
		return "Pay what " + f.Army.Name + " is owed", tx.payArrears(id, payer)
	})
}

// WriteOffArrears cancels the wages that an army is owed. No gold moves.
func (d *Desk) WriteOffArrears(id entity.ID) error {
	return d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		tx.record(id, army.Entry{Kind: army.WrittenOff, Gold: f.Army.Pay.Owed}).Pay.Owed = 0
		return "Write off what " + f.Army.Name + " is owed", checkOwed(f.Army)
	})
}

func checkOwed(a *army.Army) error {
	if a.Pay.Owed == 0 {
		return entity.Refuse(ErrNothingToDo, "%s is owed nothing: wages fall due on the first of a month, if it has a paymaster", a.Name)
	}
	return nil
}

func (tx *draft) payArrears(id, payer entity.ID) error {
	a := tx.Armies.Get(id)
	if err := tx.payWages(payer, a.Pay.Owed, "the wages owed to "+a.Name, nil); err != nil {
		return err
	}
	tx.record(id, army.Entry{Kind: army.PaidArrears, Name: tx.NameOf(payer), Payer: payer, Gold: a.Pay.Owed}).Pay.Owed = 0
	return nil
}

// payWages takes gold from a purse, with a line in the ledger that lists some items.
func (tx *draft) payWages(payer entity.ID, gold int, why string, items []string) error {
	c, err := tx.copyCharacter(payer)
	if err != nil {
		return err
	}
	c.Gold -= gold
	spent := chronicle.Public(chronicle.SpentGold).With(chronicle.Gold, gold).Labelled(chronicle.Reason, why)
	entry := chronicle.NewEntry(chronicle.Wages, spent)
	entry.Gold = -gold
	entry.Lines = items
	tx.addEntryAbout(c, entry)
	return tx.putCharacter(c)
}

func (s *state) armyIDs() []entity.ID { return idsOf(s.Armies.All()) }

// nextPayday is the day on which an army's next wages fall due, if it has a paymaster.
func (s *state) nextPayday(id entity.ID) (calendar.Day, bool) {
	a := s.Armies.Get(id)
	if a == nil || a.Pay.Paymaster == 0 {
		return 0, false
	}
	return max(s.Settings.Calendar.FirstOfNextMonth(a.Pay.Since), s.Settings.Today), true
}

// keepPayday pays an army for the month, and then whatever it is owed. Each is paid whole or not at all, and never into debt.
func (tx *draft) keepPayday(id entity.ID, _ *ask.Transcript) error {
	f := tx.Force(id)
	paymaster := f.Army.Pay.Paymaster
	canPay := func(gold int) bool {
		who := tx.Characters.Get(paymaster)
		return who.Status != roster.Dead && who.Gold >= gold
	}
	a := f.Army.Clone()
	a.Pay.Since = tx.Settings.Today
	tx.Armies.Put(a)
	wages := f.Wages(tx.rules)
	entry := army.Entry{Name: tx.NameOf(paymaster), Payer: paymaster, Gold: wages.Total()}
	switch {
	case entry.Gold == 0:
	case canPay(entry.Gold):
		if err := tx.payWages(paymaster, entry.Gold, "a month's wages for "+a.Name, itemise(wages)); err != nil {
			return err
		}
		entry.Kind = army.Paid
		tx.record(id, entry)
	default:
		entry.Kind = army.Unpaid
		tx.record(id, entry).Pay.Owed += entry.Gold
		unpaid := chronicle.Public(chronicle.LeftUnpaid).With(chronicle.Gold, entry.Gold).Labelled(chronicle.Band, a.Name)
		tx.addEntryAbout(tx.Characters.Get(paymaster), chronicle.NewEntry(chronicle.Wages, unpaid)).Lines = itemise(wages)
	}
	if owed := tx.Armies.Get(id).Pay.Owed; owed > 0 && canPay(owed) {
		return tx.payArrears(id, paymaster)
	}
	return nil
}

func itemise(wages explain.Sum) (items []string) {
	for _, term := range wages {
		items = append(items, fmt.Sprintf("%s: %s.", explain.Capital(term.Label), chronicle.FormatGold(term.Value)))
	}
	return items
}

// countWagesFromToday has every army's next payday be the next first of a month, so that renaming the days costs nothing.
func (tx *draft) countWagesFromToday() {
	for _, a := range tx.Armies.Where(func(a *army.Army) bool { return a.Pay.Paymaster != 0 }) {
		a = a.Clone()
		a.Pay.Since = tx.Settings.Today
		tx.Armies.Put(a)
	}
}

// wageItems lists the armies that are owed wages, and each army's next payday.
func (d *Desk) wageItems() (items agenda.Items) {
	s := d.current()
	for _, a := range s.Armies.All() {
		paymaster := s.Characters.Get(a.Pay.Paymaster)
		item := agenda.Item{About: a.ID, Who: a.Name, Public: paymaster != nil && paymaster.IsVisiblePC()}
		if a.Pay.Owed > 0 {
			owed := item
			owed.Kind = agenda.Unpaid
			owed.Now = true
			owed.Text = "Owed " + chronicle.FormatGold(a.Pay.Owed) + " in wages, and in low spirits until paid"
			items = append(items, owed)
		}
		day, coming := s.nextPayday(a.ID)
		if !coming {
			continue
		}
		item.Kind = agenda.Payday
		item.Day = day
		wages := s.Force(a.ID).Wages(s.rules).Total()
		item.Text = fmt.Sprintf("Payday: %s from %s", chronicle.FormatGold(wages), paymaster.Name)
		switch {
		case paymaster.Status == roster.Dead:
			item.Text += ", who is dead"
		case paymaster.Gold < wages:
			item.Text += ", who has only " + chronicle.FormatGold(max(paymaster.Gold, 0))
		}
		items = append(items, item)
	}
	return items
}
