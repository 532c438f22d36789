package army

// Recovery is how far a unit's wounded have come in getting well.
type Recovery struct {
	// Men is how many were wounded when the count began, and Days how long they have rested since.
	Men, Days int
}

// stillWounded is how many are not yet back, when all return evenly over so many days.
func (r Recovery) stillWounded(allDays int) int { return r.Men - r.Men*min(r.Days, allDays)/allDays }

// currentRecovery is the unit's recovery, begun afresh if anything else has changed the number of its wounded.
func (u *Unit) currentRecovery(allDays int) Recovery {
	if u.Recovery.stillWounded(allDays) != u.Wounded {
		return Recovery{Men: u.Wounded}
	}
	return u.Recovery
}

// RestDay returns a day's share of the wounded to the ranks, when all return evenly over so many days.
func (u *Unit) RestDay(allDays int) {
	u.Recovery = u.currentRecovery(allDays)
	u.Recovery.Days++
	back := u.Wounded - u.Recovery.stillWounded(allDays)
	u.Wounded -= back
	u.Present += back
	if u.Wounded == 0 {
		u.Recovery = Recovery{}
	}
}

// DaysToRecover counts the days of rest after which the last of the unit's wounded is back.
func (u *Unit) DaysToRecover(allDays int) int { return allDays - u.currentRecovery(allDays).Days }
