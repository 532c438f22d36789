package army

import (
	"slices"

	"muster/domain/calendar"
	"muster/domain/entity"
)

// EntryKind is what an entry of an army's record tells of.
type EntryKind string

// The kinds of entry.
const (
	// Mustered is men whom the GM has typed in, or struck off.
	Mustered  EntryKind = "mustered"
	Recruited EntryKind = "recruited"
	// SplitOff is men who left to form another army, Formed the same in that army's record, and Merged an army taken in.
	SplitOff EntryKind = "split-off"
	Formed   EntryKind = "formed"
	Merged   EntryKind = "merged"
	Fought   EntryKind = "fought"
	Arrived  EntryKind = "arrived"
	// Paid is a month's wages and Unpaid the lack of them. PaidArrears and WrittenOff settle what was owed.
	Paid        EntryKind = "paid"
	Unpaid      EntryKind = "unpaid"
	PaidArrears EntryKind = "paid-arrears"
	WrittenOff  EntryKind = "written-off"
)

// Entry is one line of an army's record.
type Entry struct {
	Day  calendar.Day `json:"day"`
	Kind EntryKind    `json:"kind"`
	// Name is that of the unit, other army, battle, place or payer, as it was on the day.
	Name string `json:"name,omitzero"`
	// Men is how many the army gained, or lost for good. Fit and Wounded are what it then had.
	Men     int `json:"men,omitzero"`
	Fit     int `json:"fit"`
	Wounded int `json:"wounded,omitzero"`
	// Gold is the wages concerned, and Payer whoever paid them or could not.
	Gold   int        `json:"gold,omitzero"`
	Payer  entity.ID  `json:"payer,omitzero"`
	Battle Engagement `json:"battle,omitzero"`
}

// Living counts the army's fit and wounded men after the entry.
func (e Entry) Living() int { return e.Fit + e.Wounded }

// Engagement is an army's part in a battle.
type Engagement struct {
	ID       entity.ID `json:"id"`
	Attacked bool      `json:"attacked,omitzero"`
	// Friends names the other armies of its side, and Enemies those of the other.
	Friends  []string `json:"friends,omitempty"`
	Enemies  []string `json:"enemies"`
	Result   Result   `json:"result"`
	Fielded  int      `json:"fielded"`
	Dead     int      `json:"dead,omitzero"`
	Wounded  int      `json:"wounded,omitzero"`
	Captured int      `json:"captured,omitzero"`
}

// Recorded is a copy of the force's army with one more entry, which is given the force's present strength.
// The men who are typed in on one day share an entry.
func (f Force) Recorded(e Entry) *Army {
	a := f.Army.Clone()
	e.Fit = f.Troops()
	e.Wounded, _ = f.Absent()
	if last := len(a.Record) - 1; last >= 0 && e.Kind == Mustered && a.Record[last].Kind == Mustered && a.Record[last].Day == e.Day {
		e.Men += a.Record[last].Men
		a.Record = a.Record[:last]
	}
	if e.Kind != Mustered || e.Men != 0 {
		a.Record = append(slices.Clip(a.Record), e)
	}
	if len(a.Record) == 0 {
		a.Record = nil
	}
	return a
}
