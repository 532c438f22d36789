package persistence

import "muster/domain/calendar"

// Contents is a summary of what a campaign file holds.
type Contents struct {
	// Date is the campaign's own, and LastStep is what Undo would take back.
	Date, LastStep      string
	Characters, Battles int
	Steps               int
}

func (tx session) contents() (c Contents, err error) {
	var today calendar.Day
	var months jsonColumn[calendar.Calendar]
	h, err := tx.head()
	if err != nil {
		return c, err
	}
	err = tx.Raw("SELECT today, calendar, (SELECT count(*) FROM characters), (SELECT count(*) FROM battles) FROM settings").
		Row().Scan(&today, &months, &c.Characters, &c.Battles)
	if err != nil {
		return c, err
	}
	c.Date = months.value.Format(today)
	c.LastStep = h.Undo
	c.Steps = int(h.Step)
	return c, nil
}
