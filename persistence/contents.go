package persistence

import (
	"errors"

	"muster/domain/calendar"
)

// Contents is a summary of what a campaign file holds.
type Contents struct {
	// Date is the campaign's own, and LastStep is what Undo would take back.
	Date, LastStep      string
	Characters, Battles int
	Steps               int
}

// QuickContents reads a little of a campaign file, such as a backup, without changing it.
func QuickContents(path string) (c Contents, err error) {
	s, version, err := current.attach(path)
	if err != nil {
		return c, err
	}
	if version == current.version() {
		c, err = readValue(s, session.contents)
	}
	return c, errors.Join(err, s.Close())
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
